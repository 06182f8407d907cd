#include "editor/files/watch.hpp"

#include <algorithm>
#include <chrono>

namespace dogear::editor {
namespace {

using namespace std::chrono_literals;

bool is_litter(std::string_view path) {
    const auto ends = [&](std::string_view ending) { return path.ends_with(ending); };
    if (path.starts_with("game/")) return !ends(".json") && !ends(".script") && !ends(".po");
    return ends("~") || ends("#") || ends(".tmp") || ends(".bak") || ends(".part");
}

// Editors empty a file, or move it away, just before they write it. Loading that would end the scripts in it.
bool looks_half_saved(const Stamps& before, const Stamps& now) {
    return std::ranges::any_of(changed_files(before, now), [&](const auto& file) {
        const auto found = now.find(file);
        return found == now.end() || found->second.size == 0;
    });
}

Stamps at_rest(const Folders& folders, const Stamps& known, Stamps now) {
    // A file that never stops changing must not hide the others.
    for (int look = 0; look < 10; ++look) {
        std::this_thread::sleep_for(8ms);
        const Stamps earlier = std::exchange(now, stamp_files(folders));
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

Stamps stamp_files(const Folders& folders) {
    Stamps stamps;
    for (std::size_t index = 0; index < folders.size(); ++index) {
        if (folders[index].empty()) continue;
        try {
            const auto disk = folder_disk(folders[index]);
            for (const auto& file : open_layer(folders[index]).sizes) {
                if (is_litter(file.first)) continue;
                if (const auto stamp = disk->stamp(file.first)) stamps[{index, file.first}] = *stamp;
            }
        } catch (const std::runtime_error&) {
            stamps[{index, ""}] = {};  // a change like any other: loading will say what is wrong
        }
    }
    return stamps;
}

std::vector<Stamps::key_type> changed_files(const Stamps& before, const Stamps& now) {
    std::vector<Stamps::key_type> changed;
    for (const auto& [file, stamp] : now) {
        const auto old = before.find(file);
        if (old == before.end() || old->second != stamp) changed.push_back(file);
    }
    for (const auto& old : before) {
        if (!now.contains(old.first)) changed.push_back(old.first);
    }
    return changed;
}

Watch::Watch(Folders folders, Stamps known, std::function<void()> ring)
    : thread_([folders = std::move(folders), known = std::move(known),
               ring = std::move(ring)](const std::stop_token& stop) mutable {
          auto quickest = std::chrono::steady_clock::duration::max();  // slower looks only show a busy machine
          while (!stop.stop_requested()) {
              const auto began = std::chrono::steady_clock::now();
              Stamps now = stamp_files(folders);
              quickest = std::min(quickest, std::chrono::steady_clock::now() - began);
              if (now != known) {
                  known = at_rest(folders, known, std::move(now));
                  ring();
              }
              // In a large game, looking takes about a tenth of one core.
              const auto rest = std::chrono::ceil<std::chrono::milliseconds>(quickest * 9);
              std::this_thread::sleep_for(std::clamp(rest, 25ms, 500ms));
          }
      }) {}

}  // namespace dogear::editor
