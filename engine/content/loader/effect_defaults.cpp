#include "content/loader/effect_defaults.hpp"

#include <algorithm>

namespace dogear {
namespace {

// `unit` is a 360th of the screen's height.
std::vector<PropertyValue> particle_preset(std::string_view preset, double unit) {
    using enum Key;
    const auto pixels = [unit](double units) { return std::round(units * unit * 100) / 100; };
    if (preset == "rain")
        return {{particle_count, 420},     {particle_life, 0.45},         {particle_speed, pixels(430)},
                {particle_direction, 100}, {particle_spread, 2},          {particle_size, pixels(17)},
                {particle_variety, 0.7},   {particle_color, "#d0e0ffa8"}, {particle_splash, true}};
    if (preset == "snow")
        return {{particle_count, 340},        {particle_life, 7},     {particle_speed, pixels(24)},
                {particle_direction, 100},    {particle_spread, 30},  {particle_sway, pixels(6)},
                {particle_size, pixels(3.2)}, {particle_variety, 0.8}};
    if (preset == "smoke")
        return {{particle_count, 30},
                {particle_area, Point{pixels(4), pixels(2)}},
                {particle_life, 5},
                {particle_speed, pixels(20)},
                {particle_direction, 270},
                {particle_spread, 14},
                {particle_gravity, Point{pixels(3.5), pixels(1)}},
                {particle_sway, pixels(4)},
                {particle_spin, 30},
                {particle_size, pixels(11)},
                {particle_growth, 5},
                {particle_variety, 0.3},
                {particle_color, "#d0d0d890"}};
    if (preset == "sparks")
        return {{particle_count, 30},
                {particle_area, Point{pixels(6), pixels(2)}},
                {particle_life, 1},
                {particle_speed, pixels(110)},
                {particle_direction, 270},
                {particle_spread, 70},
                {particle_gravity, Point{0, pixels(190)}},
                {particle_size, pixels(8)},
                {particle_growth, 0.4},
                {particle_variety, 0.7},
                {particle_color, "#fff0b0ff"},
                {particle_end_color, "#ff5010ff"},
                {particle_blend, "add"}};
    return {{particle_count, 110},   {particle_life, 8},           {particle_speed, pixels(3)},
            {particle_spread, 360},  {particle_sway, pixels(5)},   {particle_size, pixels(2)},
            {particle_variety, 0.8}, {particle_color, "#fff0d0b0"}};
}

bool sets(const Object& prop, Key key) { return find_property_value(prop.defaults, key) != nullptr; }

bool sets_a_value(const Object& prop, Key key) {
    return sets(prop, key) && *find_property_value(prop.defaults, key) != property(key).default_value;
}

}  // namespace

bool is_effect(const Object& prop) { return sets(prop, Key::light_radius) || sets_a_value(prop, Key::particles); }

void add_effect_defaults(Object& prop, Point resolution) {
    if (!is_effect(prop)) return;
    const auto suggest = [&](Key key, Value value) {
        if (!sets(prop, key)) put_property_value(prop.defaults, key, std::move(value));
    };
    const bool is_bare = !sets_a_value(prop, Key::picture) && !sets_a_value(prop, Key::text);
    if (is_bare && !sets_a_value(prop, Key::interaction_polygon)) suggest(Key::clickable, false);
    if (!sets_a_value(prop, Key::particles)) return;

    // The author's own picture keeps its size and colours, and the author's own colour does not turn to the preset's.
    const bool has_picture = sets_a_value(prop, Key::particle_picture);
    if (has_picture) suggest(Key::particle_size, 0);
    if (has_picture) suggest(Key::particle_color, property(Key::particle_color).default_value);
    if (sets(prop, Key::particle_color)) suggest(Key::particle_end_color, {});
    const std::string preset = find_property_value(prop.defaults, Key::particles)->text();
    for (PropertyValue& one : particle_preset(preset, std::clamp(resolution.y / 360, 0.1, 50.0)))
        suggest(one.key, std::move(one.value));
    // Weather falls in front of everything.
    if (is_bare && !sets_a_value(prop, Key::particle_area)) suggest(Key::baseline, 100'000);
}

}  // namespace dogear
