// The SDL window, and the way that frames reach it. There are three ways:
//
// - The GPU draws them, through an SDL renderer. renderer_choice.hpp says when.
// - The CPU paints them straight into the window's surface. This is for X11 with no GPU, and never loads OpenGL.
// - The CPU paints them, and their changed parts go through an SDL renderer. This is for other systems with no GPU, for
//   an overlay that needs a renderer, and for a GPU that has failed.
#pragma once

#include <SDL.h>

#include "base/owned.hpp"
#include "render/canvas.hpp"
#include "render/gpu/gpu_canvas.hpp"
#include "shell/ui/cursor.hpp"
#include "shell/window/renderer_choice.hpp"

namespace dogear::shell {

// Returns the largest centred rectangle of the game's shape in a window. Pixel art gets a whole scale from 2 upwards.
Rect letterbox(Point resolution, int width, int height, bool smooth);
// A small game opens at the largest whole multiple of its resolution that fits easily, and a large one is made to fit.
Rect first_window_size(Point resolution, int desktop_width, int desktop_height);

class Display {
public:
    // Throws an Error if there is no display. `with_renderer` promises an overlay one renderer that is never replaced.
    Display(const Content& content, bool fullscreen, bool with_renderer);

    // Resizes the canvas to suit the window, and returns the canvas's rectangle in the window.
    Rect fit(const Content& content);
    // Presents a frame. Call fit() first, with no events handled in between. `over` may draw on top with the renderer.
    void show(DrawList frame, const std::function<void()>& over);
    // Sends the GPU more of a frame's pictures, for a few milliseconds. Returns whether they are all there, as they
    // always are for the CPU.
    bool prepare(const DrawList& frame);
    // After SDL_RENDER_TARGETS_RESET all textures are made again, and after SDL_RENDER_DEVICE_RESET the renderer too.
    void handle_event(const SDL_Event& event);
    // Call this on every frame. The screen saver, which knows only of the mouse and keyboard, is held off while a scene
    // plays or a gamepad is in use, and for some minutes after.
    void keep_awake(bool scene_is_playing);
    // With no image, the cursor is hidden.
    void set_cursor(const CursorImage& cursor);
    void set_fullscreen(bool wanted);
    void set_title(const std::string& title, const Sprite& icon);
    bool hidden() const;
    bool uses_gpu() const { return gpu_.has_value(); }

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
    void open_window(const Content& content, Uint32 flags);
    void make_gpu_renderer();
    void start_gpu();
    void give_up_on_gpu(std::string_view why);
    void recover(bool lost_device);
    void replace_renderer();
    // Returns false if the GPU has failed.
    bool show_on_gpu(const DrawList& frame, const std::function<void()>& over);
    void show_on_surface(const std::vector<Rect>& changed);
    void show_on_renderer(const std::vector<Rect>& changed, const std::function<void()>& over);

    Video video_;
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    std::optional<GpuCanvas> gpu_;
    Texture texture_;  // the CPU's canvas, on its way through the renderer
    Owned<SDL_Cursor, SDL_FreeCursor> cursor_;
    ImagePtr cursor_image_;
    double cursor_density_ = 1;
    std::optional<Canvas> canvas_;
    void* window_pixels_ = nullptr;  // the window's pixels, if the canvas has none of its own
    bool resized_ = false;
    Rect canvas_rect_;
    double density_ = 1;              // pixels per window coordinate, above 1 on a high-DPI screen
    bool needs_full_present_ = true;  // the whole window must be presented again
    Uint64 awake_until_ = 0;          // in SDL's milliseconds
    bool fullscreen_;
    bool renderer_is_lent_;
    GpuUse gpu_use_ = choose_gpu_use();
    bool renderer_is_lost_ = false;  // and a new one could not be made yet
};

}  // namespace dogear::shell
