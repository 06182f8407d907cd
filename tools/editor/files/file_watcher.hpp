// Detects changed, added and removed files by polling. Polling works the same on every operating system and file
// system, and whichever way a text editor saves.
#pragma once

#include <thread>

#include "content/files/game_files.hpp"
#include "platform/disk.hpp"

namespace dogear::editor {

// The stamp of each watched file, keyed by its layer's index and its path in that layer.
using FileStamps = std::map<std::pair<std::size_t, std::string>, Disk::Stamp>;
// The folder of each layer. A zip has "", and is not watched.
using Folders = std::vector<std::string>;

Folders folders_of(const GameFiles& files);
// Stamps every file in the folders, except text editors' backups and temporary files.
FileStamps stamp_files(const Folders& folders);
// Lists the files that were added, removed or changed.
std::vector<FileStamps::key_type> changed_files(const FileStamps& before, const FileStamps& now);

// Calls `on_change`, on its own thread, each time that the files have changed and then stopped changing.
class FileWatcher {
public:
    FileWatcher(Folders folders, FileStamps known, std::function<void()> on_change);

private:
    std::jthread thread_;
};

}  // namespace dogear::editor
