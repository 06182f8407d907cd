// The index of who refers to what: for each symbol in a game, its definition and every use, with exact source ranges.
//
// Loading notes each name that it resolves (see content/mention.hpp). The index adds what only the flow of values can
// tell: whose property `target.open` may be, and which texts are used as the names of timers, endings or assets.
// Locals, the fields of records, the old paths in `renamed`, and names inside sheets and plays are not indexed here.
#pragma once

#include "analysis/attribute_places.hpp"
#include "analysis/literals.hpp"
#include "analysis/value_flow.hpp"

namespace dogear {

// One place where a symbol is defined or used.
struct Reference {
    Symbol symbol;
    MentionRole role = MentionRole::use;
    SourceRange range;     // just the name; it is empty for an object that is named by its file
    SourceLocation where;  // where a diagnostic about it belongs
};

// In `target.open`, the word may be a property or a child of each object that `target` can be.
std::vector<Symbol> symbols_of_member(const ValueFlow& flow, RoutineId in, const Expr& member);

// Each kind of symbol is indexed when it is first asked for, so one index must not be shared between threads.
class ReferenceIndex {
public:
    explicit ReferenceIndex(const ValueFlow& flow) : flow_(flow) {}

    // These are sorted by symbol, and then by file and place. A game and its mods may each have a definition.
    std::span<const Reference> all(SymbolKind kind) const { return section(kind).references; }
    std::span<const Reference> to(const Symbol& symbol) const;
    // Names of this kind that scripts put together as they run. Any name that fits one may be in use.
    std::span<const TextPattern> patterns(SymbolKind kind) const { return section(kind).patterns; }

private:
    // All that is known about one kind of symbol.
    struct Section {
        Section(const ValueFlow& flow, SymbolKind indexed);
        void add(Symbol symbol, MentionRole role, SourceRange range, SourceLocation where = {});
        void add_mentions(const Content& content);
        void add_members(const ValueFlow& flow, RoutineId in);
        std::vector<Site> add_attributes(const Content& content);
        void add_texts(const ValueFlow& flow);

        SymbolKind kind;
        AttributePlaces attribute_places;
        std::vector<Reference> references;
        std::vector<TextPattern> patterns;
    };
    const Section& section(SymbolKind kind) const { return sections_.try_emplace(kind, flow_, kind).first->second; }

    const ValueFlow& flow_;
    mutable std::map<SymbolKind, Section> sections_;
};

}  // namespace dogear
