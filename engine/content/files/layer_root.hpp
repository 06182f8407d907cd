// Finds a game or mod among the folders that zipping and unzipping wrap around it.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

namespace dogear {

// The names directly inside a folder. Those of folders end in '/'.
using Listing = std::set<std::string>;
// Takes "" for the top, or a path that ends in '/'.
using ListFolder = std::function<Listing(const std::string& folder)>;

// Whether a file or folder of this name is hidden, or is left behind by an operating system.
bool is_system_file(std::string_view name);

// Whether a folder of this name, such as "rooms/", is one that game/ holds.
bool belongs_in_game_folder(std::string_view name);
// The same, but also true of game.json and game.script.
bool is_game_data(std::string_view name);

// The folder that holds game/, assets/ or mod.json, such as "" or "cellar/cellar/". Gives "" if there is none.
// Throws an Error if several lie side by side.
std::string find_layer_root(const ListFolder& list);

}  // namespace dogear
