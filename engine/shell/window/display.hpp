// The SDL window. Frames are always painted on the CPU, and this class copies their changed parts to the screen.
#pragma once

#include <SDL.h>

#include "base/owned.hpp"
#include "render/canvas.hpp"
#include "shell/ui/cursor.hpp"

namespace dogear::shell {

// Returns the largest centred rectangle of the game's shape in a window. Pixel art gets a whole scale from 2 upwards.
Rect letterbox(Point resolution, int width, int height, bool smooth);

class Display {
public:
    // Throws an Error if there is no display.
    Display(const Content& content, bool fullscreen, bool with_renderer);

    // Resizes the canvas to suit the window, and returns the canvas's rectangle in the window.
    Rect fit(const Content& content);
    // Presents a frame. Call fit() first, with no events handled in between. `over` may draw on top with the renderer.
    void show(DrawList frame, const std::function<void()>& over);
    void handle_event(const SDL_Event& event);
    // With no image, the cursor is hidden.
    void set_cursor(const CursorImage& cursor);
    void set_fullscreen(bool wanted);
    void set_title(const std::string& title, const Sprite& icon);
    bool hidden() const;

    // These convert between the coordinates of mouse events and the canvas's pixels.
    Point to_canvas(Point window) const;
    Point to_window(Point canvas) const;
    double density() const { return density_; }
    SDL_Window* window() const { return window_.get(); }
    SDL_Renderer* renderer() const { return renderer_.get(); }

    Point margin;  // the space that fit() leaves free on the right and at the bottom, in window coordinates

private:
    // Keeps SDL's video subsystem running for as long as it lives.
    struct Video {
        Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video() { SDL_Quit(); }
    };
    void show_on_surface(const std::vector<Rect>& changed);
    void show_on_renderer(const std::vector<Rect>& changed, const std::function<void()>& over);

    Video video_;
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    Owned<SDL_Texture, SDL_DestroyTexture> texture_;
    Owned<SDL_Cursor, SDL_FreeCursor> cursor_;
    ImagePtr cursor_image_;
    std::optional<Canvas> canvas_;
    void* window_pixels_ = nullptr;  // the window's pixels, if the canvas has none of its own
    bool resized_ = false;
    Rect canvas_rect_;
    double density_ = 1;              // pixels per window coordinate, above 1 on a high-DPI screen
    bool needs_full_present_ = true;  // the whole window must be presented again
    bool fullscreen_;
};

}  // namespace dogear::shell
