#include "editor/rooms/controls.hpp"

namespace dogear::editor {

RoomChange place_control(const EditorModel& model, ObjectId control, const ControlPlace& place) {
    const Content& content = model.session.content();
    const Control& placed = content.control(control);
    for (const Attr attr : {Attr::at, Attr::pin, Attr::width, Attr::height}) {
        const Attribute* given = placed.find(attr);
        const bool changes = place.resized || attr == Attr::at || attr == Attr::pin;
        if (changes && given != nullptr && (given->routine != RoutineId::none || attr == Attr::pin))
            fail("{} is placed by an expression or a pin, so change it in a text editor", content[control].id);
    }
    const Point size = place.box.high - place.box.low;
    Edit edit = edit_for(content, control);
    edit.set("at", whole_pixels(place.box.low + Point{size.x * place.anchor.x, size.y * place.anchor.y}));
    if (place.resized)
        edit.set("width", std::max(1.0, std::round(size.x))).set("height", std::max(1.0, std::round(size.y)));
    RoomChange change{"place " + content.path(control), {edit}};

    const Control& parent = content.control(placed.parent);
    Edit sized = edit_for(content, placed.parent);
    if (parent.find(Attr::width) == nullptr) sized.set("width", std::round(place.parent_size.x));
    if (parent.find(Attr::height) == nullptr) sized.set("height", std::round(place.parent_size.y));
    if (!sized.changes.empty()) change.edits.push_back(std::move(sized));
    return change;
}

RoomChange add_control(const EditorModel& model, ObjectId screen, const std::string& type, const std::string& id,
                       const std::string& shows, std::optional<Point> at) {
    Edit edit = new_child(model.session.content(), screen, Kind::control, id);
    edit.set("type", type).set(type == "picture" ? "picture" : "text", shows);
    if (at) edit.set("at", whole_pixels(*at));
    return {edit.title, {edit}};
}

RoomChange delete_control(const EditorModel& model, ObjectId control) {
    const Content& content = model.session.content();
    Edit edit = edit_for(content, control);
    edit.changes.emplace_back(JsonPath{}, std::nullopt);
    return {"delete " + content.path(control), {edit}};
}

}  // namespace dogear::editor
