// The toolbar and the tabs; the inspector and the running scripts are here too.
#include <imgui_stdlib.h>

#include "editor/console.hpp"
#include "editor/ui/view.hpp"

namespace dogear::editor {
namespace {

void show_toolbar(View& view) {
    Choices& choices = view.choices;
    if (toggle_button("Edit", choices.editing)) choices.editing = true;
    hint(
        "The mouse and keys edit the room (F2).\nDrag an object, a corner or a point. Drag the middle of an edge "
        "for a new corner. Right-click for more. The wheel or middle button looks around.");
    ImGui::SameLine(0, 1);
    if (toggle_button("Play", !choices.editing)) choices.editing = false;
    hint("The mouse and keys play the game (F2)");
    ImGui::SameLine(0, 14);
    if (toggle_button("Pause", choices.paused)) choices.paused = !choices.paused;
    hint("Stop the game's time (F3)");

    const ImGuiIO& io = ImGui::GetIO();
    const auto shortcut = [&](SDL_Keycode key) {
        return choices.editing && !choices.drag && io.KeyCtrl && !io.WantTextInput &&
               ImGui::IsKeyPressed(SDL_GetScancodeFromKey(key), false);
    };
    ImGui::SameLine(0, 14);
    ImGui::BeginDisabled(!view.desk.writer.can_undo());
    if (ImGui::Button("Undo") || (shortcut(SDLK_z) && !io.KeyShift)) view.later([&view] { view.desk.undo(); });
    hint("Take back the latest change to a file (Ctrl+Z)");
    ImGui::EndDisabled();
    ImGui::SameLine(0, 1);
    ImGui::BeginDisabled(!view.desk.writer.can_redo());
    if (ImGui::Button("Redo") || shortcut(SDLK_y) || (shortcut(SDLK_z) && io.KeyShift))
        view.later([&view] { view.desk.redo(); });
    hint("Ctrl+Y");
    ImGui::EndDisabled();
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - 68);
    if (ImGui::Button("Close F1", {68, 0})) choices.open = false;
}

std::vector<ObjectId> listed_objects(const View& view) {
    const Content& content = view.world.content;
    std::vector<ObjectId> listed;
    for (std::size_t index = 0; index < content.objects.size(); ++index) {
        const auto id = static_cast<ObjectId>(index);
        bool touched = false;
        for (std::uint32_t page = 0; view.choices.only_assigned && page < content[id].pages; ++page) {
            const Store::Page* assigned = view.world.state.store.page(content[id].first_page + page);
            if (assigned == nullptr) continue;
            touched = touched || std::ranges::any_of(*assigned, [&](const Setting& one) {
                          return one.value != content.standard(id, one.key);
                      });
        }
        if (view.choices.only_assigned && !touched) continue;
        if (view.choices.object_filter.empty() || matches(content.path(id), view.choices.object_filter))
            listed.push_back(id);
    }
    return listed;
}

void show_state_tab(View& view) {
    const Content& content = view.world.content;
    Choices& choices = view.choices;
    ImGui::SetNextItemWidth(-140);
    const bool filtered = ImGui::InputTextWithHint("##filter", "Find an object", &choices.object_filter);
    ImGui::SameLine();
    ImGui::Checkbox("Changed by play", &choices.only_assigned);
    const std::vector<ObjectId> listed = listed_objects(view);
    if (filtered && !listed.empty()) choices.inspected = content.path(listed[0]);

    ImGui::BeginChild("objects", {0, ImGui::GetContentRegionAvail().y * 0.33F}, true);
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(listed.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const std::string path = content.path(listed[static_cast<std::size_t>(row)]);
            if (ImGui::Selectable(path.c_str(), path == choices.inspected)) choices.inspected = path;
        }
    }
    ImGui::EndChild();
    const ObjectId id = content.at_path(choices.inspected);
    if (id == ObjectId::none) return;
    write_text(ink::text, choices.inspected);
    write_text(ink::dim, "Changes here go to the running game, not to a file.");
    show_properties(view, id, Destination::running_game);
}

void show_script(const View& view, const Script& script, const std::string& title) {
    const Ticks left = script.frames.back().until - view.world.state.tick;
    const bool timed = left > 0 && script.frames.back().until < last_tick;
    write_text(ink::note, timed
                              ? fmt::format("{}, waiting {:.1f} s", title, static_cast<double>(left) / ticks_per_second)
                              : title);
    for (const Step& step : steps_of(view.world, script)) {
        if (step.place.empty()) {
            write_text(ink::dim, fmt::format("{}({})", step.name, step.detail));
            continue;
        }
        write_text(ink::text, step.name);
        ImGui::Indent(14);
        write_text(ink::of(Kind::hotspot), step.place);
        write_text(ink::good, step.detail);
        if (!step.locals.empty()) write_text(ink::dim, step.locals);
        ImGui::Unindent(14);
    }
    ImGui::Separator();
}

void show_scripts_tab(const View& view) {
    constexpr std::size_t most_shown = 100;
    const State& state = view.world.state;
    ImGui::BeginChild("scripts");
    if (state.foreground.frames.empty()) {
        write_text(ink::dim, "Nothing in the foreground: the player has control.");
        ImGui::Separator();
    } else {
        show_script(view, state.foreground, "Foreground");
    }
    std::size_t shown = 0;
    for (const Script& script : state.background) {
        if (!script.frames.empty() && ++shown <= most_shown) show_script(view, script, "Background");
    }
    if (shown > most_shown) write_text(ink::dim, fmt::format("and {} more", shown - most_shown));
    ImGui::EndChild();
}

}  // namespace

void show_side_panel(View& view) {
    begin_panel("side", {{view.stage.high.x, 0}, point(ImGui::GetIO().DisplaySize)});
    show_toolbar(view);
    if (!view.desk.session.playing()) {
        write_text(ink::dim, "Start or load a game to edit its rooms. `dogear play --dev --new` goes straight in.");
    } else if (ImGui::BeginTabBar("tabs")) {
        const auto tab = [&](const char* name, auto show) {
            if (!ImGui::BeginTabItem(name)) return;
            show(view);
            ImGui::EndTabItem();
        };
        tab("Room", show_room_tab);
        tab("State", show_state_tab);
        tab("Scripts", show_scripts_tab);
        ImGui::EndTabBar();
    }
    ImGui::End();
}

}  // namespace dogear::editor
