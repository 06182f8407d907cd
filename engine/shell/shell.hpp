// All that a player sees, hears and presses, with no window: presses and time go in, and frames come out.
// The window, the `screenshot` step, tests and the benchmark each drive one.
#pragma once

#include "content/load.hpp"
#include "shell/play/play.hpp"
#include "shell/sound/soundtrack.hpp"
#include "shell/ui/cursor.hpp"
#include "shell/ui/notices.hpp"

namespace dogear::shell {

// A menu. It draws itself and takes its presses, as ui.hpp explains.
using Screen = std::function<void(Shell&)>;

struct ShellOptions {
    Settings settings{};
    std::shared_ptr<Speakers> speakers = std::make_shared<Speakers>();
    Assets::Complain complain = [](const Diagnostic&) {};  // from any thread
    bool practice = false;
    // For each new game. With none, the session's.
    std::function<std::uint64_t()> seed{};
    // Throws a Refusal.
    std::function<void(const Settings& before, const Settings& now)> keep_settings{};
    std::string mods_folder{};
    std::vector<std::string> command_line_mods{};  // the paths given to --mod
    // The game with the installed mods of these names. Throws a Refusal. With none, there is no Mods screen.
    std::function<std::shared_ptr<const Content>(const std::vector<std::string>& names)> open_with_mods{};
};

class Shell {
public:
    // It shows the title screen, unless the session is playing.
    Shell(Session& played, ShellOptions given);

    // In pixels.
    void resize(int width, int height);
    void point_at(Point pixel);
    void press(const Press& pressed);
    void pass_time(double seconds);
    Strokes frame();
    // After frame(): the seconds until it will next look or sound different, unless the player acts.
    double still_for() const;
    // The room alone, as SessionOptions::thumbnail wants it.
    std::function<std::string()> thumbnail(const State& state);
    // Reads pictures, fonts and the catalogue afresh. A session's new content is noticed without this.
    void refresh();

    Session& session;
    ShellOptions options;
    Settings settings;
    Soundtrack sound;
    Notices notices;
    Play play;
    CursorImage cursor;  // for the latest frame
    double clock = 0;    // seconds, which pass in menus too
    bool held = false;   // time stands still, for the editor or because the window is hidden
    Point pan;           // how far from the camera the editor is looking
    bool shows_pause = false;
    bool quitting = false;
    std::optional<bool> saved_on_quitting;  // set if the player quit, rather than the process being told to end

    // For screens and the interface.
    Ui& ui() { return *ui_; }
    const std::shared_ptr<const Content>& content() const { return content_; }
    bool at_title() const { return at_title_; }
    bool in_menu() const { return at_title_ || !screens_.empty() || session.world().ended(); }
    // A dialog is drawn over the screen before it.
    void open(Screen screen, bool is_dialog = false);
    void close();
    void back_to_game();
    void new_game();
    bool load(const std::string& slot);
    // For Continue. The disk is asked again only when a menu opens or closes.
    std::optional<std::string> latest_slot();
    // Session::can_retry, asked of the disk just as seldom.
    bool can_retry();
    // What the Undo key does: straight after a load or New game it undoes that, and otherwise the last action.
    void undo();
    void undo_jump();
    void retry();
    // Both save first. If that fails, the player is told why and chooses what to do.
    void leave_for_title();
    void quit();
    // Saves the game and the settings, and waits. Gives why that failed, or "".
    std::string save_everything();
    void set_language(const std::string& code);
    // Gives why they could not be saved, or "".
    std::string keep_settings();
    // "click", "item" or "save".
    void chime(std::string_view name);
    Text name_of(ObjectId id) const;
    void tell(std::string_view wording, const List& values = {});

private:
    struct Opened {
        std::shared_ptr<Screen> screen;
        bool is_dialog = false;
        Point opened_from;
        double opened_at = 0;
    };

    // Tells one menu, or one question from a script, from the next.
    struct Choosing {
        std::size_t menus = 0;  // how deep the player is in them; 0 for a question
        bool at_title = false;
        std::int64_t answers = 0;
        bool operator==(const Choosing&) const = default;
    };

    // shell.cpp
    void hear_session();
    void offer_to_undo_jump();
    void save_and_leave(bool quits);
    bool running() const { return !held && !in_menu(); }

    // shell_input.cpp
    void run(const Press& pressed);
    void shortcuts();
    void navigate(const Press& pressed);
    std::optional<Choosing> choosing() const;
    bool settle_pointer();
    bool is_stray(const Press& pressed);
    void fade_between_acts();

    std::shared_ptr<const Content> content_;
    std::unique_ptr<Ui> ui_;
    std::vector<Opened> screens_;
    Settings kept_;
    std::optional<std::optional<std::string>> latest_;
    std::optional<bool> can_retry_;
    bool at_title_;
    int width_ = 1280;
    int height_ = 720;
    double part_tick_ = 0;
    enum class Act : std::uint8_t { title, game, ending };
    std::optional<Act> act_;
    double act_began_ = -HUGE_VAL;
    std::optional<Choosing> showing_;  // that the pointer was last put in
    std::optional<Choosing> clicked_in_;
};

}  // namespace dogear::shell
