// The JSON Schemas of screens and styles, from the attribute table. Any file may be a patch of an earlier one, so no
// key is required, and null removes a key or a control.
#include "authoring/schema_parts.hpp"
#include "base/text.hpp"
#include "content/properties.hpp"
#include "content/screens/control.hpp"

namespace dogear::schemas {
namespace {

using AttributeForm = AttributeRow::Form;

Schema text_like(const std::string& pattern) { return {{"type", "string"}, {"pattern", pattern}}; }
Schema removable(Schema schema) { return either(std::move(schema), of_type("null")); }
Schema any_of(std::initializer_list<Schema> choices) { return {{"anyOf", std::vector<Schema>(choices)}}; }

// What may be written for the attribute, short of an {expression}.
Schema constant_schema(const AttributeRow& row) {
    const Schema side = either({{"type", "number"}, {"minimum", 0}}, text_like(R"(^[0-9]+\.?[0-9]*%$)"));
    switch (row.form) {
        case AttributeForm::expression:
            return row.type.form == Type::Form::boolean || row.type.form == Type::Form::list
                       ? either(of_type("string"), schema_of(row.type))
                       : of_type("string");
        case AttributeForm::length: return either(side, {{"enum", Schema::array({"auto", "fill"})}});
        case AttributeForm::sides:
            return either(side, with(list_schema(side),
                                     {{"minItems", 2}, {"maxItems", 4}, {"not", {{"minItems", 3}, {"maxItems", 3}}}}));
        case AttributeForm::paint: {
            std::vector<std::string> names(theme_colour_names.begin(), theme_colour_names.end());
            names.emplace_back("none");
            // The plain names are listed too, so that editors offer them.
            return either(
                {{"enum", names}},
                text_like(fmt::format(R"(^(#([0-9A-Fa-f]{{2}}){{3,4}}|{})( [0-9]+\.?[0-9]*%)?$)", join(names, "|"))));
        }
        default: return schema_of(row.type);
    }
}

Schema attribute_schema(const AttributeRow& row, bool with_expressions) {
    const Schema constant = constant_schema(row);
    const bool is_live = with_expressions && row.form >= AttributeForm::value;
    return described(is_live ? any_of({constant, text_like(R"(\{)"), of_type("null")}) : removable(constant), row.help);
}

std::string definition_name(const AttributeRow& row) { return fmt::format("key_{}", row.key); }

// References to the attributes for which `wanted` holds.
Schema attribute_keys(const auto& wanted) {
    Schema keys = Schema::object();
    for (const AttributeRow& row : attribute_rows()) {
        if (wanted(row)) keys[std::string(row.key)] = defined(definition_name(row));
    }
    return keys;
}

bool is_styled(const AttributeRow& row) { return row.has(AttributeRow::styled); }

Schema with_moods(Schema keys) {
    for (const std::string_view mood : std::span(mood_names).subspan(1)) {
        keys[std::string(mood)] = described(
            removable(defined("look")),
            mood == "touch" ? "How it differs on a touch screen."
                            : fmt::format("How it differs when it is {}.", mood == "hover" ? "pointed at" : mood));
    }
    return keys;
}

Schema look_definitions(bool with_expressions) {
    Schema definitions{{"look", record_schema(attribute_keys(is_styled))}};
    for (const AttributeRow& row : attribute_rows()) {
        if (with_expressions || is_styled(row))
            definitions[definition_name(row)] = attribute_schema(row, with_expressions);
    }
    return definitions;
}

Schema file_keys() {
    return {
        {"replace", described(of_type("boolean"),
                              "Whether this file replaces the earlier ones of its name, and does not patch them.")},
        {"units",
         described(
             {{"enum", Schema::array({"pixels", "interface"})}},
             "Whether this file's lengths are the game's pixels, which is the default, or the interface's units.")}};
}

// The keys of any of these types of control.
Schema control_keys(ControlTypes types, bool in_interface) {
    Schema keys = with_moods(attribute_keys([&](const AttributeRow& row) {
        return (row.controls & types) != 0 && (in_interface || (row.attr < Attr::during && row.attr != Attr::always));
    }));
    keys["state"] = described(by_id(true), "Properties of your own, with their defaults.");
    keys["let"] = described(removable(by_id(removable(of_type("string")))),
                            "Names for expressions, which it and all inside it can use.");
    if ((types & control_types::holder) != 0)
        keys["controls"] =
            described(removable(by_id(removable(defined("control")))), "The controls inside it, by id, in order.");
    if (types == control_types::root) return keys;
    const std::span<const std::string_view> names = std::span(control_type_names).subspan(1);
    keys["type"] =
        described({{"enum", std::vector(names.begin(), names.end())}}, "What it is. Only a patch can leave this out.");
    keys["before"] = described(id_schema(), "In a patch: the control to put it before.");
    keys["after"] = described(id_schema(), "In a patch: the control to put it after.");
    return keys;
}

Schema control_schema(bool in_interface) {
    Schema schema = record_schema(control_keys(control_types::inner, in_interface));
    for (std::size_t type = 1; type < control_type_names.size(); ++type) {
        const Schema keys = control_keys(bit(static_cast<ControlType>(type)), in_interface);
        std::vector<std::string> names;
        for (const auto& key : keys.items()) names.push_back(key.key());
        Schema rule;
        rule["if"]["properties"]["type"]["const"] = control_type_names.at(type);
        rule["if"]["required"] = Schema::array({"type"});
        rule["then"]["propertyNames"]["enum"] = names;
        schema["allOf"].push_back(std::move(rule));
    }
    return schema;
}

}  // namespace

Schema screen_schema(bool in_interface) {
    Schema keys = with(control_keys(control_types::root, in_interface), file_keys());
    keys["shown"] = described(removable(of_type("boolean")), property(Key::shown).help);
    Schema schema = record_schema(std::move(keys));
    schema["definitions"] = look_definitions(true);
    schema["definitions"]["control"] = control_schema(in_interface);
    return schema;
}

Schema styles_schema() {
    Schema schema = by_id(removable(record_schema(with_moods(attribute_keys(is_styled)))));
    schema["propertyNames"] = either(id_schema(), {{"const", "$schema"}});
    schema["properties"] = file_keys();
    schema["definitions"] = look_definitions(false);
    return schema;
}

}  // namespace dogear::schemas
