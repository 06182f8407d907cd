// Chooses a position for a caption or the dialog menu that hides as little of the characters as possible.
#pragma once

#include "shell/stage/scene.hpp"

namespace dogear::shell {

class CaptionPlacer {
public:
    // Returns the index of the best candidate; earlier ones are preferred. The choice is made once for each value of
    // `occasion`, so that text does not move while it is read, and it changes only for a clearly better candidate.
    std::size_t choose(const World& world, const Scene& scene, const std::vector<RectF>& candidates,
                       std::int64_t occasion);

private:
    std::optional<std::int64_t> occasion_;
    std::size_t chosen_ = 0;
};

}  // namespace dogear::shell
