// Puts a session, a shell and a window together.
#include <fstream>
#include <random>

#include "base/files.hpp"
#include "content/mods.hpp"
#include "saves/system.hpp"
#include "session/open_game.hpp"
#include "shell/window.hpp"
#include "shell/window/loop.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

// "" for a user with no home, who then has no mods.
std::string mods_folder_of(const Content& content) {
    try {
        return user_data_folder(content.game_id()) + "/mods";
    } catch (const Problem&) {
        return "";
    }
}

std::shared_ptr<const Content> open_with_mods(const WindowOptions& options, const std::string& folder,
                                              const std::vector<std::string>& ids) {
    std::vector<std::string> paths = options.mods;
    for (const InstalledMod& installed : mods_in(folder)) {
        if (std::ranges::count(ids, installed.mod.id) > 0) paths.push_back(installed.path);
    }
    const Loaded loaded = open_game(options.game, paths);
    const auto error = std::ranges::find(loaded.diagnostics, Severity::error, &Diagnostic::severity);
    if (error != loaded.diagnostics.end()) throw Refusal(*error);
    return loaded.content;
}

// Lays the player's mods over the content. If they do not load, gives why and starts with all of them off, since the
// Mods screen would refuse to switch off one broken mod while another is on.
Diagnostics switch_mods_on(std::shared_ptr<const Content>& content, ShellOptions& given) {
    Diagnostics trouble;
    if (!given.open_with_mods || given.settings.mods.empty()) return trouble;
    if (!collect(trouble, [&] { content = given.open_with_mods(given.settings.mods); })) given.settings.mods.clear();
    return trouble;
}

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

ShellOptions shell_options(const Content& content, const WindowOptions& options, Vault& vault) {
    Diagnostics notes;
    ShellOptions given{.settings = read_settings(vault, notes), .practice = options.practice};
    print_diagnostics(notes);
    given.settings.fullscreen = given.settings.fullscreen || options.fullscreen;
    given.settings.language = options.language.value_or(given.settings.language);
    given.complain = [](const Diagnostic& one) { print_diagnostics({one}); };
    given.seed = [&] { return options.seed.value_or(std::random_device()()); };
    given.keep_settings = [&](const Settings& before, const Settings& now) { write_settings(vault, before, now); };
    given.mods_folder = mods_folder_of(content);
    // A recording must play again with the command line's mods alone.
    if (options.record.empty() && !given.mods_folder.empty()) {
        given.open_with_mods = [&options, folder = given.mods_folder](const auto& ids) {
            return open_with_mods(options, folder, ids);
        };
    }
    return given;
}

// However that comes about, the game is saved first.
void play_until_the_end(Shell& shell, Display& display, Mixer& mixer, Overlay* overlay) {
    const auto put_away = [&] {
        shell.keep_settings();
        if (!shell.at_title()) shell.session.autosave();
        shell.session.flush();
        print_diagnostics(shell.session.take_report().diagnostics);
    };
    const auto watch = if_forced_to_exit(put_away);
    try {
        // Unwinding gives it back, for the save to use.
        const auto reserve = reserve_memory(64 * limit::mebibyte);
        Loop loop(shell, display, mixer, overlay);
        while (!shell.quitting) loop.turn();
    } catch (const std::bad_alloc&) {
        put_away();
        fail("there is not enough memory to go on");
    }
    put_away();
}

}  // namespace

bool play_in_window(std::shared_ptr<const Content> content, const WindowOptions& options) {
    const auto disk = folder_disk(saves_folder(*content, options.saves));
    Vault vault(disk);
    ShellOptions given = shell_options(*content, options, vault);
    const Diagnostics mod_trouble = switch_mods_on(content, given);
    print_diagnostics(mod_trouble);
    if (const std::string trouble = language_trouble(*content, given.settings.language); !trouble.empty()) {
        if (options.language) throw Problem(trouble);
        print_diagnostics({{disk->path(settings_file), trouble, Severity::warning}});
    }
    const std::string slot = options.load.empty() ? "" : slot_name(*content, options.load);

    std::optional<Display> display;  // SDL outlives the sound, and the session's other thread
    const auto mixer = std::make_shared<Mixer>();
    given.speakers = mixer;
    std::optional<Shell> shell;
    Session session(content, {.disk = disk,
                              .practice = options.practice,
                              .saves_in_background = true,
                              .thumbnail = [&] { return shell->thumbnail(); },
                              .record = recorder(options.record)});
    shell.emplace(session, std::move(given));
    for (const Diagnostic& error : mod_trouble) shell->tell(words::mods_refused, {error.text()});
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
    play_until_the_end(*shell, *display, *mixer, options.overlay.get());
    return true;
}

}  // namespace dogear::shell
