// Writes edits to the right layer's file, and takes them back.
//
// Each is made to the file as it is on disk now, and only after the whole game has been loaded with it.
#pragma once

#include "editor/files/edits.hpp"
#include "editor/files/replace.hpp"

namespace dogear::editor {

class Writer {
public:
    // These give what was done, for the log. They throw a Problem that says why not, with the files as they were.
    std::string write(const Content& content, const Edit& edit);
    std::string undo(const Content& content) { return go_back(content, done_, undone_, "undo"); }
    std::string redo(const Content& content) { return go_back(content, undone_, done_, "redo"); }

    bool can_undo() const { return !done_.empty(); }
    bool can_redo() const { return !undone_.empty(); }

    // The layer that takes every edit. With none, each goes to the layer that its value comes from.
    std::optional<std::size_t> target;

private:
    struct Change {
        std::string title;
        std::string folder;
        std::string file;
        std::vector<JsonPath> paths;
        Bytes before;
        Bytes after;
    };
    std::size_t layer_for(const Content& content, const Edit& edit) const;
    static std::string go_back(const Content& content, std::vector<Change>& from, std::vector<Change>& to,
                               std::string_view verb);

    std::vector<Change> done_;
    std::vector<Change> undone_;
};

}  // namespace dogear::editor
