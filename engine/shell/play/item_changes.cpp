// Keeps what the heroes have just gained, lost or had no room for. The screen `item_changes` shows it.
#include "shell/shell.hpp"

namespace dogear::shell {

void note_item_changes(Shell& shell, const std::vector<ItemChange>& changes) {
    constexpr std::size_t most_waiting = 60;
    const World world = shell.session.world();
    std::vector<ShownItemChange>& shown = shell.play.item_changes;
    bool chimes = false;
    for (ItemChange change : changes) {
        const bool is_players = world.holder(change.who) == world.holder(world.player());
        if (!is_players && !world.get(change.who, Key::playable).truth()) continue;
        // Being given the one key again is no loss.
        if (change.refused && world.get(change.item, Key::max_quantity).whole() == 1 &&
            world.quantity(change.item, change.who) > 0)
            continue;
        if (is_players) change.who = world.player();
        if (is_players && change.by > 0 && !change.refused) {
            chimes = chimes || !change.skipped;
            shell.play.gained = change.item;
            shell.play.gained_at = shell.clock;
        }
        const auto alike = std::ranges::find_if(shown, [&](const ShownItemChange& other) {
            return other.change.item == change.item && other.change.who == change.who &&
                   other.change.refused == change.refused && (other.change.by > 0) == (change.by > 0) &&
                   other.ends.value_or(last_tick) > world.state.tick;
        });
        if (alike != shown.end()) {
            change.by = std::clamp(change.by + (change.refused ? 0 : alike->change.by), -last_tick, last_tick);
            *alike = {change};
        } else if (shown.size() < most_waiting) {
            shown.push_back({change});
        }
    }
    if (chimes) shell.play_ui_sound("item");
}

std::vector<ItemChange> item_changes_in_view(Shell& shell) {
    constexpr std::size_t most_in_view = 4;
    constexpr Ticks lasts = 160;
    const Ticks now = shell.session.state().tick;
    std::vector<ShownItemChange>& shown = shell.play.item_changes;
    std::erase_if(shown, [now](const ShownItemChange& one) { return one.ends && *one.ends <= now; });
    std::vector<ItemChange> in_view;
    for (ShownItemChange& one : std::span(shown).first(std::min(shown.size(), most_in_view))) {
        one.ends = one.ends.value_or(now + std::llround(lasts / std::min(shell.settings.text_speed, 1.0)));
        if (shell.running()) shell.ui().paint.redraw_in(static_cast<double>(*one.ends - now) / ticks_per_second);
        in_view.push_back(one.change);
    }
    return in_view;
}

}  // namespace dogear::shell
