// The side panel: its toolbar, its tab bar, and its State tab, which inspects the running game.
#include <imgui_stdlib.h>

#include "editor/console.hpp"
#include "editor/ui/tab.hpp"

namespace dogear::editor {
namespace {

void show_toolbar(EditorView& view) {
    UiState& ui = view.ui;
    if (toggle_button("Edit", ui.editing)) ui.editing = true;
    tooltip(
        "The mouse and keys edit the room (F2).\nDrag an object, a corner or a point. Drag the middle of an edge "
        "for a new corner. Right-click for more. The wheel or middle button looks around.");
    ImGui::SameLine(0, 1);
    if (toggle_button("Play", !ui.editing)) ui.editing = false;
    tooltip("The mouse and keys play the game (F2)");
    ImGui::SameLine(0, 14);
    if (toggle_button("Pause", ui.paused)) ui.paused = !ui.paused;
    tooltip("Stop the game's time (F3)");

    const ImGuiIO& io = ImGui::GetIO();
    const auto shortcut = [&](SDL_Keycode key) {
        return ui.editing && !ui.drag && io.KeyCtrl && !io.WantTextInput &&
               ImGui::IsKeyPressed(SDL_GetScancodeFromKey(key), false);
    };
    ImGui::SameLine(0, 14);
    ImGui::BeginDisabled(!view.model.writer.can_undo());
    if (ImGui::Button("Undo") || (shortcut(SDLK_z) && !io.KeyShift)) view.defer([&view] { view.model.undo(); });
    tooltip("Take back the latest change to a file (Ctrl+Z)");
    ImGui::EndDisabled();
    ImGui::SameLine(0, 1);
    ImGui::BeginDisabled(!view.model.writer.can_redo());
    if (ImGui::Button("Redo") || shortcut(SDLK_y) || (shortcut(SDLK_z) && io.KeyShift))
        view.defer([&view] { view.model.redo(); });
    tooltip("Ctrl+Y");
    ImGui::EndDisabled();
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - 68);
    if (ImGui::Button("Close F1", {68, 0})) ui.open = false;
}

std::vector<ObjectId> listed_objects(const EditorView& view) {
    const Content& content = view.world.content;
    std::vector<ObjectId> listed;
    for (std::size_t index = 0; index < content.objects.size(); ++index) {
        const auto id = static_cast<ObjectId>(index);
        bool touched = false;
        for (std::uint32_t page = 0; view.ui.only_assigned && page < content[id].pages; ++page) {
            const Store::Page* assigned = view.world.state.store.page(content[id].first_page + page);
            if (assigned == nullptr) continue;
            touched = touched || std::ranges::any_of(*assigned, [&](const PropertyValue& one) {
                          return one.value != content.default_value(id, one.key);
                      });
        }
        if (view.ui.only_assigned && !touched) continue;
        if (view.ui.object_filter.empty() || matches(content.path(id), view.ui.object_filter)) listed.push_back(id);
    }
    return listed;
}

void show_state_tab(EditorView& view) {
    const Content& content = view.world.content;
    UiState& ui = view.ui;
    ImGui::SetNextItemWidth(-140);
    const bool filtered = ImGui::InputTextWithHint("##filter", "Find an object", &ui.object_filter);
    ImGui::SameLine();
    ImGui::Checkbox("Changed by play", &ui.only_assigned);
    const std::vector<ObjectId> listed = listed_objects(view);
    if (filtered && !listed.empty()) ui.inspected = content.path(listed[0]);

    ImGui::BeginChild("objects", {0, ImGui::GetContentRegionAvail().y * 0.33F}, true);
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(listed.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const std::string path = content.path(listed[static_cast<std::size_t>(row)]);
            if (ImGui::Selectable(path.c_str(), path == ui.inspected)) ui.inspected = path;
        }
    }
    ImGui::EndChild();
    const ObjectId id = content.at_path(ui.inspected);
    if (id == ObjectId::none) return;
    write_text(theme::text, ui.inspected);
    write_text(theme::dim, "Changes here go to the running game, not to a file.");
    show_properties(view, id, Destination::running_game);
}

}  // namespace

void show_side_panel(EditorView& view, Tabs& tabs) {
    begin_panel("side", {{view.viewport.high.x, 0}, point(ImGui::GetIO().DisplaySize)});
    show_toolbar(view);
    if (!view.model.session.playing()) {
        write_text(theme::dim, "Start or load a game to edit its rooms. `dogear play --dev --new` goes straight in.");
    } else if (ImGui::BeginTabBar("tabs", ImGuiTabBarFlags_FittingPolicyScroll)) {
        const auto tab = [&](const char* name, auto show) {
            if (!ImGui::BeginTabItem(name)) return;
            show(view);
            ImGui::EndTabItem();
        };
        tab("Room", show_room_tab);
        for (const auto& other : tabs) {
            const bool chosen = std::exchange(other->wants_to_be_chosen, false);
            if (!ImGui::BeginTabItem(other->name(), nullptr, chosen ? ImGuiTabItemFlags_SetSelected : 0)) continue;
            other->show(view);
            ImGui::EndTabItem();
        }
        tab("State", show_state_tab);
        ImGui::EndTabBar();
    }
    ImGui::End();
    for (const auto& tab : tabs) tab->show_windows(view);
}

}  // namespace dogear::editor
