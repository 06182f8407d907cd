#include "content/files/installed_mods.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "content/files/layer_root.hpp"
#include "content/files/mod_names.hpp"

namespace dogear {
namespace {

namespace fs = std::filesystem;

std::vector<InstalledMod> in_dependency_order(std::vector<InstalledMod> mods) {
    std::vector<InstalledMod> ordered;
    std::vector<bool> reached(mods.size());
    const std::function<void(std::size_t)> take = [&](std::size_t index) {
        if (reached[index]) return;
        reached[index] = true;
        for (const Mod::Need& need : mods[index].mod.needs) {
            for (std::size_t other = 0; other < mods.size(); ++other) {
                if (!reached[other] && mods[other].mod.is_called(need.name)) take(other);
            }
        }
        ordered.push_back(std::move(mods[index]));
    };
    for (std::size_t index = 0; index < mods.size(); ++index) take(index);
    return ordered;
}

// A zip of a mod's contents, unzipped straight into the mods folder, makes that folder itself a mod.
bool holds_a_loose_mod(const fs::path& folder) {
    std::error_code absent;
    if (!fs::exists(folder / "mod.json", absent) && !fs::exists(folder / "game", absent)) return false;
    try {
        return fs::equivalent(open_layer(folder.string()).folder, folder, absent);
    } catch (const LocatedError&) {
        return false;
    }
}

std::vector<fs::path> possible_mods(const fs::path& folder) {
    const bool loose = holds_a_loose_mod(folder);
    std::vector<fs::path> paths;
    if (loose) paths.push_back(folder);
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable), end; entry != end; entry.increment(unreadable)) {
        const std::string name = entry->path().filename().string();
        const bool is_loose_part = loose && (name == "game" || name == "assets" || name == "mod.json");
        if (!is_loose_part && !is_system_file(name)) paths.push_back(entry->path());
    }
    std::ranges::sort(paths);
    return paths;
}

InstalledMod inspect_installed(const fs::path& place) {
    const std::string path = place.string();
    std::error_code unreadable;
    const std::string name = (fs::is_directory(place, unreadable) ? place.filename() : place.stem()).string();
    InstalledMod installed{.path = path, .mod = mod_without_manifest({.name = repair_utf8(name), .path = path})};
    try {
        installed.mod = read_mod(open_mod_layer(path));
    } catch (const LocatedError& error) {
        const Diagnostic& why = error.diagnostic;
        const std::string inner = fs::path(why.file).lexically_relative(place).generic_string();
        installed.error = why.file == path ? why.message : fmt::format("{}:{}: {}", inner, why.line, why.message);
    }
    return installed;
}

}  // namespace

std::vector<InstalledMod> mods_in(const std::string& folder) {
    std::vector<InstalledMod> unusable;
    std::vector<Mod> usable;
    for (const fs::path& path : possible_mods(folder)) {
        InstalledMod installed = inspect_installed(path);
        if (installed.error.empty()) {
            usable.push_back(std::move(installed.mod));
        } else {
            unusable.push_back(std::move(installed));
        }
    }
    std::vector<InstalledMod> mods;
    for (const std::vector<std::size_t>& copies : group_copies(usable)) {
        mods.push_back({.path = usable[copies[0]].path, .mod = usable[copies[0]]});
        for (const std::size_t other : std::span(copies).subspan(1)) mods.back().copies.push_back(usable[other]);
    }
    mods = in_dependency_order(std::move(mods));
    mods.insert(mods.end(), unusable.begin(), unusable.end());
    return mods;
}

const InstalledMod* find_installed(const std::vector<InstalledMod>& mods, const std::string& entry) {
    // From the surest match to the least sure. A file that cannot be used never hides a mod that can.
    const std::function<bool(const Mod&)> tests[] = {
        [&](const Mod& mod) { return mod.name == entry; },
        [&](const Mod& mod) { return mod.id == entry; },
        [&](const Mod& mod) { return is_same_name(mod.name, entry); },
        [&](const Mod& mod) { return mod.is_called(entry); },
    };
    for (const bool usable : {true, false}) {
        for (const auto& matches : tests) {
            std::vector<const InstalledMod*> found;
            for (const InstalledMod& one : mods) {
                if (one.error.empty() == usable && (matches(one.mod) || std::ranges::any_of(one.copies, matches)))
                    found.push_back(&one);
            }
            // Between two different mods there is no telling which was meant.
            if (!found.empty()) return found.size() == 1 || !usable ? found[0] : nullptr;
        }
    }
    return nullptr;
}

}  // namespace dogear
