// Draws a polygon, one click for each corner.
#include "editor/rooms/shapes.hpp"
#include "editor/ui/room_tool.hpp"

namespace dogear::editor {
namespace {

class NewShapeForm final : public RoomForm {
public:
    NewShapeForm(const World& world, Kind kind, Polygon corners)
        : RoomForm(fmt::format("A new {}", singular(kind)), "Make it"),
          kind_(kind),
          corners_(std::move(corners)),
          id_(unused_id(world.content, world.room(), kind)) {}
    void show(EditorView& /*view*/) override { form_field("Its id, which scripts use", id_, true); }
    RoomChange change(EditorView& view) override { return add_shapes(view.model, kind_, id_, {{corners_, {}}}); }
    void written(EditorModel& model, UiState& ui) override {
        choose_tool(model, ui, nullptr);
        select_new_child(model, ui, kind_, id_);
    }

private:
    Kind kind_;
    Polygon corners_;
    std::string id_;
};

class PolygonTool final : public RoomTool {
public:
    PolygonTool(Kind kind, Key key)
        : RoomTool("Draw",
                   "Click each corner. Enter, or a click on the first corner, ends it. Backspace takes one back."),
          kind_(kind),
          key_(key) {}

    void handle(EditorView& view, bool pointing) override {
        const auto pressed = [](SDL_Scancode key) {
            return !ImGui::GetIO().WantTextInput && ImGui::IsKeyPressed(key, false);
        };
        if (!corners_.empty() &&
            (pressed(SDL_SCANCODE_BACKSPACE) || (pointing && ImGui::IsMouseClicked(ImGuiMouseButton_Right))))
            corners_.pop_back();
        if (pressed(SDL_SCANCODE_RETURN) || pressed(SDL_SCANCODE_KP_ENTER)) return finish(view);
        if (!pointing || !ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
        // A double click ends it too, since its second half lands on the last corner.
        if (corners_.size() >= 3 && (is_pointed_at(view, corners_[0]) || is_pointed_at(view, corners_.back())))
            return finish(view);
        if (corners_.empty() || corners_.back() != next_corner(view)) corners_.push_back(next_corner(view));
    }

    void draw(const EditorView& view, OverlayPainter& painter) override {
        if (corners_.empty()) return;
        const ObjectId id = key_ == Key::none ? ObjectId::none : view.selected();
        const ImU32 colour = theme::of(id == ObjectId::none ? kind_ : view.world.content[id].kind);
        Polygon shown;
        for (const Point corner : corners_) shown.push_back(view.host.to_window(corner, parallax(view)));
        painter.path(shown, view.ui.form != nullptr, colour, 3);
        if (!view.ui.form)
            painter.path({shown.back(), view.host.to_window(next_corner(view), parallax(view)), shown[0]}, false,
                         colour, 2, true);
        for (const Point corner : shown) painter.square(corner, 4, colour);
        if (corners_.size() >= 3 && is_pointed_at(view, corners_[0])) painter.square(shown[0], 6, IM_COL32_WHITE);
    }

private:
    Point parallax(const EditorView& view) const {
        return key_ == Key::none || view.selected() == ObjectId::none ? Point{1, 1}
                                                                      : parallax_of(view.world, view.selected(), key_);
    }
    bool is_pointed_at(const EditorView& view, Point corner) const {
        return distance(view.host.to_window(corner, parallax(view)), pointer_in_window()) < 6;
    }
    // Shift keeps the edge level or upright.
    Point next_corner(const EditorView& view) const {
        const Point at = whole_pixels(view.host.to_room(pointer_in_window(), parallax(view)));
        if (corners_.empty() || !ImGui::GetIO().KeyShift) return at;
        const Point last = corners_.back();
        return std::abs(at.x - last.x) > std::abs(at.y - last.y) ? Point{at.x, last.y} : Point{last.x, at.y};
    }

    void finish(EditorView& view) const {
        view.model.try_or_log([&] {
            if (corners_.size() < 3) fail("a polygon needs three corners");
            if (self_crossing(corners_)) fail("that outline crosses itself; Backspace takes a corner back");
            if (key_ == Key::none) {
                view.ui.form = std::make_shared<NewShapeForm>(view.world, kind_, corners_);
                return;
            }
            const ObjectId id = view.selected();
            if (id == ObjectId::none || !property(key_).belongs_to(view.world.content[id].kind))
                fail("select an object that has '{}' first", property(key_).name);
            view.defer([&view, id, key = key_, shape = with_shape(view.world, id, key_, corners_)] {
                view.model.write_property(id, key, shape);
                if (view.model.log.back().category != LogLine::Category::error)
                    choose_tool(view.model, view.ui, nullptr);
            });
        });
    }

    Kind kind_;
    Key key_;  // none for a new object
    Polygon corners_;
};

}  // namespace

std::shared_ptr<RoomTool> new_shape_tool(Kind kind) { return std::make_shared<PolygonTool>(kind, Key::none); }
std::shared_ptr<RoomTool> reshape_tool(Key key) { return std::make_shared<PolygonTool>(Kind::prop, key); }

}  // namespace dogear::editor
