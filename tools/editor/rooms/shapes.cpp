#include "editor/rooms/shapes.hpp"

#include "content/media/cut_frame.hpp"
#include "editor/handles.hpp"
#include "editor/rooms/pictures.hpp"
#include "sim/interaction/placement.hpp"

namespace dogear::editor {
namespace {

Value ring_from(Point origin, Polygon corners) {
    for (Point& corner : corners) corner = whole_pixels(corner - origin);
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.size() < 3) fail("a polygon needs three corners");
    return Value(corners);
}

List holes_from(Point origin, const Area& patch) {
    List holes;
    for (const Polygon& hole : patch.holes) holes.push_back(ring_from(origin, hole));
    return holes;
}

Edit new_shape(const EditorModel& model, Kind kind, const std::string& id, const Area& patch) {
    const World world = model.session.world();
    Edit edit = new_child(world.content, world.room(), kind, id);
    if (among(kind, kinds::area)) {
        edit.set("polygon", ring_from({}, patch.outline));
        if (!patch.holes.empty()) edit.set("holes", holes_from({}, patch));
        return edit;
    }
    const Box box = bounds(patch.outline);
    const Point position = kind == Kind::prop ? whole_pixels({box.centre().x, box.high.y}) : Point{};
    edit.set("name", name_from_id(id));
    if (kind == Kind::prop) edit.set("position", position);
    edit.set("interaction_polygon", ring_from(position, patch.outline));
    edit.set("walk_to_point", standing_point(model, world.room(), box) - position);
    return edit;
}

void add_later_patches(const EditorModel& model, Kind kind, const std::string& id, const std::vector<Area>& patches,
                       RoomChange& change) {
    const World world = model.session.world();
    int number = 2;
    for (std::size_t i = 1; i < patches.size(); ++i) {
        while (world.content.child(world.room(), fmt::format("{}_{}", id, number)) != ObjectId::none) ++number;
        change.edits.push_back(new_shape(model, kind, fmt::format("{}_{}", id, number++), patches[i]));
    }
}

void check_patch_count(const std::vector<Area>& patches) {
    constexpr std::size_t most = 50;
    if (patches.empty()) fail("nothing is painted in that mask");
    if (patches.size() > most) fail("that makes {} separate shapes, and {} is the most", patches.size(), most);
}

Image first_frame_of(const Content& content, const std::string& picture) {
    const Sheet* sheet = content.sheet(picture);
    std::string bytes = asset_bytes(content, sheet != nullptr ? sheet->image : picture);
    if (sheet == nullptr) return decode_image(bytes);
    const DecodedImage image(std::move(bytes));
    const SheetFrame frame = sheet->frame(0, image.whole().w);
    if (!frame.lies_within({1.0 * image.whole().w, 1.0 * image.whole().h}))
        fail("{} does not fit its picture", picture);
    Image whole(static_cast<int>(frame.whole_size.x), static_cast<int>(frame.whole_size.y));
    const Image cut = cut_frame(image, frame);
    const Rect part = whole.whole().intersection(
        {static_cast<int>(frame.inset().x), static_cast<int>(frame.inset().y), cut.width, cut.height});
    for (int y = 0; y < part.h && !part.empty(); ++y) std::copy_n(cut.row(y), part.w, whole.row(part.y + y) + part.x);
    return whole;
}

}  // namespace

RoomChange add_shapes(const EditorModel& model, Kind kind, const std::string& id, const std::vector<Area>& patches) {
    check_patch_count(patches);
    const Edit first = new_shape(model, kind, id, patches[0]);
    RoomChange change{first.title, {first}};
    add_later_patches(model, kind, id, patches, change);
    return change;
}

RoomChange replace_shape(const EditorModel& model, ObjectId id, const std::vector<Area>& patches) {
    check_patch_count(patches);
    const World world = model.session.world();
    const Object& object = world.content[id];
    const Key key = among(object.kind, kinds::area) ? Key::polygon : Key::interaction_polygon;
    const Edit outline = set_property(world.content, id, key, with_shape(world, id, key, patches[0].outline));
    RoomChange change{outline.title, {outline}};
    if (key != Key::polygon) return change;
    change.edits.push_back(set_property(world.content, id, Key::holes, holes_from(world.position(id), patches[0])));
    add_later_patches(model, object.kind, object.id, patches, change);
    return change;
}

double usual_tolerance(const Content& content) {
    return std::max(1.0, std::round(content.default_value(ObjectId::game, Key::resolution).point().y / 200));
}

std::vector<Area> trace_over_room(const World& world, const PixelMask& mask, double tolerance) {
    const Point room = world.get(world.room(), Key::size).point();
    const Point scale{room.x / mask.width, room.y / mask.height};
    // Under a pixel of the mask, every stair-step of a slope would be kept.
    std::vector<Area> patches = trace_mask(mask, std::max(1.0, tolerance / std::max(scale.x, scale.y)));
    const auto stretch = [&](Polygon& ring) {
        for (Point& corner : ring) corner = whole_pixels({corner.x * scale.x, corner.y * scale.y});
    };
    for (Area& patch : patches) {
        stretch(patch.outline);
        std::ranges::for_each(patch.holes, stretch);
    }
    return patches;
}

Polygon trace_picture_of(const World& world, ObjectId id) {
    const std::string& picture = world.get(id, Key::picture).text();
    if (picture.empty()) fail("{} has no picture to trace", world.content[id].id);
    const Image image = first_frame_of(world.content, picture);
    const Point size{1.0 * image.width, 1.0 * image.height};
    const std::vector<Area> patches = trace_mask(opaque_pixels(image), std::max(1.0, std::min(size.x, size.y) / 40));
    if (patches.empty()) fail("{} has no opaque part to trace", picture);
    const Polygon box = placement_of(world, id).corners(size, world.get(id, Key::anchor).point());
    Polygon outline = patches[0].outline;
    for (Point& corner : outline)
        corner = box[0] + (box[1] - box[0]) * (corner.x / size.x) + (box[3] - box[0]) * (corner.y / size.y);
    return outline;
}

RoomChange add_light(const EditorModel& model, Point at, double radius) {
    const World world = model.session.world();
    Edit light =
        new_child(world.content, world.room(), Kind::prop, free_child_id(world.content, world.room(), "light"));
    light.set("position", whole_pixels(at)).set("light_radius", std::round(radius)).set("light_color", "#ffd9a0");
    return {light.title, {light}};
}

RoomChange add_particles(const EditorModel& model, const std::string& preset, Point at, std::optional<Point> box) {
    const World world = model.session.world();
    Edit emitter =
        new_child(world.content, world.room(), Kind::prop, free_child_id(world.content, world.room(), preset));
    emitter.set("position", whole_pixels(at)).set("particles", preset);
    if (box) emitter.set("particle_area", whole_pixels(*box));
    return {emitter.title, {emitter}};
}

Polygon depth_steps(const World& world) {
    Polygon steps = world.get(world.room(), Key::depth_scale).polygon();
    if (steps.size() >= 2) return steps;
    Polygon ground;
    for (const ObjectId id : world.content[world.room()].children) {
        if (world.content[id].kind == Kind::walkable_area)
            std::ranges::copy(world.area(id).outline, std::back_inserter(ground));
    }
    const Point size = world.get(world.room(), Key::size).point();
    const Box box = ground.empty() ? Box{size * 0.6, size * 0.95} : bounds(ground);
    const double scale = steps.empty() ? 1 : steps[0].y;
    return {{std::round(box.low.y), scale}, {std::max(std::round(box.low.y) + 1, std::round(box.high.y)), scale}};
}

Polygon with_depth_step(Polygon steps, std::size_t index, double y, double scale) {
    if (index > 0) y = std::max(y, steps[index - 1].x + 1);
    if (index + 1 < steps.size()) y = std::min(y, steps[index + 1].x - 1);
    steps.at(index) = {std::round(y) + 0.0, std::round(std::clamp(scale, 0.05, 20.0) * 100) / 100};
    return steps;
}

}  // namespace dogear::editor
