#include "authoring/schema_parts.hpp"

#include "base/text.hpp"

namespace dogear::schemas {
namespace {

Schema table_schema(Schema entry) { return {{"type", "object"}, {"additionalProperties", std::move(entry)}}; }

Schema number_schema(const char* name, const Type& type) {
    const auto plainly = [](double number) {
        return number == std::floor(number) ? Schema(std::llround(number)) : Schema(number);
    };
    Schema schema = of_type(name);
    if (type.low > -limit::whole_number) schema["minimum"] = plainly(type.low);
    if (type.high < limit::whole_number) schema["maximum"] = plainly(type.high);
    return schema;
}

Schema form_schema(const Type& type) {
    using Form = Type::Form;
    switch (type.form) {
        case Form::any: return Schema::object();
        case Form::boolean: return of_type("boolean");
        case Form::number: return number_schema("number", type);
        case Form::whole: return number_schema("integer", type);
        case Form::text:
        case Form::picture:
        case Form::sound:
        case Form::font: return of_type("string");
        case Form::choice: return {{"enum", split(type.choices, ' ')}};
        case Form::colour:
            return {{"type", "string"}, {"pattern", "^#([0-9A-Fa-f]{2}){3,4}$"}, {"format", "color-hex"}};
        // Draft 7 ignores whatever stands beside a $ref, such as a description.
        case Form::point: return {{"allOf", Schema::array({defined("point")})}};
        case Form::polygon: return {{"allOf", Schema::array({defined("polygon")})}};
        case Form::object: return id_schema();
        case Form::list: return list_schema(schema_of(*type.entry));
        case Form::table: return table_schema(schema_of(*type.entry));
        case Form::record: {
            Schema keys;
            for (const FieldType& field : type.fields) keys[std::string(field.name)] = schema_of(field.type);
            return record_schema(std::move(keys));
        }
        default: throw std::logic_error("data files have no way to write " + describe(type));
    }
}

}  // namespace

Schema of_type(const char* name) { return {{"type", name}}; }
Schema list_schema(Schema entry) { return {{"type", "array"}, {"items", std::move(entry)}}; }
Schema either(Schema first, Schema second) { return {{"anyOf", Schema::array({std::move(first), std::move(second)})}}; }
Schema id_schema() { return {{"type", "string"}, {"pattern", "^[A-Za-z_][A-Za-z0-9_]*$"}}; }

Schema with(Schema schema, const Schema& more) {
    schema.update(more);
    return schema;
}

Schema described(const Schema& schema, std::string_view help) { return with({{"description", help}}, schema); }
Schema by_id(Schema entry) { return with(table_schema(std::move(entry)), {{"propertyNames", id_schema()}}); }

Schema record_schema(Schema keys) {
    return {{"type", "object"}, {"properties", std::move(keys)}, {"additionalProperties", false}};
}

Schema defined(std::string_view name) { return {{"$ref", fmt::format("#/definitions/{}", name)}}; }

Schema schema_of(const Type& type) {
    if (!type.or_none) return form_schema(type);
    return either(form_schema(type),
                  type.form == Type::Form::point ? Schema{{"enum", {nullptr, "none"}}} : of_type("null"));
}

}  // namespace dogear::schemas
