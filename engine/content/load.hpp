// Files and mods → Content.
#pragma once

#include "content/content.hpp"
#include "content/game_files.hpp"

namespace dogear {

struct Loaded {
    // Whatever could be read. If the diagnostics hold an error it is fit only for further checks, not for play.
    // Null if the game's files together are past their limit.
    std::shared_ptr<const Content> content;
    Diagnostics diagnostics;
};

Loaded load_content(std::shared_ptr<const GameFiles> files, Commands commands);

// One line typed outside the game's files, in game.script's scope, from `offset` to the end of the source.
// An expression becomes a routine that returns it. Throws a Refusal.
std::shared_ptr<const Routine> compile_statement(const Content& content, std::shared_ptr<const Source> source,
                                                 std::uint32_t offset = 0);
std::shared_ptr<const Routine> compile_expression(const Content& content, std::shared_ptr<const Source> source,
                                                  std::uint32_t offset = 0);

}  // namespace dogear
