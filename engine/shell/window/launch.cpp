// Puts a session, a shell and a window together.
#include <fstream>
#include <random>

#include "base/files.hpp"
#include "saves/system.hpp"
#include "session/open_game.hpp"
#include "shell/player_mods.hpp"
#include "shell/window.hpp"
#include "shell/window/loop.hpp"

namespace dogear::shell {
namespace {

// Each line is written at once, so that the play survives a crash.
std::function<void(const std::string&)> recorder(const std::string& file) {
    if (file.empty()) return nullptr;
    write_file(file, "");
    return [file, out = std::make_shared<std::ofstream>(file)](const std::string& line) {
        if (*out && !(*out << line << '\n' << std::flush))
            print_diagnostics({Diagnostic(file, "the recording could not be written, and has stopped")});
    };
}

// Or "" if the game has it.
std::string language_trouble(const Content& content, const std::string& code) {
    if (code.empty()) return "";
    std::string known;
    for (const Language& language : languages_in(*content.files)) {
        if (language.code == code) return "";
        known += " " + language.code;
    }
    return fmt::format("this game has no language '{}'; it has{}", code, known.empty() ? " only its own" : known);
}

ShellOptions shell_options(const WindowOptions& options, Vault& vault) {
    Diagnostics notes;
    ShellOptions given{.settings = read_settings(vault, notes), .practice = options.practice};
    print_diagnostics(notes);
    given.settings.fullscreen = given.settings.fullscreen || options.fullscreen;
    given.settings.language = options.language.value_or(given.settings.language);
    given.complain = [](const Diagnostic& one) { print_diagnostics({one}); };
    given.seed = [&] { return options.seed.value_or(std::random_device()()); };
    given.keep_settings = [&](const Settings& before, const Settings& now) { write_settings(vault, before, now); };
    return given;
}

// However that comes about, the game is saved first. Gives whether it was.
bool play_until_the_end(Shell& shell, Display& display, Mixer& mixer, Overlay* overlay) {
    const auto save = [&] {
        const bool saved = shell.saved_on_quitting ? *shell.saved_on_quitting : shell.save_everything().empty();
        print_diagnostics(shell.session.take_report().diagnostics);
        return saved;
    };
    const auto watch = if_forced_to_exit(save);
    try {
        // Unwinding gives it back, for the save to use.
        const auto reserve = reserve_memory(64 * limit::mebibyte);
        Loop loop(shell, display, mixer, overlay);
        while (!shell.quitting) loop.turn();
    } catch (const std::bad_alloc&) {
        save();
        fail("there is not enough memory to go on");
    }
    return save();
}

}  // namespace

bool play_in_window(std::shared_ptr<const Content> content, const WindowOptions& options) {
    const auto disk = folder_disk(saves_folder(*content, options.saves));
    Vault vault(disk);
    ShellOptions given = shell_options(options, vault);
    const std::vector<Notice> mod_notices = start_mods(content, options, given);
    if (const std::string trouble = language_trouble(*content, given.settings.language); !trouble.empty()) {
        if (options.language) throw Problem(trouble);
        print_diagnostics({{disk->path(settings_file), trouble, Severity::warning}});
    }
    const std::string slot = options.load.empty() ? "" : slot_to_load(*content, *disk, options.load);

    std::optional<Display> display;  // SDL outlives the sound, and the session's other thread
    const auto mixer = std::make_shared<Mixer>();
    given.speakers = mixer;
    std::optional<Shell> shell;
    Session session(content, {.disk = disk,
                              .practice = options.practice,
                              .saves_in_background = true,
                              .thumbnail = [&](const State& state) { return shell->thumbnail(state); },
                              .record = recorder(options.record)});
    shell.emplace(session, std::move(given));
    for (const Notice& notice : mod_notices) shell->tell(notice.wording, notice.values);
    if (!slot.empty() && !shell->load(slot)) {
        Diagnostics why = session.take_report().diagnostics;
        if (!has_errors(why)) why.emplace_back(disk->path(slot_file(slot)), "there is no saved game in this slot");
        print_diagnostics(why);
        return false;
    }
    display.emplace(*content, shell->settings.fullscreen, options.overlay != nullptr);
    const Rect place = display->fit(*content);
    shell->resize(place.w, place.h);
    if (options.new_game) shell->new_game();
    if (!play_until_the_end(*shell, *display, *mixer, options.overlay.get()))
        fail("the game has ended without being saved");
    return true;
}

}  // namespace dogear::shell
