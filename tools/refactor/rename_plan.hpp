// A rename in progress, which the files of rename_*.cpp work on in turn.
#pragma once

#include "refactor/rename.hpp"

namespace dogear {

struct RenamePlan {
    // The file as it will be, or null if it does not exist. Changing the text adds it to the result.
    std::string* text_of(const LayerFile& file);
    LayerFile after_moves(const LayerFile& file) const;
    // The full path that a symbol of the game will have.
    std::string new_path(const Symbol& symbol) const;
    // The game with the changes so far.
    std::unique_ptr<GameIndex> load() const;
    void note(SourceLocation where, const std::string& text);

    const GameIndex& before;
    std::vector<Symbol> symbols;  // they share a name, and some word may mean any of them
    std::string old_name;
    std::string new_name;
    Renaming result{};
};

// Returns the game as it will be. Throws an Error if a name would change its meaning.
std::unique_ptr<GameIndex> rewrite_references(RenamePlan& plan);  // rename_references.cpp
void extend_renamed_table(RenamePlan& plan);                      // rename_saves.cpp
// These are in rename_speech.cpp.
void mend_speakers(RenamePlan& plan, const GameIndex& after);
void mend_placeholders(RenamePlan& plan, const GameIndex& after);

}  // namespace dogear
