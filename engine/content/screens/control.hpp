// A screen or one of its controls, as its file defines it.
//
// Screens and controls are objects like any other, so their `state` is in the store. This is the rest of what their
// files say: the tree that they form, and their attributes. An attribute that is written with an expression is compiled
// to a routine, which sim/screens/screen_reader.hpp runs whenever its value is wanted.
#pragma once

#include "content/code.hpp"
#include "content/screens/attributes.hpp"

namespace dogear {

struct Attribute {
    Attr attr = Attr::when;
    Value constant{};                     // for a wording: the wording, whether or not it has placeholders
    RoutineId routine = RoutineId::none;  // gives the value; for a wording, its `offer` gives the placeholders' values
    bool in_pixels = true;                // its lengths are the game's pixels, and otherwise interface units
    SourceLocation where{};
};
using Attributes = std::vector<Attribute>;

// The conditions under which a control can look different, in the order in which those looks are applied.
enum class Mood : std::uint8_t { normal, touch, chosen, hover, pressed, disabled };
inline constexpr auto mood_names =
    std::to_array<std::string_view>({"", "touch", "chosen", "hover", "pressed", "disabled"});

struct Style {
    std::array<Attributes, mood_names.size()> moods;

    Attributes& operator[](Mood mood) { return moods.at(static_cast<std::size_t>(mood)); }
    const Attributes& operator[](Mood mood) const { return moods.at(static_cast<std::size_t>(mood)); }
};

// The routines of a control's attributes take the locals of all the controls round it, outermost first. A list adds
// `value` and `index` for its entries, and then any control adds the names in its `let`. A control's `if` comes before
// its own locals, and so do those attributes of a list that are not about its entries.
struct Control {
    ControlType type = ControlType::screen;
    ObjectId parent = ObjectId::none;  // a control, or the screen
    std::vector<ObjectId> children{};
    Style own{};
    std::vector<RoutineId> lets{};
    RoutineId setter = RoutineId::none;  // assigns its last argument to what `binds` names
    ObjectId included = ObjectId::none;  // the screen that an `include` shows
    std::size_t lists = 0;               // how many lists it is in, counting itself

    const Attribute* find(Attr attr) const {
        for (const Attribute& attribute : own[Mood::normal]) {
            if (attribute.attr == attr) return &attribute;
        }
        return nullptr;
    }
    // For an attribute that cannot hold an expression. None if the file leaves it out.
    Value fixed(Attr attr) const { return find(attr) != nullptr ? find(attr)->constant : Value(); }
};

// What the screen that the game's `interface` names says about clicks. `step` needs this, and no more of the interface.
struct InterfaceRules {
    std::vector<std::string> verbs;  // unless game.json lists its own
    bool plain_click_walks = false;
    bool right_click_cycles = false;
};

// The locals of a screen's handlers. A handler that has no use for one, or whose screen has a property of that name,
// holds it under a name that scripts cannot write.
inline constexpr auto screen_handler_locals =
    std::to_array<std::string_view>({"value", "index", "item", "target", "target_index"});

}  // namespace dogear
