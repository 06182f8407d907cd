#include "sim/interaction/picking.hpp"

#include <algorithm>
#include <clipper.hpp>

#include "content/media/hit_mask.hpp"

namespace dogear {
namespace {

Polygon corners_of(const Box& box) { return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}; }

Box moved_by(const Box& box, Point by) { return {box.low + by, box.high + by}; }

// How far from its opaque pixels a picture still takes a click, so that a rope or a wire can be hit.
double click_margin(const World& world) {
    return world.content.default_value(ObjectId::game, Key::resolution).point().y / 120;
}

void shape_from_picture(const World& world, HitShape& shape) {
    const Kind kind = world.content[shape.id].kind;
    const Point size = figure_size(world, shape.id);
    if (kind == Kind::hotspot) {
        shape.outline = corners_of(moved_by({size * -0.5, size * 0.5}, world.position(shape.id)));
        return;
    }
    Placement placement = placement_of(world, shape.id);
    const Point anchor = world.get(shape.id, Key::anchor).point();
    shape.outline = placement.corners(size, anchor);
    const Point shown{size.x * placement.scale.x, size.y * placement.scale.y};
    const double thinnest = 2 * click_margin(world);
    if (shown.x <= 0 || shown.y <= 0) return;
    if (std::min(shown.x, shown.y) < thinnest) {
        const Point grown{size.x * std::max(1.0, thinnest / shown.x), size.y * std::max(1.0, thinnest / shown.y)};
        shape.outline = placement.corners(
            grown, {0.5 + (anchor.x - 0.5) * size.x / grown.x, 0.5 + (anchor.y - 0.5) * size.y / grown.y});
        return;
    }
    const Value& picture = world.get(shape.id, Key::picture);
    const bool has_mask =
        !picture.text().empty() && (kind != Kind::prop || world.unobserved().get(shape.id, Key::text).text().empty());
    if (has_mask) {
        shape.picture = picture;
        shape.picture_corners = {shape.outline};
    }
    if (kind == Kind::prop) return;
    // A character's shape takes in both ways that it can face.
    placement.mirrored = !placement.mirrored;
    Polygon both = placement.corners(size, anchor);
    if (has_mask) shape.picture_corners.push_back(both);
    both.insert(both.end(), shape.outline.begin(), shape.outline.end());
    shape.outline = corners_of(bounds(both));
}

// Null if the whole outline counts.
const HitMask* mask_of(const World& world, const HitShape& shape) {
    const HitMask* mask = shape.picture_corners.empty() ? nullptr : &hit_mask(world.content, shape.picture.text());
    return mask != nullptr && !mask->bytes.empty() ? mask : nullptr;
}

// The margin, as shares of the width and height of a picture with these corners.
Point margin_within(const World& world, const Polygon& corners) {
    return {click_margin(world) / distance(corners[0], corners[1]),
            click_margin(world) / distance(corners[0], corners[3])};
}

bool is_hit(const World& world, const HitShape& shape, Point point) {
    if (!contains(shape.outline, point)) return false;
    const HitMask* mask = mask_of(world, shape);
    return mask == nullptr || std::ranges::any_of(shape.picture_corners, [&](const Polygon& corners) {
               const Point across = corners[1] - corners[0];
               const Point down = corners[3] - corners[0];
               const Point within{dot(point - corners[0], across) / dot(across, across),
                                  dot(point - corners[0], down) / dot(down, down)};
               const Point margin = margin_within(world, corners);
               return Box{{}, {1, 1}}.contains(within) && mask->touches({within - margin, within + margin});
           });
}

// Whether the first takes a click from the second where both lie.
bool lies_over(const World& world, const HitShape& cover, const HitShape& target) {
    const auto yields = [&](const HitShape& one, const HitShape& to) {
        return one.gives_way && world.content[to.id].kind != Kind::character && mostly_inside(to.box, one.box);
    };
    return cover.priority > target.priority ? !yields(cover, target) : yields(target, cover);
}

// A room that is narrower than the screen is shown in the middle of it, and the margins can be clicked too.
Box clickable_area(const World& world) {
    const Point size = world.get(world.room(), Key::size).point();
    const double margin = std::max(0.0, world.get(ObjectId::game, Key::resolution).point().x - size.x) / 2;
    return {{-margin, 0}, {size.x + margin, size.y}};
}

constexpr double clip_units_per_pixel = 1000;

ClipperLib::Path clip_path(const Polygon& polygon, Point shift) {
    const auto units = [](double pixels) {
        return std::llround(std::clamp(pixels * clip_units_per_pixel, -1e18, 1e18));
    };
    ClipperLib::Path path;
    for (const Point p : polygon) path.emplace_back(units(p.x + shift.x), units(p.y + shift.y));
    return path;
}

// An outline is filled by the even-odd rule. A mask gives rectangles that overlap, and so needs the other rule.
struct ClipShape {
    ClipperLib::Paths paths;
    ClipperLib::PolyFillType fill = ClipperLib::pftEvenOdd;
};

ClipShape clip_shape(const World& world, const HitShape& shape, Point scroll) {
    const HitMask* mask = mask_of(world, shape);
    if (mask == nullptr) return {{clip_path(shape.outline, shape.shift(scroll))}};
    ClipShape made{{}, ClipperLib::pftNonZero};
    for (const Polygon& corners : shape.picture_corners) {
        const Point margin = margin_within(world, corners);
        for (const Box& run : mask->runs()) {
            Polygon part = corners_of({run.low - margin, run.high + margin});
            for (Point& p : part)
                p = corners[0] + (corners[1] - corners[0]) * std::clamp(p.x, 0.0, 1.0) +
                    (corners[3] - corners[0]) * std::clamp(p.y, 0.0, 1.0);
            ClipperLib::Path& path = made.paths.emplace_back(clip_path(part, shape.shift(scroll)));
            if (!ClipperLib::Orientation(path)) ClipperLib::ReversePath(path);
        }
    }
    return made;
}

// The same question as is_exposed, for one position of the camera.
bool shows_in_view(const World& world, const HitShape& target, std::span<const HitShape> others, const Box& view,
                   Point scroll, double least_area) {
    const Box box = moved_by(target.box, target.shift(scroll));
    if (!box.overlaps(view)) return false;
    std::vector<const HitShape*> covers;
    for (const HitShape& other : others) {
        if (box.overlaps(moved_by(other.box, other.shift(scroll))) && lies_over(world, other, target))
            covers.push_back(&other);
    }
    // Nearly always the middle of the target shows, which is far cheaper to test than clipping is. If nothing overlaps
    // it, even its picture need not be read.
    const auto has_middle = [&](const HitShape* one) { return is_hit(world, *one, box.centre() - one->shift(scroll)); };
    const bool in_the_open =
        covers.empty() && !target.picture_corners.empty() && view.contains(box.low) && view.contains(box.high);
    if (least_area == 0 && (in_the_open || (view.contains(box.centre()) && has_middle(&target) &&
                                            std::ranges::none_of(covers, has_middle))))
        return true;

    ClipShape shown = clip_shape(world, target, scroll);
    ClipperLib::Paths& showing = shown.paths;
    const auto clip = [&](ClipperLib::ClipType how, const ClipShape& by) {
        ClipperLib::Clipper work;
        work.AddPaths(showing, ClipperLib::ptSubject, true);
        work.AddPaths(by.paths, ClipperLib::ptClip, true);
        work.Execute(how, showing, shown.fill, by.fill);
    };
    clip(ClipperLib::ctIntersection, {{clip_path(corners_of(view), {})}});
    for (std::size_t i = 0; i < covers.size() && !showing.empty(); ++i)
        clip(ClipperLib::ctDifference, clip_shape(world, *covers[i], scroll));
    double area = 0;
    for (const ClipperLib::Path& piece : showing) area += ClipperLib::Area(piece);
    constexpr double rounding_error = 0.01;
    return area / (clip_units_per_pixel * clip_units_per_pixel) > least_area + rounding_error;
}

}  // namespace

Depth depth_of(const World& world, ObjectId id) {
    const Kind kind = world.content[id].kind;
    return {kind != Kind::hotspot, world.position(id).y + world.get(id, Key::baseline).number(),
            kind == Kind::character, id};
}

HitShape hit_shape(const World& world, ObjectId id) {
    const Kind kind = world.content[id].kind;
    const bool is_character = kind == Kind::character;
    HitShape shape{id, {!is_character || id != world.player(), depth_of(world, id)}};
    if (!is_character) shape.parallax = world.get(id, Key::parallax).point();
    shape.gives_way = is_character && id != world.player() &&
                      (world.get(id, Key::playable).truth() || !world.get(id, Key::follow).is_none());
    shape.outline = world.get(id, Key::interaction_polygon).polygon();
    if (shape.outline.empty()) {
        shape_from_picture(world, shape);
    } else {
        // A polygon is not mirrored by `flip`, and a prop's is not scaled by its `scale`.
        Placement placement{world.position(id)};
        if (kind != Kind::hotspot) {
            placement.scale = world.get(id, Key::stretch).point() * (is_character ? scale_of(world, id) : 1);
            placement.rotation = world.get(id, Key::rotation).number();
        }
        const Point nudge = world.get(id, Key::interaction_polygon_position).point();
        for (Point& corner : shape.outline) corner = placement(corner + nudge);
    }
    shape.box = bounds(shape.outline);
    return shape;
}

bool mostly_inside(const Box& inner, const Box& outer) {
    const double wide = std::min(inner.high.x, outer.high.x) - std::max(inner.low.x, outer.low.x);
    const double high = std::min(inner.high.y, outer.high.y) - std::max(inner.low.y, outer.low.y);
    return wide > 0 && high > 0 && wide * high >= 0.8 * (inner.high.x - inner.low.x) * (inner.high.y - inner.low.y);
}

std::vector<ObjectId> things_shown(const World& world) {
    std::vector<ObjectId> shown;
    const ObjectId hidden_player = world.hero() == ObjectId::none ? world.player() : ObjectId::none;
    for (const auto* ids : {&world.content[world.room()].children, &world.state.present}) {
        for (const ObjectId id : *ids) {
            if (among(world.content[id].kind, kinds::thing) && id != hidden_player &&
                world.get(id, Key::visible).truth())
                shown.push_back(id);
        }
    }
    return shown;
}

bool takes_clicks(const World& world, ObjectId id) {
    const Object& object = world.content[id];
    return world.get(id, Key::clickable).truth() && holder_of(world, id) == ObjectId::none &&
           (object.kind != Kind::character || id != world.player() ||
            std::ranges::any_of(object.handlers, &Handler::is_verb));
}

std::vector<HitShape> hit_shapes(const World& world) {
    std::vector<HitShape> shapes;
    for (const ObjectId id : things_shown(world)) {
        if (takes_clicks(world, id)) shapes.push_back(hit_shape(world, id));
    }
    return shapes;
}

ObjectId pick(const World& world, std::span<const HitShape> shapes, Point point, Point scroll) {
    std::vector<const HitShape*> hit;
    for (const HitShape& shape : shapes) {
        if (is_hit(world, shape, point - shape.shift(scroll))) hit.push_back(&shape);
    }
    if (hit.empty() || !clickable_area(world).contains(point)) return ObjectId::none;
    std::ranges::sort(hit, std::greater(), &HitShape::priority);
    const auto is_on_top = [&](const HitShape* one) {
        return std::ranges::none_of(hit, [&](const HitShape* other) { return lies_over(world, *other, *one); });
    };
    const auto top = std::ranges::find_if(hit, is_on_top);
    return (top != hit.end() ? *top : hit[0])->id;
}

bool is_exposed(const World& world, const HitShape& target, std::span<const HitShape> others, double least_area) {
    const Box room = clickable_area(world);
    const Point screen = world.get(ObjectId::game, Key::resolution).point();
    // The camera's position matters only along an axis on which the room scrolls and something has parallax.
    const auto travel = [&](double Point::*axis) {
        const auto drifts = [&](const HitShape& one) { return one.parallax.*axis != 1; };
        const double spare = room.high.*axis - room.low.*axis - screen.*axis;
        return spare > 0 && (drifts(target) || std::ranges::any_of(others, drifts)) ? spare : 0;
    };
    const Point range{travel(&Point::x), travel(&Point::y)};
    // It is tried at every pixel, or at some 4,000 evenly spaced positions if that is fewer.
    const double most_steps = range.x > 0 && range.y > 0 ? 64 : 4096;
    const int columns = static_cast<int>(std::ceil(std::min(range.x, most_steps)));
    const int rows = static_cast<int>(std::ceil(std::min(range.y, most_steps)));
    for (int column = 0; column <= columns; ++column) {
        for (int row = 0; row <= rows; ++row) {
            const Point scroll{range.x * column / std::max(columns, 1), range.y * row / std::max(rows, 1)};
            if (shows_in_view(world, target, others, moved_by({room.low, room.high - range}, scroll), scroll,
                              least_area))
                return true;
        }
    }
    return false;
}

std::string how_hidden(const World& world, const HitShape& target, std::span<const HitShape> others) {
    if (!is_exposed(world, target, {}))
        return target.box.low == target.box.high ? "has no size" : "is outside the room";
    // The one to name is the first that hides it, together with those before.
    std::size_t count = 1;
    while (count < others.size() && is_exposed(world, target, others.first(count))) ++count;
    return fmt::format("is wholly covered by '{}'", world.content[others[count - 1].id].id);
}

}  // namespace dogear
