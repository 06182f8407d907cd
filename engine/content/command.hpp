// A script command, declared once. content/ checks calls against this; sim/commands/ holds the table.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "content/type.hpp"

namespace dogear {

class Call;

struct Parameter {
    std::string_view name;
    Type type;
    bool optional = false;
    bool changed = false;  // it names a variable, which the command changes
    bool shown = false;    // players read it, so it is translated
};

struct Command {
    enum class Timing : std::uint8_t {
        instant,
        may_wait,  // only in rare cases, such as placing the player, so it is allowed where waiting is not
        waits,
    };
    // What a call can matter to, for tools that reason about a game.
    enum class Effect : std::uint8_t {
        none,  // it only gives a value
        show,  // it changes what is seen and heard, or takes time
        logic,
    };
    enum class Standing : std::uint8_t {
        core,
        extra,  // an author's function of the same name hides it
        inner,  // the engine's own; scripts cannot call it
    };

    std::string_view name;
    std::vector<Parameter> parameters;
    Standing standing = Standing::extra;
    Timing timing = Timing::instant;
    Effect effect = Effect::logic;
    std::string_view help{};
    std::string_view example{};
    // Runs until the command is done or must wait, and is called again after each wait.
    void (*run)(Call&) = nullptr;
    // For a command that waits: the phases after the first, and what it keeps between them. Saves hold both.
    std::uint32_t last_phase = 0;
    std::vector<Parameter> notes{};

    // A frame's values: the parameters, then the notes.
    std::size_t slots() const { return parameters.size() + notes.size(); }
    const Parameter& slot(std::size_t i) const {
        return i < parameters.size() ? parameters[i] : notes[i - parameters.size()];
    }
};

// "goto(room[, marker])"
std::string signature(const Command& command);

// Throws a Problem that names the command and the parameter.
void check_arguments(const Content& content, const Command& command, const List& values);

using Commands = std::span<const Command>;

}  // namespace dogear
