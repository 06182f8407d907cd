// Turns a State into the JSON text of a save, and back. docs/save-format.md describes the text.
//
// A save holds only what play has assigned, and names everything by its path, never by a number. So it can be read
// into a Content other than the one that it was written from. Reading has three parts: format/ parses the text,
// matching/ finds what each name and script position means in today's game, and files/ keeps the bytes safe on disk.
#pragma once

#include "saves/header.hpp"
#include "state/state.hpp"

namespace dogear {

// What the content and state say. The caller adds the description, date and count.
SaveHeader header_for(const Content& content, const State& state);

// Throws an Error if it is far too large, or would be past a limit as it is read.
std::string encode_save(const Content& content, const State& state, const SaveHeader& header);

struct DecodedSave {
    SaveHeader header;
    State state;                 // with the default profile
    Diagnostics notes;           // what was changed, or could not be used
    bool game_edited = false;    // its files are not the ones that the save was made with
    bool at_checkpoint = false;  // the foreground script could not resume
    std::string file{};          // its path, for later notes
};

// Throws ForeignSaveError, or a LocatedError if the file is damaged.
DecodedSave decode_save(const Content& content, const Source& source);

// Gives up the action in progress, and notes why. The save must have a checkpoint.
void return_to_checkpoint(const Content& content, DecodedSave& save, Diagnostic why);

}  // namespace dogear
