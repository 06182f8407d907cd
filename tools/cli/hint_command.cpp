// `dogear hint` gives the hint for a new game or a save, or checks that hints win from random states.
#include <filesystem>
#include <nlohmann/json.hpp>

#include "authoring/save_reports.hpp"
#include "base/files.hpp"
#include "cli.hpp"
#include "puzzles/follow.hpp"
#include "puzzles/make_table.hpp"
#include "session/snapshot.hpp"
#include "session/storage.hpp"
#include "shell/hints/hint_texts.hpp"

namespace dogear {
namespace {

using hints::Outlook;

struct HintArguments {
    GameArguments game;
    std::string from;
    std::string language;
    std::int64_t follow = 0;
    std::string out;
};

State loaded_state(const Content& content, DecodedSave save, std::uint64_t seed) {
    SimContext context;
    Events events;
    finish_loading(content, save, new_state(content, seed), context, events);
    return save.state;
}

// The saves of the same playthrough that were written before this one, and lie beside it.
std::vector<hints::Moment> moments_before(const Content& content, const std::string& file, const SaveHeader& header) {
    const std::string folder = std::filesystem::absolute(file).parent_path().string();
    const auto storage = std::make_shared<Storage>(private_copy(*folder_disk(folder), content));
    std::vector<hints::Moment> moments;
    for (const EarlierSave& save : storage->newest_first(content)) {
        if (save.header.playthrough != header.playthrough || save.header.sequence >= header.sequence) continue;
        const auto read = [&content, storage, slot = save.slot] {
            std::optional<State> state;
            Diagnostics unreadable;
            collect_errors(unreadable, [&] {
                bool from_backup = false;
                if (auto decoded = storage->load(content, slot, from_backup))
                    state = loaded_state(content, std::move(*decoded), 0);
            });
            return state;
        };
        moments.push_back({0, save.slot, read});
    }
    return moments;
}

Catalogue catalogue_for(const Content& content, const std::string& code) {
    if (code.empty()) return {};
    if (std::ranges::count(languages_in(*content.files), code, &Language::code) == 0)
        fail("this game has no language '{}'", code);
    Diagnostics diagnostics;
    Catalogue catalogue(*content.files, code, diagnostics);
    print_diagnostics(diagnostics);
    return catalogue;
}

void say_why_not(const hints::MadeTable& made) {
    std::fputs("There are no hints, because the solver cannot search this game:\n", stderr);
    for (const Diagnostic& why : made.why_not) fmt::print(stderr, "{}\n", why.file.empty() ? why.message : why.text());
}

int run_follow(const HintArguments& given, const std::shared_ptr<const Content>& content) {
    hints::MadeTable made = hints::cached_table(content);
    if (made.text.empty()) {
        say_why_not(made);
        return exit_limit_reached;
    }
    const hints::FollowResult result = hints::follow_hints(
        std::make_shared<const hints::Guide>(content, std::move(made.text)), given.follow, given.game.seed.value_or(0));
    fmt::print(stderr, "Hints won from {} of {} random states.\n", result.won, result.states);
    if (!result.failure.empty()) fmt::print(stderr, "In the first of the others, {}.\n", result.failure);
    if (!result.failure.empty() && !given.out.empty()) write_file(given.out, result.play);
    const auto milliseconds = [](double seconds) { return std::round(seconds * 1e4) / 10; };
    const nlohmann::ordered_json report{{"states", result.states},
                                        {"won", result.won},
                                        {"went_back", result.went_back},
                                        {"hints", result.hints},
                                        {"mean_ms", milliseconds(result.mean_seconds)},
                                        {"most_ms", milliseconds(result.most_seconds)}};
    print_output(report.dump() + "\n");
    return result.won == result.states ? exit_success : exit_failure;
}

hints::Advice find_advice(const HintArguments& given, const std::shared_ptr<const Content>& content) {
    const std::uint64_t seed = given.game.seed.value_or(0);
    const std::string file = given.from.empty() ? "" : given.game.save_file(*content, given.from);
    const std::optional<Source> source = file.empty() ? std::nullopt : std::optional(save_source(file));
    const std::optional<DecodedSave> save = source ? std::optional(decode_save(*content, *source)) : std::nullopt;
    const State state = save ? loaded_state(*content, *save, seed) : hints::opening_state(*content, seed);
    const auto past = [&] {
        return save ? moments_before(*content, file, save->header) : std::vector<hints::Moment>();
    };
    const auto advice_from = [&](const hints::MadeTable& made) {
        if (made.text.empty()) return hints::Advice{};
        return hints::Adviser(std::make_shared<const hints::Guide>(content, made.text), state, past).finish();
    };
    const hints::MadeTable made = hints::cached_table(content);
    hints::Advice advice = advice_from(made);
    // No new game may lead to this save; and the rest of a game may be easier to search than the whole.
    if (advice.outlook == Outlook::unknown && source) {
        const hints::MadeTable from_save =
            hints::make_table(content, {.max_seconds = 30, .seed = seed, .save = source});
        hints::Advice better = advice_from(from_save);
        // That search knows nothing of earlier saves, so a way back that has been found is kept.
        if (better.outlook == Outlook::lost && advice.way_back) {
            advice.outlook = Outlook::lost;
        } else if (better.outlook != Outlook::unknown) {
            return better;
        }
    }
    if (made.text.empty()) say_why_not(made);
    return advice;
}

int run_hint(const HintArguments& given) {
    const auto content = given.game.open();
    if (!content) return exit_failure;
    if (given.follow > 0) return run_follow(given, content);
    const Catalogue language = catalogue_for(*content, given.language);
    hints::Advice advice = find_advice(given, content);
    const bool turned_off = !content->default_value(ObjectId::game, Key::hints).truth();
    if (turned_off) {
        std::fputs("This game has turned hints off.\n", stderr);
        advice = {advice.outlook};
    }
    std::vector<std::string> texts;
    for (const shell::HintText& text :
         turned_off ? std::vector<shell::HintText>() : shell::hint_texts(*content, advice, language))
        texts.push_back(text.plain_text());
    nlohmann::ordered_json report{
        {"winnable", nullptr}, {"hints", texts}, {"steps", hints::play_lines(*content, advice.steps)}};
    if (advice.outlook != Outlook::unknown) report["winnable"] = advice.outlook == Outlook::winnable;
    if (advice.way_back) report["go_back_to"] = advice.way_back->slot;
    print_output(report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
    return advice.outlook == Outlook::unknown ? exit_limit_reached : exit_success;
}

}  // namespace

void add_hint_command(CLI::App& app) {
    const auto given = std::make_shared<HintArguments>();
    CLI::App& command = add_subcommand(app, "hint", "Say what a player should do next, from vaguely to exactly",
                                       "dogear hint my_game --from quick", [=] { return run_hint(*given); });
    given->game.add_to(command);
    CLI::Option* from =
        command.add_option("--from", given->from, "Start from a save: its file, or a slot")->type_name("SAVE");
    command.add_option("--language", given->language, "Use the words of game/languages/CODE.po")->type_name("CODE");
    CLI::Option* follow =
        command.add_option("--follow", given->follow, "Check that following hints wins, from this many random states")
            ->transform(whole_number(1, 1'000'000'000))
            ->type_name("N")
            ->excludes(from);
    command.add_option("--out", given->out, "If that check fails, write a play here that shows where")
        ->check(file_to_write(".play"))
        ->type_name("FILE")
        ->needs(follow);
}

}  // namespace dogear
