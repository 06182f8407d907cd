#include "check/with_interface.hpp"

#include <algorithm>

#include "content/screens/screen_files.hpp"
#include "shell/interface/interface_content.hpp"

namespace dogear {

LoadResult with_interface(const Content& game) {
    LoadResult loaded = shell::load_game_interface(game);
    // This is a copy of the game that nobody else holds. What the window has no use for is put back into it.
    Content& whole = *std::const_pointer_cast<Content>(loaded.content);
    std::ranges::copy(game.routines, whole.routines.begin());
    whole.mentions.insert(whole.mentions.begin(), game.mentions.begin(), game.mentions.end());
    whole.asset_uses.insert(whole.asset_uses.begin(), game.asset_uses.begin(), game.asset_uses.end());
    // Where a screen of the game and one of the interface share an id, looking it up finds the game's.
    std::vector<ObjectId>& screens = whole.by_kind.at(static_cast<std::size_t>(Kind::screen));
    std::erase_if(screens, [&](ObjectId id) { return !whole.in_interface(id); });
    screens.insert(screens.begin(), game.all(Kind::screen).begin(), game.all(Kind::screen).end());
    std::ranges::stable_sort(screens, {}, [&](ObjectId id) -> const std::string& { return whole[id].id; });
    return loaded;
}

LoadResult with_own_interface(const Content& game) {
    if (changes_interface(*game.files)) return with_interface(game);
    return {std::shared_ptr<const Content>(std::shared_ptr<void>(), &game), {}};
}

void add_interface_diagnostics(LoadResult& game) {
    if (has_errors(game.diagnostics) || !changes_interface(*game.content->files)) return;
    std::ranges::move(shell::load_game_interface(*game.content).diagnostics, std::back_inserter(game.diagnostics));
}

}  // namespace dogear
