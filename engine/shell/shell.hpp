// The shell is everything that a player sees, hears and presses. It needs no window: input and elapsed time go in, and
// draw lists come out. The real window, the `screenshot` step, the tests and the benchmark each drive a Shell.
//
// The game itself lives in the Session. The shell ticks it, sends it the player's actions, and works out each frame's
// picture and sound from its state. A frame is the room with screens over it. The shell has no menu or bar of its own:
// those are screens too, in engine/screens. The game's time stops while a menu is open.
//
// stage/ draws the room, effects/ adds light and weather, and play/ turns clicks on it into actions. interface/ decides
// which screens are in view and runs those that are not part of the game, and widgets/ lays them out and draws them.
// paint/ and text/ turn all that into pixels, sound/ plays the audio, and window/ connects it to SDL's window and
// events.
#pragma once

#include "content/loader/load.hpp"
#include "platform/system.hpp"
#include "shell/hints/hint_service.hpp"
#include "shell/interface/interface_runner.hpp"
#include "shell/interface/layers.hpp"
#include "shell/play/play.hpp"
#include "shell/sound/soundtrack.hpp"
#include "shell/ui/cursor.hpp"
#include "shell/ui/gestures.hpp"
#include "shell/ui/notices.hpp"

namespace dogear::shell {

struct ShellOptions {
    Settings settings{};
    std::shared_ptr<AudioOutput> audio_output = std::make_shared<AudioOutput>();
    Assets::DiagnosticSink log_diagnostic = [](const Diagnostic&) {};  // may be called from any thread
    bool practice = false;
    bool loads_gradually = false;  // see paint/picture_loader.hpp
    // Supplies the random seed of each new game. If this is empty, the session's own seed is used.
    std::function<std::uint64_t()> seed{};
    // Stores changed settings. It throws a LocatedError on failure.
    std::function<void(const Settings& before, const Settings& now)> save_settings{};
    std::string mods_folder{};
    std::vector<std::string> command_line_mods{};  // the paths given to --mod
    // Loads the game with the named installed mods, or throws a LocatedError. If empty, there is no Mods screen.
    std::function<std::shared_ptr<const Content>(const std::vector<std::string>& names)> open_with_mods{};
    bool touch = false;    // start in touch mode, without waiting for a finger
    bool can_quit = true;  // a browser has no Quit button
    // See platform/system.hpp. Tests put their own in place of these.
    std::function<std::string(const std::string& name, std::string_view bytes)> give_file = give_file_to_user;
    std::function<bool()> ask_for_file = ask_user_for_file;
    HintTableMaker make_hint_table{};  // with none, only an exported game has hints
};

class Shell {
public:
    // The shell starts at the title screen, unless the session is already playing.
    Shell(Session& played, ShellOptions shell_options);

    // These are the calls that drive a shell. Sizes and positions are in pixels.
    // `density` is the number of pixels in a CSS pixel, or in a desktop's window coordinate.
    void resize(int width, int height, double density = 1);
    void point_at(Point pixel);
    void touch(FingerEvent event);
    // Ends a touch with no effect, when its end will not be reported.
    void cancel_touch();
    void press(const Press& pressed);
    void pass_time(double seconds);
    DrawList frame();
    // Call this after frame(). Returns the seconds until the picture or sound will change, if the player does nothing.
    double next_change_in() const;
    // Captures the room for a save's thumbnail. The returned function encodes the PNG, and may run on another thread.
    // It is empty if the room's pictures are not ready yet.
    std::function<std::string()> thumbnail(const State& state);
    // Whether the latest frame lacked a picture that was still loading. The game's time stands still meanwhile.
    bool loading() const { return loading_since_.has_value(); }
    // Whether that has gone on for so long that frames say so, in place of the room.
    bool says_loading() const { return clock - loading_since_.value_or(clock) > 0.4; }
    // Reloads pictures, sounds, fonts and translations. This happens by itself when the session's content changes.
    void refresh();

    Session& session;
    ShellOptions options;
    Settings settings;
    Soundtrack sound;
    Notices notices;
    PlayScreenState play;
    HintService hints{session, options.make_hint_table};
    InterfaceRunner runner{*this};
    ScreenLayers layers{*this};
    CursorImage cursor;        // for the latest frame
    double clock = 0;          // in seconds; it runs in menus too
    bool time_frozen = false;  // the editor has paused the game, or the window is hidden or unfocused
    Point pan;                 // the editor's offset from the game's camera
    double magnification = 1;  // and how much further than that camera it zooms in
    bool shows_pause = false;
    bool quitting = false;
    std::optional<bool> saved_on_quitting;  // set if the player quit, rather than the process being told to end

    // The rest of the public functions are for the interface to call.
    Ui& ui() { return *ui_; }
    const std::shared_ptr<const Content>& content() const { return content_; }
    bool at_title() const { return at_title_; }
    Phase phase() const { return at_title_ ? Phase::title : session.world().ended() ? Phase::ending : Phase::play; }
    bool in_menu() const { return phase() != Phase::play || !runner.menus().empty(); }
    bool running() const { return !time_frozen && !in_menu(); }

    void back_to_game();
    void new_game();
    bool load(const std::string& slot);
    // What the Undo key does: straight after a load or New game it undoes that, and otherwise the last action.
    void undo();
    void undo_action();
    void undo_jump();
    void retry();
    // These two save first. If that fails, the player is told why and chooses what to do.
    void leave_for_title();
    void quit();
    struct Departure {
        bool quits = false;
        std::string failure{};  // to save, or ""
    } departure;
    // Goes, whether or not the game was saved.
    void depart();
    // Saves the game and the settings, and waits for the writes. Returns the reason for a failure, or "".
    std::string save_everything();
    void set_language(const std::string& code);
    // Saves the settings if they have changed. Returns the reason for a failure, or "".
    std::string save_settings();
    // Plays one of the game's interface sounds: "click", "item" or "save".
    void play_ui_sound(std::string_view name);
    Text name_of(ObjectId id) const;
    void show_notice(std::string_view wording, const List& values = {});

    // shell_files.cpp. Each of these tells the player how it went.
    void save_problem_report();
    void export_saves();
    // The file that the player chooses arrives as if it had been dropped on the window.
    void ask_for_saves();
    void import_saves(const std::string& path);

private:
    // Identifies the menu or script question that the player is choosing from, so that a change can be noticed.
    struct ChoiceContext {
        std::size_t menus = 0;  // the depth of the menu stack; 0 for a script's question or screen
        std::string screen{};   // by name, which outlasts a reload
        std::int64_t answers = 0;
        bool operator==(const ChoiceContext&) const = default;
    };

    // shell.cpp
    void handle_session_report();
    void offer_to_undo_jump();
    void save_and_leave(bool quits);
    void settle_interface();

    // shell_input.cpp
    void begin_pass(const Press& pressed);
    void run_pass(const Press& pressed, bool is_frame = false);
    void draw_over_screens();
    void handle_shortcuts();
    void navigate(const Press& pressed);
    std::optional<ChoiceContext> choice_context() const;
    bool focus_new_menu();
    bool is_stray_click(const Press& pressed);
    void fade_between_phases();

    // shell_files.cpp. The file's name is the game's id and the suffix.
    void give_file(std::string_view suffix, const std::function<std::string()>& contents, std::string_view done);

    // shell_touch.cpp
    void handle_gesture(const Gesture& gesture);
    void lift_finger();
    // In touch mode, the interface is laid out for fingers and has buttons for what otherwise needs a key.
    void set_touch_mode(bool on);
    void draw_long_press();

    std::shared_ptr<const Content> content_;
    std::unique_ptr<Ui> ui_;
    std::vector<Point> opened_from_;  // where the pointer was as each menu opened
    Settings saved_settings_;
    bool at_title_;
    int width_ = 1280;
    int height_ = 720;
    double density_ = 1;
    bool touch_mode_ = options.touch;
    GestureRecogniser gestures_;
    Point finger_landed_;  // in layout units, after aim_finger
    double tick_fraction_ = 0;
    std::optional<double> loading_since_;
    bool decoding_ = false;
    std::optional<Phase> phase_;
    double phase_began_ = -HUGE_VAL;
    std::optional<ChoiceContext> focused_context_;               // as of the last time that the focus was placed
    std::optional<std::pair<ObjectId, Point>> pointer_in_play_;  // its room and place before a menu opened
    std::optional<ChoiceContext> clicked_context_;
};

}  // namespace dogear::shell
