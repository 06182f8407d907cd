// The Display's use of the GPU: starting it, drawing with it, and recovering when it is lost or fails.
#include "base/files.hpp"
#include "shell/window/display.hpp"

namespace dogear::shell {

void Display::make_gpu_renderer() {
    renderer_.reset(SDL_CreateRenderer(window(), -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC));
    if (gpu_use_ == GpuUse::always && !renderer_ && !renderer_is_lost_) give_up_on_gpu(SDL_GetError());
    if (renderer_ && (gpu_use_ == GpuUse::always || is_real_gpu(renderer()))) start_gpu();
}

void Display::start_gpu() {
    try {
        gpu_.emplace(renderer());
    } catch (const Error& error) {
        give_up_on_gpu(error.what());
    }
}

void Display::give_up_on_gpu(std::string_view why) {
    print_diagnostics({{"", fmt::format("drawing with the CPU, because the GPU failed: {}", why), Severity::warning}});
    gpu_.reset();
}

// A GPU that had failed gets another chance here, since the loss may have been the cause.
void Display::recover(bool lost_device) {
    gpu_.reset();
    texture_.reset();
    resized_ = true;  // so that fit() starts afresh
    if (gpu_use_ == GpuUse::never || renderer_is_lost_) return;
    if (lost_device && !renderer_is_lent_) {
        renderer_.reset();
        renderer_is_lost_ = true;
        replace_renderer();
    } else {
        start_gpu();
    }
}

// A browser's canvas that has had WebGL can have nothing else, so there is nothing to fall back on there.
void Display::replace_renderer() {
    make_gpu_renderer();
    if (!renderer_ && !in_browser()) renderer_.reset(SDL_CreateRenderer(window(), -1, 0));
    renderer_is_lost_ = !renderer_;
}

bool Display::prepare(const DrawList& frame) {
    if (!gpu_) return true;
    const Uint64 deadline = SDL_GetTicks64() + 6;
    try {
        for (const DrawCommand& command : frame) {
            for (bool done = !command.image; !done;) {
                done = gpu_->prepare(command);
                if (SDL_GetTicks64() >= deadline) return false;
            }
        }
        return true;
    } catch (const Error&) {
        return true;  // if the picture is ever drawn, the failure is dealt with then
    }
}

bool Display::show_on_gpu(const DrawList& frame, const std::function<void()>& over) {
    gpu_->trim();
    if (!needs_full_present_ && !over && gpu_->shows(frame)) return true;
    try {
        gpu_->draw(frame, canvas_rect_);
    } catch (const Error& error) {
        give_up_on_gpu(error.what());
        canvas_.emplace(canvas_rect_.w, canvas_rect_.h);
        return false;
    }
    needs_full_present_ = false;
    if (over) over();
    SDL_RenderPresent(renderer());
    return true;
}

}  // namespace dogear::shell
