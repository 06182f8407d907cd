// Reads the author's custom properties: those under state, visit_state, globals and profile.
#include "content/loader/data_reader.hpp"

namespace dogear {
namespace {

void note_field_names(Content& content, const Value& value) {
    if (value.is(Value::Type::list)) {
        for (const Value& entry : value.list()) note_field_names(content, entry);
    } else if (value.is(Value::Type::record)) {
        for (const auto& [name, field] : value.record()) {
            content.field_names.insert(name);
            note_field_names(content, field.value);
        }
    }
}

}  // namespace

Key DataReader::declare_custom(Kind kind, const Json& field) {
    require_id(field);
    const Key built_in = built_in_key(field.key);
    if ((built_in != Key::none && among(kind, property(built_in).core)) || group_in(kind, field.key)) {
        fail_at(field.key_where, "'{}' is built in to every {}; give this property another name", field.key,
                singular(kind));
    }
    const auto first = static_cast<std::size_t>(Key::first_custom);
    const auto [place, is_new] =
        content_.custom_keys.try_emplace(field.key, static_cast<Key>(first + content_.custom_names.size()));
    if (is_new) {
        content_.custom_names.push_back(field.key);
        content_.custom_kinds.push_back(0);
    }
    content_.custom_kinds[static_cast<std::size_t>(place->second) - first] |= bit(kind);
    return place->second;
}

void DataReader::read_custom(ObjectId id, const Json& declarations, bool per_visit) {
    Object& object = content_.edit(id);
    for (const Json& field : declarations.fields()) {
        collect_errors(diagnostics_, [&] {
            const Key key = declare_custom(object.kind, field);
            if (find_property_value(object.defaults, key) != nullptr)
                fail_at(field.key_where, "'{}' is in both state and visit_state", field.key);
            Value default_value = field.value();
            if (default_value.depth() > limit::value_depth)
                fail_at(field.where, "this value is past the nesting limit of {} levels", limit::value_depth);
            note_field_names(content_, default_value);
            set(id, key, std::move(default_value));
            mention_key(Symbol::of(id, key), field, MentionRole::definition);
            mention_texts(id, key, field);
            if (per_visit) object.visit_keys.push_back(key);
        });
    }
}

}  // namespace dogear
