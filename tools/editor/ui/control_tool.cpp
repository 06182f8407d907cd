// Shows one of the game's screens, and lets its controls be dragged, resized, added and deleted.
#include "editor/rooms/controls.hpp"
#include "editor/ui/room_tool.hpp"

namespace dogear::editor {
namespace {

class NewControlForm final : public RoomForm {
public:
    NewControlForm(const Content& content, ObjectId screen, const std::string& type, std::optional<Point> at)
        : RoomForm("A new " + type, "Make it"),
          screen_(content.path(screen)),
          type_(type),
          id_(free_child_id(content, screen, type)),
          at_(at) {}

    void show(EditorView& view) override {
        form_field("Its id, which scripts use", id_, true);
        form_field(type_ == "picture" ? "Its picture" : "Its text", shows_);
        if (type_ == "picture") shows_ = asset_picker(view, Type::Form::picture, shows_).value_or(shows_);
    }
    RoomChange change(EditorView& view) override {
        if (type_ == "picture" && shows_.empty()) fail("pick a picture first");
        return add_control(view.model, object_at_path(view, screen_), type_, id_,
                           shows_.empty() ? name_from_id(id_) : shows_, at_);
    }

private:
    std::string screen_;
    std::string type_;
    std::string id_;
    std::string shows_;
    std::optional<Point> at_;
};

class ControlTool final : public RoomTool {
public:
    ControlTool(EditorModel& model, ObjectId screen)
        : RoomTool("Screen", "Drag a control, or its corner to resize it. Right-click to add, delete or script one."),
          screen_(model.session.content().path(screen)),
          was_shown_(model.session.world().get(screen, Key::shown).truth()) {
        hides_overlays = true;
        if (!was_shown_) model.run_console_line(fmt::format("show_screen({})", screen_));
    }

    void put_away(EditorModel& model) override {
        if (!was_shown_ && model.session.playing() && model.session.content().at_path(screen_) != ObjectId::none)
            model.run_console_line(fmt::format("hide_screen({})", screen_));
    }

    void handle(EditorView& view, bool pointing) override {
        const Content& content = view.world.content;
        const std::vector<shell::ControlBox> boxes = boxes_with_screen(view);
        if (content.at_path(screen_) == ObjectId::none) return;
        const bool right_click = pointing && ImGui::IsMouseClicked(ImGuiMouseButton_Right);
        if (right_click || (pointing && ImGui::IsMouseClicked(ImGuiMouseButton_Left))) {
            pressed_at_ = pointer_in_window();
            chosen_.clear();
            for (const shell::ControlBox& control : boxes) {
                const bool at_corner = distance(control.box.high, pressed_at_) < 8;
                const bool is_screen = content[control.id].kind == Kind::screen;
                if (!at_corner && (is_screen || !control.box.contains(pressed_at_))) continue;
                chosen_ = content.path(control.id);
                resizes_ = at_corner;
                held_ = !right_click;
            }
        }
        if (right_click) ImGui::OpenPopup("control menu");
        if (!held_ || ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
        for (const shell::ControlBox& control : boxes) {
            if (content.path(control.id) != chosen_ || distance(pressed_at_, pointer_in_window()) <= 3) continue;
            const auto in_parent = [&](Point p) { return (p - control.parent.low) * (1 / control.pixel); };
            const Box box = dragged(control.box);
            const ControlPlace place{
                {in_parent(box.low), in_parent(box.high)}, control.anchor, in_parent(control.parent.high), resizes_};
            view.defer([&view, place, id = control.id] {
                write_change(view.model, [&] {
                    return view.world.content[id].kind == Kind::screen ? resize_screen(view.model, id, place.box.high)
                                                                       : place_control(view.model, id, place);
                });
            });
        }
        held_ = false;
    }

    void show_menus(EditorView& view) override {
        const Content& content = view.world.content;
        const ObjectId screen = content.at_path(screen_);
        if (screen == ObjectId::none || !ImGui::BeginPopup("control menu")) return;
        std::optional<Point> at;
        const std::vector<shell::ControlBox> boxes = view.host.control_boxes(screen);
        if (!boxes.empty() && boxes[0].parent.contains(pressed_at_))
            at = (pressed_at_ - boxes[0].parent.low) * (1 / boxes[0].pixel);
        for (const std::string type : {"button", "label", "picture"}) {
            if (ImGui::MenuItem(("New " + type).c_str()))
                view.ui.form = std::make_shared<NewControlForm>(content, screen, type, at);
        }
        if (const ObjectId id = content.at_path(chosen_); id != ObjectId::none && id != screen) {
            ImGui::Separator();
            if (ImGui::MenuItem(("Delete " + content[id].id).c_str()))
                view.defer([&view, id] { write_change(view.model, [&] { return delete_control(view.model, id); }); });
            show_handler_menu_items(view, id);
        }
        if (ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE)) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }

    void draw(const EditorView& view, OverlayPainter& painter) override {
        const Content& content = view.world.content;
        for (const shell::ControlBox& control : boxes_with_screen(view)) {
            const bool is_chosen = content.path(control.id) == chosen_;
            const Box box = is_chosen && held_ ? dragged(control.box) : control.box;
            const ImU32 colour = is_chosen ? theme::note : theme::of(Kind::hotspot);
            painter.path(corners_of(box), true, colour, is_chosen ? 2 : 1);
            painter.square(box.high, 3, colour);
            if (is_chosen) painter.label(box.low - Point{0, 20}, colour, content[control.id].id);
        }
    }

private:
    // The screen's own box comes first.
    std::vector<shell::ControlBox> boxes_with_screen(const EditorView& view) const {
        const ObjectId screen = view.world.content.at_path(screen_);
        std::vector<shell::ControlBox> boxes = view.host.control_boxes(screen);
        if (!boxes.empty()) boxes.insert(boxes.begin(), {screen, boxes[0].parent, boxes[0].parent, {}, boxes[0].pixel});
        return boxes;
    }

    Box dragged(Box box) const {
        const Point by = pointer_in_window() - pressed_at_;
        if (!resizes_) return {box.low + by, box.high + by};
        return {box.low, {std::max(box.low.x + 4, box.high.x + by.x), std::max(box.low.y + 4, box.high.y + by.y)}};
    }

    std::string screen_;
    bool was_shown_;
    std::string chosen_;
    Point pressed_at_;
    bool held_ = false;
    bool resizes_ = false;
};

}  // namespace

std::shared_ptr<RoomTool> control_tool(EditorModel& model, ObjectId screen) {
    return std::make_shared<ControlTool>(model, screen);
}

}  // namespace dogear::editor
