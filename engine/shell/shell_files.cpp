// The files that the Shell gives to the player or takes from them: problem reports, and exported saves.
#include <SDL.h>

#include <filesystem>

#include "base/files.hpp"
#include "base/text.hpp"
#include "session/notices.hpp"
#include "shell/shell.hpp"
#include "shell/words.hpp"

namespace dogear::shell {

void Shell::give_file(std::string_view suffix, const std::function<std::string()>& contents, std::string_view done) {
    try {
        const std::string place = options.give_file(fmt::format("{}-{}", content_->game_id(), suffix), contents());
        show_notice(done, {repair_utf8(place)});
    } catch (const Error& error) {
        show_notice(words::file_not_written, {repair_utf8(error.what())});
    }
}

void Shell::save_problem_report() {
    give_file(
        "report.play", [this] { return session.problem_report(SDL_GetPlatform()); }, words::report_saved);
}

void Shell::export_saves() {
    give_file(
        "saves.zip", [this] { return session.export_saves(); }, words::saves_exported);
}

void Shell::ask_for_saves() {
    if (!options.ask_for_file()) show_notice(words::drop_to_import);
}

void Shell::import_saves(const std::string& path) {
    std::error_code unreadable;
    if (const auto size = std::filesystem::file_size(path, unreadable); !unreadable && size > limit::save_file)
        return show_notice(notice::import_too_large);
    try {
        session.import_saves(repair_utf8(path.substr(path.find_last_of("/\\") + 1)), read_file(path, limit::save_file));
    } catch (const Error& error) {
        show_notice(notice::not_imported, {repair_utf8(error.what())});
    }
    runner.forget_disk();
    layers.forget_thumbnails();
    handle_session_report();
}

}  // namespace dogear::shell
