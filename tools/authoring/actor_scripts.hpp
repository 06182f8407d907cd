// Each actor's script: the lines to record, with the file name for each, as a spreadsheet and as a page to print.
#pragma once

#include "analysis/recordings.hpp"

namespace dogear {

struct ScriptOptions {
    std::string language;  // a code, or "" for the author's own
    bool only_missing = false;
    char separator = ',';
};

struct ActorScript {
    std::string speaker;
    std::size_t lines = 0;
    std::size_t missing = 0;
    std::size_t out_of_date = 0;
    std::string csv;
    std::string html;
};

// One for each speaker who has anything to say. Throws an Error if the game has no such language.
std::vector<ActorScript> actor_scripts(const Content& content, const ScriptOptions& options);
// A table of how far the recording has got.
std::string recording_summary(std::span<const ActorScript> scripts);
// Writes SPEAKER.csv and SPEAKER.html, with the language's code before the extension. It replaces only earlier scripts,
// and throws a LocatedError otherwise.
void write_actor_scripts(std::span<const ActorScript> scripts, const std::string& folder, const std::string& language);

}  // namespace dogear
