// Compiles dr_flac and dr_mp3. This file is kept out of the unity batches.
#define DR_FLAC_IMPLEMENTATION
#define DR_MP3_IMPLEMENTATION
#include "media/sound/dr_libs.hpp"
