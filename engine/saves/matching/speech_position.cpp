#include "saves/matching/speech_position.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace dogear {
namespace {

constexpr std::int64_t neighbours = 8;
constexpr std::int64_t unmatched = -1;

std::string short_hash(const Instruction& line) {
    return fmt::format("{:08x}", stable_hash(line.speech->wording.text()) >> 32U);
}

// From 0, the same, to 1.
double share_changed(std::string_view a, std::string_view b) {
    const std::size_t compared = std::clamp<std::size_t>(std::max(a.size(), b.size()), 1, edit_distance_reach);
    return static_cast<double>(edit_distance(a, b)) / static_cast<double>(compared);
}

// For each remembered line, where it is now: the longest common subsequence, and of those the one that moved least.
std::vector<std::int64_t> align(const SpeechPosition& position, const std::vector<std::string>& lines) {
    const std::size_t rows = position.around.size();
    std::vector<std::vector<std::int64_t>> best(rows + 1, std::vector<std::int64_t>(lines.size() + 1));
    const auto paired = [&](std::size_t i, std::size_t j) -> std::int64_t {
        constexpr std::int64_t a_match = std::int64_t{1} << 40;
        const std::int64_t was = position.first + static_cast<std::int64_t>(i);
        // Of two lines that changed places, the one being spoken is the one to follow.
        const std::int64_t worth =
            a_match + (was == position.line ? a_match / 2 : 0) - std::abs(was - static_cast<std::int64_t>(j));
        return position.around[i] == lines[j] ? best[i + 1][j + 1] + worth : 0;
    };
    for (std::size_t i = rows; i-- > 0;) {
        for (std::size_t j = lines.size(); j-- > 0;)
            best[i][j] = std::max({paired(i, j), best[i + 1][j], best[i][j + 1]});
    }
    std::vector<std::int64_t> now(rows, unmatched);
    for (std::size_t i = 0, j = 0; i < rows && j < lines.size() && best[i][j] > 0;) {
        if (best[i][j] == paired(i, j)) {
            now[i++] = static_cast<std::int64_t>(j++);
        } else {
            ++(best[i][j] == best[i + 1][j] ? i : j);
        }
    }
    return now;
}

}  // namespace

std::pair<std::uint32_t, std::uint32_t> speech_run(const Routine& routine, std::int64_t logic) {
    const auto logic_of = [](const Instruction& one) { return std::int64_t{one.logic}; };
    const auto first = std::ranges::lower_bound(routine.code, logic, {}, logic_of) - routine.code.begin();
    const auto end = std::ranges::upper_bound(routine.code, logic, {}, logic_of) - routine.code.begin();
    if (first == end) fail("has no position {}", logic);
    return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(end - 1)};
}

SpeechPosition speech_position(const Routine& routine, std::uint32_t instruction) {
    const auto [start, end] = speech_run(routine, routine.code[instruction].logic);
    SpeechPosition position;
    position.line = instruction - start;
    position.first = std::max<std::int64_t>(0, position.line - neighbours);
    for (std::int64_t i = start + position.first; i < end && i <= instruction + neighbours; ++i) {
        position.around.push_back(short_hash(routine.code[static_cast<std::size_t>(i)]));
    }
    return position;
}

FoundLine find_line(const Routine& routine, std::int64_t logic, const SpeechPosition& position,
                    std::string_view old_wording) {
    const auto run = speech_run(routine, logic);
    const std::int64_t count = run.second - run.first;
    const auto size = static_cast<std::int64_t>(position.around.size());
    if (position.first < 0 || position.line < position.first || position.line > limit::saved_lines ||
        position.line >= position.first + size || size > 2 * neighbours + 1) {
        fail("is at an impossible line of speech");
    }
    const auto instruction = [&](std::int64_t line) { return run.first + static_cast<std::uint32_t>(line); };
    if (position.line < count && speech_position(routine, instruction(position.line)).around == position.around)
        return {instruction(position.line)};

    std::vector<std::string> lines;
    for (std::uint32_t i = run.first; i < run.second; ++i) lines.push_back(short_hash(routine.code[i]));
    const std::vector<std::int64_t> aligned = align(position, lines);
    const auto now = [&](std::int64_t i) { return aligned[static_cast<std::size_t>(i)]; };
    const std::int64_t own = position.line - position.first;
    if (now(own) != unmatched) return {instruction(now(own))};

    // It was reworded or removed. Look between the nearest neighbours that are still there.
    std::int64_t before = own;
    std::int64_t after = own;
    while (before >= 0 && now(before) == unmatched) --before;
    while (after < size && now(after) == unmatched) ++after;
    const std::int64_t low = before >= 0 ? now(before) + 1 : 0;
    const std::int64_t high = after < size ? now(after) : count;
    std::int64_t closest = unmatched;
    constexpr double unrelated = 0.5;
    double least = unrelated;
    for (std::int64_t line = low; line < high; ++line) {
        const double changed = share_changed(old_wording, routine.code[instruction(line)].speech->wording.text());
        if (changed >= least) continue;
        least = changed;
        closest = line;
    }
    if (closest != unmatched) return {instruction(closest)};
    const std::int64_t in_its_place = low + (before >= 0 ? own - before - 1 : position.line);
    return {instruction(std::min(in_its_place, high)), in_its_place >= high};
}

}  // namespace dogear
