// A background script has no checkpoint to return to. So a save lists the effects that lie behind and ahead of each of
// its frames, and after an edit those lists show where the script can go on without repeating or skipping one.
//
// An effect is a statement that assigns to anything but a local, or calls a command that changes the game's logic. It
// is known by a hash of what it says, so it is the same effect in whichever function it stands.
#pragma once

#include "content/content.hpp"

namespace dogear {

struct FrameEffects {
    // Both are sorted, and include the effects of the functions that are called on that side.
    std::vector<std::string> behind;
    std::vector<std::string> ahead;
    bool repeats = false;  // the frame is in a loop that has effects, so those ahead may have happened too

    static void fields(auto& self, auto&& field) {
        field("behind", self.behind);
        field("ahead", self.ahead);
        field("repeats", self.repeats);
    }
    bool any_happened() const { return repeats || !behind.empty(); }
    void add(const FrameEffects& other);
};

// Around an instruction that is in progress, which is itself on neither side.
FrameEffects effects_around(const Content& content, const Routine& routine, std::uint32_t at);

// Whether an edit has taken an effect from one side to the other.
bool an_effect_crossed(const FrameEffects& before, const FrameEffects& now);
// How many effects are on a side in only one of the two.
std::size_t effects_changed(const FrameEffects& before, const FrameEffects& now);

}  // namespace dogear
