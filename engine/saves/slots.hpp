// The file names of save slots, and a description of what is in one, found without reading the whole save.
#pragma once

#include "platform/disk.hpp"
#include "saves/header.hpp"

namespace dogear {

struct SlotInfo {
    enum class Condition : std::uint8_t { empty, sound, damaged, foreign };
    std::string slot;  // "1", "quick", "auto", or an earlier moment such as "earlier_12_room"
    Condition condition = Condition::empty;
    std::string why;          // it is damaged or foreign
    bool has_backup = false;  // set for a damaged slot, or one whose file is missing. Its header is then the backup's
    SaveHeader header;
    Disk::Stamp stamp;

    bool loadable() const { return condition == Condition::sound || has_backup; }
};

std::string slot_file(const std::string& slot);
std::string thumbnail_file(const std::string& slot);
// The slot that a file, or its backup, belongs to; or "".
std::string slot_of_file(std::string_view name);

// Looks at the file's start and end, so damage in the middle is found only by loading it.
SlotInfo inspect_slot(Disk& disk, const std::string& slot, std::string_view game);

}  // namespace dogear
