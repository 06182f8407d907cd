#include "shell/window/display.hpp"

#include "render/surface.hpp"

#ifdef __SANITIZE_ADDRESS__
// SDL starts D-Bus along with video, and D-Bus never frees a kilobyte, which LeakSanitizer would report.
extern "C" const char* __lsan_default_suppressions() { return "leak:libdbus-1"; }
extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }
// The sanitizers guess where the thread-local storage of a library opened at run time lies. For Mesa's drivers the
// guess is sometimes wrong, and the leak check then crashes.
extern "C" const char* __asan_default_options() { return "intercept_tls_get_addr=0"; }
#endif

namespace dogear::shell {
namespace {

SDL_Rect sdl_rect(Rect rect, int right = 0, int down = 0) { return {rect.x + right, rect.y + down, rect.w, rect.h}; }

bool is_gamepad_use(const SDL_Event& event) {
    constexpr int drift = 8000;  // a stick at rest may wander this far
    return event.type == SDL_CONTROLLERBUTTONDOWN ||
           (event.type == SDL_CONTROLLERAXISMOTION && std::abs(event.caxis.value) > drift);
}

}  // namespace

Rect first_window_size(Point resolution, int desktop_width, int desktop_height) {
    constexpr double most_of_desktop = 0.85;
    const double room_for = most_of_desktop * std::min(desktop_width / resolution.x, desktop_height / resolution.y);
    const Point wanted = resolution * std::max(1.0, std::floor(room_for));
    return letterbox(resolution, static_cast<int>(std::min<double>(wanted.x, desktop_width)),
                     static_cast<int>(std::min<double>(wanted.y, desktop_height)), true);
}

Rect letterbox(Point resolution, int width, int height, bool smooth) {
    double scale = std::min(width / resolution.x, height / resolution.y);
    if (!smooth && scale >= 2) scale = std::floor(scale);
    const int wide = std::max(1, static_cast<int>(std::lround(resolution.x * scale)));
    const int high = std::max(1, static_cast<int>(std::lround(resolution.y * scale)));
    return {(width - wide) / 2, (height - high) / 2, wide, high};
}

Display::Video::Video() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Without these, Windows draws the window small and stretches it on a high-DPI screen.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) fail("cannot open a window: {}", SDL_GetError());
    // With no display, SDL falls back on a driver that shows nothing. That will do only if it was asked for.
    if ((video_driver_is("offscreen") || video_driver_is("dummy")) && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr) {
        SDL_Quit();
        fail("cannot open a window, because there is no display; `dogear test` runs a game without one");
    }
    treat_hangup_as_terminate();  // which SDL now turns into SDL_QUIT
}

Display::Display(const Content& content, bool fullscreen, bool with_renderer)
    : fullscreen_(fullscreen), renderer_is_lent_(with_renderer) {
    if (gpu_use_ != GpuUse::never) {
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
            SDL_GL_SetAttribute(channel, 8);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        open_window(content, SDL_WINDOW_HIDDEN);  // until it is known to be the one that stays
        make_gpu_renderer();
        if (gpu_) {
            SDL_ShowWindow(window());
            return;
        }
        gpu_use_ = GpuUse::never;
        renderer_.reset();
        window_.reset();
        SDL_GL_ResetAttributes();
    }
    // X11 accepts pixels through shared memory, so OpenGL would only add start-up time and memory, and much of both if
    // there is no GPU. A browser's canvas accepts them too. Other systems need an SDL renderer, and setting
    // SDL_RENDER_DRIVER selects one on X11.
    const bool direct =
        in_browser() || ((video_driver_is("x11") || video_driver_is("dummy") || video_driver_is("offscreen")) &&
                         SDL_GetHint(SDL_HINT_RENDER_DRIVER) == nullptr);
    if (direct) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    open_window(content, 0);
    if (direct && !with_renderer) return;
    renderer_.reset(SDL_CreateRenderer(window(), -1, direct ? SDL_RENDERER_SOFTWARE : 0));
    if (!renderer_) fail("cannot draw in the window: {}", SDL_GetError());
}

// In a browser, SDL ignores this size and follows the canvas element, provided that the page's style sheet sizes that.
void Display::open_window(const Content& content, Uint32 flags) {
    const Point resolution = content.default_value(ObjectId::game, Key::resolution).point();
    SDL_Rect desktop{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(0, &desktop);  // on failure, the guess above is kept
    const Rect size = first_window_size(resolution, desktop.w, desktop.h);
    // A window's surface in a browser has one pixel for each CSS pixel, so the canvas must too.
    if (!in_browser() || gpu_use_ != GpuUse::never) flags |= SDL_WINDOW_ALLOW_HIGHDPI;
    flags |= SDL_WINDOW_RESIZABLE | (fullscreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_.reset(SDL_CreateWindow(content.default_value(ObjectId::game, Key::title).text().c_str(),
                                   SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w, size.h, flags));
    if (!window_) fail("cannot open a window: {}", SDL_GetError());
}

Rect Display::fit(const Content& content) {
    if (renderer_is_lost_) replace_renderer();
    if (renderer_is_lost_) return canvas_rect_;
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(window(), &width, &height);
    const int across = std::max(1, width);
    SDL_Surface* surface = renderer_ ? nullptr : SDL_GetWindowSurface(window());
    if (renderer_) SDL_GetRendererOutputSize(renderer(), &width, &height);
    if (surface != nullptr) std::tie(width, height) = std::pair(surface->w, surface->h);
    width = std::max(1, width);
    const double density = 1.0 * width / across;
    if (std::exchange(density_, density) != density) resized_ = true;  // as on moving to another screen
    width = std::max(1, width - static_cast<int>(margin.x * density_));
    height -= static_cast<int>(margin.y * density_);
    const Point resolution = content.default_value(ObjectId::game, Key::resolution).point();
    const bool smooth = content.default_value(ObjectId::game, Key::smooth).truth();
    const Rect canvas_rect = letterbox(resolution, width, std::max(1, height), smooth);
    // The window's surface nearly always has the canvas's pixel format, and the canvas then paints straight into it.
    const bool in_place = surface != nullptr && surface->format->format == SDL_PIXELFORMAT_XRGB8888;
    void* const pixels = in_place ? surface->pixels : nullptr;
    if ((canvas_ || gpu_) && canvas_rect == canvas_rect_ && pixels == window_pixels_ && !resized_) return canvas_rect;
    if (surface != nullptr) SDL_FillRect(surface, nullptr, 0);
    if (gpu_) {
        canvas_.reset();
    } else if (in_place) {
        const std::ptrdiff_t corner = std::ptrdiff_t{canvas_rect.y} * (surface->pitch / 4) + canvas_rect.x;
        canvas_.emplace(canvas_rect.w, canvas_rect.h, static_cast<std::uint32_t*>(pixels) + corner, surface->pitch);
    } else {
        canvas_.emplace(canvas_rect.w, canvas_rect.h);
    }
    texture_.reset();
    window_pixels_ = pixels;
    resized_ = false;
    needs_full_present_ = true;
    return canvas_rect_ = canvas_rect;
}

void Display::handle_event(const SDL_Event& event) {
    if (event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET)
        recover(event.type == SDL_RENDER_DEVICE_RESET);
    if (is_gamepad_use(event)) keep_awake(true);
    const int change = event.type == SDL_WINDOWEVENT ? event.window.event : 0;
    resized_ = resized_ || change == SDL_WINDOWEVENT_SIZE_CHANGED;
    needs_full_present_ = needs_full_present_ || change == SDL_WINDOWEVENT_EXPOSED;
}

void Display::keep_awake(bool scene_is_playing) {
    constexpr Uint64 five_minutes = 300'000;
    const Uint64 now = SDL_GetTicks64();
    if (scene_is_playing) awake_until_ = now + five_minutes;
    now < awake_until_ ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();  // SDL acts only on a change
}

void Display::show(DrawList frame, const std::function<void()>& over) {
    if (renderer_is_lost_ || (gpu_ && show_on_gpu(frame, over)) || !canvas_) return;
    std::vector<Rect> changed = canvas_->show(std::move(frame));
    if (needs_full_present_) changed = {{0, 0, canvas_rect_.w, canvas_rect_.h}};
    if (changed.empty() && !over) return;
    renderer_ ? show_on_renderer(changed, over) : show_on_surface(changed);
}

// A failure here is temporary, as when the window is being resized, so the next frame presents the whole window again.
void Display::show_on_surface(const std::vector<Rect>& changed) {
    SDL_Surface* screen = SDL_GetWindowSurface(window());
    const bool whole = std::exchange(needs_full_present_, true);
    if (screen == nullptr) return;
    std::vector<SDL_Rect> parts;
    for (const Rect& part : changed) {
        const SDL_Rect from = sdl_rect(part);
        SDL_Rect& to = parts.emplace_back(sdl_rect(part, canvas_rect_.x, canvas_rect_.y));
        if (window_pixels_ == nullptr && SDL_BlitSurface(surface_over(canvas_->image()).get(), &from, screen, &to) != 0)
            return;
    }
    needs_full_present_ =
        (whole ? SDL_UpdateWindowSurface(window())
               : SDL_UpdateWindowSurfaceRects(window(), parts.data(), static_cast<int>(parts.size()))) != 0;
}

void Display::show_on_renderer(const std::vector<Rect>& changed, const std::function<void()>& over) {
    const Image& image = canvas_->image();
    if (!texture_)
        texture_.reset(SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_STREAMING, image.width,
                                         image.height));
    needs_full_present_ = !texture_;
    for (const Rect& part : changed) {
        const SDL_Rect where = sdl_rect(part);
        needs_full_present_ = needs_full_present_ ||
                              SDL_UpdateTexture(texture_.get(), &where, image.row(part.y) + part.x, image.pitch()) != 0;
    }
    const SDL_Rect canvas_rect = sdl_rect(canvas_rect_);
    SDL_RenderSetScale(renderer(), 1, 1);
    SDL_SetRenderDrawColor(renderer(), 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer());
    needs_full_present_ = needs_full_present_ || SDL_RenderCopy(renderer(), texture_.get(), nullptr, &canvas_rect) != 0;
    if (over) over();
    SDL_RenderPresent(renderer());
}

void Display::set_cursor(const CursorImage& cursor) {
    if (cursor.image == cursor_image_ && density_ == cursor_density_) return;
    cursor_image_ = cursor.image;
    cursor_density_ = density_;
    SDL_ShowCursor(cursor.image ? SDL_ENABLE : SDL_DISABLE);
    if (!cursor.image) return;
    // The system measures a cursor in the window's coordinates.
    const auto shrunk = [&](int pixels) { return static_cast<int>(pixels / density_); };
    const Rect to{0, 0, std::max(1, shrunk(cursor.image->width)), std::max(1, shrunk(cursor.image->height))};
    Image image = transformed_image({cursor.image, cursor.image->whole(), to}, to);
    // SDL takes straight alpha, but passes it unchanged to X11, which takes it as premultiplied.
    if (!video_driver_is("x11")) image = with_straight_alpha(std::move(image));
    Owned<SDL_Cursor, SDL_FreeCursor> made(SDL_CreateColorCursor(surface_over(image, SDL_PIXELFORMAT_ARGB8888).get(),
                                                                 std::min(shrunk(cursor.tip_x), to.w - 1),
                                                                 std::min(shrunk(cursor.tip_y), to.h - 1)));
    if (!made) return;  // the current cursor stays
    SDL_SetCursor(made.get());
    cursor_ = std::move(made);
}

void Display::set_fullscreen(bool wanted) {
    if (std::exchange(fullscreen_, wanted) != wanted)
        SDL_SetWindowFullscreen(window(), wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Display::set_title(const std::string& title, const Sprite& icon) {
    constexpr int largest = 256;
    SDL_SetWindowTitle(window(), title.c_str());
    if (!icon.image) return;
    const Rect to{0, 0, std::min(icon.from.w, largest), std::min(icon.from.h, largest)};
    const Image image = with_straight_alpha(transformed_image({icon.image, icon.from, to}, to));
    SDL_SetWindowIcon(window(), surface_over(image, SDL_PIXELFORMAT_ARGB8888).get());
}

bool Display::hidden() const {
    return (SDL_GetWindowFlags(window()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
}

Point Display::to_canvas(Point window) const {
    return window * density_ - Point{1.0 * canvas_rect_.x, 1.0 * canvas_rect_.y};
}
Point Display::to_window(Point canvas) const {
    return (canvas + Point{1.0 * canvas_rect_.x, 1.0 * canvas_rect_.y}) * (1 / density_);
}

}  // namespace dogear::shell
