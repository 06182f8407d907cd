// A saved position counts only logic, so inside a run of speech it must say which line by other means: its number,
// and the lines around it. From those, the same line is found again after lines are added, removed or reworded.
#pragma once

#include "content/code.hpp"

namespace dogear {

struct SpeechPosition {
    std::int64_t line = 0;            // from the start of the run
    std::int64_t first = 0;           // the number of the first line in `around`
    std::vector<std::string> around;  // short hashes of its wording and its neighbours'

    static void fields(auto& self, auto&& field) {
        field("line", self.line);
        field("first", self.first);
        field("around", self.around);
    }
};

// The speech before a logic instruction: from the first index up to the second, which is that instruction's.
// Throws an Error if there is no such instruction.
std::pair<std::uint32_t, std::uint32_t> speech_run(const Routine& routine, std::int64_t logic);

SpeechPosition speech_position(const Routine& routine, std::uint32_t instruction);

struct FoundLine {
    std::uint32_t instruction = 0;
    bool removed = false;  // so this is what comes after it
};
FoundLine find_line(const Routine& routine, std::int64_t logic, const SpeechPosition& position,
                    std::string_view old_wording);

}  // namespace dogear
