// Finds what the author wrote that may end up in a value, such as each file name that may reach `play_sound`.
// ValueFlow gives the places that the value may come from, and this reads the text at each.
#pragma once

#include "analysis/abstract_value.hpp"

namespace dogear {

// A text that the author wrote, alone or inside a list or record, and its place in the file.
struct TextLiteral {
    Value text;
    SourceLocation where;  // the whole constant in a script, or the object whose default it is
    SourceRange range;     // inside its quotes; empty for a default that the engine fills in
};

// Text that is put together as a script runs, such as "step{n}.ogg".
struct TextPattern {
    std::vector<std::string> pieces;  // with a blank between each two
    std::vector<Site> blanks;         // the expressions that fill them, where those are known
    SourceLocation where;
};

// Everything written in the game's files that may end up in one abstract value.
struct Literals {
    std::vector<TextLiteral> texts;
    std::vector<TextPattern> patterns;
    std::set<ObjectId> objects;  // those that are named outright, or that a command such as `find` may give
};

// This takes time in proportion to the size of the game, so merge many values and ask once.
Literals literals_in(const Content& content, const AbstractValue& value);

}  // namespace dogear
