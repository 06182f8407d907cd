#include "editor/project/project_ui.hpp"
#include "editor/text_editor.hpp"

namespace dogear::editor {

void add_project_tabs(Tabs& tabs) { add_tools_tab(tabs, add_game_tab(tabs)); }

bool project_shortcut(const EditorView& view, SDL_Keycode key) {
    const ImGuiIO& io = ImGui::GetIO();
    return io.KeyCtrl && !io.WantTextInput && !view.ui.drag &&
           ImGui::IsKeyPressed(SDL_GetScancodeFromKey(key), false) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

bool button_in_row(const char* label, int buttons_left, std::string_view help) {
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float width = std::floor((ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(buttons_left)) - gap;
    const bool pressed = ImGui::Button(label, {width, 0});
    tooltip(help);
    if (buttons_left > 1) ImGui::SameLine();
    return pressed;
}

void open_place_later(EditorView& view, const std::string& file, int line) {
    view.defer([&view, file, line] {
        view.model.try_or_log([&] { open_in_text_editor(view.model.session.content(), file, line); });
    });
}

bool show_finding(EditorView& view, const Diagnostic& finding) {
    ImGui::PushID(&finding);
    if (!finding.file.empty()) {
        ImGui::PushStyleColor(ImGuiCol_Text, theme::of(Kind::hotspot));
        if (ImGui::Selectable(fmt::format("{}:{}", finding.file, finding.line).c_str()))
            open_place_later(view, finding.file, finding.line);
        ImGui::PopStyleColor();
        tooltip("Open this line in your text editor");
    }
    const std::string message = finding.full_message();
    const ImVec2 top = ImGui::GetCursorPos();
    const float height = ImGui::CalcTextSize(message.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y;
    const bool clicked = ImGui::Selectable("##message", false, 0, {0, height});
    ImGui::SetCursorPos(top);
    write_text(finding.severity == Severity::warning ? theme::note : theme::error, message);
    ImGui::Separator();
    ImGui::PopID();
    return clicked && !finding.file.empty();
}

}  // namespace dogear::editor
