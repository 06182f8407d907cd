// The files of engine/screens, which are compiled into the program.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "base/diagnostic.hpp"

namespace dogear {

struct BuiltInFile {
    std::string_view path;  // where a game would put its own, such as "game/interface/pause.json"
    std::string_view text;
};
// Sorted by path.
std::span<const BuiltInFile> built_in_files();

// Whether the engine has a screen of this id.
inline bool is_built_in_screen(std::string_view id) {
    const std::string name = fmt::format("/{}.json", id);
    return std::ranges::any_of(built_in_files(), [&](const BuiltInFile& file) {
        return file.path.starts_with("game/interface/") && file.path.ends_with(name);
    });
}

// What messages put before their paths.
constexpr std::string_view built_in_prefix = "(built in)/";
inline bool is_built_in(const Source& source) { return source.path().starts_with(built_in_prefix); }

}  // namespace dogear
