// What the player can do on screens now, and which script each such input starts. The window, plays, the monkey and the
// solver all take their answer from here.
#pragma once

#include "sim/screens/screen_reader.hpp"

namespace dogear {

// The innermost called screen if there is one, and otherwise the kept screens, from front to back.
std::vector<ObjectId> screens_taking_input(const World& world);

// These give RoutineId::none if there is no handler.
RoutineId click_handler(const Content& content, ObjectId control, ObjectId item = ObjectId::none);
RoutineId drop_handler(const Content& content, ObjectId dragged, ObjectId onto);
// That of a screen that takes input; or, unless one has been called, the room's or else the game's.
RoutineId key_handler(const World& world, std::string_view key);
// Whether any control of the screen has a handler for an item.
bool takes_items(const Content& content, ObjectId screen);

// The values that a slider offers.
struct SliderRange {
    double min = 0;
    double max = 100;
    double step = 1;
    double nearest(double value) const;
};
SliderRange slider_range(ScreenReader& reader, const PlacedControl& slider);
constexpr int usual_field_length = 200;
std::size_t field_length(ScreenReader& reader, const PlacedControl& field);

// The call that an input starts; there is none for a button that has no handler. If no player could give the input
// now, these throw an Error that says why, or a LocatedError for an expression that fails.
std::optional<Frame> screen_response(const World& world, SimContext& context, const input::Click& click);
std::optional<Frame> screen_response(const World& world, SimContext& context, const input::Drop& drop);
std::optional<Frame> screen_response(const World& world, SimContext& context, const input::Fill& fill);
std::optional<Frame> screen_response(const World& world, SimContext& context, const input::KeyPress& press);

// The `value` and `index` of a handler of this control. It throws as those do.
List entry_locals(const World& world, SimContext& context, const ControlRef& control);

// Every Click, Drop and KeyPress that would run something, and for each field and slider a Fill with its present value.
// The player must have control, or a called screen must be waiting. Throws a LocatedError.
std::vector<Input> screen_inputs(const World& world, SimContext& context);

}  // namespace dogear
