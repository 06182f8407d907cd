// The loader, which builds a Content from a game's files and its mods. It gathers and merges each object's files
// (documents.hpp), reads them into objects (data_reader.hpp), reads the sprite sheets, and compiles the scripts
// (compiler.hpp). It goes on after an error, so that one run reports them all.
#pragma once

#include "content/content.hpp"
#include "content/files/game_files.hpp"

namespace dogear {

struct LoadResult {
    // Whatever could be read. If the diagnostics hold an error it is fit only for further checks, not for play.
    // Null if the game's files together are past their limit.
    std::shared_ptr<const Content> content;
    Diagnostics diagnostics;
};

LoadResult load_content(std::shared_ptr<const GameFiles> files, Commands commands);

struct InterfaceOptions {
    Commands commands;                            // those of the game, in the same order, and then the interface's own
    std::vector<std::string_view> record_fields;  // of the records that those give
    // A file whose `state` is added to the screen `settings`, however that has been replaced.
    std::shared_ptr<const Source> settings;
    bool built_in_only = false;  // leave out the game's and its mods' game/interface and styles
};
// Gives a copy of the game to which the styles and the screens of the interface have been added. The game's own objects
// keep their ids. Only what draws a game needs this, so plays and the solver never pay for it, and no name in it can
// clash with a name in the game. The result's mentions and asset uses are only those of the interface.
LoadResult load_interface(const Content& game, const InterfaceOptions& options);

// These compile one line typed outside the game's files, in game.script's scope, from `offset` to the end of the
// source. An expression becomes a routine that returns it. Throws a LocatedError.
std::shared_ptr<const Routine> compile_statement(const Content& content, std::shared_ptr<const Source> source,
                                                 std::uint32_t offset = 0);
std::shared_ptr<const Routine> compile_expression(const Content& content, std::shared_ptr<const Source> source,
                                                  std::uint32_t offset = 0);

}  // namespace dogear
