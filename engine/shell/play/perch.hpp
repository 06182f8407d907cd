// Keeps a caption or the dialog menu off the characters, where there is a place for it that does.
#pragma once

#include "shell/stage/scene.hpp"

namespace dogear::shell {

class Perch {
public:
    // Which of the places to use, the earlier being the better. It is chosen once for each `occasion`, so that nothing
    // moves while it is being read, and stays as it was unless another is clearly better.
    std::size_t choose(const World& world, const Scene& scene, const std::vector<Pane>& places, std::int64_t occasion);

private:
    std::optional<std::int64_t> occasion_;
    std::size_t chosen_ = 0;
};

}  // namespace dogear::shell
