// Saves shown as pages of cards, for the Save, Load and Earlier screens. Only the saves' headers are read.
#pragma once

#include "shell/shell.hpp"

namespace dogear::shell {

class SaveCards {
public:
    static constexpr std::size_t columns = 2;
    static constexpr std::size_t max_rows = 3;
    static constexpr std::size_t per_page = columns * max_rows;
    static constexpr double row_height = 134;

    // `for_saving` marks the picture of an empty slot with a plus.
    void draw(Shell& shell, const SlotInfo& info, const Text& title, RectF card, bool is_hot, bool for_saving = false);
    // Draws the arrows that turn the pages, if there is more than one page. They are cut off the row.
    void show_pager(Ui& ui, std::size_t cards, RectF& row);
    // Shows the full description of the card under the pointer, if it was cut short. Call it after drawing all cards.
    void show_tip(Ui& ui);
    // Call this when the saves have changed.
    void clear_thumbnails() { thumbnails_.clear(); }

    std::size_t page = 0;

private:
    ImagePtr thumbnail(Session& session, const std::string& slot);

    std::map<std::string, ImagePtr> thumbnails_;  // by slot, for the current page
    Text tip_;
};

// Returns the description that the player gave a save, or else its room's name, or else "".
std::string description_of(const Ui& ui, const SlotInfo& info);

}  // namespace dogear::shell
