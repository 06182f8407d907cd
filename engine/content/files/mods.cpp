#include "content/files/mods.hpp"

#include <algorithm>

#include "base/json_tree.hpp"
#include "base/text.hpp"
#include "content/files/mod_names.hpp"

namespace dogear {
namespace {

void read_manifest(Mod& mod) {
    require_utf8(*mod.manifest);
    const Json json = read_json_tree(*mod.manifest);
    for (const Json& field : json.fields()) {
        if (field.key == "name") {
            mod.has_own_name = !field.text().empty();
            if (mod.has_own_name) mod.name = field.text();
        } else if (field.key == "version") {
            mod.version = field.text();
        } else if (field.key == "description") {
            mod.description = field.text();
        } else if (field.key == "needs") {
            for (const Json& need : field.entries()) mod.needs.push_back({need.text(), need.where});
        } else if (field.key != "$schema") {
            constexpr std::string_view keys[] = {"name", "version", "description", "needs"};
            fail_unknown_name(field.key_where, fmt::format("unknown key '{}' for a mod", field.key), field.key, keys);
        }
    }
}

// The name of its folder or zip, less any version.
std::string plain_file_name(const Mod& mod) { return split_version(mod.id).name; }

}  // namespace

bool Mod::is_called(const std::string& wanted) const {
    return is_same_name(wanted, name) || is_same_name(split_version(wanted).name, plain_file_name(*this));
}

bool Mod::is_copy_of(const Mod& other) const {
    if (is_same_name(name, other.name)) return true;
    // A mod can gain its manifest in a later version.
    return has_own_name != other.has_own_name && is_same_name(plain_file_name(*this), plain_file_name(other));
}

Mod mod_without_manifest(const Layer& layer) {
    VersionedName named = split_version(layer.name);
    return {.id = layer.name,
            .path = layer.path,
            .name = std::move(named.name),
            .version = std::move(named.version),
            .is_folder = !layer.folder.empty()};
}

Mod read_mod(const Layer& layer) {
    Mod mod = mod_without_manifest(layer);
    if (layer.sizes.contains("mod.json")) {
        mod.manifest = layer.source("mod.json");
        read_manifest(mod);
    }
    return mod;
}

Mod read_mod_leniently(const Layer& layer) {
    try {
        return read_mod(layer);
    } catch (const LocatedError&) {
        return mod_without_manifest(layer);
    }
}

void check_needs(const GameFiles& files, std::string_view game_id, Diagnostics& diagnostics) {
    std::vector<Mod> mods;
    for (const Layer& layer : std::span(files.layers()).subspan(1)) {
        if (!collect_errors(diagnostics, [&] { mods.push_back(read_mod(layer)); }))
            mods.push_back(mod_without_manifest(layer));
    }
    std::vector<std::string_view> names{game_id};
    for (const Mod& mod : mods) names.insert(names.end(), {mod.name, mod.id});
    for (auto mod = mods.begin(); mod != mods.end(); ++mod) {
        for (const Mod::Need& need : mod->needs) {
            if (need.name == game_id) continue;
            const auto found = std::ranges::find_if(mods, [&](const Mod& other) { return other.is_called(need.name); });
            if (found < mod) continue;
            const std::string cause = found == mods.end() ? "is neither this game nor a mod that is switched on"
                                                          : "must come before it in the list of mods";
            diagnostics.emplace_back(need.where, fmt::format("'{}' needs '{}', which {}", mod->name, need.name, cause));
            if (found == mods.end())
                diagnostics.back().suggest(closest_name(need.name, names), range_of_name(need.where, need.name));
        }
    }
}

std::vector<std::vector<std::size_t>> group_copies(const std::vector<Mod>& mods) {
    std::vector<std::vector<std::size_t>> groups;
    for (std::size_t index = 0; index < mods.size(); ++index) {
        const auto is_copy = [&](std::size_t other) { return mods[index].is_copy_of(mods[other]); };
        const auto group =
            std::ranges::find_if(groups, [&](const auto& one) { return std::ranges::all_of(one, is_copy); });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(index);
    }
    for (std::vector<std::size_t>& group : groups) {
        std::ranges::stable_sort(group, [&](std::size_t a, std::size_t b) {
            if (is_older_version(mods[a].version, mods[b].version)) return false;
            return is_older_version(mods[b].version, mods[a].version) || (mods[a].is_folder && !mods[b].is_folder);
        });
    }
    return groups;
}

Diagnostic unused_copy(const Mod& unused, const Mod& used) {
    return {unused.path, fmt::format("this is another copy of the mod '{}'; only '{}' is used", used.name, used.path),
            Severity::warning};
}

}  // namespace dogear
