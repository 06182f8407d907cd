// The title screen, the pause menu and the endings: each a picture or panel with a few buttons.
#include "shell/screens/screens.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

struct MenuEntry {
    std::string_view wording;
    std::function<void()> action;
    Emphasis emphasis = Emphasis::normal;
};

void show_entries(Ui& ui, RectF rect, const std::vector<MenuEntry>& entries, std::size_t columns) {
    const std::size_t rows = (entries.size() + columns - 1) / columns;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        RectF cell = rect.cell(i, columns, rows, 8);
        if (i + 1 == entries.size()) cell.w = rect.right() - cell.x;
        if (ui.button(cell, ui.localize(entries[i].wording), entries[i].emphasis)) entries[i].action();
    }
}

// Fills the screen with a picture, or with a gradient if there is none. Returns whether there was a picture.
bool draw_menu_background(Shell& shell, const std::string& path) {
    constexpr int bands = 36;
    Ui& ui = shell.ui();
    const RectF screen = ui.paint.screen();
    ui.paint.pictures.set_scene(path);
    const Sprite sprite = ui.paint.pictures.sprite(path);
    if (sprite.image) {
        const double scale = std::max(screen.w / sprite.size.x, screen.h / sprite.size.y);
        ui.paint.sprite(sprite, screen.middle(sprite.size.x * scale, sprite.size.y * scale));
        return true;
    }
    RectF rest = screen;
    for (int band = 0; band < bands; ++band)
        ui.paint.fill(rest.cut_top(screen.h / bands),
                      mixed(mixed(ui.theme.panel, ui.theme.edge, 0.5), ui.theme.sunk(), 1.0 * band / bands));
    return false;
}

std::optional<MenuEntry> undo_jump_entry(Shell& shell) {
    const std::optional<Jump> jump = shell.session.undoable_jump();
    if (!jump) return std::nullopt;
    return MenuEntry{jump == Jump::load ? words::undo_load : words::undo_new_game, [&shell] { shell.undo_jump(); }};
}

MenuEntry undo_action_entry(Shell& shell) {
    const auto undo = [&shell] {
        shell.session.undo();
        shell.back_to_game();
        shell.show_notice(words::undone);
    };
    return {words::undo, undo, enabled_if(shell.session.can_undo_action())};
}

// It is small and faint, so as not to spoil an ending's picture.
void show_report_button(Shell& shell) {
    Ui& ui = shell.ui();
    const Text label = ui.localize(words::save_report);
    const RectF corner = ui.paint.screen().cut_top(ui.target(40)).cut_right(ui.paint.measure(label, {16}).size.x + 36);
    const bool is_hot = ui.hot(corner);
    ui.paint.panel(corner.middle(corner.w - 12, 28), {is_hot ? ui.theme.accent : faded(ui.theme.panel, 0.55)});
    ui.paint.draw_text(label, corner, {16, is_hot ? ui.theme.sunk() : ui.theme.dim, Align::centre});
    if (is_hot && ui.consume_click()) shell.save_problem_report();
}

Text game_text(Shell& shell, const std::string& text) { return plain(shell.ui().language.translate_text(text)); }

}  // namespace

void show_title(Shell& shell) {
    Ui& ui = shell.ui();
    const Content& content = shell.session.content();
    const auto given = [&](Key key) { return content.default_value(ObjectId::game, key).text(); };
    const RectF screen = ui.paint.screen();
    const bool pictured = draw_menu_background(shell, given(Key::title_picture));
    if (!ui.accepts_input) return;

    const std::optional<std::string> latest = shell.latest_slot();
    std::vector<MenuEntry> first;
    if (latest) first.push_back({words::carry_on, [&] { shell.load(*latest); }});
    first.push_back({words::new_game, [&] { shell.new_game(); }});
    first[0].emphasis = Emphasis::primary;
    std::vector<MenuEntry> others{{words::load, [&] { shell.open(slots_screen(shell, false)); }},
                                  {words::settings, [&] { shell.open(settings_screen(shell)); }}};
    if (shell.options.open_with_mods) others.push_back({words::mods, [&] { shell.open(mods_screen(shell)); }});
    if (!given(Key::credits).empty()) others.push_back({words::credits, [&] { shell.open(credits_screen()); }});
    others.push_back({words::controls, [&] { shell.open(controls_screen()); }});
    if (shell.options.can_quit) others.push_back({words::quit, [&] { shell.quit(); }});

    const std::size_t other_rows = (others.size() + 1) / 2;
    const double upper = (ui.target(48) + 8) * static_cast<double>(first.size()) - 8;
    const double height = upper + (ui.target(38) + 8) * static_cast<double>(other_rows) + 6;
    RectF menu{pictured ? screen.w * 0.055 : screen.w / 2 - 160, screen.h * (pictured ? 0.95 : 0.9) - height, 320,
               height};
    if (pictured) {
        ui.background_panel(menu.inset(-14), 20);
    } else {
        const TextStyle style{64, ui.theme.accent, Align::centre, true, ui.theme.sunk(), 2, true};
        ui.paint.draw_text(ui.paint.measure(game_text(shell, given(Key::title)), style, screen.w - 80),
                           {40, 0, screen.w - 80, menu.y});
    }
    ui.paint.draw_text(plain(given(Key::version)), screen.inset(12, 6).cut_bottom(20),
                       {15, faded(ui.theme.text, 0.5), Align::end});
    show_entries(ui, menu.cut_top(upper, 14), first, 1);
    show_entries(ui, menu, others, 2);
}

Screen pause_screen() {
    return [](Shell& shell) {
        Ui& ui = shell.ui();
        std::vector<MenuEntry> entries{{words::save, [&] { shell.open(slots_screen(shell, true)); }},
                                       {words::load, [&] { shell.open(slots_screen(shell, false)); }}};
        if (shell.session.content().default_value(ObjectId::game, Key::undo).truth())
            entries.push_back(undo_action_entry(shell));
        entries.insert(entries.end(), {{words::history, [&] { shell.open(history_screen()); }},
                                       {words::settings, [&] { shell.open(settings_screen(shell)); }},
                                       {words::controls, [&] { shell.open(controls_screen()); }},
                                       {words::title_screen, [&] { shell.leave_for_title(); }}});
        if (shell.options.can_quit) entries.push_back({words::quit, [&] { shell.quit(); }});
        std::vector<MenuEntry> last_row;
        if (const std::optional<MenuEntry> undo_jump = undo_jump_entry(shell)) last_row.push_back(*undo_jump);
        last_row.push_back({words::save_report, [&] { shell.save_problem_report(); }});
        const std::size_t rows = (entries.size() + 1) / 2;
        const double grid = (ui.target(47.5) + 8) * static_cast<double>(rows) - 8;
        const double height = ui.target(52) + 12 + grid + 12 + ui.target(44);
        RectF inside = ui.window(ui.localize(words::paused), 540, height + ui.window_frame());
        if (ui.button(inside.cut_top(ui.target(52), 12), ui.localize(words::resume), Emphasis::primary)) shell.close();
        const RectF foot = inside.cut_bottom(ui.target(44), 12);
        show_entries(ui, inside, entries, 2);
        show_entries(ui, foot, last_row, last_row.size());
    };
}

void show_ending(Shell& shell) {
    Ui& ui = shell.ui();
    const World world = shell.session.world();
    const bool won = world.get(ObjectId::game, Key::won).truth();
    const Value* ending = world.get(ObjectId::game, Key::endings).find(world.get(ObjectId::game, Key::ending).text());
    const bool pictured = draw_menu_background(shell, text_field(ending, "picture"));
    if (!ui.accepts_input) return;

    const RectF screen = ui.paint.screen();
    const std::string title = text_field(ending, "title");
    const TextStyle style{23 * shell.settings.text_size, ui.theme.text, Align::centre, false, ui.theme.sunk(), 9, true};
    const Label text =
        ui.paint.measure(game_text(shell, text_field(ending, "text")), style, std::min(screen.w - 80, 1000.0));
    const double height = 60 + text.size.y + 16 + ui.target(44);
    RectF block = pictured ? screen.inset(40, 22).cut_bottom(height) : screen.middle(screen.w - 80, height);
    ui.paint.draw_text(title.empty() ? ui.localize(won ? words::the_end : words::game_over) : game_text(shell, title),
                       block.cut_top(56, 4), {46, ui.theme.accent, Align::centre, true, ui.theme.sunk()});
    ui.paint.draw_text(text, block.cut_top(text.size.y, 16));

    std::vector<MenuEntry> entries;
    if (won && shell.session.can_undo_action()) {
        entries.push_back(undo_action_entry(shell));
    } else if (!won && shell.can_retry()) {
        entries.push_back({words::try_again, [&] { shell.retry(); }});
    }
    if (const auto undo_jump = undo_jump_entry(shell); undo_jump && shell.session.just_jumped())
        entries.push_back(*undo_jump);
    entries.push_back({words::load, [&] { shell.open(slots_screen(shell, false)); }});
    if (won && !world.get(ObjectId::game, Key::credits).text().empty())
        entries.push_back({words::credits, [&] { shell.open(credits_screen()); }});
    entries.push_back({words::title_screen, [&] { shell.leave_for_title(); }});
    (won ? entries.back() : entries.front()).emphasis = Emphasis::primary;
    show_entries(ui, block.middle(180 * static_cast<double>(entries.size()), block.h), entries, entries.size());
    show_report_button(shell);
    if (ui.consume(Button::back)) shell.leave_for_title();
}

}  // namespace dogear::shell
