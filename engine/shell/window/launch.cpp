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

Loaded open_with_mods(const WindowOptions& options, const std::string& folder, const std::vector<std::string>& ids) {
    std::vector<std::string> paths = options.mods;
    for (const InstalledMod& installed : mods_in(folder)) {
        if (std::ranges::count(ids, installed.mod.id) > 0) paths.push_back(installed.path);
    }
    return open_game(options.game, paths);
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

void require_language(const Content& content, const std::string& code) {
    std::string known;
    for (const Language& language : languages_in(*content.files)) {
        if (language.code == code) return;
        known += " " + language.code;
    }
    if (!code.empty()) fail("this game has no language '{}'; it has{}", code, known.empty() ? " only its own" : known);
}

}  // namespace

bool play_in_window(std::shared_ptr<const Content> content, const WindowOptions& options) {
    const auto disk = folder_disk(saves_folder(*content, options.saves));
    Vault vault(disk);
    Diagnostics notes;
    ShellOptions given{.settings = read_settings(vault, notes), .practice = options.practice};
    print_diagnostics(notes);
    given.complain = [](const Diagnostic& one) { print_diagnostics({one}); };
    given.seed = [&] { return options.seed.value_or(std::random_device()()); };
    given.keep_settings = [&](const Settings& before, const Settings& now) { write_settings(vault, before, now); };
    given.mods_folder = mods_folder_of(*content);
    given.settings.fullscreen = given.settings.fullscreen || options.fullscreen;
    given.settings.language = options.language.value_or(given.settings.language);

    // A recording must play again with the command line's mods alone.
    std::optional<Diagnostic> mod_trouble;
    if (options.record.empty() && !given.mods_folder.empty()) {
        given.open_with_mods = [&options, folder = given.mods_folder](const auto& ids) {
            return open_with_mods(options, folder, ids);
        };
        const Loaded modded =
            given.settings.mods.empty() ? Loaded{content, {}} : given.open_with_mods(given.settings.mods);
        const auto error = std::ranges::find(modded.diagnostics, Severity::error, &Diagnostic::severity);
        if (error == modded.diagnostics.end()) {
            content = modded.content;
        } else {
            given.complain(mod_trouble.emplace(*error));
        }
    }
    require_language(*content, options.language.value_or(""));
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
    if (mod_trouble) shell->tell(words::mods_refused, {mod_trouble->text()});
    if (!slot.empty() && !shell->load(slot)) {
        Diagnostics why = session.take_report().diagnostics;
        if (!has_errors(why)) why.emplace_back(disk->path(slot_file(slot)), "there is no saved game in this slot");
        print_diagnostics(why);
        return false;
    }
    display.emplace(*content, shell->settings.fullscreen, options.overlay != nullptr);
    display->set_icon(shell->ui().paint.pictures.sprite(content->standard(ObjectId::game, Key::icon).text()).image);
    const Rect place = display->fit(*content);
    shell->resize(place.w, place.h);
    if (options.new_game) shell->new_game();

    Loop(*shell, *display, *mixer, options.overlay.get()).run();
    shell->keep_settings();
    if (!shell->at_title()) session.autosave();
    session.flush();
    print_diagnostics(session.take_report().diagnostics);
    return true;
}

}  // namespace dogear::shell
