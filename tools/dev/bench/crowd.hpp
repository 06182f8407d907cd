// Generates the stress-test game whose frames dogear_frame_bench times.
#pragma once

#include "content/files/game_files.hpp"

namespace dogear {

// A game at 1920x1080 whose one room is wider than the screen, with 200 props and 20 characters who never stop
// walking. The camera follows one of them, so most frames change every pixel.
FilesInMemory crowded_game();

}  // namespace dogear
