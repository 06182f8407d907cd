// Writes an Edit to the right layer's file (the game's or a mod's), and keeps the undo and redo history.
//
// An edit is applied to the files as they are on disk now, and is written only if the whole game still loads with it.
#pragma once

#include "editor/files/atomic_replace.hpp"
#include "editor/files/edits.hpp"

namespace dogear::editor {

class EditWriter {
public:
    // Each returns a description for the log. On failure it throws an Error and leaves the files unchanged.
    std::string write(const Content& content, const Edit& edit) { return write(content, edit.title, {edit}); }
    // Writes several files as one step of undo. The edits are made on top of `changes`, which are whole files.
    std::string write(const Content& content, const std::string& title, const std::vector<Edit>& edits,
                      FileChanges changes = {});
    std::string undo(const Content& content) { return revert_latest(content, done_, undone_, "undo"); }
    std::string redo(const Content& content) { return revert_latest(content, undone_, done_, "redo"); }

    bool can_undo() const { return !done_.empty(); }
    bool can_redo() const { return !undone_.empty(); }

    // If set, every edit goes to this layer. Otherwise an edit goes to the layer that supplies the current value.
    std::optional<std::size_t> target;

private:
    // One file's part in a step of undo.
    struct Written {
        std::string folder;  // of its layer, whose index changes as mods are switched on and off
        FileChange change;
        std::vector<JsonPath> paths;  // the values that Edits changed in it
    };
    // An entry in the undo or redo history.
    struct Step {
        std::string title;
        std::vector<Written> files;
    };
    std::size_t layer_for(const Content& content, const Edit& edit) const;
    void add_edit(const Content& content, const Edit& edit, std::vector<Written>& files) const;
    static std::string write_step(const Content& content, const Step& step);
    static std::string revert_latest(const Content& content, std::vector<Step>& from, std::vector<Step>& to,
                                     std::string_view verb);

    std::vector<Step> done_;
    std::vector<Step> undone_;
};

}  // namespace dogear::editor
