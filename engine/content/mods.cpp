#include "content/mods.hpp"

#include <algorithm>
#include <filesystem>

#include "base/json_tree.hpp"
#include "base/text.hpp"

namespace dogear {
namespace {

void read_manifest(Mod& mod) {
    require_utf8(*mod.manifest);
    const Json json = read_json_tree(*mod.manifest);
    for (const Json& field : json.fields()) {
        if (field.key == "name") {
            mod.name = field.text();
        } else if (field.key == "version") {
            mod.version = field.text();
        } else if (field.key == "description") {
            mod.description = field.text();
        } else if (field.key == "needs") {
            for (const Json& need : field.entries()) mod.needs.push_back({need.text(), need.where});
        } else if (field.key != "$schema") {
            constexpr std::string_view keys[] = {"name", "version", "description", "needs"};
            refuse_unknown(field.key_where, fmt::format("unknown key '{}' for a mod", field.key), field.key, keys);
        }
    }
}

std::vector<InstalledMod> needs_first(std::vector<InstalledMod> mods) {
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

}  // namespace

Mod read_mod(const Layer& layer) {
    Mod mod{.id = layer.name};
    if (layer.sizes.contains("mod.json")) {
        mod.manifest = layer.source("mod.json");
        read_manifest(mod);
    }
    if (mod.name.empty()) mod.name = mod.id;
    return mod;
}

void check_needs(const GameFiles& files, std::string_view game_id, Diagnostics& diagnostics) {
    std::vector<Mod> mods;
    for (const Layer& layer : std::span(files.layers()).subspan(1)) {
        if (!collect(diagnostics, [&] { mods.push_back(read_mod(layer)); })) mods.push_back({.id = layer.name});
    }
    std::vector<std::string_view> names{game_id};
    for (const Mod& mod : mods) names.insert(names.end(), {mod.name, mod.id});
    for (auto mod = mods.begin(); mod != mods.end(); ++mod) {
        for (const Mod::Need& need : mod->needs) {
            const auto found = std::ranges::find_if(mods, [&](const Mod& other) { return other.is_called(need.name); });
            if (need.name == game_id || found < mod) continue;
            const std::string cause = found == mods.end() ? "is neither this game nor a mod that is switched on"
                                                          : "must come before it in the list of mods";
            diagnostics.emplace_back(need.where, fmt::format("'{}' needs '{}', which {}", mod->name, need.name, cause));
            if (found == mods.end())
                diagnostics.back().suggest(closest_name(need.name, names), range_of_name(need.where, need.name));
        }
    }
}

std::vector<InstalledMod> mods_in(const std::string& folder) {
    namespace fs = std::filesystem;
    std::vector<InstalledMod> mods;
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable), end; entry != end; entry.increment(unreadable)) {
        const fs::path& path = entry->path();
        const bool is_folder = entry->is_directory(unreadable);
        if (path.filename().native().starts_with('.') || !(is_folder || path.extension() == ".zip")) continue;
        const std::string id = is_folder ? path.filename() : path.stem();
        InstalledMod installed{.path = path, .mod = {.id = id, .name = id}};
        try {
            const Layer layer = open_layer(path);
            if (layer.sizes.empty()) continue;
            installed.mod = read_mod(layer);
        } catch (const Refusal& refusal) {
            installed.trouble = refusal.what();
        }
        mods.push_back(std::move(installed));
    }
    std::ranges::sort(mods, {}, &InstalledMod::path);
    return needs_first(std::move(mods));
}

}  // namespace dogear
