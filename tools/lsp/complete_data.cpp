// Completes the keys and values of a data file.
#include "lsp/schema_lookup.hpp"
#include "lsp/suggestions.hpp"

namespace dogear::lsp {
namespace {

// The type of the value at the cursor, if it is a built-in property or a key of a screen.
const Type* type_at(std::string_view file, JsonCursor cursor) {
    const std::string key = cursor.value_key();
    while (!cursor.levels.empty() && cursor.levels.back().is_list) cursor.levels.pop_back();
    if (!keys_allowed(file, cursor).contains(key)) return nullptr;
    if (!is_screen_file(file)) return built_in_key(key) == Key::none ? nullptr : &property(built_in_key(key)).type;
    const auto rows = attribute_rows();
    const auto row = std::ranges::find(rows, key, &AttributeRow::key);
    return row == rows.end() ? nullptr : &row->type;
}

void suggest_keys(Suggestions& suggestions, const JsonCursor& cursor) {
    const std::vector<std::string>& written = cursor.levels.back().keys;
    for (const auto& [key, help] : keys_allowed(suggestions.query.file.file, cursor)) {
        if (std::ranges::count(written, key) == 0) suggestions.add(key, ItemKind::property, "", help);
    }
    if (cursor.levels.size() == 2 && cursor.levels[0].key == "characters")
        suggestions.add_objects_in_scope(kinds::character);
}

void suggest_values(Suggestions& suggestions, const JsonCursor& cursor) {
    const std::string& file = suggestions.query.file.file;
    const std::vector<std::string> values = values_allowed(file, cursor);
    if (!cursor.in_text && std::ranges::count(values, "true") > 0) {
        suggestions.in_quotes = false;
        suggestions.add("true", ItemKind::keyword);
        return suggestions.add("false", ItemKind::keyword);
    }
    for (const std::string& value : values) {
        if (value.starts_with('"')) suggestions.add(value.substr(1, value.size() - 2), ItemKind::value);
    }
    const Type* type = type_at(file, cursor);
    if (type == nullptr) return;
    suggestions.add_texts(*type);
    suggestions.add_objects_in_scope((type->entry != nullptr ? *type->entry : *type).kinds);
}

}  // namespace

void suggest_data(Suggestions& suggestions) {
    const JsonCursor cursor = read_json_cursor(suggestions.query.text_before());
    if (cursor.in_comment || cursor.levels.empty()) return;
    if (const std::optional<std::string> code = cursor.code(suggestions.query.file.file))
        return suggest_code(suggestions, *code, CodePlace::expression);
    suggestions.start = static_cast<std::uint32_t>(cursor.start);
    suggestions.in_quotes = !cursor.in_text;
    cursor.at_key ? suggest_keys(suggestions, cursor) : suggest_values(suggestions, cursor);
}

}  // namespace dogear::lsp
