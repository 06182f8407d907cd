// The dialog menu, and a script's prompt for typed text.
#include "shell/screens/screens.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

constexpr double choice_size = 0.92;  // relative to the size of speech
constexpr double choice_padding = 10;
constexpr double number_width = 34;

// The choices of a dialog menu. Only those that may be visible are measured, so a long menu costs no more to draw.
struct ChoiceList {
    Shell& shell;
    std::vector<Choice> choices;
    double width = 0;

    Label label(std::size_t index, Colour colour) const {
        const World world = shell.session.world();
        const std::string speaker = world.player() == ObjectId::none ? "" : world.content[world.player()].id;
        const Choice& choice = choices[index];
        const Catalogue& language = shell.ui().language;
        const std::string& wording = choice.wording.text();
        Text text = language.line(wording, choice.values.list(), speaker);
        // The answers of `choose` arrive as finished text, which may have a translation as such.
        if (language.translate(wording, speaker) == wording && wording == plain_wording(string_of(text)))
            text = plain(language.translate_text(string_of(text)));
        return shell.ui().paint.measure(
            text, {.size = speech_size(shell) * choice_size, .colour = colour, .max_rows = 4}, width);
    }
    double height(std::size_t index) const { return shell.ui().target(label(index, {}).size.y + choice_padding); }

    // Counts the choices that fit in the given height, downwards from `first` or, without it, upwards from the last.
    std::size_t count_fitting(double list_height, std::optional<std::size_t> first) const {
        std::size_t count = 0;
        while (first.value_or(0) + count < choices.size()) {
            list_height -= height(first ? *first + count : choices.size() - 1 - count);
            if (list_height < -0.01 && count > 0) break;
            ++count;
        }
        return count;
    }
};

// Returns whether the choice was clicked.
bool show_choice(const ChoiceList& list, std::size_t index, RectF row) {
    constexpr std::size_t numbered = 9;
    Ui& ui = list.shell.ui();
    const bool is_hot = ui.hot(row);
    if (is_hot) ui.paint.panel(row, {mixed(ui.theme.panel, ui.theme.accent, 0.18)});
    const Colour usual = list.choices[index].used ? faded(ui.theme.dim, 0.85) : ui.theme.text;
    const Label label = list.label(index, is_hot ? ui.theme.accent : usual);
    RectF inside = row.inset(8, 0);
    const RectF number = label.layout->rows[0].right_to_left ? inside.cut_right(number_width - 8, 8)
                                                             : inside.cut_left(number_width - 8, 8);
    ui.paint.draw_text(plain(index < numbered ? std::to_string(index + 1) : "·"), number,
                       {label.style.size * 0.75, is_hot ? ui.theme.accent : ui.theme.edge, Align::centre, true});
    ui.paint.draw_text(label, inside);
    return is_hot && ui.consume_click();
}

void answer(Shell& shell, const Input& input) {
    ++shell.play.answers;
    shell.session.send(input);
}

RectF place_menu(Shell& shell, const Scene& scene, double width, double height) {
    const World world = shell.session.world();
    const RectF space = shell.ui().paint.screen().inset(12);
    std::vector<RectF> candidates;
    for (const double y : {space.bottom() - height, corner_height(shell.ui()) + 8}) {
        for (const double x : {space.centre().x - width / 2, space.right() - width, space.x})
            candidates.push_back({x, y, width, height});
        // In the verb interface the menu stays at the bottom, over the verb panel.
        if (interface_of(world.content) == Interface::verbs) break;
    }
    return candidates[shell.play.menu_placer.choose(world, scene, candidates, shell.play.answers)];
}

}  // namespace

void show_choices(Shell& shell, const Scene& scene) {
    Ui& ui = shell.ui();
    const double bar_width = ui.target(30);
    const World world = shell.session.world();
    const RectF screen = ui.paint.screen();
    double width = std::min(screen.w - 32, 900 * shell.settings.text_size);
    const Sprite portrait = world.player() == ObjectId::none
                                ? Sprite{}
                                : animated_sprite(world, ui.paint, world.get(world.player(), Key::portrait).text());
    const double side = portrait.image ? 112 : 0;
    const ChoiceList list{shell, menu(world, shell.session.context()), width - side - bar_width - number_width - 60};
    const std::size_t count = list.choices.size();
    std::string ids;
    for (const Choice& choice : list.choices) ids += choice.id + " ";
    std::size_t& first = shell.play.first_choice;
    if (std::exchange(shell.play.choices, ids) != ids) first = 0;

    const double one_row = ui.target(ui.paint.measure({}, {speech_size(shell) * choice_size}).size.y + choice_padding);
    double list_height = std::max(2.0, std::floor(screen.h * (ui.touch_mode() ? 0.5 : 0.38) / one_row)) * one_row;
    const std::size_t max_first = count - list.count_fitting(list_height, std::nullopt);
    first = std::min(first, max_first);
    const std::size_t shown = list.count_fitting(list_height, first);
    if (max_first == 0) {
        list_height = 0;
        double spare = width - std::min(width, 560.0);
        for (std::size_t i = 0; i < count; ++i) {
            list_height += list.height(i);
            spare = std::min(spare, list.width - list.label(i, {}).size.x);
        }
        width -= spare;
    }
    const RectF box = place_menu(shell, scene, width, std::max(list_height, side) + 24);
    ui.background_panel(box, 16);
    RectF inside = box.inset(12);
    if (portrait.image) ui.paint.fit(portrait, inside.cut_left(side, 8));
    const RectF bar = max_first > 0 ? inside.cut_right(bar_width, 6) : RectF{};
    inside = inside.middle(inside.w, list_height);
    const RectF rows = inside;
    std::optional<std::size_t> chosen;
    for (std::size_t i = first, top = first; i < top + shown; ++i) {
        const RectF row = inside.cut_top(list.height(i));
        if (show_choice(list, i, row)) chosen = i;
        if (ui.over(row) && i + 1 == top + shown && top < max_first && ui.consume(Button::down)) first = top + 1;
        if (ui.over(row) && i == top && top > 0 && ui.consume(Button::up)) first = top - 1;
    }
    ui.scroll_bar(bar, first, max_first, rows, one_row);
    if (ui.consume(Button::number) && ui.press.number < count) chosen = ui.press.number;
    if (chosen) answer(shell, input::Choose{list.choices[*chosen].id});
}

void show_prompt(Shell& shell) {
    Ui& ui = shell.ui();
    const Text asked = plain(ui.language.translate_text(question(shell.session.world())));
    if (ask_for_text(ui, {.message = asked, .confirm = ui.localize(words::ok)}, shell.play.typed) == Reply::yes)
        answer(shell, input::Answer{std::exchange(shell.play.typed, "")});
}

}  // namespace dogear::shell
