// Restates what the script compiler reports about an expression in a screen's file, in the terms of that file.
#pragma once

#include "content/content.hpp"

namespace dogear {

// The compiler sees an expression with JSON's escapes undone. This gives each such diagnostic the file's own line and
// columns, and advice that is right for JSON. A second call changes nothing.
void restate_for_json(const Content& content, Diagnostics& diagnostics);

}  // namespace dogear
