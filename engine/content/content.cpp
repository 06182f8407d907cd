#include "content/content.hpp"

#include "content/files/game_files.hpp"

#include <algorithm>

#include "base/json_stream.hpp"
#include "base/text.hpp"

namespace dogear {
namespace {

ObjectId find_by_id(const Content& content, const std::vector<ObjectId>& sorted, std::string_view id) {
    const auto id_of = [&](ObjectId object) -> std::string_view { return content[object].id; };
    const auto found = std::ranges::lower_bound(sorted, id, {}, id_of);
    return found != sorted.end() && id_of(*found) == id ? *found : ObjectId::none;
}

}  // namespace

const Value* find_property_value(std::span<const PropertyValue> settings, Key key) {
    const auto found = std::ranges::lower_bound(settings, key, {}, &PropertyValue::key);
    return found != settings.end() && found->key == key ? &found->value : nullptr;
}

void put_property_value(std::vector<PropertyValue>& settings, Key key, Value value) {
    const auto place = std::ranges::lower_bound(settings, key, {}, &PropertyValue::key);
    if (place != settings.end() && place->key == key) {
        place->value = std::move(value);
    } else {
        settings.insert(place, {key, std::move(value)});
    }
}

ObjectId Content::child(ObjectId parent, std::string_view id) const {
    return find_by_id(*this, (*this)[parent].children_by_id, id);
}

ObjectId Content::child(ObjectId parent, Kind kind, std::string_view id) const {
    const ObjectId found = parent == ObjectId::game ? find_by_id(*this, all(kind), id) : child(parent, id);
    return found != ObjectId::none && (*this)[found].kind == kind ? found : ObjectId::none;
}

ObjectId Content::at_path(std::string_view path) const {
    for (const ObjectId single : {ObjectId::game, ObjectId::globals, ObjectId::profile}) {
        if (path == group_name((*this)[single].kind)) return single;
    }
    const auto words = split(path, '.');
    ObjectId found = words.size() % 2 == 0 ? ObjectId::game : ObjectId::none;
    for (std::size_t i = 0; i < words.size() && found != ObjectId::none; i += 2) {
        const auto kind = group_in((*this)[found].kind, words[i]);
        found = kind ? child(found, *kind, words[i + 1]) : ObjectId::none;
    }
    return found;
}

std::string Content::path(ObjectId id) const {
    const Object& object = (*this)[id];
    std::string path = object.parent == ObjectId::none ? "" : this->path(object.parent) + ".";
    path += group_name(object.kind);
    if (among(object.kind, kinds::named)) path.append(".").append(object.id);
    return path;
}

std::string Content::path(ObjectId id, Key key) const { return path(id).append(".").append(name_of(key)); }

std::string Content::json(const Value& value) const {
    std::string line;
    append_json(line, value, [this](std::string& out, ObjectId object) { append_json_text(out, path(object)); });
    return line;
}

std::string_view Content::name_of(Key key) const {
    if (!is_custom(key)) return property(key).name;
    return custom_names[static_cast<std::size_t>(key) - static_cast<std::size_t>(Key::first_custom)];
}

Key Content::custom_key(std::string_view name) const {
    const auto found = custom_keys.find(name);
    return found == custom_keys.end() ? Key::none : found->second;
}

Key Content::property_of(ObjectId id, Key built_in, Key custom) const {
    const Object& object = (*this)[id];
    if (custom != Key::none && find_property_value(object.defaults, custom) != nullptr) return custom;
    if (built_in == Key::none) return Key::none;
    const Property& row = property(built_in);
    return row.belongs_to(object.kind) && row.access != Access::inner ? built_in : Key::none;
}

Key Content::property_of(ObjectId id, std::string_view name) const {
    return property_of(id, built_in_key(name), custom_key(name));
}

const Value& Content::default_value(ObjectId id, Key key) const {
    const Value* set = find_property_value((*this)[id].defaults, key);
    return set != nullptr ? *set : property(key).default_value;
}

RoutineId Content::event(ObjectId id, std::string_view name) const {
    for (const Handler& handler : (*this)[id].handlers) {
        if (!handler.is_verb && handler.trigger == name) return handler.routine;
    }
    return RoutineId::none;
}

RoutineId Content::routine_named(std::string_view name) const {
    const auto found = routines_by_name.find(name);
    return found == routines_by_name.end() ? RoutineId::none : found->second;
}

std::optional<Point> Content::picture_size(const std::string& path) const {
    if (const Sheet* frames = sheet(path)) return frames->frame_size();
    return path.empty() ? std::nullopt : files->picture_size(path);
}

const Sheet* Content::sheet(std::string_view path) const {
    auto found = sheets.find(path);
    if (found == sheets.end() && path.ends_with(".json")) found = sheets.find(to_nfc(std::string(path)));
    return found == sheets.end() ? nullptr : &found->second;
}

}  // namespace dogear
