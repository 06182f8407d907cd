// Writes a Solution as JSON and as text.
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "solve/solve.hpp"

namespace dogear {
namespace {

nlohmann::ordered_json json_of(const Diagnostic& note) {
    nlohmann::ordered_json json{{"reason", note.message}};
    if (note.file.empty()) return json;
    json["file"] = note.file;
    json["line"] = note.line;
    return json;
}

std::string line_of(const Diagnostic& note, std::string_view label) {
    const std::string place = note.file.empty() ? "dogear" : fmt::format("{}:{}:{}", note.file, note.line, note.column);
    return fmt::format("{}: {}: {}\n", place, label, note.message);
}

std::string partial_answer(const Solution& solution) {
    std::string text;
    if (!solution.rooms_searched.empty())
        text += fmt::format("The search got as far as these rooms: {}.\n", join(solution.rooms_searched, ", "));
    if (solution.sound_up_to_gaps)
        text += "Up to there it has no dead end: the player can always get to a win, or to a line above.\n";
    if (!solution.gaps.empty())
        text += "To search past such a line, assume that its puzzle can be solved (--assume).\n";
    if (!solution.dead_end_play.empty()) text += "A player can get where the game cannot be won.\n";
    if (!solution.walkthrough.empty()) text += "The game can be won, but it is not proved that it always can.\n";
    return text;
}

}  // namespace

std::string_view name_of(Solution::Verdict verdict) {
    constexpr std::array<std::string_view, 4> names{"solvable", "dead_end", "unwinnable", "unknown"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string solution_json(const Solution& solution) {
    nlohmann::ordered_json json{{"verdict", name_of(solution.verdict)}, {"states", solution.states}};
    if (!solution.fatal_action.empty()) json["action"] = solution.fatal_action;
    if (!solution.explanation.empty()) json.update(json_of(solution.explanation[0]));
    for (std::size_t i = 1; i < solution.explanation.size(); ++i)
        json["changes"].push_back(json_of(solution.explanation[i]));
    if (solution.lost_puzzle) json["lost_puzzle"] = json_of(*solution.lost_puzzle);
    for (const Diagnostic& gap : solution.gaps) json["gaps"].push_back(json_of(gap));
    if (!solution.gaps.empty()) {
        json["rooms_searched"] = solution.rooms_searched;
        json["sound_up_to_gaps"] = solution.sound_up_to_gaps;
    }
    for (const Diagnostic& assumed : solution.assumptions) json["assumptions"].push_back(json_of(assumed));
    if (solution.verdict == Solution::Verdict::unknown && !solution.walkthrough.empty()) json["winnable"] = true;
    if (solution.verdict != Solution::Verdict::unknown) {
        json["winnable"] = solution.verdict != Solution::Verdict::unwinnable;
        constexpr double exact = 1e15;
        json["states_covered"] = solution.states_covered;
        if (solution.states_covered < exact)
            json["states_covered"] = static_cast<std::int64_t>(solution.states_covered);
        if (solution.reads_profile) json["reads_profile"] = true;
        json["unreachable"] = solution.unreachable;
        json["unreachable_complete"] = solution.unreachable_complete;
    }
    for (const Diagnostic& error : solution.script_errors) json["script_errors"].push_back(json_of(error));
    json["seconds"] = std::round(solution.seconds * 1000) / 1000;
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string solution_text(const Solution& solution) {
    std::string text;
    for (const Diagnostic& error : solution.script_errors) text += line_of(error, "warning");
    for (const Diagnostic& note : solution.explanation) {
        const bool first = &note == solution.explanation.data();
        text += line_of(note, !first ? "note" : solution.dead_end_play.empty() ? "unknown" : "error");
    }
    if (solution.lost_puzzle) text += line_of(*solution.lost_puzzle, "note");
    for (const Diagnostic& gap : solution.gaps) {
        if (gap.text() != solution.explanation[0].text()) text += line_of(gap, "unknown");
    }
    for (const Diagnostic& assumed : solution.assumptions) text += line_of(assumed, "assumed");
    return text + verdict_text(solution);
}

std::string verdict_text(const Solution& solution) {
    using Verdict = Solution::Verdict;
    if (solution.verdict == Verdict::unknown) return partial_answer(solution);
    std::string text;
    for (const auto& [group, names] : solution.unreachable) {
        if (!names.empty()) text += fmt::format("No play reaches these {}: {}.\n", group, join(names, ", "));
    }
    if (!solution.unreachable_complete) text += "Which items and options can be reached could not be worked out.\n";
    if (solution.reads_profile)
        text += "This holds for a new profile. A player who has played before may fare differently.\n";
    if (!solution.assumptions.empty()) text += "This verdict rests on the assumptions above.\n";
    if (solution.verdict == Verdict::solvable) text += "The game can always be finished.\n";
    if (solution.verdict == Verdict::dead_end) text += "The game can be won, but a player can get where it cannot.\n";
    if (solution.verdict == Verdict::unwinnable) text += "No win is possible from the start.\n";
    return text;
}

}  // namespace dogear
