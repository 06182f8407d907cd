// Changes a JSON file's text as a careful person would: only the tokens that differ, in the file's own layout.
// Comments, order, a BOM, indentation and line endings stay as they are.
#pragma once

#include <functional>
#include <optional>

#include "base/json_tree.hpp"

namespace dogear::editor {

// Keys, from the top of a file.
using JsonPath = std::vector<std::string>;

// Null if there is nothing there.
const Json* find_at(const Json& root, std::span<const std::string> path);
std::optional<Value> value_at(const Source& file, const JsonPath& path);

// Sets what is at the path, making records on the way; with no value, removes it.
// Throws a Refusal, which names the file, if the bytes are not JSON.
std::string edit_json(const std::string& file, std::string_view bytes, const JsonPath& path,
                      const std::optional<Value>& value);

// How a value is written. The default is JSON, which has no references.
struct Spelling {
    std::string_view none = "null";
    std::function<std::string(std::string_view)> text{};
    std::function<std::string(std::string_view)> key{};
    std::function<std::string(ObjectId)> object{};
};
std::string one_line(const Value& value, const Spelling& spelling = {});

}  // namespace dogear::editor
