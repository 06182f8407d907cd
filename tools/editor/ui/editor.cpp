// The editor's main loop, as an overlay on the game's window. It routes each event to the editor or the game, reloads
// changed files, and draws the panels.
#include "editor/editor.hpp"

#include <atomic>

#include "base/text.hpp"
#include "editor/ui/room_tool.hpp"
#include "editor/ui/tab.hpp"

namespace dogear::editor {
namespace {

bool is_mouse(const SDL_Event& event) { return event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL; }
bool is_keyboard(const SDL_Event& event) { return event.type >= SDL_KEYDOWN && event.type <= SDL_TEXTINPUT; }

class Editor final : public shell::Overlay {
public:
    Editor(const Content& content, bool open) : initial_reloader_(std::in_place, content) { ui_.open = open; }

    void attach(SDL_Window* window, SDL_Renderer* renderer) override {
        window_ = window;
        gui_.emplace(window, renderer);
        ui_.thumbnails = &thumbnails_.emplace(renderer);
        add_asset_tabs(tabs_);
        add_project_tabs(tabs_);
        add_debugger_tabs(tabs_);
    }

    void detach() override {
        tabs_.clear();
        ui_.form.reset();
        thumbnails_.reset();
        watcher_.reset();
        model_.reset();
        gui_.reset();
    }

    bool handle_event(const SDL_Event& event) override {
        frames_due_ = frames_to_settle;
        quitting_ = quitting_ || event.type == SDL_QUIT;
        if (event.type == SDL_RENDER_DEVICE_RESET) {
            gui_->forget_textures();
            thumbnails_->clear();
        }
        if (event.type == SDL_DROPFILE) return take_drop(event.drop.file);
        if (event.type == SDL_KEYDOWN && event.key.repeat == 0 && handle_function_key(event.key.keysym.sym)) {
            gui_->queue(event);  // queued, so that F4 focuses the console after any earlier click
            return true;
        }
        if (!ui_.open) {
            // ImGui must learn that what it saw pressed has been let go.
            if (event.type == SDL_KEYUP || event.type == SDL_MOUSEBUTTONUP) gui_->queue(event);
            return false;
        }
        const bool typing = ImGui::GetIO().WantTextInput || gui_->may_start_typing();
        if (is_mouse(event) || is_keyboard(event) || event.type == SDL_WINDOWEVENT) gui_->queue(event);
        const ImGuiIO& io = ImGui::GetIO();
        const bool edits = ui_.editing && shows_room_;
        if (event.type == SDL_MOUSEBUTTONDOWN && !viewport().contains({1.0 * event.button.x, 1.0 * event.button.y}))
            return true;
        if (event.type == SDL_MOUSEBUTTONDOWN) return edits || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
        if (is_mouse(event)) return edits || (io.WantCaptureMouse && event.type == SDL_MOUSEWHEEL);
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F11) return false;
        if (!is_keyboard(event) || event.type == SDL_KEYUP) return ui_.drag.has_value();
        return edits || typing || ui_.form != nullptr;
    }

    double update(shell::OverlayHost& host) override {
        if (!model_) begin(host.session());
        shows_room_ = host.shows_room();
        if (std::exchange(quitting_, false) || !ui_.open || !ui_.editing || !shows_room_)
            cancel_drag(ui_, host.session());
        if (!ui_.drag) reload_changed_files(host);
        if (std::exchange(was_open_, ui_.open) != ui_.open && ui_.open) enlarge_window();
        const std::string room = host.session().content()[host.session().world().room()].id;
        if (std::exchange(room_, room) != room || !ui_.open || !ui_.editing) {
            ui_.pan = {};
            ui_.zoom = 1;
            choose_tool(*model_, ui_, nullptr);
        }
        if (!host.session().playing()) ui_.form.reset();
        const bool edits = ui_.open && ui_.editing && shows_room_;
        if (std::exchange(was_editing_, edits) != edits && edits) host.drop_pointer();
        bool is_busy =
            ui_.open && (thumbnails_->is_behind() || (ui_.form ? ui_.form->is_animated() : !ui_.dropped.empty()));
        for (const auto& tab : tabs_) is_busy = tab->update(host, *model_, ui_) || is_busy;
        host.reserve(ui_.open ? panel_size : Point{});
        host.pan(ui_.pan);
        host.magnify(ui_.zoom);
        host.pause(ui_.open && (ui_.paused || ui_.drag));
        if (gui_->has_events()) frames_due_ = frames_to_settle;
        if (frames_due_ > 0) return 0;
        return is_busy ? 1.0 / 30 : HUGE_VAL;
    }

    void draw(shell::OverlayHost& host) override {
        frames_due_ = std::max(0, frames_due_ - 1);
        if (!ui_.open && !gui_->has_events() && model_->errors.empty() && recent_log_lines(*model_).empty()) return;
        gui_->font.want_letters_of(host.session().shared_content());
        gui_->begin_frame();
        const std::shared_ptr<const Content> content = host.session().shared_content();  // kept alive past a reload
        thumbnails_->begin_frame(content);
        EditorView view{host, *model_, ui_, host.session().world(), viewport()};
        if (ui_.open) {
            show_side_panel(view, tabs_);
            show_console(view);
            if (view.shows_room() && ui_.editing) {
                show_tool_bar(view);
                handle_gestures(view);
            }
            if (ui_.tool) ui_.tool->show_menus(view);
            show_room_form(view);
            take_dropped_file(view);
            if (view.shows_room()) show_room_menus(view);
            if (view.shows_room()) draw_overlays(view);
        } else {
            show_recent_log_lines(view);
        }
        show_errors(view);
        gui_->end_frame();
        if (ui_.drag) host.pause(true);
        if (!view.deferred) return;
        view.deferred();
        if (host.session().shared_content() != content) ui_.drag.reset();
        frames_due_ = frames_to_settle;
    }

private:
    // ImGui shows what an event did a frame or two later.
    static constexpr int frames_to_settle = 3;

    void begin(Session& session) {
        model_.emplace(session, *std::exchange(initial_reloader_, std::nullopt));
        model_->echo = [](const std::string& line) { std::fputs((line + '\n').c_str(), stderr); };
        model_->add_to_log(LogLine::Category::note, "Saved files show at once. F1 opens and closes the editor.");
    }

    void reload_changed_files(shell::OverlayHost& host) {
        const std::shared_ptr<const Content> content = host.session().shared_content();
        if (files_changed_.exchange(false) || folders_of(*content->files) != watched_) {
            model_->reload();
            frames_due_ = frames_to_settle;
            if (host.session().shared_content() != content) host.refresh();
        }
        if (watched_ == model_->reloader().folders()) return;
        watched_ = model_->reloader().folders();
        watcher_.emplace(watched_, model_->reloader().seen(), [this] {
            files_changed_ = true;
            SDL_Event wake_event{};
            wake_event.type = SDL_USEREVENT;
            SDL_PushEvent(&wake_event);
        });
    }

    // A zip, or a JSON file that is not a sheet, is left to the game, which imports saves from it.
    bool take_drop(char* file) {
        const std::string path = file != nullptr ? file : "";
        const bool is_save =
            lower_case(path).ends_with(".zip") || (lower_case(path).ends_with(".json") && !is_sheet_file(path));
        if (path.empty() || is_save) return false;
        SDL_free(file);
        SDL_Point mouse{};
        SDL_Point corner{};
        SDL_GetGlobalMouseState(&mouse.x, &mouse.y);
        SDL_GetWindowPosition(window_, &corner.x, &corner.y);
        const Point at{1.0 * mouse.x - corner.x, 1.0 * mouse.y - corner.y};
        const bool is_over_room = ui_.open && viewport().contains(at);
        ui_.open = ui_.editing = true;
        ui_.dropped.push_back({path, is_over_room ? at : viewport().centre()});
        SDL_RaiseWindow(window_);  // so that the id can be typed at once
        return true;
    }

    bool handle_function_key(SDL_Keycode key) {
        if (key < SDLK_F1 || key > SDLK_F4) return false;
        if (key == SDLK_F2) ui_.editing = !ui_.editing;
        if (key == SDLK_F3) ui_.paused = !ui_.open || !ui_.paused;
        ui_.open = key != SDLK_F1 || !ui_.open;
        return true;
    }

    Box viewport() const {
        int width = 0;
        int height = 0;
        SDL_GetWindowSize(window_, &width, &height);
        const Point margin = ui_.open ? panel_size : Point{};
        return {{}, {std::max(1.0, width - margin.x), std::max(1.0, height - margin.y)}};
    }

    // Grows the window towards 1280 by 720, because a small game's window has no space for the panels.
    void enlarge_window() {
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
    std::optional<Reloader> initial_reloader_;  // held until there is a session to give it to
    std::optional<Gui> gui_;
    std::optional<Thumbnails> thumbnails_;
    std::optional<EditorModel> model_;
    UiState ui_;
    Tabs tabs_;
    std::string room_;
    int frames_due_ = frames_to_settle;
    bool shows_room_ = false;
    bool was_open_ = false;
    bool was_editing_ = false;
    bool quitting_ = false;
    Folders watched_;
    std::atomic<bool> files_changed_ = false;
    std::optional<FileWatcher> watcher_;
};

}  // namespace

std::shared_ptr<shell::Overlay> make_editor(const Content& content, bool open) {
    return std::make_shared<Editor>(content, open);
}

}  // namespace dogear::editor
