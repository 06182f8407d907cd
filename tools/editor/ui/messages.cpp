// The console and its log, and what shows over the game: errors, and the log's latest lines.
#include <imgui_stdlib.h>

#include "editor/ui/view.hpp"

namespace dogear::editor {
namespace {

constexpr ImGuiWindowFlags just_to_read = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                                          ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing;

int recall(ImGuiInputTextCallbackData* field) {
    Choices& choices = *static_cast<Choices*>(field->UserData);
    if (field->EventKey == ImGuiKey_UpArrow && choices.recalled > 0) --choices.recalled;
    if (field->EventKey == ImGuiKey_DownArrow && choices.recalled < choices.history.size()) ++choices.recalled;
    field->DeleteChars(0, field->BufTextLen);
    if (choices.recalled < choices.history.size()) field->InsertChars(0, choices.history[choices.recalled].c_str());
    return 0;
}

// With the part from the error's column on lit.
void show_source_line(const Diagnostic& error) {
    const std::string line = error.source_line.substr(0, 300);
    std::size_t split = 0;
    for (int column = 1; column < error.column && split < line.size(); ++column) {
        do ++split;
        while (split < line.size() && (static_cast<unsigned char>(line[split]) & 0xC0U) == 0x80U);
    }
    ImGui::TextColored(ImColor(ink::dim), "%5d   %s", error.line, line.substr(0, split).c_str());
    ImGui::SameLine(0, 0);
    ImGui::TextColored(ImColor(ink::note), "%s", line.substr(split).c_str());
}

}  // namespace

void show_console(View& view) {
    Choices& choices = view.choices;
    begin_panel("console", {{0, view.stage.high.y}, {view.stage.high.x, ImGui::GetIO().DisplaySize.y}});
    ImGui::BeginChild("log", {0, -ImGui::GetFrameHeightWithSpacing()});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 2));
    for (const LogLine& line : view.desk.log) write_text(ink::of(line.tone), line.text);
    if (std::exchange(choices.lines_shown, view.desk.lines_told) != view.desk.lines_told) ImGui::SetScrollHereY(1);
    ImGui::PopStyleVar();
    ImGui::EndChild();

    if (ImGui::IsKeyPressed(SDL_SCANCODE_F4, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const ImGuiInputTextFlags flags = ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackHistory;
    const char* prompt = "F4: a script statement or expression, such as player.position";
    if (ImGui::InputTextWithHint("##line", prompt, &choices.line, flags, recall, &choices) && !choices.line.empty()) {
        choices.history.push_back(choices.line);
        choices.recalled = choices.history.size();
        ImGui::SetKeyboardFocusHere(-1);
        view.later([&view, line = std::exchange(choices.line, "")] { view.desk.type(line); });
    }
    ImGui::End();
}

void show_errors(const View& view) {
    constexpr std::size_t most_shown = 3;
    const Diagnostics& errors = view.desk.errors;
    if (errors.empty()) return;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(vec({view.stage.high.x, 0}));
    ImGui::PushStyleColor(ImGuiCol_WindowBg, IM_COL32(88, 18, 22, 255));
    ImGui::Begin("errors", nullptr, just_to_read);
    for (std::size_t i = 0; i < std::min(errors.size(), most_shown); ++i) {
        write_text(ink::text, errors[i].text());
        if (!errors[i].source_line.empty()) show_source_line(errors[i]);
    }
    const std::string more =
        errors.size() > most_shown ? fmt::format("{} more are on standard error. ", errors.size() - most_shown) : "";
    write_text(ink::bad, more + "The last good version keeps running until this is mended.");
    ImGui::End();
    ImGui::PopStyleColor();
}

std::vector<const LogLine*> fresh_lines(const Desk& desk) {
    std::vector<const LogLine*> lines;
    for (const LogLine& line : desk.log) {
        const std::chrono::seconds stays(line.tone == LogLine::Tone::note ? 6 : 2);
        if (std::chrono::steady_clock::now() < line.when + stays) lines.push_back(&line);
    }
    return lines;
}

void show_fresh_lines(const View& view) {
    const std::vector<const LogLine*> lines = fresh_lines(view.desk);
    if (lines.empty() || !view.desk.errors.empty()) return;
    ImGui::SetNextWindowPos({6, 6});
    ImGui::Begin("fresh", nullptr, just_to_read);
    ImGui::PushTextWrapPos(static_cast<float>(view.stage.high.x) - 24);
    for (const LogLine* line : lines) write_text(ink::of(line->tone), line->text);
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace dogear::editor
