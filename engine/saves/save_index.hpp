// The headers of all the saves in a folder. Other programs may write there too, so it is refreshed before each use; a
// file is read again only if it has changed.
#pragma once

#include "saves/save_history.hpp"

namespace dogear {

class SaveIndex {
public:
    // Throws an Error if the folder cannot be listed.
    void refresh(Disk& disk, std::string_view game);

    // By slot. A slot with no file is not here.
    const std::map<std::string, EarlierSave>& saves() const { return saves_; }
    // Null unless that slot holds a save that can be loaded.
    const SaveHeader* header(const std::string& slot) const;
    // The highest numbers that are in use, or 0.
    std::int64_t last_sequence() const { return last_sequence_; }
    std::int64_t last_playthrough() const { return last_playthrough_; }

private:
    std::map<std::string, EarlierSave> saves_;
    std::int64_t last_sequence_ = 0;
    std::int64_t last_playthrough_ = 0;
};

}  // namespace dogear
