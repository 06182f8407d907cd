#include "shell/window/renderer_choice.hpp"

#include <algorithm>
#include <array>

#include "base/diagnostic.hpp"
#include "platform/system.hpp"

namespace dogear::shell {

bool video_driver_is(std::string_view name) { return name == SDL_GetCurrentVideoDriver(); }

GpuUse choose_gpu_use() {
    const char* variable = SDL_getenv("DOGEAR_RENDERER");
    const std::string_view asked = variable != nullptr ? variable : "";
    if (asked == "cpu") return GpuUse::never;
    if (asked == "gpu" || (asked.empty() && in_browser())) return GpuUse::always;
    if (!asked.empty()) fail("DOGEAR_RENDERER must be cpu or gpu, not '{}'", asked);
    const bool has_screen = !video_driver_is("dummy") && !video_driver_is("offscreen");
    return has_screen && may_have_gpu() ? GpuUse::if_real : GpuUse::never;
}

bool is_software_rasteriser(std::string_view name) {
    constexpr std::array marks{"llvmpipe",          "softpipe",     "SwiftShader", "Software Rasterizer",
                               "Software Renderer", "Basic Render", "GDI Generic", "WARP",
                               "Mesa X11",          "SWR"};
    return std::ranges::any_of(marks, [&](const char* mark) { return name.find(mark) != std::string_view::npos; });
}

bool is_real_gpu(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    if (SDL_GetRendererInfo(renderer, &info) != 0 || (info.flags & SDL_RENDERER_ACCELERATED) == 0) return false;
    // SDL does not name a Direct3D adapter, so there may_have_gpu() is the only judge.
    if (!std::string_view(info.name).starts_with("opengl")) return true;
    constexpr unsigned gl_renderer = 0x1F01;
    const auto get_string = reinterpret_cast<const unsigned char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const unsigned char* name = get_string != nullptr ? get_string(gl_renderer) : nullptr;
    return name != nullptr && !is_software_rasteriser(reinterpret_cast<const char*>(name));
}

}  // namespace dogear::shell
