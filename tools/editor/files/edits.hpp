// What the editor's gestures mean for the data files. Each throws a Problem if no file can say it.
#pragma once

#include "content/content.hpp"
#include "editor/files/json_edit.hpp"

namespace dogear::editor {

struct Edit {
    std::string title;  // "move vase"
    std::string file;   // "game/rooms/hall.json", in whichever layer
    JsonPath object;    // where the object is in it
    // In order, by path from the object. No value removes what is there.
    std::vector<std::pair<JsonPath, std::optional<Value>>> changes;
};

// A layer's data file as the content read it, or null.
const Source* loaded_file(const Content& content, std::size_t layer, const std::string& file);

bool is_written_in_files(const Content& content, ObjectId id, Key key);
Edit set_property(const Content& content, ObjectId id, Key key, const Value& value);
// A box of that size around the point, or a marker at it.
Edit add_child(const Content& content, ObjectId room, Kind kind, const std::string& id, Point middle, Point size);
Edit delete_child(const Content& content, ObjectId id);
// "prop_1", or else "prop_2", and so on.
std::string unused_id(const Content& content, ObjectId room, Kind kind);

Polygon box_around(Point middle, Point size);

}  // namespace dogear::editor
