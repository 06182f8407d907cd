// Includes dr_flac and dr_mp3, configured in the same way for their users and for their implementation.
#pragma once

#define DR_FLAC_NO_STDIO
#define DR_FLAC_NO_OGG
#define DR_MP3_NO_STDIO
#define DR_MP3_FLOAT_OUTPUT
#include <dr_flac.h>
#include <dr_mp3.h>
