// Keeps State::carried up to date, since play goes on while the mod that the data belongs to is switched off.
#include "state/carried.hpp"

#include <algorithm>

#include "sim/sim.hpp"

namespace dogear {

void drop_carried(Sim& sim, std::string_view path_start) {
    const Record& all = sim.now.carried.record();
    const auto first = all.lower_bound(path_start);
    if (first == all.end() || !first->first.starts_with(path_start)) return;
    Record kept = all;
    std::erase_if(kept, [&](const auto& entry) { return entry.first.starts_with(path_start); });
    sim.now.carried = std::move(kept);
}

void note_revisit(Sim& sim, ObjectId room) {
    const Record& all = sim.now.carried.record();
    if (all.empty()) return;
    const std::string start = sim.content.path(room) + ".";
    const Value* before = sim.now.carried.find(carried::revisited);
    List paths = before == nullptr ? List() : before->list();
    const std::size_t known = paths.size();
    for (auto entry = all.lower_bound(start); entry != all.end() && entry->first.starts_with(start); ++entry) {
        const bool of_a_child = entry->first.find('.', start.size()) != std::string::npos;
        if (!of_a_child && std::ranges::find(paths, Value(entry->first)) == paths.end())
            paths.emplace_back(entry->first);
    }
    if (paths.size() > known) sim.now.carried.exchange(carried::revisited, std::move(paths));
}

}  // namespace dogear
