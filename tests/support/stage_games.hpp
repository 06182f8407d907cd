// Games and art for the tests of staging and motion.
#pragma once

#include "support/games.hpp"

namespace dogear {

// A 640 by 360 game whose hall has a floor from y = 200 down, the hero ida at [60, 300], and whatever `hall` adds to or
// changes in its file. bo and cy are in no room. The globals are `a`, `n`, `spot`, `hue` and `log`.
FilesInMemory stage_game(const std::string& hall = "{}", const FilesInMemory& more = {});

// A PNG file that is opaque white wherever `is_opaque` says, and otherwise clear.
std::string mask_picture(int width, int height, const std::function<bool(int x, int y)>& is_opaque);

// figure.json and figure.png: 40 by 90 frames, with a point "hand". Frames 0 to 2 stand facing down, right and up; 3
// and 4 walk, with a footstep on the second; 5 to 7 "reach" at 10 a second, with "grab" on the second; 8 and 9 "sit";
// 10 is "yawn", and 11 "swim".
FilesInMemory figure_art(FilesInMemory more = {});

}  // namespace dogear
