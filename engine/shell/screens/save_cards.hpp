// Saves shown as pages of cards, for the Save, Load and Earlier screens. Only the saves' headers are read.
#pragma once

#include "shell/shell.hpp"

namespace dogear::shell {

class SaveCards {
public:
    static constexpr std::size_t columns = 2;
    static constexpr std::size_t most_rows = 3;
    static constexpr std::size_t a_page = columns * most_rows;
    static constexpr double row_height = 134;

    // `for_saving` marks the picture of an empty slot with a plus.
    void draw(Shell& shell, const SlotInfo& info, const Text& title, Pane card, bool is_hot, bool for_saving = false);
    // The arrows that turn the pages, if there are several.
    void show_pager(Ui& ui, std::size_t cards, Pane row);
    // After all the cards: the whole description of the one that is pointed at, if it was cut short.
    void show_tip(Ui& ui);
    // After the saves have changed.
    void forget_pictures() { thumbnails_.clear(); }

    std::size_t page = 0;

private:
    ImagePtr thumbnail(Session& session, const std::string& slot);

    std::map<std::string, ImagePtr> thumbnails_;  // of this page
    Text tip_;
};

// The player's description, or else the room's name, or else "".
std::string description_of(const Ui& ui, const SlotInfo& info);

}  // namespace dogear::shell
