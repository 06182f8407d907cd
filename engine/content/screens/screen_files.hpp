// Finds the files of the interface and of the styles, and merges the files of one screen.
#pragma once

#include "content/loader/documents.hpp"

namespace dogear {

constexpr std::string_view interface_folder = "game/interface/";
constexpr std::string_view styles_file = "game/styles.json";

// Whether a path of a game or mod is the styles, or a data file or script of the interface.
bool is_interface_file(std::string_view path);
// Whether the game or any of its mods has such a file.
bool changes_interface(const GameFiles& files);

// The screens of the interface, sorted by id. Their first layer is the built-in one, and the game is layer 1. With no
// `files`, there is only the first.
std::vector<Document> interface_documents(const GameFiles* files, Diagnostics& diagnostics);
Document styles_document(const GameFiles* files, Diagnostics& diagnostics);

struct MergedScreen {
    Json json{.type = Value::Type::record};         // null if a later layer has removed the screen
    std::vector<const Source*> in_interface_units;  // the files whose lengths are not the game's pixels
    std::size_t first_layer = 0;                    // the scripts of earlier layers have been replaced
    std::vector<std::string> removed;               // the controls that patches have taken out
    std::size_t last_removing_layer = 0;
};
// Merges as merged_data does, with three additions. A later file finds a control by its id, however deep it lies. A
// control with `before` or `after` moves beside that one. A file with `replace` discards all before it. Throws a
// LocatedError.
MergedScreen merged_screen(const Document& document);

}  // namespace dogear
