// The pieces that JSON Schemas are built from.
#pragma once

#include <nlohmann/json.hpp>

#include "content/type.hpp"

namespace dogear::schemas {

using Schema = nlohmann::ordered_json;

Schema of_type(const char* name);
Schema list_schema(Schema entry);
Schema either(Schema first, Schema second);
Schema id_schema();
// The schema with these keys added.
Schema with(Schema schema, const Schema& more);
Schema described(const Schema& schema, std::string_view help);
// A record whose keys are ids.
Schema by_id(Schema entry);
// A record with only these keys.
Schema record_schema(Schema keys);
// A reference to one of the file's `definitions`.
Schema defined(std::string_view name);
Schema schema_of(const Type& type);

// screen_schemas.cpp. Each accepts a patch as well as a whole file, and comes with its `definitions`.
Schema screen_schema(bool in_interface);
Schema styles_schema();

}  // namespace dogear::schemas
