#include "editor/project/object_actions.hpp"

#include "content/loader/documents.hpp"
#include "editor/console.hpp"
#include "editor/project/objects.hpp"
#include "refactor/rename.hpp"

namespace dogear::editor {
namespace {

// Working out the changes may throw too, and is reported in the same words as a failure to write them.
bool write_worked_out(EditorModel& model, const std::string& title, const std::function<FileChanges()>& work_out) {
    try {
        return model.write(title, {}, work_out());
    } catch (const std::runtime_error& error) {
        model.add_to_log(LogLine::Category::error, fmt::format("cannot {}: {}", title, error.what()));
        return false;
    }
}

std::string kind_and_id(const Object& object) { return fmt::format("{} {}", singular(object.kind), object.id); }

std::string path_with_id(const Content& content, ObjectId object, const std::string& id) {
    const std::string path = content.path(object);
    return path.substr(0, path.rfind('.') + 1) + id;
}

}  // namespace

std::string create_file_object(EditorModel& model, Kind kind, const std::string& id) {
    const bool made = write_worked_out(model, fmt::format("add {} {}", singular(kind), id), [&] {
        return create_object(model.session.content(), model.writer.target.value_or(0), kind, id);
    });
    return made ? fmt::format("{}.{}", group_name(kind), id) : "";
}

std::string duplicate_file_object(EditorModel& model, ObjectId object, const std::string& id) {
    const auto content = model.session.shared_content();
    const bool made = write_worked_out(model, fmt::format("copy {} to {}", kind_and_id((*content)[object]), id),
                                       [&] { return duplicate_object(*content, object, id, model.writer.target); });
    return made ? path_with_id(*content, object, id) : "";
}

std::string rename_any_object(EditorModel& model, ObjectId object, const std::string& id) {
    const auto content = model.session.shared_content();
    const bool renamed = (*content)[object].id == id ||
                         write_worked_out(model, fmt::format("rename {} to {}", kind_and_id((*content)[object]), id),
                                          [&] { return rename_object(*content, object, id); });
    return renamed ? path_with_id(*content, object, id) : "";
}

Diagnostics delete_file_object(EditorModel& model, ObjectId object) {
    const auto content = model.session.shared_content();
    Diagnostics uses;
    write_worked_out(model, "delete " + kind_and_id((*content)[object]), [&] {
        if (!model.errors.empty()) fail("first mend {}", model.errors[0].text());
        Deletion deletion = delete_object(*content, object);
        uses = std::move(deletion.uses);
        if (uses.empty()) return std::move(deletion.changes);
        fail("it is still needed at {}:{}{}", uses[0].file, uses[0].line,
             uses.size() > 1 ? fmt::format(" and {} more", uses.size() - 1) : "");
    });
    return uses;
}

void start_character_here(EditorModel& model, ObjectId character) {
    const auto content = model.session.shared_content();
    const World world = model.session.world();
    const std::string& room = (*content)[world.room()].id;
    const std::string& id = (*content)[character].id;
    // It stands beside the player, towards the middle of the room.
    const ObjectId player = world.get(ObjectId::game, Key::player).object();
    const double width = world.get(world.room(), Key::size).point().x;
    Point spot = world.position(player);
    if (character != player) spot.x += spot.x > width / 2 ? -width / 8 : width / 8;
    const Edit edit{.file = fmt::format("game/rooms/{}.json", room),
                    .object = {"characters", id},
                    .changes = {{{"position"}, Point{std::round(spot.x), std::round(spot.y)}}}};
    if (!model.write(fmt::format("start {} in {}", id, room), {edit}, remove_starting_place(*content, character)))
        return;
    for (const Key key : {Key::room, Key::position})
        forget_assigned(model.session, model.session.content().find(Kind::character, id), key);
}

std::string script_of(EditorModel& model, ObjectId object) {
    const auto content = model.session.shared_content();
    const Object& owner = (*content)[object];
    const std::vector<Layer>& layers = content->files->layers();
    const std::string stem =
        object == ObjectId::game ? "game/game" : fmt::format("game/{}/{}", group_name(owner.kind), owner.id);
    std::size_t home = 0;
    for (std::size_t layer = layers.size(); layer-- > 0;) {
        const std::string script = path_in_layer(layers[layer], stem + ".script");
        if (layers[layer].sizes.contains(script)) return layers[layer].prefix + script;
        if (layers[layer].sizes.contains(path_in_layer(layers[layer], stem + ".json"))) home = layer;
    }
    home = model.writer.target.value_or(home);
    std::string file = path_in_layer(layers[home], stem + ".json");
    file.replace(file.rfind('.'), std::string::npos, ".script");
    const std::string text = fmt::format("# What the {} does.\n", kind_and_id(owner));
    const bool made = model.write("add a script for " + kind_and_id(owner), {}, {{home, file, std::nullopt, text}});
    return made ? layers[home].prefix + file : "";
}

}  // namespace dogear::editor
