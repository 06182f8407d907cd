#include "authoring/verify_saves.hpp"

#include <filesystem>

#include "authoring/save_reports.hpp"
#include "session/snapshot.hpp"
#include "session/storage.hpp"
#include "solve/solve.hpp"
#include "state/differences.hpp"

namespace dogear {
namespace {

// The solver's answer to whether a save can still be won.
struct Winnability {
    bool unwinnable = false;
    std::string remark{};  // empty if the save can be won
};

// Asks the solver about one save after another, sharing one time budget among them.
class WinChecker {
public:
    WinChecker(std::shared_ptr<const Content> content, double seconds)
        : content_(std::move(content)), seconds_left_(seconds) {}

    Winnability check(const Source& source, const State& state, std::size_t saves_left) {
        const World world{*content_, state};
        if (world.ended())
            return {false, world.get(ObjectId::game, Key::won).truth() ? "" : "it was saved after a game over"};
        if (has_no_win_.value_or(false)) return {false, no_win};
        // With no script running, saves that have the same properties have the same answer.
        const bool at_rest =
            state.foreground.frames.empty() && state.background.empty() && state.walks.empty() && state.tweens.empty();
        if (!at_rest) return ask(source, saves_left);
        std::string properties;
        for (const Difference& change : differences(*content_, new_state(*content_, 0), state)) {
            if (!change.second.empty()) properties += fmt::format("{}={}\n", change.path, change.second);
        }
        const auto [known, is_new] = answers_.try_emplace(std::move(properties));
        if (is_new) known->second = ask(source, saves_left);
        return known->second;
    }

private:
    static constexpr const char* no_win = "the game has no winning ending to reach";

    static Winnability cannot_tell(std::string_view why) {
        return {false, fmt::format("the solver cannot tell whether it can be won: {}", why)};
    }

    Solution run(std::optional<Source> save, double seconds) {
        Solution solution = solve(content_, {.max_seconds = seconds, .save = std::move(save)});
        seconds_left_ -= solution.seconds;
        return solution;
    }

    Winnability ask(const Source& source, std::size_t saves_left) {
        if (seconds_left_ <= 0) return cannot_tell("its time is used up (--max-seconds)");
        // One hard save must not take all the time, but an even share among hundreds would be too short for any.
        constexpr std::size_t most_shares = 4;
        const double share = seconds_left_ / static_cast<double>(std::min(saves_left, most_shares));
        try {
            const Solution solution = run(source, share);
            if (solution.verdict == Solution::Verdict::unknown)
                return cannot_tell(solution.explanation.empty() ? "" : solution.explanation[0].message);
            if (solution.verdict != Solution::Verdict::unwinnable) return {};
            if (!has_no_win_) has_no_win_ = lacks_a_winning_ending(share);
        } catch (const LocatedError& error) {
            return cannot_tell(error.diagnostic.text());
        }
        if (*has_no_win_) return {false, no_win};
        return {true, "no way of playing on reaches a winning ending"};
    }

    // Returns true if a new game can reach every ending and none of them is a win.
    bool lacks_a_winning_ending(double seconds) {
        Solution fresh = run(std::nullopt, seconds);
        return fresh.verdict == Solution::Verdict::unwinnable && fresh.unreachable["endings"].empty();
    }

    std::shared_ptr<const Content> content_;
    double seconds_left_;
    std::optional<bool> has_no_win_;
    std::map<std::string, Winnability> answers_;
};

// Loads a save as the game would, including its `on load` handlers. Throws a LocatedError.
State load_as_player(const Content& content, const Source& source, Diagnostics& reported) {
    DecodedSave save = decode_save(content, source);
    SimContext context;
    Events events;
    finish_loading(content, save, new_state(content, 0), context, events);
    reported = std::move(save.notes);
    reported.insert(reported.end(), events.errors.begin(), events.errors.end());
    return std::move(save.state);
}

std::set<std::filesystem::path> saves_under(const std::string& folder) {
    namespace fs = std::filesystem;
    std::set<fs::path> files;
    std::error_code error;
    if (fs::is_regular_file(folder, error)) return {folder};
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        // A player's folder holds their mods too.
        if (name.starts_with('.') || name == "mods") entry.disable_recursion_pending();
        if (!name.starts_with('.') && name.ends_with(".json") && name != "settings.json" &&
            !name.starts_with("save_earlier_"))
            files.insert(entry->path());
    }
    if (error) throw LocatedError(Diagnostic(folder, "this folder cannot be read: " + error.message()));
    if (files.empty()) throw LocatedError(Diagnostic(folder, "there are no saves in this folder"));
    return files;
}

}  // namespace

SaveVerification verify_saves(const std::shared_ptr<const Content>& content, const std::string& folder,
                              double solver_seconds) {
    SaveVerification result;
    WinChecker checker(content, solver_seconds);
    const std::set<std::filesystem::path> files = saves_under(folder);
    std::size_t left = files.size();
    for (const std::filesystem::path& file : files) {
        Diagnostics reported;
        Winnability winnability;
        const bool loads = collect_errors(reported, [&] {
            const Source source = save_source(file.string());
            if (file.filename() == "profile.json") {
                decode_profile(*content, source, reported);
            } else {
                winnability = checker.check(source, load_as_player(*content, source, reported), left);
            }
        });
        --left;
        result.all_ok = result.all_ok && reported.empty() && !winnability.unwinnable;
        result.report += fmt::format("{}: {}\n", file.string(),
                                     !loads                   ? "refused"
                                     : winnability.unwinnable ? "loads, but cannot be won"
                                     : reported.empty()       ? "ok"
                                                              : "loads, but not as it was saved");
        for (const Diagnostic& note : reported) result.report += fmt::format("  {}\n", note.text());
        if (!winnability.remark.empty()) result.report += fmt::format("  {}\n", winnability.remark);
    }
    return result;
}

}  // namespace dogear
