// The bar of tools along the top of the room.
#include "base/text.hpp"
#include "editor/rooms/shapes.hpp"
#include "editor/ui/room_tool.hpp"

namespace dogear::editor {
namespace {

void offer_tool(EditorView& view, const std::string& label, const std::function<std::shared_ptr<RoomTool>()>& make) {
    if (ImGui::MenuItem(label.c_str())) view.defer([&view, make] { choose_tool(view.model, view.ui, make()); });
}

void show_draw_menu(EditorView& view) {
    for (const Kind kind : {Kind::walkable_area, Kind::hotspot, Kind::region, Kind::prop})
        offer_tool(view, fmt::format("A new {}", singular(kind)), [kind] { return new_shape_tool(kind); });
    const ObjectId id = view.selected();
    if (id == ObjectId::none) return;
    const Object& object = view.world.content[id];
    ImGui::Separator();
    for (const auto& [key, part] : {std::pair{Key::polygon, "The outline of"},
                                    {Key::interaction_polygon, "The outline of"},
                                    {Key::holes, "A hole in"},
                                    {Key::obstacle, "The obstacle of"}}) {
        if (property(key).belongs_to(object.kind))
            offer_tool(view, fmt::format("{} {}", part, object.id), [which = key] { return reshape_tool(which); });
    }
}

void show_trace_menu(EditorView& view) {
    if (ImGui::MenuItem("A painted mask…")) open_mask_form(view.ui, "");
    const ObjectId id = view.selected();
    const bool has_picture = id != ObjectId::none && among(view.world.content[id].kind, kinds::drawn) &&
                             !view.world.get(id, Key::picture).text().empty();
    if (!ImGui::MenuItem("The outline of the selected object's picture", nullptr, false, has_picture)) return;
    view.defer([&view, id] {
        write_change(view.model, [&] {
            return replace_shape(view.model, id, {{trace_picture_of(view.world, id), {}}});
        });
    });
}

void show_particles_menu(EditorView& view) {
    for (const std::string_view word : split(property(Key::particles).type.choices, ' ')) {
        const std::string preset(word);
        offer_tool(view, name_from_id(preset), [preset] { return particle_tool(preset); });
    }
}

void show_screens_menu(EditorView& view) {
    const Content& content = view.world.content;
    if (content.all(Kind::screen).empty()) ImGui::TextDisabled("The game has no screens in game/screens yet.");
    for (const ObjectId screen : content.all(Kind::screen)) {
        offer_tool(view, content[screen].id, [&view, screen] {
            choose_tool(view.model, view.ui, nullptr);
            return control_tool(view.model, screen);
        });
    }
}

void show_zoom_buttons(EditorView& view) {
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - 114);
    if (ImGui::Button("-", {24, 0})) zoom_about(view, 1 / 1.5, view.viewport.centre());
    ImGui::SameLine(0, 3);
    if (ImGui::Button(fmt::format("{:.0f}%###zoom", view.ui.zoom * 100).c_str(), {60, 0})) {
        view.ui.zoom = 1;
        view.ui.pan = {};
    }
    tooltip("Ctrl and the wheel zoom about the pointer. Click here, or press Home, to go back.");
    ImGui::SameLine(0, 3);
    if (ImGui::Button("+", {24, 0})) zoom_about(view, 1.5, view.viewport.centre());
}

}  // namespace

void choose_tool(EditorModel& model, UiState& ui, std::shared_ptr<RoomTool> tool) {
    if (const std::shared_ptr<RoomTool> old = std::exchange(ui.tool, std::move(tool))) old->put_away(model);
}

void show_tool_bar(EditorView& view) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(3, 1));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, ImVec2(1, 1));
    begin_panel("tools", {{}, {view.viewport.high.x, tool_bar_height}});
    ImGui::PopStyleVar(2);
    const std::string_view chosen = view.ui.tool ? view.ui.tool->button : "Select";
    const auto button = [&](const char* label, const char* help) {
        const bool pressed = toggle_button(label, chosen == label);
        tooltip(help);
        ImGui::SameLine(0, 3);
        return pressed;
    };
    const auto tool = [&](const char* label, const char* help, std::shared_ptr<RoomTool> (*make)()) {
        if (button(label, help)) view.defer([&view, make] { choose_tool(view.model, view.ui, make()); });
    };
    const auto menu = [&](const char* label, const char* help, void (*show)(EditorView&)) {
        const Point corner = point(ImGui::GetCursorScreenPos());
        if (button(label, help)) ImGui::OpenPopup(label);
        ImGui::SetNextWindowPos(vec({corner.x, tool_bar_height}));
        if (!ImGui::BeginPopup(label)) return;
        show(view);
        if (ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE)) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    };
    tool("Select", "Select and drag (Esc)", [] { return std::shared_ptr<RoomTool>(); });
    menu("Draw", "Draw a polygon, corner by corner", show_draw_menu);
    menu("Trace", "Make a polygon from a picture", show_trace_menu);
    tool("Exit", "Join this room to another", exit_tool);
    tool("Depth", "Make characters smaller as they walk away", depth_tool);
    tool("Light", "Place a light", light_tool);
    menu("Particles", "Place rain, smoke and the like", show_particles_menu);
    menu("Screen", "Place the controls of a screen", show_screens_menu);
    show_zoom_buttons(view);
    ImGui::End();
}

}  // namespace dogear::editor
