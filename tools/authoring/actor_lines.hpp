// The lines of a game as actors are shown them. The spreadsheet and the page are both written from this.
#pragma once

#include "authoring/actor_scripts.hpp"

namespace dogear {

struct ActorLine {
    const ScriptLine* line = nullptr;
    const Recording* recording = nullptr;  // null if it has no words to record
    std::string name;                      // the speaker's, as players see it
    std::string text;                      // in the script's language
    std::string original;                  // in the author's
    std::string scene;                     // such as "on click rooms.hall.props.vase"
    std::string place;                     // the file and line
    std::string cue;                       // the line that is heard before it, with its speaker
    std::string note;

    // Whether this is the place at which the line is to be recorded, and not a repeat of it.
    bool is_first() const { return recording != nullptr && recording->lines[0] == line; }
    bool is_wanted(const std::string& speaker, const ScriptOptions& options) const {
        return is_first() && line->speaker == speaker &&
               (!options.only_missing || recording->status != Recording::Status::recorded);
    }
    std::string_view status() const {
        return std::array{"recorded", "missing", "out of date"}.at(static_cast<std::size_t>(recording->status));
    }
};

// Each format holds its own mark, by which an earlier script is known.
constexpr std::string_view actor_csv_mark = "\xEF\xBB\xBF\"File\"";
constexpr std::string_view actor_page_mark = R"(<meta name="generator" content="dogear voices">)";

std::string actor_csv(std::span<const ActorLine> lines, const std::string& speaker, const ScriptOptions& options);
std::string actor_page(std::span<const ActorLine> lines, const std::string& speaker, const ScriptOptions& options,
                       const std::string& game_title);

}  // namespace dogear
