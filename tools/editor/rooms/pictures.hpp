// Brings files into assets/, and makes rooms and props of pictures.
#pragma once

#include "editor/rooms/room_change.hpp"

namespace dogear::editor {

// An asset that the game has, or will have once `copy` is written.
struct ChosenAsset {
    std::string path;    // under assets/
    Point size;          // of a picture, or of a sheet's frame
    FileChanges copy{};  // a sheet's picture comes before the sheet
    std::optional<Sheet> sheet{};
};
ChosenAsset existing_asset(const Content& content, const std::string& path);
// Checks a picture, sheet, sound or font from anywhere on disk. If assets/ has the same file, that is used. If it has
// another of that name, the copy gets a number. A sheet brings along the picture that lies beside it.
ChosenAsset imported_asset(const EditorModel& model, const std::string& file);

// The assets of one form, sorted. Mouth cues and other JSON files that are not sheets are left out.
std::vector<std::string> assets_of_form(const Content& content, Type::Form form);
// Whether a file on disk is a sheet, and not some other JSON file such as a save.
bool is_sheet_file(const std::string& file);
// These throw an Error if the file cannot be read or used.
std::string asset_bytes(const Content& content, const std::string& path);
Sheet sheet_at(const Content& content, const std::string& path);

// Whether a picture is so large that it is more likely a background than a prop.
bool looks_like_background(const Content& content, Point picture);
// The size at which a room shows all of its background and no border.
Point room_size_for(Point picture, Point resolution);

// The room gets a walkable area across its lower part, and a marker in the middle of that.
RoomChange room_from_picture(const EditorModel& model, const ChosenAsset& picture, const std::string& id);
// `middle` is in the current room. A picture of the room's own size is laid over all of it.
RoomChange prop_from_picture(const EditorModel& model, const ChosenAsset& picture, const std::string& id, Point middle);
// Sets a room's background, or the picture of a prop or character.
RoomChange give_picture(const EditorModel& model, const ChosenAsset& picture, ObjectId id);

}  // namespace dogear::editor
