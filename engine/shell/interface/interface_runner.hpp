// Runs the interface: the title, the menus, the bars and the speech, all of which are screens (see engine/screens).
//
// They run in a State of their own, with the same `step` as the game. Before each use, that State takes a copy of the
// game's store, so the interface's expressions see the game as it is. Its scripts can write only to its own screens and
// to the profile. So a menu cannot disturb the game, is never in a save, and works when no game is running. The stack
// of menus is nothing more than the `call_screen` frames of that State's foreground script.
//
// To act on the game or the program, the interface has commands of its own, in commands/. Each leaves a request with
// the host and waits. The request is carried out once `step` has returned, since it may well replace this State.
//
// If a game's or a mod's interface fails, whether it is loading or running, the built-in one takes over. Nor can a
// handler that never ends lock the player out: after two seconds, the next press stops it.
#pragma once

#include <deque>

#include "sim/step.hpp"

namespace dogear {
namespace shell {
class Shell;
}

struct InterfaceHost {
    shell::Shell& shell;
    std::deque<std::function<Value()>> requests{};
    Value answer{};                           // to the latest request
    std::map<std::string, Value> recalled{};  // what has been read from the disk, until something may have changed it
};

namespace shell {

// The phases of `wait_for_change`, which the runner wakes.
namespace watch_frame {
constexpr std::string_view command = "wait_for_change";
enum Phase : std::uint32_t { starting, watching, woken };
}  // namespace watch_frame

enum class Phase : std::uint8_t { title, play, ending };

class InterfaceRunner {
public:
    explicit InterfaceRunner(Shell& shell) : host_{shell} { context_.host = &host_; }
    InterfaceRunner(const InterfaceRunner&) = delete;
    InterfaceRunner& operator=(const InterfaceRunner&) = delete;

    // Loads the interface of the session's content. The menus that were open are opened again.
    void load();
    const std::shared_ptr<const Content>& content() const { return content_; }
    World world() const { return {*content_, state_}; }
    SimContext& context() { return context_; }
    // The screen that the game's `interface` names, or the built-in one that is most like it.
    ObjectId main_screen() const;
    ObjectId screen(std::string_view id) const;

    // Outermost first.
    std::vector<ObjectId> menus() const;
    void open_menu(std::string_view id);
    // Any handler that is running in it is stopped.
    void close_menu();
    void close_all_menus();

    // These start a handler. Whatever it asks for is done by the next settle().
    void send(const Input& input);
    void start(RoutineId handler, List arguments);
    // Catches up with the game, the settings and the clock, and carries out requests. The game's content may have
    // changed afterwards. Call it between passes of the interface, and not during one.
    void settle();
    // Seconds until a script that is waiting goes on.
    double next_change_in() const;
    void forget_disk() { host_.recalled.clear(); }
    // Tells the player, and has the built-in interface take over at the next settle().
    void fail(const Diagnostic& error);

private:
    void use(std::shared_ptr<const Content> content);
    void start_again();
    void catch_up();
    void push(Frame frame);
    void push_command(CommandRole role, ObjectId screen);
    void run(const Input& input);
    void pass_on_changes();
    void stop_handlers();
    bool is_ready_for_press();
    void wake_watchers();
    void check_something_shows();

    InterfaceHost host_;
    SimContext context_;
    std::shared_ptr<const Content> content_;
    State state_;
    Record settings_;  // as they were when they were last copied into the State
    Phase phase_ = Phase::title;
    double began_ = 0;  // when the latest handler was started, by the shell's clock
    bool built_in_only_ = false;
    bool failed_ = false;
    std::vector<std::string> failed_menus_;  // those that were open then
};

}  // namespace shell
}  // namespace dogear
