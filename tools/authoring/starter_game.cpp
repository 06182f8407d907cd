#include "authoring/starter_game.hpp"

#include <algorithm>
#include <filesystem>

#include "authoring/schemas.hpp"
#include "base/files.hpp"
#include "base/json_stream.hpp"
#include "base/text.hpp"

namespace dogear {
namespace {

constexpr const char* starter_room =
    R"(// A room. Points are [x, y] from the top left. With no pictures, things are drawn as labelled shapes.
{
  "name": "The shed",
  // Properties of your own. They are saved with no more work.
  "state": { "unlocked": false },
  "walkable_areas": {
    "floor": { "polygon": [[60, 480], [1220, 480], [1220, 660], [60, 660]] }
  },
  // A prop's other points are relative to its position.
  "props": {
    "pot": {
      "name": "Flowerpot",
      "position": [300, 470],
      "interaction_polygon": [[-50, -100], [50, -100], [35, 0], [-35, 0]],
      "walk_to_point": [90, 40]
    }
  },
  "hotspots": {
    "door": {
      "name": "Door",
      "interaction_polygon": [[1020, 180], [1170, 180], [1170, 480], [1020, 480]],
      "walk_to_point": [1095, 510]
    }
  },
  "markers": { "doorway": [1095, 510] },
  "characters": { "hero": { "position": [640, 580] } }
}
)";

constexpr const char* starter_room_script = R"(on enter:
    if this.visited_first_time:
        hero "The door has blown shut. Typical."

on look pot:
    hero "Everybody hides things under those."

on click pot:
    if key.found:
        hero "Only woodlice now."
    else:
        add_item(key)
        hero "A key!"

on use key on door:
    remove_item(key)
    unlocked = true
    hero "It turns."

on click door:
    if unlocked:
        end_game("free")
    else:
        hero "Locked."
)";

constexpr const char* starter_empty_room =
    R"(// A room. Points are [x, y] from the top left. With no pictures, things are drawn as labelled shapes.
{
  "walkable_areas": {
    "floor": { "polygon": [[60, 540], [1220, 540], [1220, 700], [60, 700]] }
  },
  "characters": { "hero": { "position": [640, 580] } }
}
)";

constexpr const char* starter_endings = R"(,
  "endings": {
    "free": { "title": "Free at last", "text": "And home in time for tea." }
  })";

constexpr const char* starter_game_script = R"(# These answer whatever no room, character or item answers.
on click:
    player "I'll leave that as it is."

on look:
    player "Nothing special."

on use any on any:
    player "That won't work."
)";

constexpr const char* starter_play = R"(# A play is a test: one step a line, from a new game.
click door
expect said "Locked."
click pot
expect has_item(key)
use key on door
click door
expect ending() == "free"
)";

constexpr const char* starter_readme = R"(A game made with Dogear. In this folder:

    dogear edit .           # open the editor; a file that you save shows at once
    dogear play .           # play it
    dogear check .          # list every error and warning
    dogear test . plays     # run the plays
    dogear solve .          # prove that it can always be finished
    dogear pack .           # make one zip for others who have Dogear
    dogear export . --for web --serve   # try it as players will get it

Data and scripts are in game/. Pictures and sound go in assets/. `dogear reference` lists every key and command.
)";

std::string starter_game_data(const std::string& name, const StarterOptions& options) {
    std::string id = lower_case(name);
    std::ranges::replace_if(id, std::not_fn(is_id_letter), '_');
    // Saves are filed under the id, so names that are not in Latin letters must still differ.
    if (count_characters(name) != name.size()) id += fmt::format("{:04x}", stable_hash(name) & 0xFFFF);
    if (!is_id(id)) id = "game_" + id;
    std::string title;
    append_json_text(title, repair_utf8(name));
    return fmt::format(R"({{
  "id": "{}",
  "title": {},
  "version": "0.1",
  "resolution": [1280, 720],
  "interface": "{}",
  "player": "hero"{}
}}
)",
                       id, title, options.interface_id, options.empty ? "" : starter_endings);
}

}  // namespace

void write_tree(const std::string& folder, const FilesInMemory& files) {
    for (const auto& [path, bytes] : files) {
        const std::filesystem::path full = std::filesystem::path(folder) / path;
        std::error_code error;
        std::filesystem::create_directories(full.parent_path(), error);
        if (error)
            throw LocatedError(
                Diagnostic(full.parent_path().string(), "this folder cannot be made: " + error.message()));
        if (full.has_filename()) write_file(full.string(), bytes);
    }
}

FilesInMemory starter_files(const std::string& name, const StarterOptions& options) {
    FilesInMemory files{{"README.md", starter_readme},
                        {"game/game.json", starter_game_data(name, options)},
                        {"game/game.script", starter_game_script},
                        {"game/characters/hero.json", "{ \"name\": \"Robin\", \"text_color\": \"#ffe9a8\" }\n"}};
    if (options.empty) {
        files["game/rooms/first_room.json"] = starter_empty_room;
        return files;
    }
    files.insert({{"game/items/key.json", "{ \"name\": \"Key\" }\n"},
                  {"game/items/key.script", "on look:\n    player \"Small, and a little earthy.\"\n"},
                  {"game/rooms/shed.json", starter_room},
                  {"game/rooms/shed.script", starter_room_script},
                  {"plays/walkthrough.play", starter_play}});
    return files;
}

void create_starter_game(const std::string& folder, const StarterOptions& options) {
    namespace fs = std::filesystem;
    if (std::error_code absent; fs::exists(folder, absent) && !(fs::is_directory(folder) && fs::is_empty(folder)))
        throw LocatedError(Diagnostic(folder, "this is not an empty folder, so nothing was written"));
    const std::string name = (fs::absolute(folder) / "").lexically_normal().parent_path().filename().string();
    FilesInMemory files = starter_files(name, options);
    for (const char* empty : {"assets/", "game/dialogs/", "game/languages/", "game/screens/", "plays/"}) files[empty];
    write_tree(folder, files);
    write_tree(folder + "/.vscode", editor_settings());
}

}  // namespace dogear
