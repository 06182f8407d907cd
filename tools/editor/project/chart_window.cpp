// Draws the puzzle chart over the room.
#include "editor/project/project_ui.hpp"

namespace dogear::editor {
namespace {

constexpr Point chart_box_size{150, 74};
constexpr Point chart_cell_size{164, 108};

ImU32 chart_box_colour(const hints::Puzzle& puzzle, std::map<ObjectId, std::size_t>& rooms) {
    if (puzzle.wins) return theme::accent;
    if (puzzle.room == ObjectId::none) return ImGui::GetColorU32(ImGuiCol_Button);
    constexpr float golden_turn = 0.382F;  // keeps any number of hues well apart
    const auto number = static_cast<float>(rooms.emplace(puzzle.room, rooms.size()).first->second);
    return ImColor::HSV(std::fmod(0.08F + number * golden_turn, 1.F), 0.45F, 0.36F);
}

void draw_chart_boxes(const std::vector<ChartBox>& boxes) {
    Point extent;
    const auto place_of = [](const ChartBox& box) {
        return Point{std::round(box.column * chart_cell_size.x),
                     static_cast<double>(box.puzzle.stage) * chart_cell_size.y};
    };
    for (const ChartBox& box : boxes) {
        const Point end = place_of(box) + chart_box_size;
        extent = {std::max(extent.x, end.x), std::max(extent.y, end.y)};
    }
    const double spare = std::max(0.0, std::floor((ImGui::GetContentRegionAvail().x - extent.x) / 2));
    const Point origin = point(ImGui::GetCursorScreenPos()) + Point{spare, 0};
    const auto bounds = [&](const ChartBox& box) {
        return Box{origin + place_of(box), origin + place_of(box) + chart_box_size};
    };
    const auto is_pointed_at = [&](const ChartBox& box) { return bounds(box).contains(point(ImGui::GetMousePos())); };
    ImDrawList& drawing = *ImGui::GetWindowDrawList();
    const auto draw_need = [&](const ChartBox& need, const ChartBox& box, ImU32 colour) {
        const Point from{bounds(need).centre().x, bounds(need).high.y};
        const Point to{bounds(box).centre().x, bounds(box).low.y};
        const bool stands_out = is_pointed_at(need) || is_pointed_at(box);
        drawing.AddBezierCubic(vec(from), vec(from + Point{0, 26}), vec(to - Point{0, 26}), vec(to), colour,
                               stands_out ? 4.F : 1.5F);
    };
    for (const ChartBox& box : boxes) {
        for (const std::size_t need : box.puzzle.needs) draw_need(boxes[need], box, theme::dim);
        for (const std::size_t need : box.puzzle.needs_some) draw_need(boxes[need], box, theme::note);
    }
    std::map<ObjectId, std::size_t> rooms;
    for (const ChartBox& box : boxes) {
        const Box area = bounds(box);
        drawing.AddRectFilled(vec(area.low), vec(area.high), chart_box_colour(box.puzzle, rooms));
        const std::string note = box.puzzle.wins ? "Ending: " + box.caption.ending : box.caption.place;
        drawing.PushClipRect(vec(area.low), vec(area.high - Point{4, 22}), true);
        drawing.AddText(nullptr, 0, vec(area.low + Point{6, 5}), theme::text, box.caption.action.c_str(), nullptr,
                        static_cast<float>(chart_box_size.x - 12));
        drawing.PopClipRect();
        drawing.PushClipRect(vec(area.low), vec(area.high - Point{4, 0}), true);
        drawing.AddText(vec({area.low.x + 6, area.high.y - 20}), theme::note, note.c_str());
        drawing.PopClipRect();
        if (ImGui::IsWindowHovered() && is_pointed_at(box))
            ImGui::SetTooltip("%s\n%s", box.caption.action.c_str(), note.c_str());
    }
    ImGui::InvisibleButton("chart", vec(extent + Point{spare, 0}));
    if (!ImGui::IsItemActive()) return;
    ImGui::SetScrollX(ImGui::GetScrollX() - ImGui::GetIO().MouseDelta.x);
    ImGui::SetScrollY(ImGui::GetScrollY() - ImGui::GetIO().MouseDelta.y);
}

}  // namespace

bool show_chart_window(const EditorView& view, const std::vector<ChartBox>& boxes) {
    ImGui::SetNextWindowPos(vec(view.viewport.low));
    ImGui::SetNextWindowSize(vec(view.viewport.high - view.viewport.low));
    ImGui::Begin("chart", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    const bool closes = ImGui::Button("Close") || ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE);
    ImGui::SameLine();
    write_text(theme::dim,
               "A puzzle needs all that its grey lines come down from, and some of its amber ones. Drag to move.");
    ImGui::BeginChild("boxes", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
    draw_chart_boxes(boxes);
    ImGui::EndChild();
    ImGui::End();
    return !closes;
}

}  // namespace dogear::editor
