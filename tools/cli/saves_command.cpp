// `dogear saves` lists, shows, compares and verifies save files.
#include "authoring/save_reports.hpp"
#include "authoring/verify_saves.hpp"
#include "base/files.hpp"
#include "cli.hpp"

namespace dogear {
namespace {

struct SavesArguments : GameArguments {
    std::string first;
    std::string second;
    double solver_seconds = 60;

    std::string folder(const Content& content) const { return first.empty() ? saves_folder(content, saves) : first; }

    DecodedSave read(const Content& content, const std::string& slot_or_file) const {
        DecodedSave save = decode_save(content, save_source(save_file(content, slot_or_file)));
        print_diagnostics(save.notes);
        return save;
    }
};

}  // namespace

void add_saves_command(CLI::App& app) {
    const auto given = std::make_shared<SavesArguments>();
    CLI::App& saves = *app.add_subcommand("saves", "List, show, compare and verify saves, without changing them")
                           ->require_subcommand(1)
                           ->footer("Example:\n  dogear saves list my_game");
    const auto add = [&](const std::string& name, const char* summary, const std::string& example,
                         const std::function<int(const Content&)>& run) -> CLI::App& {
        CLI::App& command = add_subcommand(saves, name, summary, "dogear saves " + name + " my_game" + example, [=] {
            const auto content = given->open();
            return content ? run(*content) : exit_failure;
        });
        given->add_to(command);
        return command;
    };
    const auto print = [](const std::string& text) {
        print_output(text);
        return exit_success;
    };
    constexpr const char* a_save = "A slot (1, quick, auto) or a file";

    add("list", "What is in each slot", "",
        [=](const Content& content) {
            fmt::print(stderr, "In {}:\n", given->folder(content));
            return print(list_saves(content, given->folder(content)));
        })
        .add_option("DIR", given->first, "The same as --saves")
        ->check(CLI::ExistingDirectory);

    add("show", "What a save holds that a new game does not", " quick",
        [=](const Content& content) { return print(describe_save(content, given->read(content, given->first))); })
        .add_option("SAVE", given->first, a_save)
        ->required();

    CLI::App& diff = add("diff", "What differs between two saves", " 1 2", [=](const Content& content) {
        const DecodedSave first = given->read(content, given->first);
        return print(compare_saves(content, first, given->read(content, given->second)));
    });
    diff.add_option("A", given->first, a_save)->required();
    diff.add_option("B", given->second, a_save)->required();

    CLI::App& verify = add_subcommand(
        saves, "verify", "Load old saves into today's game, and fail if any is changed or can no longer be won",
        "dogear saves verify my_game old_saves", [=] {
            const auto content = given->open();
            if (!content) return exit_failure;
            const SaveVerification result = verify_saves(content, given->folder(*content), given->solver_seconds);
            print_output(result.report);
            return result.all_ok ? exit_success : exit_failure;
        });
    given->add_to(verify);
    verify.add_option("DIR", given->first, "A folder of saves; the default is the game's own");
    verify.add_option("--max-seconds", given->solver_seconds, "The solver's time for all the saves; 0 does not ask it")
        ->check(CLI::Range(0.0, 1e9).description(""))
        ->capture_default_str();
}

}  // namespace dogear
