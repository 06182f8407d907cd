// Files and mods → Content.
#pragma once

#include "content/content.hpp"
#include "content/game_files.hpp"

namespace dogear {

// On all of a game's files together. Only tests lower them.
struct GameLimits {
    std::size_t files = limit::game_files;
    std::size_t values = limit::all_values;
    std::size_t objects = limit::objects;
};

struct Loaded {
    // Whatever could be read. If the diagnostics hold an error it is fit only for further checks, not for play.
    // Null if the game is past a limit as a whole, or is huge and has errors.
    std::shared_ptr<const Content> content;
    Diagnostics diagnostics;
};

Loaded load_content(std::shared_ptr<const GameFiles> files, Commands commands, const GameLimits& most = {});

// One line typed outside the game's files, in game.script's scope, from `offset` to the end of the source.
// An expression becomes a routine that returns it. Throws a Refusal.
std::shared_ptr<const Routine> compile_statement(const Content& content, std::shared_ptr<const Source> source,
                                                 std::uint32_t offset = 0);
std::shared_ptr<const Routine> compile_expression(const Content& content, std::shared_ptr<const Source> source,
                                                  std::uint32_t offset = 0);

}  // namespace dogear
