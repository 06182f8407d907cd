// The tools that take one click or drag: exits, lights and particles.
#include <numbers>

#include "editor/rooms/shapes.hpp"
#include "editor/ui/room_tool.hpp"
#include "sim/interaction/picking.hpp"

namespace dogear::editor {
namespace {

class OneDragTool final : public RoomTool {
public:
    enum class Outline : std::uint8_t { box, circle };
    // The points are in the room. `to` is empty after a click with no drag.
    using Finish = std::function<void(EditorView& view, Point from, std::optional<Point> to)>;

    OneDragTool(std::string_view its_button, std::string its_hint, Outline outline, Finish finish)
        : RoomTool(its_button, std::move(its_hint)), outline_(outline), finish_(std::move(finish)) {}

    void handle(EditorView& view, bool pointing) override {
        const Point here = view.host.to_room(pointer_in_window());
        if (pointing && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) from_ = here;
        if (!from_ || ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
        const bool dragged = distance(view.host.to_window(*from_), pointer_in_window()) > 6;
        view.defer([&view, finish = finish_, from = *from_, to = dragged ? std::optional(here) : std::nullopt] {
            choose_tool(view.model, view.ui, nullptr);
            finish(view, from, to);
        });
        from_.reset();
    }

    void draw(const EditorView& view, OverlayPainter& painter) override {
        if (!from_) return;
        const Point from = view.host.to_window(*from_);
        const Polygon outline = outline_ == Outline::box
                                    ? corners_of({from, pointer_in_window()})
                                    : arc_points(from, distance(from, pointer_in_window()), 0, 2 * std::numbers::pi);
        painter.path(outline, true, theme::text, 2);
    }

private:
    Outline outline_;
    Finish finish_;
    std::optional<Point> from_;
};

void add_and_select_prop(EditorView& view, const std::function<RoomChange()>& plan) {
    std::string id;
    const auto noted = [&] {
        RoomChange change = plan();
        id = change.edits[0].object.back();
        return change;
    };
    if (write_change(view.model, noted)) select_new_child(view.model, view.ui, Kind::prop, id);
}

void finish_exit(EditorView& view, Point from, std::optional<Point> to) {
    const ObjectId thing = to ? ObjectId::none : hover_at(view, pointer_in_window()).id;
    if (thing != ObjectId::none && among(view.world.content[thing].kind, kinds::prop | kinds::hotspot))
        return open_exit_form(view, thing, hit_shape(view.world, thing).box);
    const Point door = Point{0.06, 0.15} * view.world.get(ObjectId::game, Key::resolution).point().y;
    Box box = to ? bounds(Polygon{from, *to}) : Box{from - door, from + door};
    box.high = {std::max(box.high.x, box.low.x + 4), std::max(box.high.y, box.low.y + 4)};
    open_exit_form(view, ObjectId::none, box);
}

void finish_light(EditorView& view, Point from, std::optional<Point> to) {
    const double radius = to ? distance(from, *to) : view.world.get(ObjectId::game, Key::resolution).point().y / 4;
    const bool is_day =
        view.world.get(view.world.room(), Key::ambient_light) == property(Key::ambient_light).default_value;
    add_and_select_prop(view, [&] { return add_light(view.model, from, std::max(1.0, radius)); });
    if (is_day)
        view.model.add_to_log(LogLine::Category::note, "a light shows best once the room's ambient_light is darker");
}

}  // namespace

Polygon arc_points(Point centre, double radius, double from, double to) {
    constexpr int sides = 48;
    Polygon points;
    for (int i = 0; i <= sides; ++i) {
        const double angle = from + (to - from) * i / sides;
        points.push_back(centre + Point{std::cos(angle), std::sin(angle)} * radius);
    }
    return points;
}

std::shared_ptr<RoomTool> exit_tool() {
    return std::make_shared<OneDragTool>("Exit", "Drag a box round the way out, or click a prop or hotspot.",
                                         OneDragTool::Outline::box, finish_exit);
}

std::shared_ptr<RoomTool> light_tool() {
    return std::make_shared<OneDragTool>("Light", "Drag from the lamp to where its light ends.",
                                         OneDragTool::Outline::circle, finish_light);
}

std::shared_ptr<RoomTool> particle_tool(const std::string& preset) {
    const auto finish = [preset](EditorView& view, Point from, std::optional<Point> to) {
        const Box box = bounds(Polygon{from, to.value_or(from)});
        add_and_select_prop(view, [&] {
            return add_particles(view.model, preset, box.centre(),
                                 to ? std::optional(box.high - box.low) : std::nullopt);
        });
    };
    return std::make_shared<OneDragTool>(
        "Particles", fmt::format("Click to place the {}, or drag a box in which it appears.", preset),
        OneDragTool::Outline::box, finish);
}

}  // namespace dogear::editor
