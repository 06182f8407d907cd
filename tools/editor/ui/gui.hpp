// Dear ImGui in the game's window.
#pragma once

#include <SDL.h>
#include <imgui.h>

#include <deque>

#include "base/geometry.hpp"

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
    bool has_events() const { return !events_.empty() || resting_ > 0; }
    // Whether a field may be about to take the focus.
    bool may_start_typing() const;
    // They are made again at the next frame.
    void forget_textures();
    void begin_frame();
    void end_frame();

private:
    void feed(const SDL_Event& event);

    SDL_Renderer* renderer_;
    std::deque<SDL_Event> events_;
    ImVec2 mouse_{-FLT_MAX, -FLT_MAX};
    int resting_ = 0;  // frames for which events wait
    Uint32 buttons_ = 0;
    Uint16 modifiers_ = 0;
};

}  // namespace dogear::editor
