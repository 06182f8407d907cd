// The player for browsers. It has no loop of its own: the page, in web/, calls the functions at the end of this file.
#include <chrono>

#include "open_exported.hpp"
#include "platform/web/page.hpp"
#include "shell/window/game_window.hpp"

namespace dogear {
namespace {

std::string read_downloaded(const PackedFile& file) {
    std::string bytes(file.stored_size, '\0');
    if (!page_read_bundle(file.bundle, static_cast<std::size_t>(file.offset), bytes.data(), bytes.size()))
        fail("it has not been downloaded");
    return bytes;
}

class WebPlayer {
public:
    WebPlayer(PackIndex index, bool touch)
        : window(open_exported(index, {read_downloaded, page_request_bundle}),
                 {.saves = "saves", .in_browser = true, .touch = touch}),
          prefetch_(std::move(index.prefetch)) {}

    // The page calls this whenever the screen is about to be refreshed.
    void run_frame() {
        constexpr double frame_seconds = 1.0 / 60;
        constexpr double busy_seconds = 0.008;
        const auto began = std::chrono::steady_clock::now();
        SDL_PumpEvents();
        const bool due =
            window.seconds_until_due() < frame_seconds || SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT) == SDL_TRUE;
        if (due) window.run_frame();
        if (window.has_shown_frame()) prefetch();
        // Background work waits for a frame that leaves time for it, but not for ever.
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
        if (spent.count() > busy_seconds && ++busy_frames_ < 30) return;
        busy_frames_ = 0;
        run_background_work(busy_seconds - spent.count());
    }

    shell::GameWindow window;

private:
    void prefetch() {
        const Session& session = window.shell().session;
        const std::string room = window.shell().at_title() ? "" : session.content()[session.world().room()].id;
        const std::string name = prefetch_name(room, window.shell().settings.language);
        if (std::exchange(prefetched_for_, name) == name) return;
        auto plan = std::ranges::find(prefetch_, name, &PackIndex::Prefetch::room);
        if (plan == prefetch_.end()) plan = std::ranges::find(prefetch_, room, &PackIndex::Prefetch::room);
        if (plan != prefetch_.end()) page_prefetch_bundles(plan->bundles.data(), plan->bundles.size());
    }

    std::vector<PackIndex::Prefetch> prefetch_;
    std::optional<std::string> prefetched_for_;
    int busy_frames_ = 0;
};

WebPlayer* player = nullptr;  // it lasts as long as the page

// No exception may reach the page, so this shows it to the player instead, after trying to save.
void guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        WebPlayer* const failed = std::exchange(player, nullptr);
        page_show_failure(failure_text(error).c_str());
        if (failed != nullptr) failed->window.save();
    }
}

void push_key(SDL_Keycode key) {
    for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
        SDL_Event event{.key{.type = type, .keysym{.sym = key}}};
        SDL_PushEvent(&event);
    }
}

}  // namespace
}  // namespace dogear

// The flags that dogear_frame returns.
enum FrameFlag : int { frame_shown = 2, frame_typing = 4, frame_loading = 8 };

extern "C" {

// The first bundle must have arrived.
void dogear_start(const char* index, std::size_t size, bool touch) {
    using namespace dogear;
    guarded([&] { player = new WebPlayer(decode_pack_index({index, size}), touch); });
}

int dogear_frame() {
    using namespace dogear;
    int flags = 0;
    if (player == nullptr) return flags;
    guarded([&] {
        shell::Shell& shell = player->window.shell();
        player->run_frame();
        if (player->window.has_shown_frame()) flags |= frame_shown;
        if (shell.ui().typing) flags |= frame_typing;
        if (player->window.loading()) flags |= frame_loading;
    });
    return flags;
}

// For when the page is hidden or closed.
void dogear_save() {
    using namespace dogear;
    if (player != nullptr) guarded([] { player->window.save(); });
}

// Gives the player all their saves, and the game in progress, as a file.
void dogear_export_saves() {
    using namespace dogear;
    if (player != nullptr) guarded([] { player->window.shell().export_saves(); });
}

// What the page's own text field has received: it erases some characters, and then adds one, if `text` is not "".
void dogear_type(int erased, const char* text) {
    for (; erased > 0; --erased) dogear::push_key(SDLK_BACKSPACE);
    SDL_Event event{.text{.type = SDL_TEXTINPUT}};
    if (SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text) > 0) SDL_PushEvent(&event);
}

// What the page should copy or cut. The keys that selected it may have come since the last frame.
const char* dogear_selected_text() {
    dogear_frame();
    return dogear::player != nullptr ? dogear::player->window.shell().ui().selected_text.c_str() : "";
}

void dogear_set_num_lock(bool on) {
    SDL_SetModState(static_cast<SDL_Keymod>((SDL_GetModState() & ~KMOD_NUM) | (on ? KMOD_NUM : KMOD_NONE)));
}

// The player has chosen a file, or dropped one on the page, and the page has put it at this path.
void dogear_drop_file(const char* path) {
    SDL_Event event{.drop{.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    SDL_PushEvent(&event);
}

void dogear_gpu_restored() {
    SDL_Event event{.type = SDL_RENDER_DEVICE_RESET};
    SDL_PushEvent(&event);
}
}
