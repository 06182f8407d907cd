// The overlay itself: who gets each event, when files are taken in, and what a frame shows.
#include "editor/editor.hpp"

#include <atomic>

#include "editor/ui/view.hpp"

namespace dogear::editor {
namespace {

bool is_mouse(const SDL_Event& event) { return event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL; }
bool is_keyboard(const SDL_Event& event) { return event.type >= SDL_KEYDOWN && event.type <= SDL_TEXTINPUT; }

class Editor final : public shell::Overlay {
public:
    explicit Editor(const Content& content) : first_(std::in_place, content) {}

    void attach(SDL_Window* window, SDL_Renderer* renderer) override {
        window_ = window;
        gui_.emplace(window, renderer);
    }

    void detach() override {
        watch_.reset();
        desk_.reset();
        gui_.reset();
    }

    bool take(const SDL_Event& event) override {
        frames_due_ = frames_to_settle;
        quitting_ = quitting_ || event.type == SDL_QUIT;
        if (event.type == SDL_RENDER_DEVICE_RESET) gui_->forget_textures();
        if (event.type == SDL_KEYDOWN && event.key.repeat == 0 && take_function_key(event.key.keysym.sym)) {
            gui_->queue(event);  // F4 takes the focus in its turn, after any earlier click
            return true;
        }
        if (!choices_.open) {
            // ImGui must learn that what it saw pressed has been let go.
            if (event.type == SDL_KEYUP || event.type == SDL_MOUSEBUTTONUP) gui_->queue(event);
            return false;
        }
        const bool typing = ImGui::GetIO().WantTextInput || gui_->may_start_typing();
        if (is_mouse(event) || is_keyboard(event) || event.type == SDL_WINDOWEVENT) gui_->queue(event);
        const ImGuiIO& io = ImGui::GetIO();
        const bool edits = choices_.editing && shows_room_;
        if (event.type == SDL_MOUSEBUTTONDOWN && !stage().contains({1.0 * event.button.x, 1.0 * event.button.y}))
            return true;
        if (event.type == SDL_MOUSEBUTTONDOWN) return edits || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
        if (is_mouse(event)) return edits || (io.WantCaptureMouse && event.type == SDL_MOUSEWHEEL);
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F11) return false;
        if (!is_keyboard(event) || event.type == SDL_KEYUP) return choices_.drag.has_value();
        return edits || typing;
    }

    double update(shell::Host& host) override {
        if (!desk_) begin(host.session());
        shows_room_ = host.shows_room();
        if (std::exchange(quitting_, false) || !choices_.open || !choices_.editing || !shows_room_)
            cancel_drag(choices_, host.session());
        if (!choices_.drag) take_in_files(host);
        if (std::exchange(was_open_, choices_.open) != choices_.open && choices_.open) make_room();
        const std::string room = host.session().content()[host.session().world().room()].id;
        if (std::exchange(room_, room) != room || !choices_.open || !choices_.editing) choices_.pan = {};
        const bool edits = choices_.open && choices_.editing && shows_room_;
        if (std::exchange(was_editing_, edits) != edits && edits) host.drop_pointer();
        host.reserve(choices_.open ? panel_size : Point{});
        host.pan(choices_.pan);
        host.pause(choices_.open && (choices_.paused || choices_.drag));
        if (gui_->has_events()) frames_due_ = frames_to_settle;
        return frames_due_ > 0 ? 0 : HUGE_VAL;
    }

    void draw(shell::Host& host) override {
        frames_due_ = std::max(0, frames_due_ - 1);
        if (!choices_.open && !gui_->has_events() && desk_->errors.empty() && fresh_lines(*desk_).empty()) return;
        gui_->begin_frame();
        const std::shared_ptr<const Content> content = host.session().shared_content();  // outlasts the action
        View view{host, *desk_, choices_, host.session().world(), stage()};
        if (choices_.open) {
            show_side_panel(view);
            show_console(view);
            if (view.shows_room() && choices_.editing) take_gestures(view);
            if (view.shows_room()) show_room_menus(view);
            if (view.shows_room()) draw_overlays(view);
        } else {
            show_fresh_lines(view);
        }
        show_errors(view);
        gui_->end_frame();
        if (choices_.drag) host.pause(true);
        if (!view.action) return;
        view.action();
        if (host.session().shared_content() != content) choices_.drag.reset();
        frames_due_ = frames_to_settle;
    }

private:
    // ImGui shows what an event did a frame or two later.
    static constexpr int frames_to_settle = 3;

    void begin(Session& session) {
        desk_.emplace(session, *std::exchange(first_, std::nullopt));
        desk_->echo = [](const std::string& line) { std::fputs((line + '\n').c_str(), stderr); };
        desk_->tell(LogLine::Tone::note, "Saved files show at once. F1 opens and closes the editor.");
    }

    void take_in_files(shell::Host& host) {
        const std::shared_ptr<const Content> content = host.session().shared_content();
        if (rang_.exchange(false) || folders_of(*content->files) != watched_) {
            desk_->reload();
            frames_due_ = frames_to_settle;
            if (host.session().shared_content() != content) host.refresh();
        }
        if (watched_ == desk_->reloader().folders()) return;
        watched_ = desk_->reloader().folders();
        watch_.emplace(watched_, desk_->reloader().seen(), [this] {
            rang_ = true;
            SDL_Event wake{};
            wake.type = SDL_USEREVENT;
            SDL_PushEvent(&wake);
        });
    }

    bool take_function_key(SDL_Keycode key) {
        if (key < SDLK_F1 || key > SDLK_F4) return false;
        if (key == SDLK_F2) choices_.editing = !choices_.editing;
        if (key == SDLK_F3) choices_.paused = !choices_.open || !choices_.paused;
        choices_.open = key != SDLK_F1 || !choices_.open;
        return true;
    }

    Box stage() const {
        int width = 0;
        int height = 0;
        SDL_GetWindowSize(window_, &width, &height);
        const Point margin = choices_.open ? panel_size : Point{};
        return {{}, {std::max(1.0, width - margin.x), std::max(1.0, height - margin.y)}};
    }

    // A small game's window has no space for the panels.
    void make_room() {
        SDL_Rect desktop{0, 0, 1280, 720};
        SDL_GetDisplayUsableBounds(std::max(0, SDL_GetWindowDisplayIndex(window_)), &desktop);
        int width = 0;
        int height = 0;
        SDL_GetWindowSize(window_, &width, &height);
        const int wide = std::max(width, std::min(1280, desktop.w));
        const int high = std::max(height, std::min(720, desktop.h));
        if (wide == width && high == height) return;
        SDL_SetWindowSize(window_, wide, high);
        SDL_SetWindowPosition(window_, desktop.x + (desktop.w - wide) / 2, desktop.y + (desktop.h - high) / 2);
    }

    SDL_Window* window_ = nullptr;
    std::optional<Reloader> first_;  // until there is a session
    std::optional<Gui> gui_;
    std::optional<Desk> desk_;
    Choices choices_;
    std::string room_;
    int frames_due_ = frames_to_settle;
    bool shows_room_ = false;
    bool was_open_ = false;
    bool was_editing_ = false;
    bool quitting_ = false;
    Folders watched_;
    std::atomic<bool> rang_ = false;
    std::optional<Watch> watch_;
};

}  // namespace

std::shared_ptr<shell::Overlay> make_editor(const Content& content) { return std::make_shared<Editor>(content); }

}  // namespace dogear::editor
