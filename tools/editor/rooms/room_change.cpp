#include "editor/rooms/room_change.hpp"

#include "base/text.hpp"
#include "content/loader/documents.hpp"
#include "sim/interaction/picking.hpp"
#include "sim/pathfinding/walking.hpp"

namespace dogear::editor {

bool write_change(EditorModel& model, const std::function<RoomChange()>& plan) {
    RoomChange change;
    if (!model.try_or_log([&] { change = plan(); }) ||
        !model.write(change.title, change.edits, std::move(change.files)))
        return false;
    for (std::string& note : change.notes) model.add_to_log(LogLine::Category::note, std::move(note));
    return true;
}

std::size_t layer_for_new_files(const EditorModel& model) {
    const Content& content = model.session.content();
    const std::vector<Layer>& layers = content.files->layers();
    if (model.writer.target && *model.writer.target < layers.size()) return *model.writer.target;
    if (!model.session.playing()) return 0;
    const std::string file = edit_for(content, model.session.world().room()).file;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        if (layers[layer].sizes.contains(path_in_layer(layers[layer], file))) return layer;
    }
    return 0;
}

FileChange new_object_file(const EditorModel& model, Kind kind, const std::string& id, std::string text) {
    check_new_id(id);
    if (model.session.content().find(kind, id) != ObjectId::none)
        fail("there is {} '{}' already", with_article(singular(kind)), id);
    return {layer_for_new_files(model), fmt::format("game/{}/{}.json", group_name(kind), id), std::nullopt,
            std::move(text)};
}

std::string id_from_file_name(std::string_view path) {
    const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
    std::string id;
    for (const char c : lower_case(name.substr(0, name.rfind('.')))) {
        if (is_id_letter(c)) {
            id += c;
        } else if (!id.empty() && id.back() != '_') {
            id += '_';
        }
    }
    if (id.ends_with('_')) id.pop_back();
    return id.empty() ? "picture" : is_id(id) ? id : "picture_" + id;
}

std::string name_from_id(std::string id) {
    std::ranges::replace(id, '_', ' ');
    if (!id.empty() && id[0] >= 'a' && id[0] <= 'z') id[0] = static_cast<char>(id[0] - 'a' + 'A');
    return id;
}

Point standing_point(const EditorModel& model, ObjectId room, Box box) {
    const World world = model.session.world();
    const Point foot{box.centre().x, box.high.y};
    const Ground* ground = ground_of(world, model.session.context(), room, world.player());
    if (ground == nullptr || ground->islands() == 0) return whole_pixels(foot);
    const auto on_ground = [&](Point p) { return ground->nearest(p).value_or(p); };
    // For a box that spans the ground, as a way out at the side does, this is half-way back.
    const Point edge = on_ground((on_ground({foot.x, box.low.y}) + on_ground(foot)) * 0.5);
    const double clearance = std::ceil(world.get(ObjectId::game, Key::resolution).point().y / 40);
    for (const double step : {clearance, 1.0}) {
        // Prefer a point with ground all round it.
        for (const Point way : Polygon{{0, 1}, {0, 0}, {1, 0}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
            const Point spot = whole_pixels(edge + way * step);
            if (std::ranges::all_of(box_around(spot, {step, step}),
                                    [&](Point p) { return ground->island(p).has_value(); }))
                return spot;
        }
    }
    return whole_pixels(edge);
}

void give_walk_to_point(const EditorModel& model, ObjectId thing, RoomChange& change) {
    const World world = model.session.world();
    const Content& content = world.content;
    if (content[thing].kind == Kind::character || !content.default_value(thing, Key::walk_to_point).is_none()) return;
    const Point spot = standing_point(model, content[thing].parent, hit_shape(world, thing).box);
    change.edits.push_back(
        set_property(content, thing, Key::walk_to_point, whole_pixels(spot - world.position(thing))));
}

}  // namespace dogear::editor
