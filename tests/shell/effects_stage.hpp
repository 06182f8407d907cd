// A plain grey room of 320 by 200 pixels, for the tests of light and weather to put things in.
#pragma once

#include "media/pictures/image_files.hpp"
#include "shell_driver.hpp"

namespace dogear::shell {

inline std::string plain_png(int width, int height, std::uint32_t pixel) {
    Image image(width, height);
    std::ranges::fill(image.pixels, pixel);
    return encode_png_with_alpha(image);
}

// `hall` is the inside of the room's file. The yard is red, and box.png is a square of 40 pixels in the hall's grey.
inline FilesInMemory effects_game(const std::string& hall, bool smooth = true) {
    return {{"game/game.json", fmt::format(R"({{"id": "stage", "resolution": [320, 200], "player": "hero", "smooth": {},
                             "interface": "empty"}})",
                                           smooth)},
            {"game/interface/empty.json", R"({"style": "bare"})"},
            {"game/characters/hero.json", R"({"picture": "hero.png"})"},
            {"game/rooms/hall.json",
             R"({"background": "grey.png", "characters": {"hero": {"position": [30, 150]}}, )" + hall + "}"},
            {"game/rooms/yard.json", R"({"background": "red.png", "transition": "dissolve"})"},
            {"assets/grey.png", plain_png(32, 20, 0xFF808080)},
            {"assets/red.png", plain_png(32, 20, 0xFFFF0000)},
            {"assets/box.png", plain_png(40, 40, 0xFF808080)},
            {"assets/hero.png", plain_png(20, 50, 0xFF808080)}};
}

struct EffectsStage : ShellDriver {
    explicit EffectsStage(const std::string& hall, bool smooth = true)
        : ShellDriver(content_of(effects_game(hall, smooth))) {
        begin().ticks(60);
        shell.frame();
    }
    // The frame without the notices that a load or a new game shows.
    const Image& picture() {
        shell.notices = {};
        shell.clock += 1;
        return render();
    }
    int red_at(int x, int y) { return static_cast<int>(picture().row(y)[x] >> 16U & 255U); }
    // How many pixels are not the room's grey.
    std::ptrdiff_t marks() {
        return std::ranges::count_if(picture().pixels, [](std::uint32_t pixel) { return pixel != 0xFF808080; });
    }
    bool sleeps() {
        shell.clock += 60;
        picture();
        return shell.next_change_in() > 10;
    }
};

}  // namespace dogear::shell
