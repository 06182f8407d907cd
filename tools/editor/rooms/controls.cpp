#include "editor/rooms/controls.hpp"

namespace dogear::editor {
namespace {

void check_not_computed(const Content& content, ObjectId id, std::initializer_list<Attr> attrs) {
    for (const Attr attr : attrs) {
        const Attribute* given = content.control(id).find(attr);
        if (given != nullptr && (given->routine != RoutineId::none || attr == Attr::pin))
            fail("{} is placed by an expression or a pin, so change it in a text editor", content[id].id);
    }
}

void set_size(Edit& edit, Point size) {
    edit.set("width", std::max(1.0, std::round(size.x))).set("height", std::max(1.0, std::round(size.y)));
}

}  // namespace

RoomChange place_control(const EditorModel& model, ObjectId control, const ControlPlace& place) {
    const Content& content = model.session.content();
    const Control& placed = content.control(control);
    check_not_computed(content, control, {Attr::at, Attr::pin});
    if (place.resized) check_not_computed(content, control, {Attr::width, Attr::height});
    const Point size = place.box.high - place.box.low;
    Edit edit = edit_for(content, control);
    edit.set("at", whole_pixels(place.box.low + Point{size.x * place.anchor.x, size.y * place.anchor.y}));
    if (place.resized) set_size(edit, size);
    RoomChange change{"place " + content.path(control), {edit}};

    const Control& parent = content.control(placed.parent);
    Edit sized = edit_for(content, placed.parent);
    if (parent.find(Attr::width) == nullptr) sized.set("width", std::round(place.parent_size.x));
    if (parent.find(Attr::height) == nullptr) sized.set("height", std::round(place.parent_size.y));
    if (!sized.changes.empty()) change.edits.push_back(std::move(sized));
    return change;
}

RoomChange resize_screen(const EditorModel& model, ObjectId screen, Point size) {
    const Content& content = model.session.content();
    check_not_computed(content, screen, {Attr::width, Attr::height});
    Edit edit = edit_for(content, screen);
    set_size(edit, size);
    return {"resize " + content.path(screen), {edit}};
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
