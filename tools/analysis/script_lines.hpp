// Lists everything that may be said in a game, and by whom, for the tools that deal with voice clips.
#pragma once

#include "analysis/value_flow.hpp"
#include "content/voices/voice_clips.hpp"

namespace dogear {

// One thing that one speaker may say at one place in a script. A line that several may say gives one of these for each,
// and so does a line whose blanks can take only a few values.
struct ScriptLine {
    std::string speaker;
    const Routine* routine = nullptr;
    const Speech* speech = nullptr;
    List values;
    bool has_open_blanks = false;  // their values are too many to list, or are not known
    bool starts_passage = false;  // the line before it in its routine, if any, need not be the one that is heard before
    bool is_built_in = false;     // it is the engine's own, and in none of the game's files

    LineToVoice to_voice() const { return {speaker, speech->wording.text(), values, speech->voice.text()}; }
    SourceLocation where() const { return routine->where(speech->offset); }
};

// In the order of the files, and then the engine's own. Each place in a script appears once, even in a handler for
// several verbs.
std::vector<ScriptLine> script_lines(const ValueFlow& flow);

// Every file under assets/ that is named as a voice clip is, or that a line names, or a language's version of that.
std::vector<std::string> voice_clips_in(const Content& content);

}  // namespace dogear
