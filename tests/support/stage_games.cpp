#include "support/stage_games.hpp"

#include <nlohmann/json.hpp>

#include "media/pictures/image_files.hpp"

namespace dogear {

FilesInMemory stage_game(const std::string& hall, const FilesInMemory& more) {
    auto room = nlohmann::ordered_json::parse(R"({"characters": {"ida": {"position": [60, 300]}},
        "walkable_areas": {"floor": {"polygon": [[0, 200], [640, 200], [640, 360], [0, 360]]}}})");
    room.merge_patch(nlohmann::ordered_json::parse(hall));
    FilesInMemory files = more;
    files.insert({{"game/game.json", R"({"id": "stage", "resolution": [640, 360], "player": "ida",
                     "globals": {"a": false, "n": 0, "spot": [0, 0], "hue": "#000000", "log": []}})"},
                  {"game/rooms/hall.json", room.dump(1)},
                  {"game/characters/ida.json", "{}"},
                  {"game/characters/bo.json", "{}"},
                  {"game/characters/cy.json", "{}"}});
    return files;
}

std::string mask_picture(int width, int height, const std::function<bool(int x, int y)>& is_opaque) {
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) image.row(y)[x] = is_opaque(x, y) ? 0xFFFFFFFF : 0;
    }
    return encode_png_with_alpha(image);
}

FilesInMemory figure_art(FilesInMemory more) {
    more.insert({{"assets/figure.png", mask_picture(480, 90, [](int, int) { return true; })},
                 {"assets/figure.json", R"({"image": "figure.png", "frame_size": [40, 90],
                    "points": {"hand": {"0": [30, 50], "2": null, "3": [32, 48], "6": [40, 20]}},
                    "animations": {"idle_down": {"frames": [0]}, "idle_right": {"frames": [1]}, "idle_up": {"frames": [2]},
                        "walk": {"frames": [3, 4], "fps": 4, "events": {"1": "footstep"}},
                        "reach": {"frames": [5, 6, 7], "events": {"1": "Grab"}},
                        "sit": {"frames": [8, 9], "fps": 1}, "yawn": {"frames": [10], "fps": 1}, "swim": {"frames": [11]}}})"},
                 {"game/characters/ida.json", R"({"picture": "figure.json"})"}});
    return more;
}

}  // namespace dogear
