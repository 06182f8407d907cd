#include "editor/ui/room_form.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

namespace dogear::editor {

bool form_field(const char* label, std::string& text, bool first) {
    write_text(theme::dim, label);
    if (first && ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    return ImGui::InputText(fmt::format("##{}", label).c_str(), &text, ImGuiInputTextFlags_AutoSelectAll);
}

ObjectId object_at_path(const EditorView& view, const std::string& path) {
    const ObjectId id = view.model.session.content().at_path(path);
    if (id == ObjectId::none) fail("{} is no longer there", path);
    return id;
}

void select_new_child(const EditorModel& model, UiState& ui, Kind kind, const std::string& id) {
    ui.selected =
        fmt::format("{}.{}.{}", model.session.content().path(model.session.world().room()), group_name(kind), id);
    ui.shown |= bit(kind);
}

void show_room_form(EditorView& view) {
    const char* name = "room form";
    const std::shared_ptr<RoomForm> form = view.ui.form;
    const bool was_open = ImGui::IsPopupOpen(name);
    if (form && !was_open) {
        ImGui::OpenPopup(name);
        form->is_showing = true;
    }
    if (form) {
        const Point display = point(ImGui::GetIO().DisplaySize);
        ImGui::SetNextWindowPos(vec({std::max(view.viewport.centre().x, form->width / 2.0), display.y / 12}),
                                ImGuiCond_Always, {0.5F, 0});
        ImGui::SetNextWindowSize({form->width, 0});
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(14, 12));
    const bool shown = ImGui::BeginPopupModal(name, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!shown) return;
    if (!form || !form->is_showing) {
        ImGui::CloseCurrentPopup();
        return ImGui::EndPopup();
    }
    const bool takes_keys = was_open && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    const auto pressed = [&](SDL_Scancode key) { return takes_keys && ImGui::IsKeyPressed(key, false); };
    write_text(theme::note, form->title);
    ImGui::Separator();
    ImGui::PushStyleColor(ImGuiCol_FrameBg, IM_COL32(58, 65, 80, 255));
    form->show(view);
    ImGui::PopStyleColor();
    if (!form->error.empty()) write_text(theme::error, form->error);
    ImGui::Separator();
    if (toggle_button(form->confirm.c_str(), true) || pressed(SDL_SCANCODE_RETURN) || pressed(SDL_SCANCODE_KP_ENTER)) {
        view.defer([&view, form] {
            if (write_change(view.model, [&] { return form->change(view); })) {
                view.ui.form.reset();
                form->written(view.model, view.ui);
            } else {
                form->error = view.model.log.back().text;
                form->is_showing = false;
            }
        });
    }
    ImGui::SameLine();
    if (ImGui::Button("Cancel") || pressed(SDL_SCANCODE_ESCAPE)) view.defer([&view] { view.ui.form.reset(); });
    ImGui::EndPopup();
}

}  // namespace dogear::editor
