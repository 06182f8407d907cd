#include "editor/files/file_watcher.hpp"

#include <algorithm>
#include <chrono>

namespace dogear::editor {
namespace {

using namespace std::chrono_literals;

bool is_scratch_file(std::string_view path) {
    const auto ends = [&](std::string_view ending) { return path.ends_with(ending); };
    if (path.starts_with("game/")) return !ends(".json") && !ends(".script") && !ends(".po");
    return ends("~") || ends("#") || ends(".tmp") || ends(".bak") || ends(".part");
}

// Text editors empty a file, or move it away, just before they write it. Reloading at that moment would stop the
// running scripts that the file defines.
bool looks_half_saved(const FileStamps& before, const FileStamps& now) {
    return std::ranges::any_of(changed_files(before, now), [&](const auto& file) {
        const auto found = now.find(file);
        return found == now.end() || found->second.size == 0;
    });
}

FileStamps wait_until_stable(const Folders& folders, const FileStamps& known, FileStamps now) {
    // The wait is bounded, so that a file that never stops changing cannot hold up the others.
    for (int attempt = 0; attempt < 10; ++attempt) {
        std::this_thread::sleep_for(8ms);
        const FileStamps earlier = std::exchange(now, stamp_files(folders));
        if (now == earlier && !looks_half_saved(known, now)) break;
    }
    return now;
}

}  // namespace

Folders folders_of(const GameFiles& files) {
    Folders folders;
    for (const Layer& layer : files.layers()) folders.push_back(layer.folder);
    return folders;
}

FileStamps stamp_files(const Folders& folders) {
    FileStamps stamps;
    for (std::size_t index = 0; index < folders.size(); ++index) {
        if (folders[index].empty()) continue;
        try {
            const auto disk = folder_disk(folders[index]);
            for (const auto& file : open_layer(folders[index]).sizes) {
                if (is_scratch_file(file.first)) continue;
                if (const auto stamp = disk->stamp(file.first)) stamps[{index, file.first}] = *stamp;
            }
        } catch (const std::runtime_error&) {
            stamps[{index, ""}] = {};  // counts as a change, so that the reload reports the error
        }
    }
    return stamps;
}

std::vector<FileStamps::key_type> changed_files(const FileStamps& before, const FileStamps& now) {
    std::vector<FileStamps::key_type> changed;
    for (const auto& [file, stamp] : now) {
        const auto old = before.find(file);
        if (old == before.end() || old->second != stamp) changed.push_back(file);
    }
    for (const auto& old : before) {
        if (!now.contains(old.first)) changed.push_back(old.first);
    }
    return changed;
}

FileWatcher::FileWatcher(Folders folders, FileStamps known, std::function<void()> on_change)
    : thread_([folders = std::move(folders), known = std::move(known),
               on_change = std::move(on_change)](const std::stop_token& stop) mutable {
          // Pace by the fastest scan so far, since slower ones only mean that the machine is busy.
          auto quickest = std::chrono::steady_clock::duration::max();
          while (!stop.stop_requested()) {
              const auto began = std::chrono::steady_clock::now();
              FileStamps now = stamp_files(folders);
              quickest = std::min(quickest, std::chrono::steady_clock::now() - began);
              if (now != known) {
                  known = wait_until_stable(folders, known, std::move(now));
                  on_change();
              }
              // Sleep nine times as long as a scan takes, so that a large game costs about a tenth of one core.
              const auto rest = std::chrono::ceil<std::chrono::milliseconds>(quickest * 9);
              std::this_thread::sleep_for(std::clamp(rest, 25ms, 500ms));
          }
      }) {}

}  // namespace dogear::editor
