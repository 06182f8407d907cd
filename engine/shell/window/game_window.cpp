#include "shell/window/game_window.hpp"

#include <cstdio>
#include <random>

#include "base/files.hpp"
#include "session/open_game.hpp"
#include "shell/player_mods.hpp"

namespace dogear::shell {
namespace {

// Returns a function that appends a line to a recorded play. Each line is flushed, so the recording survives a crash.
std::function<void(const std::string&)> recorder(const std::string& file) {
    if (file.empty()) return nullptr;
    write_file(file, "");
    const std::shared_ptr<std::FILE> out(std::fopen(file.c_str(), "wb"),
                                         [](std::FILE* open) { return open != nullptr ? std::fclose(open) : 0; });
    return [file, out](const std::string& line) {
        if (out && std::ferror(out.get()) == 0 &&
            (std::fputs((line + '\n').c_str(), out.get()) < 0 || std::fflush(out.get()) != 0))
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
    // Beside an editor, which does write files, the notice about practice would mislead.
    ShellOptions shell_options{.settings = read_settings(store, notes),
                               .practice = options.practice && !options.overlay};
    print_diagnostics(notes);
    shell_options.make_hint_table = options.make_hint_table;
    shell_options.touch = options.touch;
    shell_options.can_quit = !options.in_browser;
    // An author who saves a picture wants to see it at once.
    shell_options.loads_gradually = options.overlay == nullptr;
    // A page cannot fill the screen until it has been clicked.
    shell_options.settings.fullscreen =
        (shell_options.settings.fullscreen && !options.in_browser) || options.fullscreen;
    shell_options.settings.language = options.language.value_or(shell_options.settings.language);
    shell_options.log_diagnostic = [](const Diagnostic& one) { print_diagnostics({one}); };
    shell_options.seed = [&] { return options.seed.value_or(std::random_device()()); };
    shell_options.save_settings = [&](const Settings& before, const Settings& now) {
        write_settings(store, before, now);
    };
    return shell_options;
}

}  // namespace

GameWindow::GameWindow(std::shared_ptr<const Content> content, WindowOptions options)
    : options_(std::move(options)), disk_(folder_disk(saves_folder(*content, options_.saves))), store_(disk_) {
    ShellOptions shell_options = make_shell_options(options_, store_);
    const std::vector<Notice> mod_notices = start_mods(content, options_, shell_options);
    if (const std::string message = language_error(*content, shell_options.settings.language); !message.empty()) {
        if (options_.language) throw Error(message);
        print_diagnostics({{disk_->path(settings_file), message, Severity::warning}});
    }
    const std::string slot = options_.load.empty() ? "" : slot_to_load(*content, *disk_, options_.load);

    shell_options.audio_output = mixer_;
    session_.emplace(content,
                     SessionOptions{.disk = disk_,
                                    .practice = options_.practice,
                                    .saves_in_background = true,
                                    .thumbnail = [this](const State& state) { return shell_->thumbnail(state); },
                                    .record = recorder(options_.record)});
    shell_.emplace(*session_, std::move(shell_options));
    for (const Notice& notice : mod_notices) shell_->show_notice(notice.wording, notice.values);
    if (!slot.empty()) load_at_start(slot);
    display_.emplace(*content, shell_->settings.fullscreen, options_.overlay != nullptr);
    const Rect canvas_rect = display_->fit(*content);
    shell_->resize(canvas_rect.w, canvas_rect.h);
    if (options_.new_game) shell_->new_game();
    // A browser mixes sound between frames, so it needs enough in hand to outlast a slow one.
    loop_.emplace(*shell_, *display_, *mixer_, options_.overlay.get(), options_.in_browser ? 2048 : 1024);
}

void GameWindow::load_at_start(const std::string& slot) {
    if (shell_->load(slot)) return;
    const Diagnostics why = session_->take_events().diagnostics;
    const Diagnostic* error = first_error(why);
    print_diagnostics({why.data(), error != nullptr ? error : why.data() + why.size()});
    throw_first_error(why);
    throw LocatedError(Diagnostic(disk_->path(slot_file(slot)), "there is no saved game in this slot"));
}

bool GameWindow::save() {
    const bool saved = shell_->saved_on_quitting ? *shell_->saved_on_quitting : shell_->save_everything().empty();
    print_diagnostics(session_->take_events().diagnostics);
    return saved;
}

}  // namespace dogear::shell
