#include "editor/ui/gui.hpp"

#include <imgui_impl_sdl.h>
#include <imgui_impl_sdlrenderer.h>

#include <algorithm>

#include "editor/ui/editor_view.hpp"

namespace dogear::editor {
namespace {

void set_style() {
    ImGuiStyle& style = ImGui::GetStyle();
    // The software renderer is quick at rectangles, and rounds each corner of a triangle to a pixel.
    style.AntiAliasedLines = style.AntiAliasedFill = false;
    style.TabRounding = style.ScrollbarRounding = style.WindowBorderSize = 0;
    style.FramePadding = {6, 3};
    style.ItemSpacing = {6, 5};
    style.CellPadding = {4, 1};
    style.ScrollbarSize = 11;
    const auto paint = [&](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImColor(colour);
    };
    paint(theme::panel, {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg});
    paint(IM_COL32(38, 42, 51, 255), {ImGuiCol_PopupBg});
    paint(theme::text, {ImGuiCol_Text});
    paint(theme::dim, {ImGuiCol_TextDisabled});
    paint(IM_COL32(46, 51, 62, 255), {ImGuiCol_FrameBg, ImGuiCol_Tab});
    paint(IM_COL32(58, 65, 80, 255),
          {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Separator, ImGuiCol_Border});
    paint(theme::accent, {ImGuiCol_Header, ImGuiCol_TabActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive});
    paint(IM_COL32(74, 92, 124, 255), {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered});
    paint(IM_COL32(0, 0, 0, 90), {ImGuiCol_ModalWindowDimBg});
    paint(theme::note, {ImGuiCol_CheckMark});
}

// This version of ImGui looks at the keys and buttons once a frame, and so would miss a quick press, or its order.
bool needs_own_frame(const SDL_Event& event) {
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) return true;
    if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return false;
    const SDL_Keycode key = event.key.keysym.sym;
    return key < ' ' || key >= SDLK_DELETE || (event.key.keysym.mod & KMOD_CTRL) != 0;
}

// A popup or field takes some frames to get the focus. What is typed meanwhile must wait for it.
bool moves_focus(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN) return event.type == SDL_MOUSEBUTTONUP;
    return event.key.keysym.sym == SDLK_RETURN || event.key.keysym.sym == SDLK_F4;
}

}  // namespace

Gui::Gui(SDL_Window* window, SDL_Renderer* renderer) : renderer_(renderer) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;  // the game sets it
    font.update_atlas();
    set_style();
    ImGui_ImplSDL2_InitForSDLRenderer(window);
    ImGui_ImplSDLRenderer_Init(renderer);
}

Gui::~Gui() {
    ImGui_ImplSDLRenderer_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

bool Gui::may_start_typing() const { return hold_frames_ > 0 || std::ranges::any_of(events_, moves_focus); }

void Gui::forget_textures() { ImGui_ImplSDLRenderer_DestroyDeviceObjects(); }

void Gui::feed(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) {
        mouse_ = vec({1.0 * event.motion.x, 1.0 * event.motion.y});
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        mouse_ = vec({1.0 * event.button.x, 1.0 * event.button.y});
        const Uint32 button = event.button.button <= SDL_BUTTON_RIGHT ? SDL_BUTTON(event.button.button) : 0;
        buttons_ = event.type == SDL_MOUSEBUTTONDOWN ? buttons_ | button : buttons_ & ~button;
    } else {
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) modifiers_ = event.key.keysym.mod;
        if (event.type == SDL_TEXTINPUT) font.want_letters_of(event.text.text);
        ImGui_ImplSDL2_ProcessEvent(&event);
    }
}

void Gui::begin_frame() {
    const bool held_back = hold_frames_ > 0;
    hold_frames_ = std::max(0, hold_frames_ - 1);
    for (bool first = true; !held_back && !events_.empty(); first = false) {
        const SDL_Event event = events_.front();
        if (needs_own_frame(event) && !first) break;
        events_.pop_front();
        feed(event);
        if (moves_focus(event)) hold_frames_ = 4;
        if (needs_own_frame(event)) break;
    }
    if (font.update_atlas()) forget_textures();
    ImGui_ImplSDLRenderer_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    // The back end has just read SDL's current input state, which may be ahead of the queue, so override it.
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = mouse_;
    io.MouseDown[ImGuiMouseButton_Left] = (buttons_ & SDL_BUTTON_LMASK) != 0;
    io.MouseDown[ImGuiMouseButton_Right] = (buttons_ & SDL_BUTTON_RMASK) != 0;
    io.MouseDown[ImGuiMouseButton_Middle] = (buttons_ & SDL_BUTTON_MMASK) != 0;
    io.KeyCtrl = (modifiers_ & KMOD_CTRL) != 0;
    io.KeyShift = (modifiers_ & KMOD_SHIFT) != 0;
    io.KeyAlt = (modifiers_ & KMOD_ALT) != 0;
    ImGui::NewFrame();
}

void Gui::end_frame() {
    ImGui::Render();
    const ImVec2 density = ImGui::GetIO().DisplayFramebufferScale;
    SDL_RenderSetScale(renderer_, density.x, density.y);
    ImGui_ImplSDLRenderer_RenderDrawData(ImGui::GetDrawData());
    SDL_RenderSetScale(renderer_, 1, 1);
}

}  // namespace dogear::editor
