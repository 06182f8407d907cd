// Runs Dear ImGui in the game's window. Events are queued and fed to it a few at a time, so that it misses none.
#pragma once

#include <SDL.h>
#include <imgui.h>

#include <deque>

#include "base/geometry.hpp"
#include "editor/ui/gui_font.hpp"

namespace dogear::editor {

inline ImVec2 vec(Point p) { return {static_cast<float>(p.x), static_cast<float>(p.y)}; }
inline Point point(ImVec2 v) { return {v.x, v.y}; }

class Gui {
public:
    Gui(SDL_Window* window, SDL_Renderer* renderer);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void queue(const SDL_Event& event) { events_.push_back(event); }
    bool has_events() const { return !events_.empty() || hold_frames_ > 0; }
    // Returns true if a text field may be about to take the keyboard focus.
    bool may_start_typing() const;
    // Drops ImGui's textures after the render device is reset. The next frame creates them again.
    void forget_textures();
    void begin_frame();
    void end_frame();

    GuiFont font;

private:
    void feed(const SDL_Event& event);

    SDL_Renderer* renderer_;
    std::deque<SDL_Event> events_;
    ImVec2 mouse_{-FLT_MAX, -FLT_MAX};
    int hold_frames_ = 0;  // frames left before queued events are fed again
    Uint32 buttons_ = 0;
    Uint16 modifiers_ = 0;
};

}  // namespace dogear::editor
