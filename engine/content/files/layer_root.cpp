#include "content/files/layer_root.hpp"

#include <algorithm>
#include <vector>

#include "base/diagnostic.hpp"
#include "content/kind.hpp"

namespace dogear {
namespace {

// Whether a folder called "game" is a whole project, and not a project's folder of data files.
bool is_whole_project(const Listing& names) {
    return std::ranges::none_of(names, is_game_data) &&
           (names.contains("game/") || names.contains("assets/") || names.contains("mod.json"));
}

bool is_layer_root(const ListFolder& list, const std::string& folder) {
    const Listing names = list(folder);
    return names.contains("mod.json") || names.contains("assets/") ||
           (names.contains("game/") && !is_whole_project(list(folder + "game/")));
}

}  // namespace

bool is_system_file(std::string_view name) {
    return name.starts_with('.') || name == "__MACOSX" || name == "Thumbs.db" || name == "desktop.ini";
}

bool belongs_in_game_folder(std::string_view name) {
    return name == "languages/" || (name.ends_with('/') && group_in(Kind::game, name.substr(0, name.size() - 1)));
}

bool is_game_data(std::string_view name) {
    return name == "game.json" || name == "game.script" || belongs_in_game_folder(name);
}

std::string find_layer_root(const ListFolder& list) {
    constexpr int most_wrappers = 8;
    if (is_layer_root(list, "")) return "";
    std::string folder;
    for (int depth = 0; depth < most_wrappers; ++depth) {
        std::vector<std::string> inner;
        std::vector<std::string> roots;
        for (const std::string& name : list(folder)) {
            if (!name.ends_with('/')) continue;
            inner.push_back(folder + name);
            if (is_layer_root(list, inner.back())) roots.push_back(inner.back());
        }
        if (roots.size() > 1) fail("this holds more than one game or mod, such as '{}' and '{}'", roots[0], roots[1]);
        if (roots.size() == 1) return roots[0];
        // Only a folder that is alone is a wrapper, so a wrong path never starts a search of the whole disk.
        if (inner.size() != 1) break;
        folder = inner[0];
    }
    return "";
}

}  // namespace dogear
