// Translates editor actions into changes to the game's JSON files, without writing anything. The functions that return
// an Edit throw an Error if no file can express the change.
#pragma once

#include "content/content.hpp"
#include "refactor/json_edit.hpp"

namespace dogear::editor {

// A set of changes to one object in one data file.
struct Edit {
    std::string title;  // "move vase"
    std::string file;   // "game/rooms/hall.json"; EditWriter chooses the layer, and finds the subfolder
    JsonPath object;    // the object's path within that file
    // The changes are applied in order, and their paths are relative to `object`. A nullopt removes the entry.
    std::vector<std::pair<JsonPath, std::optional<Value>>> changes;

    Edit& set(std::string_view key, Value value) {
        changes.emplace_back(JsonPath{std::string(key)}, std::move(value));
        return *this;
    }
};

// These return an Edit with no changes yet. It is aimed at where an object is defined, or where a new one will be.
Edit edit_for(const Content& content, ObjectId id);
Edit new_child(const Content& content, ObjectId room, Kind kind, const std::string& id);
void check_new_id(const std::string& id);

// Returns a layer's data file as it was when the content was loaded, or null if the layer has no such file.
const Source* loaded_file(const Content& content, std::size_t layer, const std::string& file);

bool is_written_in_files(const Content& content, ObjectId id, Key key);
Edit set_property(const Content& content, ObjectId id, Key key, const Value& value);
// Adds an object to a room: a marker at `middle`, or for other kinds a box of the given size around it.
Edit add_child(const Content& content, ObjectId room, Kind kind, const std::string& id, Point middle, Point size);
Edit delete_child(const Content& content, ObjectId id);
// Returns the first of "prop_1", "prop_2" and so on that the room does not use.
std::string unused_id(const Content& content, ObjectId room, Kind kind);
// Returns `wanted`, or if the parent has a child of that id, the first free one of "wanted_2", "wanted_3" and so on.
std::string free_child_id(const Content& content, ObjectId parent, const std::string& wanted);

Polygon box_around(Point middle, Point size);

}  // namespace dogear::editor
