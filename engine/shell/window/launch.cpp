// Starts a game in a window: creates the session, the shell, the display and the mixer, and runs the main loop.
#include <fstream>
#include <random>

#include "base/files.hpp"
#include "platform/system.hpp"
#include "session/open_game.hpp"
#include "shell/player_mods.hpp"
#include "shell/window.hpp"
#include "shell/window/main_loop.hpp"

namespace dogear::shell {
namespace {

// Returns a function that appends a line to a recorded play. Each line is flushed, so the recording survives a crash.
std::function<void(const std::string&)> recorder(const std::string& file) {
    if (file.empty()) return nullptr;
    write_file(file, "");
    return [file, out = std::make_shared<std::ofstream>(file)](const std::string& line) {
        if (*out && !(*out << line << '\n' << std::flush))
            print_diagnostics({Diagnostic(file, "the recording could not be written, and has stopped")});
    };
}

// Returns an error message if the game lacks this language, and otherwise "".
std::string language_error(const Content& content, const std::string& code) {
    if (code.empty()) return "";
    std::string known;
    for (const Language& language : languages_in(*content.files)) {
        if (language.code == code) return "";
        known += " " + language.code;
    }
    return fmt::format("this game has no language '{}'; it has{}", code, known.empty() ? " only its own" : known);
}

ShellOptions make_shell_options(const WindowOptions& options, AtomicFileStore& store) {
    Diagnostics notes;
    ShellOptions shell_options{.settings = read_settings(store, notes), .practice = options.practice};
    print_diagnostics(notes);
    shell_options.settings.fullscreen = shell_options.settings.fullscreen || options.fullscreen;
    shell_options.settings.language = options.language.value_or(shell_options.settings.language);
    shell_options.log_diagnostic = [](const Diagnostic& one) { print_diagnostics({one}); };
    shell_options.seed = [&] { return options.seed.value_or(std::random_device()()); };
    shell_options.save_settings = [&](const Settings& before, const Settings& now) {
        write_settings(store, before, now);
    };
    return shell_options;
}

// Runs the main loop until the program must end, for whatever reason, and saves the game. Returns whether it was saved.
bool run_main_loop(Shell& shell, Display& display, Mixer& mixer, Overlay* overlay) {
    const auto save = [&] {
        const bool saved = shell.saved_on_quitting ? *shell.saved_on_quitting : shell.save_everything().empty();
        print_diagnostics(shell.session.take_events().diagnostics);
        return saved;
    };
    const auto watch = if_forced_to_exit(save);
    try {
        // If memory runs out, unwinding frees this reserve so that the save has memory to use.
        const auto reserve = reserve_memory(64 * limit::mebibyte);
        MainLoop loop(shell, display, mixer, overlay);
        while (!shell.quitting) loop.run_once();
    } catch (const std::bad_alloc&) {
        save();
        fail("there is not enough memory to go on");
    }
    return save();
}

}  // namespace

bool play_in_window(std::shared_ptr<const Content> content, const WindowOptions& options) {
    const auto disk = folder_disk(saves_folder(*content, options.saves));
    AtomicFileStore store(disk);
    ShellOptions shell_options = make_shell_options(options, store);
    const std::vector<Notice> mod_notices = start_mods(content, options, shell_options);
    if (const std::string message = language_error(*content, shell_options.settings.language); !message.empty()) {
        if (options.language) throw Error(message);
        print_diagnostics({{disk->path(settings_file), message, Severity::warning}});
    }
    const std::string slot = options.load.empty() ? "" : slot_to_load(*content, *disk, options.load);

    std::optional<Display> display;  // declared first, so that SDL outlives the mixer and the session's thread
    const auto mixer = std::make_shared<Mixer>();
    shell_options.audio_output = mixer;
    std::optional<Shell> shell;
    Session session(content, {.disk = disk,
                              .practice = options.practice,
                              .saves_in_background = true,
                              .thumbnail = [&](const State& state) { return shell->thumbnail(state); },
                              .record = recorder(options.record)});
    shell.emplace(session, std::move(shell_options));
    for (const Notice& notice : mod_notices) shell->show_notice(notice.wording, notice.values);
    if (!slot.empty() && !shell->load(slot)) {
        Diagnostics why = session.take_events().diagnostics;
        if (!has_errors(why)) why.emplace_back(disk->path(slot_file(slot)), "there is no saved game in this slot");
        print_diagnostics(why);
        return false;
    }
    display.emplace(*content, shell->settings.fullscreen, options.overlay != nullptr);
    const Rect canvas_rect = display->fit(*content);
    shell->resize(canvas_rect.w, canvas_rect.h);
    if (options.new_game) shell->new_game();
    if (!run_main_loop(*shell, *display, *mixer, options.overlay.get())) fail("the game has ended without being saved");
    return true;
}

}  // namespace dogear::shell
