// Edits a JSON file's text in place, changing only the tokens that differ. Comments, key order, a BOM, indentation and
// line endings are preserved.
#pragma once

#include <functional>
#include <optional>

#include "base/json_tree.hpp"

namespace dogear {

// The keys that lead from the root of a file to a value.
using JsonPath = std::vector<std::string>;

// These return null or nullopt if the path does not exist.
const Json* find_at(const Json& root, std::span<const std::string> path);
std::optional<Value> value_at(const Source& file, const JsonPath& path);

// Returns `bytes` with the value at `path` set, creating any missing records on the way. A nullopt removes the entry.
// Throws a LocatedError, which names the file, if the bytes are not JSON.
std::string edit_json(const std::string& file, std::string_view bytes, const JsonPath& path,
                      const std::optional<Value>& value);

// The notation in which one_line formats a value. The default is JSON, which cannot refer to objects.
struct ValueNotation {
    std::string_view none = "null";
    std::function<std::string(std::string_view)> text{};
    std::function<std::string(std::string_view)> key{};
    std::function<std::string(ObjectId)> object{};
};
std::string one_line(const Value& value, const ValueNotation& notation = {});

}  // namespace dogear
