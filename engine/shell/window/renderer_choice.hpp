// Decides whether frames are drawn by the GPU or the CPU. The GPU is used where there is a real one, and always in a
// browser. A driver that imitates a GPU on the CPU is far slower than our own painting, which repaints only what
// changed.
#pragma once

#include <SDL.h>

#include <cstdint>
#include <string_view>

namespace dogear::shell {

enum class GpuUse : std::uint8_t { never, if_real, always };

// SDL's video subsystem must be running. Throws an Error if DOGEAR_RENDERER has a value that means nothing.
GpuUse choose_gpu_use();
// Whether the renderer, which must have just been made, runs on graphics hardware.
bool is_real_gpu(SDL_Renderer* renderer);
// Judges by the name that OpenGL gives for its renderer.
bool is_software_rasteriser(std::string_view name);

bool video_driver_is(std::string_view name);
inline bool in_browser() { return video_driver_is("emscripten"); }

}  // namespace dogear::shell
