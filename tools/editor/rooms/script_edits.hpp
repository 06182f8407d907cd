// Adds handlers and statements to script files. The rest of each file, its indentation and its line endings are kept.
#pragma once

#include "editor/rooms/room_change.hpp"
#include "refactor/json_layout.hpp"

namespace dogear::editor {

// Statements, one a line. Each leading tab is one level of indentation, and becomes whatever the file uses.
using ScriptLines = std::vector<std::string>;

// The thing's own handler for a verb and perhaps an item, or none.
RoutineId own_handler(const Content& content, ObjectId thing, std::string_view verb, ObjectId item = ObjectId::none);
// What a script of `owner` calls an object: its id, or its full path if that id means something else there.
std::string name_in_script(const Content& content, ObjectId owner, ObjectId id);
std::string name_in_script(const std::string& id, const std::string& path);
// The object whose script holds a thing's handlers: its room, or itself.
ObjectId script_owner(const Content& content, ObjectId thing);
// A handler's first line without its colon, such as "on use key on door".
std::string handler_heading(const Content& content, ObjectId thing, std::string_view verb,
                            ObjectId item = ObjectId::none);
// The first such command that the routine itself calls, or null.
const Command* first_call(const Content& content, RoutineId routine, bool (*is_wanted)(const Command&));

class ScriptEdits {
public:
    explicit ScriptEdits(const EditorModel& model) : model_(model), content_(model.session.content()) {}

    // Adds a handler to the end of an object's script, and makes that file if need be.
    void add_handler(ObjectId owner, const std::string& heading, const ScriptLines& body);
    // These throw an Error if the handler also serves another verb, or is in another layer than "Write to" names.
    enum class Place : std::uint8_t { start, end };
    void put_in_handler(RoutineId routine, Place place, const ScriptLines& lines);
    // Replaces the first quoted text that starts at or after this offset of the handler's file.
    void reword(RoutineId routine, std::size_t offset, const std::string& words);

    FileChanges changes() const;

private:
    struct File {
        std::size_t layer = 0;
        std::string name;
        FileContents on_disk;
        std::string text;  // with no byte order mark
        Splices splices;
    };
    File& file(std::size_t layer, const std::string& name);
    File& file_of(const Routine& handler);

    const EditorModel& model_;
    const Content& content_;
    std::deque<File> files_;
};

}  // namespace dogear::editor
