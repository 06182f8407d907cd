// Asks which room an exit leads to, and where in that room it comes out.
#include "editor/rooms/exits.hpp"
#include "editor/ui/room_form.hpp"

namespace dogear::editor {
namespace {

class ExitForm final : public RoomForm {
public:
    ExitForm(const EditorView& view, ObjectId thing, Box box)
        : RoomForm("An exit to another room", "Join the rooms", 560),
          thing_(thing == ObjectId::none ? "" : view.world.content.path(thing)),
          box_(box) {
        // Offer a room that has no exit from this one yet.
        const Content& content = view.world.content;
        for (const ObjectId room : content.all(Kind::room)) {
            if (room == view.world.room()) continue;
            const bool joined = content.child(room, "from_" + content[view.world.room()].id) != ObjectId::none;
            if (to_.empty() || !joined) choose(view, room);
            if (!joined) break;
        }
    }

    void show(EditorView& view) override {
        const Content& content = view.world.content;
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (ImGui::BeginCombo("##to", ("Leads to " + to_).c_str(), ImGuiComboFlags_HeightLarge)) {
            for (const ObjectId room : content.all(Kind::room)) {
                if (room != view.world.room() && ImGui::Selectable(content[room].id.c_str(), content[room].id == to_))
                    choose(view, room);
            }
            ImGui::EndCombo();
        }
        if (const ObjectId room = content.find(Kind::room, to_); room != ObjectId::none) show_far_room(view, room);
        write_text(theme::dim, "Drag a box round the doorway there, or click to move the box.");
        ImGui::Checkbox("It also leads back", &both_ways_);
    }

    RoomChange change(EditorView& view) override {
        const ObjectId thing = thing_.empty() ? ObjectId::none : object_at_path(view, thing_);
        return join_rooms(view.model, {thing, box_, view.world.content.find(Kind::room, to_), arrival_, both_ways_});
    }

private:
    void choose(const EditorView& view, ObjectId room) {
        to_ = view.world.content[room].id;
        arrival_ = likely_arrival(view.world, box_, room);
    }

    void show_far_room(EditorView& view, ObjectId room) {
        const Box shown = show_room_picture(view, room, 300);
        const Point size = view.world.get(room, Key::size).point();
        const double scale = (shown.high.x - shown.low.x) / size.x;
        const auto in_room = [&](ImVec2 window, Point margin) {
            const Point p = (point(window) - shown.low) * (1 / scale);
            return Point{std::max(margin.x, std::min(p.x, size.x - margin.x)),
                         std::max(margin.y, std::min(p.y, size.y - margin.y))};
        };
        if (ImGui::IsItemActive() || ImGui::IsItemDeactivated()) {
            const ImGuiIO& io = ImGui::GetIO();
            const Box dragged = bounds(Polygon{in_room(io.MouseClickedPos[0], {}), in_room(io.MousePos, {})});
            const Point extent = (dragged.high - dragged.low) * scale;
            const Point half = (arrival_.high - arrival_.low) * 0.5;
            const Point middle = in_room(io.MousePos, half);
            arrival_ = std::min(extent.x, extent.y) > 4 ? dragged : Box{middle - half, middle + half};
        }
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.PushClipRect(vec(shown.low), vec(shown.high), true);
        for (const ObjectId id : view.world.content[room].children) {
            const Kind kind = view.world.content[id].kind;
            const std::vector<Shape> shapes = shapes_of(view.world, id);
            if (shapes.empty() || kind == Kind::region) continue;
            for (const Point corner : shapes[0].corners) list.PathLineTo(vec(shown.low + corner * scale));
            list.PathStroke(kind == Kind::walkable_area ? theme::of(kind) : theme::dim, ImDrawFlags_Closed, 1.5F);
            if (kind != Kind::walkable_area)
                list.AddText(vec(shown.low + bounds(shapes[0].corners).low * scale + Point{3, 0}), theme::dim,
                             view.world.content[id].id.c_str());
        }
        list.AddRect(vec(shown.low + arrival_.low * scale), vec(shown.low + arrival_.high * scale),
                     theme::of(Kind::hotspot), 0, 0, 3);
        const Point spot = shown.low + standing_point(view.model, room, arrival_) * scale;
        list.AddNgonFilled(vec(spot), 8, theme::shadow, 4);
        list.AddNgonFilled(vec(spot), 6, theme::of(Kind::marker), 4);
        list.PopClipRect();
    }

    std::string thing_;
    Box box_;
    std::string to_;
    Box arrival_;
    bool both_ways_ = true;
};

}  // namespace

void open_exit_form(EditorView& view, ObjectId thing, Box box) {
    if (view.world.content.all(Kind::room).size() < 2)
        return view.model.add_to_log(LogLine::Category::error,
                                     "an exit needs another room: drop a picture on the window");
    view.ui.form = std::make_shared<ExitForm>(view, thing, box);
}

}  // namespace dogear::editor
