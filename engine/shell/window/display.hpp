// The window itself. Frames are always painted on the CPU; this only gets their changed parts onto the screen.
#pragma once

#include <SDL.h>

#include "shell/owned.hpp"
#include "shell/paint/canvas.hpp"
#include "shell/ui/cursor.hpp"

namespace dogear::shell {

// Where a game goes in a window of any shape: as large as fits, and for crisp pixels a whole multiple if it can be.
Rect letterbox(Point resolution, int width, int height, bool smooth);

class Display {
public:
    // Throws a Problem if there is no display.
    Display(const Content& content, bool fullscreen, bool with_renderer);

    // Follows the window's size, and gives the game's place in it.
    Rect fit(const Content& content);
    // Call fit() first, with no events taken between. `over` draws with the renderer.
    void show(Strokes frame, const std::function<void()>& over);
    void take(const SDL_Event& event);
    // With no image, the cursor is hidden.
    void set_cursor(const CursorImage& cursor);
    void set_fullscreen(bool wanted);
    void set_title(const std::string& title, const Sprite& icon);
    bool hidden() const;

    // Between the coordinates of mouse events and the canvas's pixels.
    Point to_canvas(Point window) const;
    Point to_window(Point canvas) const;
    SDL_Window* window() const { return window_.get(); }
    SDL_Renderer* renderer() const { return renderer_.get(); }

    Point margin;  // that fit() leaves free on the right and at the bottom, in the window's coordinates

private:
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
    void* painted_in_ = nullptr;  // the window's pixels, if the canvas has none of its own
    bool resized_ = false;
    Rect place_;
    double density_ = 1;  // pixels for each of the window's coordinates
    bool stale_ = true;   // the whole window must be presented again
    bool fullscreen_;
};

}  // namespace dogear::shell
