// All the text that players read, as a gettext template.
#pragma once

#include "content/content.hpp"

namespace dogear {

// `window_words` are the window's own wordings, which this library cannot see.
std::string text_template(const Content& content, std::span<const std::string_view> window_words);

// Refuses to replace a file that holds translations.
void write_template(const std::string& path, const std::string& text);

}  // namespace dogear
