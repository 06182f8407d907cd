// Reports file names whose letter case would work on one operating system and not on another.
#include "base/text.hpp"
#include "check/check_context.hpp"
#include "content/screens/screen_files.hpp"

namespace dogear {
namespace {

// The spelling that the engine expects, in which only the id and any subfolders keep their capitals. Returns "" if no
// spelling is read.
std::string proper_case(const std::string& path) {
    const std::string lower = lower_case(path);
    if (lower == "game/game.json" || lower == "game/game.script" || lower == styles_file) return lower;
    const auto parts = split(lower, '/');
    if (parts.size() < 3 || parts[0] != "game") return "";
    const bool is_read = parts[1] == "languages" ? lower.ends_with(".po") && parts.size() == 3
                         : parts[1] == "scripts"
                             ? lower.ends_with(".script")
                             : (group_in(Kind::game, parts[1]) || lower.starts_with(interface_folder)) &&
                                   (lower.ends_with(".json") || lower.ends_with(".script"));
    if (!is_read) return "";
    const std::size_t id = parts[0].size() + 1 + parts[1].size();
    const std::size_t extension = lower.rfind('.');
    return lower.substr(0, id) + path.substr(id, extension - id) + lower.substr(extension);
}

}  // namespace

void check_file_names(CheckContext& context) {
    std::set<std::string> miscased;
    Diagnostics found;
    const auto wrong_case = [&](const std::string& file, std::string_view proper) {
        miscased.insert(file);
        found.emplace_back(file, "this name is in the wrong letter case", Severity::recoverable_error).suggest(proper);
    };
    ByName<std::string_view> by_lower_case;
    for (const Layer& layer : context.content.files->layers()) {
        for (std::string name : layer.top_names) {
            if (name.ends_with('/')) name.pop_back();
            const std::string lower = lower_case(name);
            if (name != lower && (lower == "game" || lower == "assets" || lower == "mod.json"))
                wrong_case(layer.prefix + name, lower);
        }
        for (const auto& file : layer.sizes) by_lower_case.emplace(lower_case(file.first), file.first);
        for (const auto& file : layer.sizes) {
            const std::string& path = file.first;
            const std::string proper = proper_case(path);
            const std::string_view first = by_lower_case.at(lower_case(path));
            const std::string stem = path.substr(0, path.rfind('.'));
            const auto data =
                path.ends_with(".script") ? by_lower_case.find(lower_case(stem) + ".json") : by_lower_case.end();
            if (!proper.empty() && proper != path) {
                wrong_case(layer.prefix + path, proper);
            } else if (data != by_lower_case.end() && context.content.files->holder(stem + ".json") == nullptr) {
                wrong_case(layer.prefix + path, std::string(data->second.substr(0, stem.size())) + ".script");
            } else if (first != path) {
                found.emplace_back(layer.prefix + path,
                                   fmt::format("this name differs from '{}' only in letter case", first),
                                   Severity::warning);
            }
        }
    }
    // Whatever loading reported about these files is only a result of the wrong case.
    std::erase_if(context.diagnostics, [&](const Diagnostic& one) { return miscased.contains(one.file); });
    context.diagnostics.insert(context.diagnostics.end(), found.begin(), found.end());
}

}  // namespace dogear
