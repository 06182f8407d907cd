// An expression that the debugger shows the value of, and the search for whatever last changed it.
#pragma once

#include "editor/debugger/timeline.hpp"

namespace dogear::editor {

// Evaluates an expression on a copy of a state, so that it can never change the game.
class WatchReader {
public:
    // Throws an Error if the text is not an expression.
    WatchReader(std::shared_ptr<const Content> content, const std::string& expression);

    struct Reading {
        std::optional<Value> value;
        std::string text;  // the value as script source, or else the error
        PropertySet read;
    };
    Reading read(const State& state);

private:
    std::shared_ptr<const Content> content_;
    std::shared_ptr<const Routine> routine_;
    SimContext context_;
};

struct ValueChange {
    Moment moment;  // just before it
    std::string from;
    std::string to;
    std::string file;  // of the script line that made it, or ""
    int line = 0;
    std::string cause;  // that line's text, or a few words such as "Undo"
};

// The latest change to the expression's value before that moment, if the timeline has one.
std::optional<ValueChange> last_change(const Timeline& timeline, Moment before, WatchReader& reader);

}  // namespace dogear::editor
