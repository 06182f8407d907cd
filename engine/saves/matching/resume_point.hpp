// Finds where a saved background script should resume, in a routine whose logic has been edited.
#pragma once

#include <optional>

#include "saves/matching/effects.hpp"

namespace dogear {

// What a save knows about one frame's place.
struct SavedPosition {
    std::int64_t position = 0;
    std::optional<FrameEffects> effects;  // early saves have none
    std::string callee;                   // the name of the command or routine that it is waiting for
    Value wording;                        // if that is a line of speech
    List locals;                          // in today's slots
};

// The instruction that waits for the same thing and has most nearly the same effects on each side. With no effects to
// go by, only the same position will do. Nothing if there is none, or if it needs a local that the script lacks.
std::optional<std::uint32_t> find_resume_point(const Content& content, const Routine& routine,
                                               const SavedPosition& saved);

}  // namespace dogear
