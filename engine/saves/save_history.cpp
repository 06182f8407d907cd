#include "saves/save_history.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

#include "base/limits.hpp"

namespace dogear {
namespace {

constexpr std::string_view earlier_prefix = "earlier_";
constexpr std::array<std::string_view, 6> reason_names{"room", "left", "replaced", "deleted", "ending", "found"};

using History = std::vector<const EarlierSave*>;  // newest first

// Whether the first has got further. Of two that are level, that is the later one.
bool is_further(const EarlierSave& one, const EarlierSave& other) {
    return std::pair(one.header.actions, one.number) > std::pair(other.header.actions, other.number);
}

// The furthest moment of each of the ten playthroughs that got furthest. These stay whatever else happens.
std::set<const EarlierSave*> furthest_moments(History history) {
    constexpr std::size_t most_playthroughs = 10;
    std::ranges::sort(history, [](const auto* one, const auto* other) { return is_further(*one, *other); });
    std::set<std::int64_t> playthroughs;
    std::set<const EarlierSave*> furthest;
    for (const EarlierSave* save : history) {
        if (furthest.size() < most_playthroughs && playthroughs.insert(save->header.playthrough).second)
            furthest.insert(save);
    }
    return furthest;
}

// A displaced game expires only once 20 later ones have each held about as much new play, or more. So the last 20
// always stay, and no number of slips with little or no play between them can push out an hour's work.
History expired_displaced(const History& displaced) {
    constexpr int kept_of_each_size = 20;
    constexpr std::array<std::int64_t, 4> sizes{0, 1, 10, 100};  // in actions
    std::array<int, sizes.size()> later_at_least{};
    History expired;
    for (const EarlierSave* save : displaced) {
        bool superseded = false;
        for (std::size_t i = 0; i < sizes.size() && save->header.new_actions >= sizes[i]; ++i)
            superseded = later_at_least[i]++ >= kept_of_each_size;
        if (superseded) expired.push_back(save);
    }
    return expired;
}

// The newest room changes all stay. Among the older ones, the first to go is the one that leaves the smallest gap for
// its age, so the gaps widen toward the past. A game with very large saves keeps fewer.
History expired_room_changes(History rooms) {
    if (rooms.empty()) return {};
    constexpr std::uint64_t budget = 64 * limit::mebibyte;
    const auto most = static_cast<std::size_t>(std::clamp<std::uint64_t>(budget / (rooms[0]->stamp.size + 1), 10, 40));
    const auto relative_gap = [&](std::size_t i) {
        return static_cast<double>(rooms[i - 1]->number - rooms[i + 1]->number) /
               static_cast<double>(rooms[0]->number - rooms[i]->number + 1);
    };
    History expired;
    while (rooms.size() > most) {
        std::size_t closest = most / 2;
        for (std::size_t i = closest; i + 1 < rooms.size(); ++i) {
            if (relative_gap(i) < relative_gap(closest)) closest = i;
        }
        expired.push_back(rooms[closest]);
        rooms.erase(rooms.begin() + static_cast<std::ptrdiff_t>(closest));
    }
    return expired;
}

}  // namespace

std::string_view name_of(KeepReason reason) { return reason_names.at(static_cast<std::size_t>(reason)); }

std::string earlier_slot(std::int64_t number, KeepReason reason) {
    return fmt::format("{}{}_{}", earlier_prefix, number, name_of(reason));
}

EarlierSave as_earlier(SlotInfo info) {
    EarlierSave save{std::move(info)};
    save.number = save.header.sequence;
    if (!save.slot.starts_with(earlier_prefix)) return save;
    std::int64_t number = 0;
    std::from_chars(save.slot.data() + earlier_prefix.size(), save.slot.data() + save.slot.size(), number);
    for (std::size_t i = 0; i < reason_names.size() && number > 0 && number < most_count * 2; ++i) {
        if (save.slot != earlier_slot(number, static_cast<KeepReason>(i))) continue;
        save.number = number;
        save.reason = static_cast<KeepReason>(i);
    }
    return save;
}

std::vector<std::string> expired_saves(History history) {
    std::erase_if(history, [](const auto* save) { return save->reason == KeepReason::found || !save->loadable(); });
    std::ranges::stable_sort(history, std::greater(), &EarlierSave::number);
    History rooms;
    History displaced;
    for (const EarlierSave* save : history) (save->reason == KeepReason::room ? rooms : displaced).push_back(save);
    const std::set<const EarlierSave*> furthest = furthest_moments(history);
    std::vector<std::string> slots;
    for (const History& expired : {expired_room_changes(rooms), expired_displaced(displaced)}) {
        for (const EarlierSave* save : expired) {
            if (!furthest.contains(save)) slots.push_back(save->slot);
        }
    }
    return slots;
}

void sort_by_playthrough(std::vector<EarlierSave>& history) {
    std::ranges::stable_sort(history, std::greater(), &EarlierSave::number);
    for (auto first = history.begin(); first != history.end();) {
        const auto last =
            std::stable_partition(first, history.end(), [playthrough = first->header.playthrough](const auto& save) {
                return save.header.playthrough == playthrough;
            });
        const auto furthest = std::min_element(first, last, is_further);
        std::rotate(first, furthest, furthest + 1);
        first = last;
    }
}

}  // namespace dogear
