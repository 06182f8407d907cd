// Notices saved, added and removed files by looking at them again and again. That works the same on every system and
// file system, and however an editor saves.
#pragma once

#include <thread>

#include "content/game_files.hpp"
#include "saves/disk.hpp"

namespace dogear::editor {

// By layer, and path in it.
using Stamps = std::map<std::pair<std::size_t, std::string>, Disk::Stamp>;
// One for each layer: "" for a zip, which is not watched.
using Folders = std::vector<std::string>;

Folders folders_of(const GameFiles& files);
// Editors' backups and temporary files are left out.
Stamps stamp_files(const Folders& folders);
// Added, removed or changed.
std::vector<Stamps::key_type> changed_files(const Stamps& before, const Stamps& now);

// Calls `ring`, on a thread of its own, each time that the files have changed and come to rest.
class Watch {
public:
    Watch(Folders folders, Stamps known, std::function<void()> ring);

private:
    std::jthread thread_;
};

}  // namespace dogear::editor
