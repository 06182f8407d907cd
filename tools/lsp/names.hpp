// Works out what a name means, even on a line that does not parse.
#pragma once

#include "content/compiler/resolve_names.hpp"
#include "lsp/query.hpp"

namespace dogear::lsp {

// One way to read a dotted name in an object's script.
struct Reading {
    Expr expr;
    std::optional<Symbol> last_word;
};
// There are several if the name is ambiguous by itself, as `key` is where a prop and an item have that id.
std::vector<Reading> readings_of(const Content& content, ObjectId owner, std::string_view path);

// What a call in an object's script calls. At most one is set.
struct Callee {
    const Routine* function = nullptr;
    const Command* command = nullptr;
};
Callee callee_named(const Content& content, ObjectId owner, std::string_view path);
std::string_view short_name(const Routine& function);

// The references at the cursor. If loading found none there, they are what the name alone can mean.
References references_at(const Query& query);

// A local of the handler or function that the cursor is in. Locals that share a name count as one.
struct LocalName {
    std::vector<SourceRange> places;         // in order
    bool is_declared = false;                // by the first of them; otherwise the engine gives it, as it does `target`
    std::set<std::string_view> other_names;  // that the definition uses
};
std::optional<LocalName> local_at(const Query& query);

}  // namespace dogear::lsp
