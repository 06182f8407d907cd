#include "content/media/media_checks.hpp"
#include "editor/project/project_ui.hpp"
#include "editor/text_editor.hpp"

namespace dogear::editor {
namespace {

bool is_text_to_edit(const std::string& file) {
    return !file.empty() && (file.ends_with(".json") || !media_form(file));
}

}  // namespace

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
    if (!is_text_to_edit(file)) return;
    view.defer([&view, file, line] {
        view.model.try_or_log([&] { open_in_text_editor(view.model.session.content(), file, line); });
    });
}

bool show_finding(EditorView& view, const Diagnostic& finding) {
    ImGui::PushID(&finding);
    if (is_text_to_edit(finding.file)) {
        ImGui::PushStyleColor(ImGuiCol_Text, theme::of(Kind::hotspot));
        if (ImGui::Selectable(fmt::format("{}:{}", finding.file, finding.line).c_str()))
            open_place_later(view, finding.file, finding.line);
        ImGui::PopStyleColor();
        tooltip("Open this line in your text editor");
    } else if (!finding.file.empty()) {
        write_text(theme::dim, finding.file);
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

void show_uses_popup(EditorView& view, const std::string& object, const Diagnostics& uses, bool opens) {
    if (opens) ImGui::OpenPopup("object uses");
    if (!ImGui::IsPopupOpen("object uses")) return;
    ImGui::SetNextWindowPos(vec(view.viewport.centre()), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({560, 0}, vec({560, view.viewport.high.y * 0.8}));
    if (!ImGui::BeginPopup("object uses")) return;
    if (ImGui::Button("Close") || ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE)) ImGui::CloseCurrentPopup();
    ImGui::SameLine();
    write_text(theme::text, object + " was not deleted, because these lines need it.");
    ImGui::Separator();
    for (const Diagnostic& use : uses) {
        if (show_finding(view, use)) open_place_later(view, use.file, use.line);
    }
    ImGui::EndPopup();
}

}  // namespace dogear::editor
