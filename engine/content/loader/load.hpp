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

// These compile one line typed outside the game's files, in game.script's scope, from `offset` to the end of the
// source. An expression becomes a routine that returns it. Throws a LocatedError.
std::shared_ptr<const Routine> compile_statement(const Content& content, std::shared_ptr<const Source> source,
                                                 std::uint32_t offset = 0);
std::shared_ptr<const Routine> compile_expression(const Content& content, std::shared_ptr<const Source> source,
                                                  std::uint32_t offset = 0);

}  // namespace dogear
