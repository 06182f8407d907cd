// Picking: the shape in which each thing can be clicked, and which of them takes a click where they overlap.
//
// The window asks what is under the pointer. `step` and the tools ask whether any point at all would hit a thing. Both
// answers come from the same shapes, which depend on the state and on the sizes and hit masks of pictures but not on
// any window.
#pragma once

#include <tuple>

#include "sim/interaction/placement.hpp"

namespace dogear {

// The order of drawing, from back to front. Hotspots lie under all that is drawn. Then y plus baseline decides, then a
// character comes after a prop, and then the later in the file.
using Depth = std::tuple<bool, double, bool, ObjectId>;
Depth depth_of(const World& world, ObjectId id);

struct HitShape {
    ObjectId id = ObjectId::none;
    std::pair<bool, Depth> priority;  // the highest takes the click; the hero's is the lowest
    Polygon outline;                  // in the room's pixels, with the camera at the room's top left
    Box box;                          // round the outline
    Point parallax{1, 1};
    bool gives_way = false;  // another hero or a follower, through whom a thing that they hide can still be clicked
    // If a picture is named, only its opaque pixels inside the outline count. It lies at each of these sets of corners.
    Value picture{};
    std::vector<Polygon> picture_corners{};

    // How far parallax moves it when the camera's corner is at `scroll`.
    Point shift(Point scroll) const { return {scroll.x * (1 - parallax.x), scroll.y * (1 - parallax.y)}; }
};

// A thing's interaction polygon, or else its picture's opaque pixels, or else the box of the placeholder that is drawn
// for it. It is made from the properties that have the trait `shapes_clicks`, and for a character from scale_at.
HitShape hit_shape(const World& world, ObjectId id);

// Whether at least four fifths of one box lie inside another.
bool mostly_inside(const Box& inner, const Box& outer);

// The props, hotspots and characters that are visible in the room, in no particular order.
std::vector<ObjectId> things_shown(const World& world);
// Whether a thing that is shown stops a click. A hero with no verb handlers of its own does not.
bool takes_clicks(const World& world, ObjectId id);
// The shapes of all the things that are shown and take clicks.
std::vector<HitShape> hit_shapes(const World& world);

// The thing that a click at this point of the room hits, or none.
ObjectId pick(const World& world, std::span<const HitShape> shapes, Point point, Point scroll);

// Whether more than `least_area` square pixels of the target lie inside the room and behind none of the others, for
// some position of the camera. Those of the others that are not in front of it are ignored.
bool is_exposed(const World& world, const HitShape& target, std::span<const HitShape> others, double least_area = 0);
// What is wrong with a target that is not exposed, such as "is outside the room".
std::string how_hidden(const World& world, const HitShape& target, std::span<const HitShape> others);

}  // namespace dogear
