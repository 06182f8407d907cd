// Matches the paths in a save to today's objects and properties, following the game's `renamed` table.
#include "saves/matching/save_matcher.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "saves/format/saved_values.hpp"

namespace dogear {

SaveMatcher::SaveMatcher(const Content& game, const Source& source, const SaveHeader& header, Diagnostics& notes)
    : content(game), source_(source), notes_(notes) {
    for (const auto& [old_path, field] : content.default_value(ObjectId::game, Key::renamed).record())
        renames_[old_path] = field.value.text();
    for (const std::string& done : header.renamed) renames_.erase(done);
}

// A room's children are matched by id alone, so that a prop can become a hotspot.
ObjectId SaveMatcher::object_here(std::string_view path) const {
    const ObjectId found = content.at_path(path);
    if (found != ObjectId::none) return found;
    const auto words = split(path, '.');
    if (words.size() != 4 || words[0] != "rooms" || !group_in(Kind::room, words[2])) return ObjectId::none;
    const ObjectId room = content.find(Kind::room, words[1]);
    return room == ObjectId::none ? room : content.child(room, words[3]);
}

bool SaveMatcher::exists(std::string_view path) const {
    if (object_here(path) != ObjectId::none) return true;
    // Or else it is an object, a property, then any fields.
    for (std::size_t dot = path.find('.'); dot != std::string_view::npos; dot = path.find('.', dot + 1)) {
        const ObjectId holder = object_here(path.substr(0, dot));
        const std::vector<std::string_view> words = split(path.substr(dot + 1), '.');
        const Key key = holder == ObjectId::none || words.empty() ? Key::none : key_of(holder, words[0]);
        if (key == Key::none) continue;
        const Value* part = &content.default_value(holder, key);
        for (const std::string_view field : std::span(words).subspan(1))
            part = part != nullptr && part->is(Value::Type::record) ? part->find(field) : nullptr;
        if (part != nullptr) return true;
    }
    return false;
}

// The longest old path that fits wins. Renames of renames are followed until they reach something.
std::string SaveMatcher::current_path(std::string_view old_path) const {
    std::string path(old_path);
    for (std::size_t round = 0; round < std::min<std::size_t>(renames_.size(), limit::nesting); ++round) {
        std::size_t end = path.size();
        while (end != std::string::npos && end > 0 && !renames_.contains(std::string_view(path).substr(0, end)))
            end = path.rfind('.', end - 1);
        if (end == std::string::npos || end == 0) break;
        path = renames_.find(std::string_view(path).substr(0, end))->second + path.substr(end);
        if (exists(path)) break;
    }
    return path;
}

ObjectId SaveMatcher::object_at(std::string_view old_path) const {
    return has_renames() ? object_here(current_path(old_path)) : object_here(old_path);
}

Key SaveMatcher::key_of(ObjectId id, std::string_view saved_name) const {
    const bool extra = saved_name.starts_with('@');
    if (!extra) {
        const Key custom = content.custom_key(saved_name);
        if (custom != Key::none && find_property_value(content[id].defaults, custom) != nullptr) return custom;
    }
    const Key key = built_in_key(saved_name.substr(extra ? 1 : 0));
    if (key == Key::none || !property(key).belongs_to(content[id].kind) || !property(key).saved()) return Key::none;
    return saved_as_extra(content[id].kind, key) == extra ? key : Key::none;
}

std::pair<ObjectId, Key> SaveMatcher::property_at(std::string_view old_path) const {
    const std::string path = current_path(old_path);
    const std::size_t dot = path.rfind('.');
    const ObjectId id = dot == std::string::npos ? ObjectId::none : object_here(std::string_view(path).substr(0, dot));
    if (id == ObjectId::none || (id == ObjectId::profile) != for_profile) return {ObjectId::none, Key::none};
    return {id, key_of(id, std::string_view(path).substr(dot + 1))};
}

void SaveMatcher::report_unused(std::string_view path, std::string_view why) {
    warn(path, fmt::format("not used: {} {}", path, why));
}

void SaveMatcher::warn(std::string_view path, std::string message) {
    if (!noted_.emplace(path).second) return;
    notes_.emplace_back(SourceLocation{&source_, static_cast<std::uint32_t>(offset)}, std::move(message),
                        Severity::warning);
}

}  // namespace dogear
