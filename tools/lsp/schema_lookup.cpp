#include "lsp/schema_lookup.hpp"

#include "authoring/schemas.hpp"
#include "base/text.hpp"
#include "content/kind.hpp"
#include "content/screens/screen_files.hpp"
#include "lsp/protocol.hpp"

namespace dogear::lsp {
namespace {

using Schemas = std::vector<const Message*>;

// Null if no schema is for that file.
const Message* schema_for(std::string_view file) {
    static const std::map<std::string, Message> all = [] {
        std::map<std::string, Message> parsed;
        for (const auto& [name, text] : json_schemas()) parsed[name.substr(0, name.find('.'))] = Message::parse(text);
        return parsed;
    }();
    const std::vector<std::string_view> parts = split(file, '/');
    if (file == "mod.json") return &all.at("mod");
    if (parts.size() < 2 || parts[0] != "game") return nullptr;
    const std::optional<Kind> kind = group_in(Kind::game, parts[1]);
    const auto found = all.find(std::string(kind ? singular(*kind) : parts[1].substr(0, parts[1].find('.'))));
    return found == all.end() ? nullptr : &found->second;
}

// Adds a schema, and all those that it is made of.
void add_alternatives(const Message& root, const Message& schema, Schemas& found) {
    if (!schema.is_object()) return;
    found.push_back(&schema);
    if (schema.contains("$ref"))
        add_alternatives(root, root.at(Message::json_pointer(schema["$ref"].get<std::string>().substr(1))), found);
    for (const char* key : {"allOf", "anyOf"}) {
        if (!schema.contains(key)) continue;
        for (const Message& part : schema[key]) add_alternatives(root, part, found);
    }
}

// The schemas of what these levels lead to.
Schemas schemas_at(std::string_view file, std::span<const JsonCursor::Level> levels) {
    const Message* root = schema_for(file);
    Schemas current;
    if (root != nullptr) add_alternatives(*root, *root, current);
    for (const JsonCursor::Level& level : levels) {
        for (const Message* schema : std::exchange(current, {})) {
            const char* otherwise = level.is_list ? "items" : "additionalProperties";
            if (!level.is_list && schema->contains("properties") && (*schema)["properties"].contains(level.key)) {
                add_alternatives(*root, (*schema)["properties"][level.key], current);
            } else if (schema->contains(otherwise)) {
                add_alternatives(*root, (*schema)[otherwise], current);
            }
        }
    }
    return current;
}

}  // namespace

std::map<std::string, std::string> keys_allowed(std::string_view file, const JsonCursor& cursor) {
    std::map<std::string, std::string> keys;
    if (cursor.levels.empty()) return keys;
    const Schemas schemas = schemas_at(file, std::span(cursor.levels).first(cursor.levels.size() - 1));
    for (const Message* schema : schemas) {
        if (!schema->contains("properties")) continue;
        for (const auto& key : (*schema)["properties"].items()) {
            Schemas parts;
            add_alternatives(*schema_for(file), key.value(), parts);
            const auto described =
                std::ranges::find_if(parts, [](const Message* one) { return one->contains("description"); });
            if (key.key() != "$schema") keys[key.key()] = described == parts.end() ? "" : (**described)["description"];
        }
    }
    // A control has only the keys of its type.
    for (const Message* schema : schemas) {
        if (!schema->contains("if") ||
            schema->value("/if/properties/type/const"_json_pointer, "?") != cursor.levels.back().type)
            continue;
        const Message& names = schema->at("/then/propertyNames/enum"_json_pointer);
        std::erase_if(keys,
                      [&](const auto& key) { return std::find(names.begin(), names.end(), key.first) == names.end(); });
    }
    return keys;
}

std::string help_for_key(std::string_view file, const JsonCursor& cursor, const std::string& key) {
    return keys_allowed(file, cursor)[key];
}

std::vector<std::string> values_allowed(std::string_view file, const JsonCursor& cursor) {
    std::vector<std::string> values;
    for (const Message* schema : schemas_at(file, cursor.levels)) {
        for (const Message& value : schema->value("enum", Message::array())) values.push_back(value.dump());
        if (schema->value("type", Message()) == "boolean") values.insert(values.end(), {"true", "false"});
    }
    return values;
}

}  // namespace dogear::lsp
