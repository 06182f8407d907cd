// Loading notes each name that it resolves, with its exact range. Play does not need these: they are the raw material
// for the index of references in tools/analysis.
#pragma once

#include "base/diagnostic.hpp"
#include "content/properties.hpp"

namespace dogear {

enum class SymbolKind : std::uint8_t {
    object,
    property,
    function,
    text,  // a text in a property's default, which may turn out to name something
    verb,
    timer,
    ending,
    cursor,
    animation,
    picture,  // this and those after it are assets, named by their paths as those are written
    sound,
    font,
};

// Anything that a name can refer to.
struct Symbol {
    SymbolKind kind = SymbolKind::object;
    ObjectId object = ObjectId::none;  // itself, or the owner of a custom property, a function or a text
    Key key = Key::none;
    Value name{};  // for all but objects and properties

    static Symbol of(ObjectId id) { return {SymbolKind::object, id}; }
    // A built-in property is one symbol, whichever object has it.
    static Symbol of(ObjectId owner, Key key) {
        return {SymbolKind::property, is_custom(key) ? owner : ObjectId::none, key};
    }
    static Symbol named(SymbolKind kind, Value name, ObjectId owner = ObjectId::none) {
        return {kind, owner, Key::none, std::move(name)};
    }
    std::string_view text() const { return name.is_none() ? std::string_view() : name.text(); }
};

enum class MentionRole : std::uint8_t {
    definition,
    use,
    possible_use,  // it depends on a variable, so the same words may refer to other things too, or to nothing
};

struct Mention {
    Symbol symbol;
    SourceRange range;
    MentionRole role = MentionRole::use;
};

}  // namespace dogear
