#include "saves/save_index.hpp"

#include <algorithm>

namespace dogear {
namespace {

bool is_current(const EarlierSave& known, Disk& disk) {
    if (known.condition != SlotInfo::Condition::sound) return false;
    // An earlier moment is never written twice.
    return known.reason != KeepReason::found || disk.stamp(slot_file(known.slot)) == known.stamp;
}

}  // namespace

void SaveIndex::refresh(Disk& disk, std::string_view game) {
    const std::vector<std::string> names = disk.list();
    std::map<std::string, EarlierSave> known = std::move(saves_);
    saves_.clear();
    last_sequence_ = last_playthrough_ = 0;
    for (const std::string& name : names) {
        const std::string slot = slot_of_file(name);
        if (slot.empty() || saves_.contains(slot)) continue;
        auto entry = known.extract(slot);
        const EarlierSave& save = entry && is_current(entry.mapped(), disk)
                                      ? saves_.insert(std::move(entry)).position->second
                                      : saves_[slot] = as_earlier(inspect_slot(disk, slot, game));
        last_sequence_ = std::max({last_sequence_, save.number, save.header.sequence});
        if (save.loadable()) last_playthrough_ = std::max(last_playthrough_, save.header.playthrough);
    }
}

const SaveHeader* SaveIndex::header(const std::string& slot) const {
    const auto found = saves_.find(slot);
    return found != saves_.end() && found->second.loadable() ? &found->second.header : nullptr;
}

}  // namespace dogear
