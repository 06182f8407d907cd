#include "sim/interaction/picking.hpp"

#include <algorithm>
#include <clipper.hpp>

#include "content/files/game_files.hpp"

namespace dogear {
namespace {

Polygon corners_of(const Box& box) { return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}; }

Box moved_by(const Box& box, Point by) { return {box.low + by, box.high + by}; }

// A sheet counts as its largest frame, so that a hit shape does not change as an animation plays.
std::optional<Point> size_of_picture(const Content& content, const std::string& path) {
    const Sheet* sheet = content.sheet(path);
    if (sheet == nullptr) return path.empty() ? std::nullopt : content.files->picture_size(path);
    Point size = sheet->grid;
    for (const SheetFrame& frame : sheet->frames)
        size = {std::max(size.x, frame.whole_size.x), std::max(size.y, frame.whole_size.y)};
    return size;
}

Box box_without_polygon(const World& world, ObjectId id) {
    const Kind kind = world.content[id].kind;
    const double tall = world.get(ObjectId::game, Key::resolution).point().y / 4;
    const Point stand_in = kind == Kind::character ? Point{tall * 0.44, tall} : Point{tall * 0.4, tall * 0.4};
    if (kind == Kind::hotspot) return moved_by({stand_in * -0.5, stand_in * 0.5}, world.position(id));
    const Point size = size_of_picture(world.content, world.get(id, Key::picture).text()).value_or(stand_in);
    if (kind == Kind::prop) return picture_box(world, id, size, world.get(id, Key::flip).truth());
    // A character's box takes in both ways that it can face.
    const Box right = picture_box(world, id, size, false);
    const Box left = picture_box(world, id, size, true);
    return bounds(std::array{right.low, right.high, left.low, left.high});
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

// The same question as is_exposed, for one position of the camera.
bool shows_in_view(const HitShape& target, std::span<const HitShape> others, const Box& view, Point scroll,
                   double least_area) {
    const Box box = moved_by(target.box, target.shift(scroll));
    if (!box.overlaps(view)) return false;
    std::vector<const HitShape*> covers;
    for (const HitShape& other : others) {
        if (other.priority > target.priority && box.overlaps(moved_by(other.box, other.shift(scroll))))
            covers.push_back(&other);
    }
    // Nearly always the middle of the target shows, which is far cheaper to test than clipping is.
    const auto has_middle = [&](const HitShape* one) {
        return contains(one->outline, box.centre() - one->shift(scroll));
    };
    if (least_area == 0 && view.contains(box.centre()) && has_middle(&target) &&
        std::ranges::none_of(covers, has_middle))
        return true;

    ClipperLib::Paths showing{clip_path(target.outline, target.shift(scroll))};
    const auto clip = [&](ClipperLib::ClipType how, const ClipperLib::Path& by) {
        ClipperLib::Clipper work;
        work.AddPaths(showing, ClipperLib::ptSubject, true);
        work.AddPath(by, ClipperLib::ptClip, true);
        work.Execute(how, showing);
    };
    clip(ClipperLib::ctIntersection, clip_path(corners_of(view), {}));
    for (std::size_t i = 0; i < covers.size() && !showing.empty(); ++i)
        clip(ClipperLib::ctDifference, clip_path(covers[i]->outline, covers[i]->shift(scroll)));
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

double scale_at(const World& world, Point feet) {
    const List& steps = world.get(world.room(), Key::depth_scale).list();
    double scale = steps.empty() ? 1 : steps[0].point().y;
    for (std::size_t i = 1; i < steps.size(); ++i) {
        const Point far = steps[i - 1].point();
        const Point near = steps[i].point();
        if (feet.y > far.x)
            scale = feet.y >= near.x ? near.y : std::lerp(far.y, near.y, (feet.y - far.x) / (near.x - far.x));
    }
    for (const ObjectId id : world.content[world.room()].children) {
        const double own = world.content[id].kind == Kind::region ? world.get(id, Key::scale).number() : 1;
        if (own > 0 && own != 1 && world.get(id, Key::enabled).truth() && world.area(id).contains(feet)) scale *= own;
    }
    return std::max(scale, 0.0);
}

double scale_of(const World& world, ObjectId id) {
    const double own = world.get(id, Key::scale).number();
    return world.content[id].kind == Kind::character ? own * scale_at(world, world.position(id)) : own;
}

Box picture_box(const World& world, ObjectId id, Point size, bool mirrored) {
    size = size * scale_of(world, id);
    const Point anchor = world.get(id, Key::anchor).point();
    const Point low = world.position(id) - Point{size.x * (mirrored ? 1 - anchor.x : anchor.x), size.y * anchor.y};
    return {low, low + size};
}

HitShape hit_shape(const World& world, ObjectId id) {
    const bool is_character = world.content[id].kind == Kind::character;
    HitShape shape{id, {!is_character || id != world.player(), depth_of(world, id)}};
    if (!is_character) shape.parallax = world.get(id, Key::parallax).point();
    shape.outline = world.get(id, Key::interaction_polygon).polygon();
    if (shape.outline.empty()) {
        shape.outline = corners_of(box_without_polygon(world, id));
    } else {
        const Point position = world.position(id);
        const Point nudge = world.get(id, Key::interaction_polygon_position).point();
        const double scale = is_character ? scale_of(world, id) : 1;
        for (Point& corner : shape.outline) corner = position + (corner + nudge) * scale;
    }
    shape.box = bounds(shape.outline);
    return shape;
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
    return world.get(id, Key::clickable).truth() && (object.kind != Kind::character || id != world.player() ||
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
    const HitShape* best = nullptr;
    for (const HitShape& shape : shapes) {
        if ((best == nullptr || shape.priority > best->priority) &&
            contains(shape.outline, point - shape.shift(scroll)))
            best = &shape;
    }
    return best != nullptr && clickable_area(world).contains(point) ? best->id : ObjectId::none;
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
            if (shows_in_view(target, others, moved_by({room.low, room.high - range}, scroll), scroll, least_area))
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
