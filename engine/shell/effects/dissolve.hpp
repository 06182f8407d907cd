// The cross-dissolve. The state says only how far it has gone; the old picture is the room as this window last drew it.
// So after a load in the middle of one, there is no old picture, and the room shows as the dissolve would leave it.
#pragma once

#include "shell/paint/painter.hpp"
#include "state/world.hpp"

namespace dogear::shell {

class Dissolve {
public:
    // Call this before the room's pictures are asked for. It lets go of those of the last pass.
    void prepare(const World& world);
    // Lays the old picture over the room.
    void draw(const World& world, Painter& paint) const;
    // Keeps what has been drawn so far, in case a dissolve begins before the next pass.
    void remember(Painter& paint);

private:
    DrawList last_;
    Rect last_canvas_;
    std::optional<Ticks> began_;
    ImagePtr old_picture_;
};

}  // namespace dogear::shell
