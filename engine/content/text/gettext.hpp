// Reads gettext's .po files.
#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"

namespace dogear {

struct Translation {
    std::string context;
    std::string wording;  // "" for the header
    std::string shown;    // "" if it is not translated yet
    bool fuzzy = false;
    bool plural = false;
    SourceLocation where;  // of its msgstr
};

// Obsolete entries are left out. Scripts choose between wordings themselves, so a plural entry counts as two: its
// first form for the singular, and its last for the plural. A broken entry is reported, and the rest are still read.
std::vector<Translation> read_translations(const Source& source, Diagnostics& diagnostics, bool only_first = false);

// The text in double quotes, escaped as a .po file needs.
std::string po_quoted(std::string_view text);

}  // namespace dogear
