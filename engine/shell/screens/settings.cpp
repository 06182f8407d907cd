// The Settings screen.
#include "shell/screens/screens.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

void choose_language(Shell& shell, RectF row, const std::vector<Language>& languages) {
    Ui& ui = shell.ui();
    const auto count = std::ssize(languages);
    const auto now =
        (std::ranges::find(languages, shell.settings.language, &Language::code) - languages.begin()) % count;
    const Text name = now == 0 ? ui.localize(words::source_language) : plain(languages[now].name);
    if (const int step = ui.chooser(row, ui.localize(words::language), name); step != 0)
        shell.set_language(languages[(now + step + count) % count].code);
}

}  // namespace

Screen settings_screen(Shell& opener) {
    std::vector<Language> languages = languages_in(*opener.session.content().files);
    languages.insert(languages.begin(), Language{});
    return [languages](Shell& shell) {
        Ui& ui = shell.ui();
        Settings& settings = shell.settings;
        const double effects_before = settings.effects_volume;
        RectF inside = ui.window(ui.localize(words::settings), 920, ui.touch_mode() ? 7 * ui.target(58) + 110 : 520);
        const double row = ui.touch_mode() ? std::min(ui.target(42), inside.h / 7) : 42;
        RectF right = inside.cut_top(ui.touch_mode() ? inside.h : row * 7, 6);
        RectF left = right.cut_left(right.w / 2 - 12, 24);
        if (languages.size() > 1) choose_language(shell, left.cut_top(row), languages);
        ui.slider(left.cut_top(row), ui.localize(words::text_speed), settings.text_speed, Settings::speeds);
        ui.slider(left.cut_top(row), ui.localize(words::text_size), settings.text_size, Settings::sizes);
        ui.toggle(left.cut_top(row), ui.localize(words::backdrop), settings.text_backdrop);
        ui.toggle(left.cut_top(row), ui.localize(words::wait_for_click), settings.wait_for_click);
        ui.toggle(left.cut_top(row), ui.localize(words::reduced_motion), settings.reduced_motion);
        ui.slider(right.cut_top(row), ui.localize(words::volume), settings.volume, Settings::volumes);
        ui.slider(right.cut_top(row), ui.localize(words::music), settings.music_volume, Settings::volumes);
        ui.slider(right.cut_top(row), ui.localize(words::ambience), settings.ambience_volume, Settings::volumes);
        ui.slider(right.cut_top(row), ui.localize(words::effects), settings.effects_volume, Settings::volumes);
        ui.slider(right.cut_top(row), ui.localize(words::voice), settings.voice_volume, Settings::volumes);
        ui.toggle(right.cut_top(row), ui.localize(words::fullscreen), settings.fullscreen);
        // Touch mode's taller rows fill the window, so the sample and Back take the foot of the right column.
        ui.toggle((ui.touch_mode() ? left : right).cut_top(row), ui.localize(words::pause_unfocused),
                  settings.pause_in_background);
        if (ui.touch_mode()) inside = right;
        if (settings.effects_volume != effects_before) shell.play_ui_sound("click");

        const RectF sample = RectF(inside).cut_left(inside.w - 180);
        back_button(shell, inside);
        ui.paint.panel(sample, {mixed(ui.theme.panel, ui.theme.dim, 0.45)});
        if (ui.touch_mode()) ui.paint.clip(sample);
        draw_bubble(shell, ui.localize(words::sample_line), ui.theme.text, {sample.centre().x, sample.bottom() - 14},
                    sample.inset(4));
        ui.paint.unclip();
    };
}

}  // namespace dogear::shell
