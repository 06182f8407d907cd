// The colours, small widgets and EditorView helpers that several of the editor's panels use.
#include "base/text.hpp"
#include "content/loader/effect_defaults.hpp"
#include "editor/ui/editor_view.hpp"

namespace dogear::editor {

ImU32 theme::of(Kind kind) {
    switch (kind) {
        case Kind::prop: return IM_COL32(255, 184, 77, 255);
        case Kind::hotspot: return IM_COL32(96, 205, 255, 255);
        case Kind::region: return IM_COL32(205, 150, 255, 255);
        case Kind::walkable_area: return IM_COL32(110, 235, 130, 255);
        case Kind::marker: return IM_COL32(255, 240, 110, 255);
        case Kind::character: return IM_COL32(255, 145, 190, 255);
        default: return text;
    }
}

ImU32 theme::of(LogLine::Category category) {
    switch (category) {
        case LogLine::Category::command: return dim;
        case LogLine::Category::success: return success;
        case LogLine::Category::note: return note;
        case LogLine::Category::error: return error;
        default: return text;
    }
}

ObjectId EditorView::selected() const {
    const ObjectId id = world.content.at_path(ui.selected);
    const bool here =
        id != ObjectId::none && among(world.content[id].kind, kinds::placed) && world.room_of(id) == world.room();
    return here ? id : ObjectId::none;
}

Polygon EditorView::outline(ObjectId id) const {
    const std::vector<Shape> shapes = shapes_of(world, id);
    if (!shapes.empty() && shapes[0].key != Key::obstacle) {
        Polygon corners;
        for (const Point corner : shapes[0].corners) corners.push_back(to_window(id, shapes[0].key, corner));
        return corners;
    }
    // A light or particles with no picture are a point, as a marker is.
    const bool is_point = is_effect(world.content[id]) && world.get(id, Key::picture).text().empty();
    if (const auto box = among(world.content[id].kind, kinds::thing) && !is_point ? host.box_of(id) : std::nullopt)
        return {box->low, {box->high.x, box->low.y}, box->high, {box->low.x, box->high.y}};
    return box_around(to_window(id, Key::position, world.position(id)), {14, 14});
}

void write_text(ImU32 colour, std::string_view text) {
    constexpr std::size_t longest = 2000;
    const std::string shown = text.size() > longest ? repair_utf8(text.substr(0, longest)) + "…" : std::string(text);
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextWrapped("%s", shown.c_str());
    ImGui::PopStyleColor();
}

void tooltip(std::string_view text) {
    if (text.empty() || !ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(340);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool toggle_button(const char* label, bool on, ImU32 colour) {
    const bool coloured = colour != theme::text;
    ImGui::PushStyleColor(ImGuiCol_Text, on || !coloured ? colour : theme::dim);
    ImGui::PushStyleColor(
        ImGuiCol_Button, on && !coloured ? theme::accent : ImGui::GetColorU32(on ? ImGuiCol_Button : ImGuiCol_PopupBg));
    const bool pressed = ImGui::Button(label);
    ImGui::PopStyleColor(2);
    return pressed;
}

void begin_panel(const char* name, Box box) {
    ImGui::SetNextWindowPos(vec(box.low));
    ImGui::SetNextWindowSize(vec(box.high - box.low));
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
}

bool matches(std::string_view text, std::string_view filter) {
    return lower_case(text).find(lower_case(filter)) != std::string::npos;
}

}  // namespace dogear::editor
