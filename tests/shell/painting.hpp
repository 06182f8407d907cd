// A Painter with no shell, whose game has the tiny bitmap font, and a way to see what it draws.
#pragma once

#include <random>

#include "render/canvas.hpp"
#include "shell/ui/ui.hpp"
#include "support/games.hpp"

namespace dogear::shell {

inline const std::string tiny_font = "fonts/tiny.fnt";

// A game of 320 by 200 pixels.
inline FilesInMemory pixel_game(FilesInMemory changes = {}) {
    for (const std::string file : {"assets/fonts/tiny.fnt", "assets/fonts/tiny.png"})
        changes.emplace(file, file_text(source_path("tests/games/skins/mods/pixel/" + file)));
    return small_game(changes);
}

struct Easel {
    explicit Easel(const std::shared_ptr<const Content>& content)
        : ui(std::make_shared<Assets>(content, [this](const Diagnostic& one) { logged.push_back(one.text()); })) {}
    explicit Easel(const FilesInMemory& files = {}, const std::string& keys = R"("smooth": false)")
        : Easel(content_of(pixel_game(files), {{{"game/game.json", R"({"resolution": [320, 200], )" + keys + "}"}}})) {}

    // The canvas is `times` as large as the game.
    DrawList list(double times, bool on_grid, const std::function<void()>& draw) {
        ui.begin(static_cast<int>(320 * times), static_cast<int>(200 * times), {});
        paint.use_pixel_grid(on_grid);
        draw();
        paint.trim_caches();
        return paint.end();
    }
    Image picture(double times, bool on_grid, const std::function<void()>& draw) {
        Canvas canvas(static_cast<int>(320 * times), static_cast<int>(200 * times));
        canvas.show(list(times, on_grid, draw));
        return canvas.image();
    }
    // Converts game pixels to layout units.
    RectF units(double x, double y, double w, double h) const {
        const double unit = paint.units_per_game_pixel();
        return {x * unit, y * unit, w * unit, h * unit};
    }

    std::vector<std::string> logged;
    Ui ui;
    Painter& paint = ui.paint;
};

// A part of a picture, with '.' for black, '#' for white, 'r' for red and '?' for anything else.
inline std::string sketch_of(const Image& image, Rect part) {
    std::string sketch;
    for (int y = part.y; y < part.y + part.h; ++y) {
        for (int x = part.x; x < part.x + part.w; ++x) {
            const std::uint32_t colour = image.row(y)[x] & 0xFFFFFFU;
            sketch += colour == 0 ? '.' : colour == 0xFFFFFF ? '#' : colour == 0xFF0000 ? 'r' : '?';
        }
        sketch += ' ';
    }
    return sketch;
}

struct Chance {
    std::mt19937 engine;
    int whole(int least, int most) {
        return least + static_cast<int>(engine() % static_cast<unsigned>(most - least + 1));
    }
    double real(double least, double most) { return least + (most - least) * whole(0, 9999) / 9999; }
    bool coin() { return whole(0, 1) == 1; }
};

}  // namespace dogear::shell
