// Declares and validates the arguments that several subcommands take.
#include <charconv>
#include <filesystem>

#include "base/files.hpp"
#include "base/text.hpp"
#include "check/with_interface.hpp"
#include "cli.hpp"
#include "content/media/media_checks.hpp"
#include "saves/save_history.hpp"
#include "saves/slots.hpp"
#include "sim/step.hpp"

namespace dogear {
namespace {

std::shared_ptr<const Content> playable(const LoadResult& loaded) {
    Diagnostics shown = loaded.diagnostics;
    // If the game can be played, leave its recoverable errors to `check`, or until play runs into them.
    if (!has_errors(shown))
        std::erase_if(shown, [](const Diagnostic& one) { return one.severity == Severity::recoverable_error; });
    print_diagnostics(shown);
    return has_errors(shown) ? nullptr : loaded.content;
}

}  // namespace

void GameArguments::add_to(CLI::App& command) {
    command.add_option("GAME", game, "A folder or zip that holds game/ and assets/")->required();
    command.add_option("--mod", mods, "Lay a mod (a folder or zip) over the game; repeat for more, in order")
        ->allow_extra_args(false)
        ->type_name("PATH");
    command.add_option("--saves", saves, "Keep saves and the profile in this folder")->type_name("DIR");
    command.add_option("--seed", seed, "Seed the game's dice")->transform(whole_number(0, UINT64_MAX))->type_name("N");
}

std::shared_ptr<const Content> GameArguments::open() const { return playable(open_game(game, mods)); }

std::shared_ptr<const Content> GameArguments::open_with_interface() const {
    LoadResult loaded = open_game(game, mods);
    add_interface_diagnostics(loaded);
    return playable(loaded);
}

std::string GameArguments::save_file(const Content& content, const std::string& slot_or_file) const {
    const bool is_slot =
        std::ranges::all_of(slot_or_file, is_digit) || slot_or_file == "quick" || slot_or_file == "auto";
    if (as_earlier({slot_or_file}).reason != KeepReason::found)
        return saves_folder(content, saves) + "/" + slot_file(slot_or_file);
    return is_slot ? saves_folder(content, saves) + "/" + slot_file(slot_name(content, slot_or_file)) : slot_or_file;
}

CLI::Validator whole_number(std::uint64_t least, std::uint64_t most) {
    const auto tidy = [=](std::string& digits) -> std::string {
        std::uint64_t number = 0;
        const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), number);
        if (read.ec != std::errc() || *read.ptr != '\0' || number < least || number > most)
            return fmt::format("expected a whole number from {} to {}, but found '{}'", least, most, digits);
        digits = std::to_string(number);
        return "";
    };
    return {tidy, ""};
}

CLI::Validator file_to_write(std::string extension) {
    const auto check = [extension = std::move(extension)](const std::string& path) -> std::string {
        namespace fs = std::filesystem;
        std::error_code absent;
        if (fs::is_directory(path, absent))
            throw LocatedError(Diagnostic(path, "this file cannot be written: it is a folder"));
        if (!fs::is_directory(fs::absolute(path, absent).parent_path(), absent))
            throw LocatedError(Diagnostic(path, "this file cannot be written: its folder does not exist"));
        const std::string found = lower_case(fs::path(path).extension().string());
        const std::set<std::string> work{".script", ".play", ".transcript", ".po", ".zip"};
        if (found != extension && (work.contains(found) || media_form(found)) && fs::is_regular_file(path, absent) &&
            !fs::is_empty(path, absent))
            throw LocatedError(
                Diagnostic(path, fmt::format("this is not a {} file, so it was not overwritten", extension)));
        return "";
    };
    return {check, ""};
}

void reject_empty_arguments(CLI::App& command) {
    for (CLI::Option* option : command.get_options()) {
        // An empty --language is valid: it selects the untranslated text.
        if (option->get_items_expected() > 0 && !option->check_lname("language"))
            option->check([](const std::string& value) { return value.empty() ? "this cannot be empty" : ""; });
    }
    for (CLI::App* inner : command.get_subcommands({})) reject_empty_arguments(*inner);
}

}  // namespace dogear
