// Saves a stretch of the timeline as a play, and opens a problem report: the actions, and their buttons and dialogs.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "editor/debugger/debugger_view.hpp"

namespace dogear::editor {
namespace {

// Shows a dialog that asks for one text. It closes once `accept` has run without throwing an Error.
void show_text_dialog(const DebuggerView& view, const char* title, const std::string& help, std::string& text,
                      const char* verb, const std::function<void()>& accept) {
    DebuggerUi& ui = view.ui;
    ImGui::SetNextWindowSize({480, 0});
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    if (!ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoResize)) return;
    write_text(theme::text, help);
    if (ImGui::IsWindowAppearing() || std::exchange(ui.dialog_wants_focus, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool entered =
        ImGui::InputText("##text", &text, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (!ui.dialog_error.empty()) write_text(theme::error, ui.dialog_error);
    if (ImGui::Button(verb) || entered) {
        view.act([&ui, accept] {
            try {
                accept();
                ui.dialog_is_done = true;
            } catch (const Error& error) {
                ui.dialog_error = error.what();
                ui.dialog_wants_focus = true;
            }
        });
    }
    ImGui::SameLine();
    if (ImGui::Button("Cancel") || ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE) ||
        std::exchange(ui.dialog_is_done, false)) {
        ui.dialog_error.clear();
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

// One end of the stretch. Pressing it again at the same moment clears it.
void show_stretch_button(const char* label, std::optional<StepNumber>& end, StepNumber here, std::string_view help) {
    if (toggle_button(label, end.has_value())) end = end == here ? std::nullopt : std::optional(here);
    tooltip(help);
    ImGui::SameLine(0, 1);
}

}  // namespace

void open_report_file(EditorModel& model, Debugger& debugger, const std::string& path) {
    std::string text;
    try {
        text = read_file(path, limit::data_file);
    } catch (const Error& error) {
        fail("cannot open {}: {}", path, error.what());
    }
    constexpr std::size_t most_notes = 5;
    const Diagnostics notes = debugger.open_report(Source(path, std::move(text)));
    for (std::size_t i = 0; i < std::min(notes.size(), most_notes); ++i)
        model.add_to_log(LogLine::Category::note, notes[i].text());
    for (const Timeline::Mark& mark : debugger.timeline().marks()) {
        if (mark.category == Timeline::Mark::Category::error && mark.moment == debugger.moment())
            model.add_to_log(LogLine::Category::error, mark.text);
    }
    model.add_to_log(LogLine::Category::success, "opened " + path);
}

void save_stretch(EditorModel& model, const Timeline& timeline, StepNumber from, StepNumber until,
                  const std::string& name) {
    if (!is_id(name)) fail("a play's name needs small letters, digits and underscores, and a letter first");
    if (from >= until) fail("this stretch is empty: its start must come before its end");
    const std::string file = fmt::format("plays/{}.play", name);
    const Content& content = model.session.content();
    const std::size_t layer = model.writer.target.value_or(0);
    if (read_from_disk(content.files->layers()[layer], file)) fail("{} is there already; choose another name", file);
    const StretchPlay play = play_of_stretch(timeline, from, until);
    if (!model.write("save a play", {}, {{layer, file, std::nullopt, play.text}})) throw Error(model.log.back().text);
    if (!play.failure.empty()) model.add_to_log(LogLine::Category::note, "it fails for now: " + play.failure);
}

void show_file_buttons(const DebuggerView& view) {
    DebuggerUi& ui = view.ui;
    Debugger& debugger = view.debugger;
    EditorModel& model = view.editor.model;
    const Timeline& timeline = debugger.timeline();
    const Moment here = debugger.moment();
    show_stretch_button("From here", ui.stretch_from, here.step, "Start the stretch to save at this moment");
    show_stretch_button("To here", ui.stretch_until, here.step + (here.is_at_statement() ? 1 : 0),
                        "End the stretch to save at this moment");
    if (ImGui::Button("Save as a play…")) ImGui::OpenPopup("Save as a play");
    tooltip("Write the stretch, or else the whole timeline, as a play for `dogear test`");
    ImGui::SameLine();
    if (ImGui::Button("Report…", {-FLT_MIN, 0})) ImGui::OpenPopup("Open a problem report");
    tooltip("Open a player's problem report, or any play");

    const StepNumber from = std::max(ui.stretch_from.value_or(0), timeline.first());
    const StepNumber until = ui.stretch_until.value_or(timeline.end());
    const std::string help = fmt::format("This saves {} to {} in the game's plays folder. Give it a name:",
                                         clock_time(timeline.tick_at(from)), clock_time(timeline.tick_at(until)));
    show_text_dialog(view, "Save as a play", help, ui.play_name, "Save", [&model, &debugger, &ui, from, until] {
        save_stretch(model, debugger.timeline(), from, until, ui.play_name);
    });
    show_text_dialog(view, "Open a problem report",
                     "Type the path of the .play file, or drop the file on this window:", ui.report_path, "Open",
                     [&model, &debugger, &ui] {
                         std::erase(ui.report_path, '"');  // Windows copies a path with quotes round it
                         open_report_file(model, debugger, ui.report_path);
                     });
}

}  // namespace dogear::editor
