// The side panel's Room tab: it lists the room's objects, and edits the selected one's properties in its data file.
#include <imgui.h>
#include <imgui_stdlib.h>

#include <array>

#include "editor/ui/room_form.hpp"

namespace dogear::editor {
namespace {

void show_room_chooser(EditorView& view) {
    const Content& content = view.world.content;
    std::string& filter = view.ui.room_filter;
    ImGui::SetNextItemWidth(-70);
    const bool open =
        ImGui::BeginCombo("##room", ("Room: " + content[view.world.room()].id).c_str(), ImGuiComboFlags_HeightLarge);
    if (!open) return tooltip("Jump to any room");
    if (ImGui::IsWindowAppearing()) {
        filter.clear();
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool entered =
        ImGui::InputTextWithHint("##filter", "Jump to…", &filter, ImGuiInputTextFlags_EnterReturnsTrue);
    const ObjectId exact = content.find(Kind::room, filter);
    for (const ObjectId room : content.all(Kind::room)) {
        const std::string label = content[room].id + "   " + view.world.get(room, Key::name).text();
        if (!matches(label, filter)) continue;
        const bool clicked = ImGui::Selectable(label.c_str(), room == view.world.room());
        if (!clicked && !(entered && (exact == ObjectId::none || exact == room))) continue;
        view.defer([&view, room] { view.model.jump(room); });
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndCombo();
}

void show_overlay_switches(UiState& ui) {
    constexpr std::array<std::pair<Kind, const char*>, 6> switches{{{Kind::prop, "Props"},
                                                                    {Kind::hotspot, "Hotspots"},
                                                                    {Kind::region, "Regions"},
                                                                    {Kind::walkable_area, "Areas"},
                                                                    {Kind::marker, "Markers"},
                                                                    {Kind::character, "Cast"}}};
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(3, 5));
    for (const auto& [kind, label] : switches) {
        if (toggle_button(label, among(kind, ui.shown), theme::of(kind))) ui.shown ^= bit(kind);
        tooltip("Show or hide these. Hidden ones cannot be picked in the room.");
        if (kind != Kind::character) ImGui::SameLine();
    }
    ImGui::PopStyleVar();
    ImGui::Checkbox("Labels", &ui.labels);
    ImGui::SameLine();
    ImGui::Checkbox("Baselines", &ui.baselines);
    ImGui::SameLine();
    ImGui::Checkbox("Points", &ui.points);
    ImGui::SameLine();
    ImGui::Checkbox("Paths", &ui.paths);
}

void show_objects(EditorView& view) {
    const ObjectId selected = view.selected();
    const bool newly_selected = std::exchange(view.ui.listed, view.ui.selected) != view.ui.selected;
    std::vector<ObjectId> objects = placed_objects(view.world);
    std::ranges::stable_sort(objects, {}, [&](ObjectId id) { return view.world.content[id].kind; });
    ImGui::BeginChild("objects", {0, ImGui::GetContentRegionAvail().y * 0.33F}, true);
    if (ImGui::BeginTable("columns", 3)) {
        for (const ObjectId id : objects) {
            const Object& object = view.world.content[id];
            if (!among(object.kind, view.ui.shown)) continue;
            ImGui::TableNextColumn();
            ImGui::PushID(static_cast<int>(object.kind));
            ImGui::PushStyleColor(ImGuiCol_Text, id == selected ? theme::text : theme::of(object.kind));
            if (ImGui::Selectable(object.id.c_str(), id == selected)) view.select(id == selected ? ObjectId::none : id);
            if (id == selected && newly_selected && !ImGui::IsItemVisible()) ImGui::SetScrollHereY();
            ImGui::PopStyleColor();
            ImGui::PopID();
        }
        ImGui::EndTable();
    }
    ImGui::EndChild();
}

void show_target_chooser(EditorView& view) {
    const std::vector<Layer>& layers = view.world.content.files->layers();
    std::optional<std::size_t>& target = view.model.writer.target;
    if (target >= layers.size()) target.reset();
    if (layers.size() == 1) return;
    const auto label = [&](std::optional<std::size_t> layer) {
        return "Write to " + (!layer        ? "where each value comes from"
                              : *layer == 0 ? "the game"
                                            : "the mod " + layers[*layer].name);
    };
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!ImGui::BeginCombo("##target", label(target).c_str())) return;
    if (ImGui::Selectable(label(std::nullopt).c_str(), !target)) target.reset();
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        ImGui::PushID(static_cast<int>(layer));
        if (ImGui::Selectable(label(layer).c_str(), target == layer,
                              layers[layer].folder.empty() ? ImGuiSelectableFlags_Disabled : 0))
            target = layer;
        ImGui::PopID();
    }
    ImGui::EndCombo();
}

}  // namespace

void show_room_tab(EditorView& view) {
    show_room_chooser(view);
    ImGui::SameLine();
    if (ImGui::Button("New…", {-FLT_MIN, 0})) ImGui::OpenPopup("new");
    if (ImGui::BeginPopup("new")) {
        view.ui.menu_at = view.viewport.centre();
        show_new_object_menu_items(view);
        ImGui::EndPopup();
    }
    show_target_chooser(view);
    show_overlay_switches(view.ui);
    show_objects(view);

    const ObjectId id = view.selected() == ObjectId::none ? view.world.room() : view.selected();
    const Object& object = view.world.content[id];
    write_text(theme::of(object.kind), fmt::format("{} {}", singular(object.kind), object.id));
    if (const Source* file = object.where.source) {
        ImGui::SameLine();
        write_text(theme::dim, fmt::format("{}:{}", file->path(), file->line_of(object.where.offset)));
    }
    show_behaviour_buttons(view, id);
    show_properties(view, id, Destination::file);
}

}  // namespace dogear::editor
