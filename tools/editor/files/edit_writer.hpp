// Writes an Edit to the right layer's file (the game's or a mod's), and keeps the undo and redo history.
//
// An edit is applied to the file as it is on disk now, and is written only if the whole game still loads with it.
#pragma once

#include "editor/files/atomic_replace.hpp"
#include "editor/files/edits.hpp"

namespace dogear::editor {

class EditWriter {
public:
    // Each returns a description for the log. On failure it throws an Error and leaves the files unchanged.
    std::string write(const Content& content, const Edit& edit);
    std::string undo(const Content& content) { return revert_latest(content, done_, undone_, "undo"); }
    std::string redo(const Content& content) { return revert_latest(content, undone_, done_, "redo"); }

    bool can_undo() const { return !done_.empty(); }
    bool can_redo() const { return !undone_.empty(); }

    // If set, every edit goes to this layer. Otherwise an edit goes to the layer that supplies the current value.
    std::optional<std::size_t> target;

private:
    // An entry in the undo or redo history: one file's contents before and after a write.
    struct Change {
        std::string title;
        std::string folder;
        std::string file;
        std::vector<JsonPath> paths;
        FileContents before;
        FileContents after;
    };
    std::size_t layer_for(const Content& content, const Edit& edit) const;
    static std::string revert_latest(const Content& content, std::vector<Change>& from, std::vector<Change>& to,
                                     std::string_view verb);

    std::vector<Change> done_;
    std::vector<Change> undone_;
};

}  // namespace dogear::editor
