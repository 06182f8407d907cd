// Name resolution. A name such as `key` may be a prop, an item or a property, so every candidate is tried. The kind
// that is wanted, and the words that follow the name, rule candidates out. Exactly one must be left.
#pragma once

#include "content/content.hpp"

namespace dogear {

// What an expression may be at some point in a script, such as an item for an argument of that type.
struct Wanted {
    Kinds kinds = 0;
    bool values = true;  // numbers, text, lists and the like

    static Wanted anything() { return {kinds::all, true}; }
    static Wanted plain_value() { return {0, true}; }
    static Wanted object(Kinds kinds) { return {kinds, false}; }
    static Wanted for_type(const Type& type);
};

// The file that a name is written in.
struct Scope {
    const Content& content;
    ObjectId owner;
    const Source& source;
    std::deque<Mention>& mentions;

    SourceLocation where(std::uint32_t offset) const { return {&source, offset}; }
    // Whether it is a game's or mod's copy or patch of a built-in screen. There the interface's commands and screens
    // come before the game's own names, so that a copy means what the original does.
    bool changes_built_in_screen() const;
    // Notes that this word refers to the symbol, or defines it.
    void mention(Symbol symbol, const syntax::Node& word, MentionRole role = MentionRole::use) const;
};

// Resolves a path whose first word is not a local. Throws a LocatedError.
Expr resolve_path(const Scope& scope, std::span<const syntax::Node> words, Wanted wanted);

// Whether a path could begin with this word, locals aside.
bool is_known_name(const Scope& scope, const syntax::Node& word);

// Resolves holder.name.name, where the holder is known only at run time. Throws for a name that nothing has.
Expr resolve_members(const Scope& scope, Expr holder, std::span<const syntax::Node> names);
// Whether anything of these kinds, or any record if no kind is known, has a member of this name.
bool anything_has(const Content& content, Kinds known, std::string_view name);

// Whether the words begin a full path, which nothing hides.
bool is_full_path(const Content& content, std::span<const syntax::Node> words);

// The names that an object's scripts can read: its properties and children.
std::vector<std::string_view> member_names(const Content& content, ObjectId id);

// The default of the property or record field that an expression names, if that is known before it runs.
const Value* default_of(const Content& content, const Expr& expr);

}  // namespace dogear
