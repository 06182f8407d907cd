// dogear_busy_room_bench [PICTURE.png]: times the frames of a busy room in a real window, and prints one line of JSON.
//
// The room is that of the Godot benchmark which busy_room.py runs beside it: three scrolling layers at 1920x1080, 200
// sprites of which 20 turn, four lights in the dark, and 2,000 raindrops. DOGEAR_RENDERER chooses the back end.
#include <chrono>
#include <ctime>
#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "media/pictures/image_files.hpp"
#include "session/open_game.hpp"
#include "shell/shell.hpp"
#include "shell/window/display.hpp"

namespace dogear {
namespace {

using nlohmann::json;

std::string filled(int width, int height, const Path& path, Colour colour) {
    Drawing drawing(width, height);
    drawing.fill(path, colour);
    return encode_png_with_alpha(*drawing.image());
}

FilesInMemory busy_pictures() {
    Image sky(2880, 1080);
    for (int y = 0; y < sky.height; ++y) {
        const Colour colour = mixed({0, 0, 128}, {255, 165, 0}, y / 1079.0);
        std::fill_n(sky.row(y), sky.width, 0xFF000000U + (colour.red * 256U + colour.green) * 256 + colour.blue);
    }
    const Polygon hills{{0, 1080}, {0, 600}, {700, 350}, {1500, 650}, {2200, 400}, {2880, 600}, {2880, 1080}};
    Drawing thing(128, 192, Affine::translation({64, 96}) * Affine::scaling(60, 92));
    thing.fill(Path().circle({}, 1), {255, 99, 71});
    return {{"assets/far.png", encode_png(sky)},
            {"assets/middle.png", filled(2880, 1080, Path().polygon(hills), {0, 128, 128})},
            {"assets/near.png", filled(2880, 1080, Path().rounded_rect(0, 800, 2880, 280, 0), {160, 82, 45})},
            {"assets/thing.png", encode_png_with_alpha(*thing.image())},
            {"assets/drop.png", filled(3, 24, Path().rounded_rect(0, 0, 3, 24, 0), {192, 208, 255, 128})}};
}

FilesInMemory busy_game() {
    json room = json::parse(R"({"ambient_light": "#4d4d73", "hero": false, "props": {"rain": {
        "particles": "rain", "particle_picture": "drop.png", "particle_count": 2000, "particle_life": 1.5,
        "position": [960, 0], "baseline": 5000, "particle_area": [1920, 2], "particle_speed": 0,
        "particle_gravity": [0, 960], "particle_variety": 0, "particle_splash": false}}})");
    // Everything moves as far on each frame as it does in Godot, for two seconds.
    std::string script = "on enter:\n";
    int layer = 0;
    for (const std::string name : {"far", "middle", "near"}) {
        room["props"][name] = {{"picture", name + ".png"}, {"anchor", {0, 0}}, {"baseline", ++layer}};
        script += fmt::format("    spawn tween({}, \"position\", [{}, 0], 2, \"linear\")\n", name, -204 * layer);
    }
    for (int i = 0; i < 200; ++i) {
        room["props"][fmt::format("thing{}", i)] = {{"picture", "thing.png"},
                                                    {"anchor", {0.5, 0.5}},
                                                    {"position", {i * 97 % 1920, 400 + i * 53 % 680}},
                                                    {"scale", 0.6 + i % 5 * 0.1}};
        if (i % 10 == 0) script += fmt::format("    spawn tween(thing{}, \"rotation\", 137.5, 2, \"linear\")\n", i);
    }
    for (int i = 0; i < 4; ++i)
        room["props"][fmt::format("light{}", i)] = {
            {"position", {240 + 480 * i, 600}}, {"light_radius", 300}, {"light_haze", 0}};
    FilesInMemory files = busy_pictures();
    files["game/game.json"] = R"({"id": "busy", "resolution": [1920, 1080], "start_room": "street"})";
    files["game/rooms/street.json"] = room.dump();
    files["game/rooms/street.script"] = script;
    return files;
}

// As in Godot's benchmark, this is the mean of the 100 frames after the first 10.
json time_busy_room(const char* picture_file) {
    const LoadResult loaded =
        load_content(std::make_shared<const GameFiles>(std::vector{layer_in_memory(busy_game())}), commands());
    print_diagnostics(loaded.diagnostics);
    if (has_errors(loaded.diagnostics)) fail("the game has errors");
    Session session(loaded.content, {});
    shell::Shell shell(session, {});
    shell::Display display(*loaded.content, false, false);
    shell.new_game();
    Rect canvas;
    std::size_t fewest_commands = SIZE_MAX;
    const auto show_frames = [&](int count) {
        for (int i = 0; i < count; ++i) {
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) display.handle_event(event);
            shell.pass_time(1.000001 / ticks_per_second);
            canvas = display.fit(*loaded.content);
            shell.resize(canvas.w, canvas.h);
            DrawList frame = shell.frame();
            fewest_commands = std::min(fewest_commands, frame.size());
            display.show(std::move(frame), nullptr);
        }
    };
    show_frames(10);
    const auto began = std::chrono::steady_clock::now();
    const std::clock_t cpu_began = std::clock();
    constexpr int frames = 100;
    show_frames(frames);
    const std::chrono::duration<double, std::milli> passed = std::chrono::steady_clock::now() - began;
    const double cpu_ms = 1000.0 * static_cast<double>(std::clock() - cpu_began) / CLOCKS_PER_SEC;
    if (canvas.w != 1920 || canvas.h != 1080) fail("the screen is too small");
    if (session.state().tweens.size() != 23 || fewest_commands < 2100) fail("the room is not as busy as it should be");
    if (picture_file != nullptr)
        write_file(picture_file, encode_png(paint_resized(shell.frame(), canvas.w, canvas.w, canvas.h)));
    return {{"renderer", display.uses_gpu() ? "gpu" : "cpu"},
            {"frame_ms", passed.count() / frames},
            {"cpu_ms", cpu_ms / frames}};
}

}  // namespace
}  // namespace dogear

int main(int argc, char** argv) {
    try {
        return std::puts(dogear::time_busy_room(argc > 1 ? argv[1] : nullptr).dump().c_str()) < 0 ? 1 : 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "dogear_busy_room_bench: error: %s\n", error.what());
        return 1;
    }
}
