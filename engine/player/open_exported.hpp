// What the desktop and web players share.
#pragma once

#include "content/files/game_pack.hpp"
#include "session/open_game.hpp"

namespace dogear {

// Throws a LocatedError if the game does not load. `dogear export` has checked it, so that means damage.
inline std::shared_ptr<const Content> open_exported(const PackIndex& index, const BundleReader& bundles) {
    const LoadResult loaded = open_game(open_pack(index, bundles));
    throw_first_error(loaded.diagnostics);
    return loaded.content;
}

// What to tell a player of the error that has stopped the game.
inline std::string failure_text(const std::exception& error) {
    const bool is_memory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
    return fmt::format("The game has stopped: {}", is_memory ? "there is not enough memory" : error.what());
}

}  // namespace dogear
