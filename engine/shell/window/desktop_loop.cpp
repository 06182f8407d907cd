// Drives a GameWindow on a desktop, sleeping between frames, and saves the game however the program ends.
#include "platform/system.hpp"
#include "shell/window/game_window.hpp"

namespace dogear::shell {

void play_in_window(std::shared_ptr<const Content> content, const WindowOptions& options) {
    GameWindow window(std::move(content), options);
    const auto watch = if_forced_to_exit([&] { window.save(); });
    try {
        // If memory runs out, unwinding frees this reserve so that the save has memory to use.
        const auto reserve = reserve_memory(64 * limit::mebibyte);
        for (window.run_frame(); !window.shell().quitting; window.run_frame())
            SDL_WaitEventTimeout(nullptr, static_cast<int>(std::ceil(window.seconds_until_due() * 1000)));
    } catch (const std::bad_alloc&) {
        window.save();
        fail("there is not enough memory to go on");
    }
    if (!window.save()) fail("the game has ended without being saved");
}

}  // namespace dogear::shell
