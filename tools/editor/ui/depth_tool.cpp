// Sets a room's depth_scale. A figure of the hero stands at each of its steps, and can be dragged and resized.
#include "editor/rooms/shapes.hpp"
#include "editor/ui/room_tool.hpp"
#include "sim/interaction/placement.hpp"

namespace dogear::editor {
namespace {

class DepthTool final : public RoomTool {
public:
    DepthTool()
        : RoomTool("Depth", "Drag a figure to where it stands, and the handle on its head to its height there.") {
        hides_overlays = true;
    }

    void handle(EditorView& view, bool pointing) override {
        if (!held_) steps_ = depth_steps(view.world);
        while (across_.size() < steps_.size()) {
            const double share =
                0.35 + 0.3 * static_cast<double>(across_.size()) / static_cast<double>(steps_.size() - 1);
            across_.push_back(view.host.to_room(view.viewport.high * share).x);
        }
        const Point mouse = view.host.to_room(pointer_in_window());
        if (pointing && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) take_hold(view, mouse);
        if (!held_) return;
        const std::size_t index = *held_;
        const Point step = steps_[index];
        if (by_head_) {
            steps_ = with_depth_step(steps_, index, step.x, (step.x - mouse.y - grab_.y) / full_size(view).y);
        } else {
            steps_ = with_depth_step(steps_, index, mouse.y + grab_.y, step.y);
            across_[index] = mouse.x + grab_.x;
        }
        if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
        held_.reset();
        if (steps_ != depth_steps(view.world))
            view.defer([&view, steps = steps_] {
                view.model.write_property(view.world.room(), Key::depth_scale, Value(steps));
            });
    }

    void draw(const EditorView& view, OverlayPainter& painter) override {
        const ObjectId hero = view.world.player();
        const std::string picture = hero == ObjectId::none ? "" : view.world.get(hero, Key::picture).text();
        const Thumbnail* thumbnail = picture.empty() ? nullptr : view.ui.thumbnails->get(picture, 400);
        const ImU32 colour = theme::of(Kind::character);
        Polygon heads;
        for (std::size_t i = 0; i < steps_.size(); ++i) {
            const Box box = figure(view, i);
            painter.line({0, box.high.y}, {view.viewport.high.x, box.high.y}, colour, 1, true);
            if (thumbnail != nullptr && thumbnail->texture) {
                thumbnail->draw(*ImGui::GetBackgroundDrawList(), box);
            } else {
                const double head = (box.high.y - box.low.y) / 8;
                painter.spot({box.centre().x, box.low.y + head}, static_cast<float>(head), colour, 16);
                ImGui::GetBackgroundDrawList()->AddRectFilled(vec(box.low + Point{head / 2, head * 2.2}),
                                                              vec(box.high - Point{head / 2, 0}), colour);
            }
            painter.path(corners_of(box), true, colour, 1, true);
            heads.push_back({box.centre().x, box.low.y});
            painter.label({box.high.x + 6, box.high.y - 20}, theme::text,
                          fmt::format("{:.0f}% at y {}", steps_[i].y * 100, steps_[i].x));
        }
        painter.path(heads, false, colour, 1, true);
        for (const Point head : heads) painter.square(head, 5, IM_COL32_WHITE);
    }

private:
    static Point full_size(const EditorView& view) {
        const ObjectId hero = view.world.player();
        if (hero == ObjectId::none)
            return Point{0.11, 0.25} * view.world.get(ObjectId::game, Key::resolution).point().y;
        return figure_size(view.world, hero) * std::max(0.01, view.world.get(hero, Key::scale).number());
    }

    // In window coordinates.
    Box figure(const EditorView& view, std::size_t index) const {
        const Point feet{across_[index], steps_[index].x};
        const Point size = full_size(view) * steps_[index].y;
        return {view.host.to_window(feet - Point{size.x / 2, size.y}),
                view.host.to_window(feet + Point{size.x / 2, 0})};
    }

    void take_hold(const EditorView& view, Point mouse) {
        for (std::size_t i = 0; i < steps_.size(); ++i) {
            const Box box = figure(view, i);
            const Point head{box.centre().x, box.low.y};
            const bool at_head = distance(head, pointer_in_window()) < 10;
            if (!at_head && !box.contains(pointer_in_window())) continue;
            held_ = i;
            by_head_ = at_head;
            grab_ = Point{across_[i], steps_[i].x - (at_head ? full_size(view).y * steps_[i].y : 0)} - mouse;
            if (at_head) return;
        }
    }

    Polygon steps_;
    std::vector<double> across_;  // where each figure stands, which no file holds
    std::optional<std::size_t> held_;
    bool by_head_ = false;
    Point grab_;  // from the pointer to the head or feet
};

}  // namespace

std::shared_ptr<RoomTool> depth_tool() { return std::make_shared<DepthTool>(); }

}  // namespace dogear::editor
