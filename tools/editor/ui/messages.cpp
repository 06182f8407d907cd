// Draws the console with its log, and the messages that appear over the game: load errors and recent log lines.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "editor/ui/editor_view.hpp"

namespace dogear::editor {
namespace {

constexpr ImGuiWindowFlags passive_window_flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                                                  ImGuiWindowFlags_AlwaysAutoResize |
                                                  ImGuiWindowFlags_NoFocusOnAppearing;

int browse_history(ImGuiInputTextCallbackData* field) {
    UiState& ui = *static_cast<UiState*>(field->UserData);
    if (field->EventKey == ImGuiKey_UpArrow && ui.history_index > 0) --ui.history_index;
    if (field->EventKey == ImGuiKey_DownArrow && ui.history_index < ui.history.size()) ++ui.history_index;
    field->DeleteChars(0, field->BufTextLen);
    if (ui.history_index < ui.history.size()) field->InsertChars(0, ui.history[ui.history_index].c_str());
    return 0;
}

// Shows the source line of an error, highlighted from the error's column onwards.
void show_source_line(const Diagnostic& error) {
    const std::string line = error.source_line.substr(0, 300);
    std::size_t split = 0;
    for (int column = 1; column < error.column && split < line.size(); ++column) {
        do ++split;
        while (split < line.size() && (static_cast<unsigned char>(line[split]) & 0xC0U) == 0x80U);
    }
    ImGui::TextColored(ImColor(theme::dim), "%5d   %s", error.line, line.substr(0, split).c_str());
    ImGui::SameLine(0, 0);
    ImGui::TextColored(ImColor(theme::note), "%s", line.substr(split).c_str());
}

}  // namespace

void show_console(EditorView& view) {
    UiState& ui = view.ui;
    begin_panel("console", {{0, view.viewport.high.y}, {view.viewport.high.x, ImGui::GetIO().DisplaySize.y}});
    ImGui::BeginChild("log", {0, -ImGui::GetFrameHeightWithSpacing()});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 2));
    for (const LogLine& line : view.model.log) write_text(theme::of(line.category), line.text);
    if (std::exchange(ui.lines_shown, view.model.lines_logged) != view.model.lines_logged) ImGui::SetScrollHereY(1);
    ImGui::PopStyleVar();
    ImGui::EndChild();

    if (ImGui::IsKeyPressed(SDL_SCANCODE_F4, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const ImGuiInputTextFlags flags = ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackHistory;
    const char* prompt = "F4: a script statement or expression, such as player.position";
    if (ImGui::InputTextWithHint("##line", prompt, &ui.line, flags, browse_history, &ui) && !ui.line.empty()) {
        ui.history.push_back(ui.line);
        ui.history_index = ui.history.size();
        ImGui::SetKeyboardFocusHere(-1);
        view.defer([&view, line = std::exchange(ui.line, "")] { view.model.run_console_line(line); });
    }
    ImGui::End();
}

void show_errors(const EditorView& view) {
    constexpr std::size_t most_shown = 3;
    const Diagnostics& errors = view.model.errors;
    if (errors.empty()) return;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(vec({view.viewport.high.x, 0}));
    ImGui::PushStyleColor(ImGuiCol_WindowBg, IM_COL32(88, 18, 22, 255));
    ImGui::Begin("errors", nullptr, passive_window_flags);
    for (std::size_t i = 0; i < std::min(errors.size(), most_shown); ++i) {
        write_text(theme::text, errors[i].text());
        if (!errors[i].source_line.empty()) show_source_line(errors[i]);
    }
    const std::string more =
        errors.size() > most_shown ? fmt::format("{} more are on standard error. ", errors.size() - most_shown) : "";
    write_text(theme::error, more + "The last good version keeps running until this is mended.");
    ImGui::End();
    ImGui::PopStyleColor();
}

std::vector<const LogLine*> recent_log_lines(const EditorModel& model) {
    std::vector<const LogLine*> lines;
    for (const LogLine& line : model.log) {
        const std::chrono::seconds stays(line.category == LogLine::Category::note ? 6 : 2);
        if (std::chrono::steady_clock::now() < line.when + stays) lines.push_back(&line);
    }
    return lines;
}

void show_recent_log_lines(const EditorView& view) {
    const std::vector<const LogLine*> lines = recent_log_lines(view.model);
    if (lines.empty() || !view.model.errors.empty()) return;
    ImGui::SetNextWindowPos({6, 6});
    ImGui::Begin("fresh", nullptr, passive_window_flags);
    ImGui::PushTextWrapPos(static_cast<float>(view.viewport.high.x) - 24);
    for (const LogLine* line : lines) write_text(theme::of(line->category), line->text);
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace dogear::editor
