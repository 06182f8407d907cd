// Reads the JSON that Aseprite's Export Sprite Sheet writes, and that other sprite packers imitate.
#pragma once

#include "base/json_tree.hpp"
#include "content/media/sheet.hpp"

namespace dogear {

// These throw a LocatedError.
Sheet read_aseprite(const Json& json, std::string_view path, const GameFiles& files);
double number_between(const Json& json, double low, double high);

}  // namespace dogear
