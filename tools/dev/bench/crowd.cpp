#include "crowd.hpp"

#include <nlohmann/json.hpp>

#include "media/pictures/image_files.hpp"
#include "render/drawing.hpp"

namespace dogear {
namespace {

using nlohmann::json;

// A row of translucent blobs, as a PNG with alpha.
std::string blobs(int width, int height, int count, double opacity) {
    Drawing drawing(width * count, height);
    for (int i = 0; i < count; ++i) {
        const Path blob = Path().rounded_rect(i * width + i, 0, width - 2 * i, height, opacity < 1 ? width / 3.0 : 0);
        drawing.fill_and_stroke(blob, faded({200, static_cast<std::uint8_t>(90 + 20 * i), 90}, opacity), black, 3);
    }
    const ImagePtr image = drawing.image();
    return encode_png_with_alpha(*image);
}

std::string sheet(const std::string& image, int width, int height, const std::string& cycle) {
    const json frames = {{"frames", {0, 1, 2, 3, 4, 5}}, {"fps", 12}};
    return json{{"image", image}, {"frame_size", {width, height}}, {"animations", {{cycle, frames}}}}.dump();
}

}  // namespace

FilesInMemory crowded_game() {
    FilesInMemory files{
        {"game/game.json", R"({"id": "crowd", "resolution": [1920, 1080], "player": "walker0"})"},
        {"assets/back.png", blobs(3840, 1080, 1, 1)},
        {"assets/prop.png", blobs(160, 160, 6, 0.9)},
        {"assets/prop.json", sheet("prop.png", 160, 160, "idle")},
        {"assets/walker.png", blobs(180, 340, 6, 0.95)},
        {"assets/walker.json", sheet("walker.png", 180, 340, "walk")},
    };
    json room =
        json::parse(R"({"size": [3840, 1080], "background": "back.png", "depth_scale": [[500, 0.6], [1060, 1.1]],
        "regions": {"dusk": {"tint": "#c0c0f0", "polygon": [[0, 0], [3840, 0], [3840, 800], [0, 800]]}}})");
    // All within the part of the room that the camera crosses.
    for (int i = 0; i < 200; ++i)
        room["props"][fmt::format("prop{}", i)] = {{"picture", "prop.json"},
                                                   {"position", {1050 + i * 97 % 1740, 170 + i * 53 % 900}}};
    std::string script =
        "func pace(who, a, b):\n    while true:\n        walk(who, a)\n        walk(who, b)\n\non enter:\n";
    for (int i = 0; i < 20; ++i) {
        const std::string id = fmt::format("walker{}", i);
        files["game/characters/" + id + ".json"] = R"({"picture": "walker.json"})";
        room["characters"][id] = {{"position", {1920, 520 + i * 26}}};
        script += fmt::format("    spawn pace({}, [{}, {}], [{}, {}])\n", id, 1820 - i * 35, 520 + i * 27,
                              2020 + i * 35, 1060 - i * 25);
    }
    files["game/rooms/square.json"] = room.dump();
    files["game/rooms/square.script"] = script;
    return files;
}

}  // namespace dogear
