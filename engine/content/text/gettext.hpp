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
    // Of a plural entry: its msgid and msgid_plural, and each msgstr.
    std::string one{};
    std::string many{};
    std::vector<std::string> forms{};
};

// Obsolete entries are left out. Scripts choose between wordings themselves, so a plural entry counts as two: one for
// each wording, with the first and the last form as `shown`. A broken entry is reported, and the rest are still read.
std::vector<Translation> read_translations(const Source& source, Diagnostics& diagnostics, bool only_first = false);

// The text in double quotes, escaped as a .po file needs.
std::string po_quoted(std::string_view text);

}  // namespace dogear
