// Extracts all the text that players read into a gettext template (.pot), for `dogear strings`.
#pragma once

#include "content/content.hpp"

namespace dogear {

// It covers the interface too, built-in screens included. `window_words` are what the shell shows outside any screen.
std::string gettext_template(const Content& content, std::span<const std::string_view> window_words);

// Writes the template to a file. Throws a LocatedError rather than overwrite a file that holds translations.
void write_template(const std::string& path, const std::string& text);

}  // namespace dogear
