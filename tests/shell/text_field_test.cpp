// The text field: its editing model against a simple one, the pointer, and what keys mean.
#include "shell/ui/text_field.hpp"

#include "base/text.hpp"
#include "painting.hpp"
#include "shell/window/keyboard.hpp"

namespace dogear::shell {
namespace {

// The text as a list of clusters, with positions that count them.
struct SimpleField {
    std::vector<std::string> clusters;
    int caret = 0;
    int anchor = 0;

    int size() const { return static_cast<int>(clusters.size()); }
    std::string before(int end) const { return join(std::span(clusters).first(static_cast<std::size_t>(end)), ""); }
    int stop(int way, bool by_word) const {
        const auto ahead = [&](int at) { return way > 0 ? at : at - 1; };
        const auto can_go = [&](int at) { return ahead(at) >= 0 && ahead(at) < size(); };
        const auto is_word = [&](int at) {
            const std::string& next = clusters[static_cast<std::size_t>(ahead(at))];
            return is_id_letter(next[0]) || next == "ש";
        };
        int at = caret;
        if (!by_word) return can_go(at) ? at + way : at;
        while (can_go(at) && !is_word(at)) at += way;
        while (can_go(at) && is_word(at)) at += way;
        return at;
    }
    void erase_selection() {
        clusters.erase(clusters.begin() + std::min(caret, anchor), clusters.begin() + std::max(caret, anchor));
        caret = anchor = std::min(caret, anchor);
    }
    void apply(const Press& press, std::size_t most) {
        const int way = press.button == Button::left || press.button == Button::erase ? -1 : 1;
        if (press.button == Button::select_all) {
            anchor = 0;
            caret = size();
        } else if (press.button == Button::text) {
            erase_selection();
            if (count_characters(before(size()) + press.text) > most) return;
            clusters.insert(clusters.begin() + caret, press.text);
            anchor = ++caret;
        } else if (press.button == Button::erase || press.button == Button::erase_forward) {
            if (caret == anchor) caret = stop(way, press.by_word);
            erase_selection();
        } else {
            const bool collapses = caret != anchor && !press.shift && !press.by_word;
            caret = press.button == Button::home  ? 0
                    : press.button == Button::end ? size()
                    : collapses                   ? way * std::max(way * caret, way * anchor)
                                                  : stop(way, press.by_word);
            if (!press.shift) anchor = caret;
        }
    }
};

TEST(TextEditing, AgreesWithASimpleModel) {
    using enum Button;
    const std::array buttons{text,  text, text, text,  text,          left,      left,
                             right, home, end,  erase, erase_forward, select_all};
    const std::array letters{"a", "Z", "7", " ", ".", "e\u0301", "ש", "🇪🇸", "👩‍👩‍👧"};
    for (unsigned seed = 0; seed < 40; ++seed) {
        Chance chance{std::mt19937(seed)};
        SimpleField model;
        std::string typed;
        TextFieldState state;
        for (int step = 0; step < 200; ++step) {
            const Press press{.button = buttons[chance.engine() % buttons.size()],
                              .device = Device::keyboard,
                              .text = letters[chance.engine() % letters.size()],
                              .shift = chance.whole(0, 3) == 0,
                              .by_word = chance.whole(0, 3) == 0};
            ASSERT_TRUE(TextEditor(typed, state, 16).apply(press));
            model.apply(press, 16);
            ASSERT_EQ(typed, model.before(model.size())) << seed << " " << step;
            ASSERT_EQ(state.caret, model.before(model.caret).size()) << seed << " " << step;
            ASSERT_EQ(state.anchor, model.before(model.anchor).size()) << seed << " " << step;
        }
    }
}

TEST(TextEditing, TidiesWhatIsPasted) {
    EXPECT_EQ(as_one_line("\none\r\n\r\ntwo\tthree \n fo\x07ur\xFF\n"), "one two three  four\uFFFD");
}

class Field : public testing::Test {
protected:
    // One pass, on the grid, with the tiny font. Small letters are 5 game pixels apart.
    bool pass(const Press& press = {}, bool active = true) {
        ui.begin(320, 200, press);
        ui.paint.use_pixel_grid(true);
        const TextFieldLook look{{.size = 24, .font = tiny_font}, {}, {255, 0, 0}, {0, 0, 255}, 40};
        return text_field(ui, easel.units(9, 10, 62, 10), text, state, look, plain("hint"), active);
    }
    bool key(Button button, std::string typed = "", bool shift = false) {
        return pass({.button = button, .device = Device::keyboard, .text = std::move(typed), .shift = shift});
    }
    void point_at(double x) { ui.pointer.at = easel.units(10 + x, 15, 0, 0).centre(); }
    // From the left of the text's space, in game pixels.
    int caret_x() {
        pass();
        return ui.paint.end().back().visible.x - 9;
    }
    void SetUp() override { ui.begin(320, 200, {}); }

    Easel easel;
    Ui& ui = easel.ui;
    std::string text = "one ape";
    TextFieldState state;
};

TEST_F(Field, ConsumesOnlyEditingPressesAndOnlyWhenActive) {
    EXPECT_FALSE(pass({.button = Button::text, .text = "x"}, false));
    EXPECT_FALSE(ui.typing);
    for (const Button button : {Button::up, Button::down, Button::next, Button::act, Button::back}) {
        EXPECT_FALSE(key(button));
        EXPECT_EQ(ui.press.button, button);
    }
    pass({Button::left, Device::gamepad});
    EXPECT_EQ(ui.press.button, Button::left);
    EXPECT_TRUE(key(Button::text, "x"));
    EXPECT_EQ(ui.press.button, Button::none);
    EXPECT_EQ(text, "one apex");
    EXPECT_TRUE(ui.typing);
    EXPECT_EQ(ui.paint.next_change_in, HUGE_VAL);
}

TEST_F(Field, AClickPlacesTheCaretADragSelectsAndADoubleClickTakesAWord) {
    point_at(6);
    ui.pointer.down = true;
    pass({Button::act}, false);
    EXPECT_EQ(ui.press.button, Button::act);
    EXPECT_EQ(caret_x(), 5);
    point_at(22);
    pass();
    EXPECT_EQ(ui.selected_text, "ne a");
    ui.pointer.down = false;
    point_at(30);
    pass();
    EXPECT_EQ(ui.selected_text, "ne a");
    pass({Button::act, Device::mouse, true});
    EXPECT_EQ(ui.selected_text, "ape");
}

TEST_F(Field, ScrollsToItsCaretAndSurvivesOutsideChanges) {
    text = std::string(30, 'a');
    EXPECT_EQ(caret_x(), 60);
    key(Button::left);
    EXPECT_EQ(caret_x(), 55);
    key(Button::home);
    EXPECT_EQ(caret_x(), 0);
    key(Button::right);
    text = "é\n\xFF";
    key(Button::text, "x");
    EXPECT_EQ(text, "éx\n\uFFFD");
    text.clear();
    EXPECT_FALSE(key(Button::erase));
    EXPECT_EQ(caret_x(), 0);
}

TEST_F(Field, RightToLeftTextStartsAtTheRightAndTheArrowsGoTheWayTheyPoint) {
    text = "שלום";
    const int at_end = caret_x();
    key(Button::right);
    EXPECT_GT(caret_x(), at_end);
    key(Button::home);
    EXPECT_EQ(caret_x(), 60);
    key(Button::left, "", true);
    EXPECT_EQ(ui.selected_text, "ש");
}

TEST_F(Field, ACompositionIsShownButIsNotTextUntilItIsCommitted) {
    const int before = caret_x();
    EXPECT_FALSE(pass({.button = Button::compose, .number = 2, .text = "nan"}));
    EXPECT_EQ(caret_x(), before + 10);
    key(Button::text, "ñ");
    EXPECT_EQ(text, "one apeñ");
    EXPECT_EQ(caret_x(), before + 5);
}

TEST(Keys, MeanWhatIsPrintedOnThem) {
    const auto meant = [](SDL_Scancode place, SDL_Keycode code, Uint16 modifiers = 0, const char* typed = "",
                          bool typing = false) {
        const Press press = press_for({place, code, modifiers, 0}, typing, typed);
        return std::pair(press.button, press.key);
    };
    const auto is = [](Button button, const char* name) { return std::pair(button, std::string(name)); };
    EXPECT_EQ(meant(SDL_SCANCODE_J, 'j', KMOD_LSHIFT, "J"), is(Button::none, "j"));
    EXPECT_EQ(meant(SDL_SCANCODE_SLASH, '/', KMOD_LSHIFT, "?"), is(Button::none, "?"));
    EXPECT_EQ(meant(SDL_SCANCODE_COMMA, ';', KMOD_LSHIFT, "."), is(Button::end_line, "."));  // French
    EXPECT_EQ(meant(SDL_SCANCODE_2, 0xE9), is(Button::number, "2"));
    EXPECT_EQ(meant(SDL_SCANCODE_S, 0x44B), is(Button::quick_save, "s"));  // Russian
    EXPECT_EQ(meant(SDL_SCANCODE_SEMICOLON, 0xF1, KMOD_LSHIFT, "Ñ"), is(Button::none, "ñ"));
    EXPECT_EQ(meant(SDL_SCANCODE_KP_2, SDLK_KP_2, KMOD_NUM), is(Button::number, "2"));
    EXPECT_EQ(meant(SDL_SCANCODE_KP_2, SDLK_KP_2), is(Button::down, "down"));
    EXPECT_EQ(meant(SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER), is(Button::act, "enter"));
    EXPECT_EQ(meant(SDL_SCANCODE_HOME, SDLK_HOME), is(Button::none, "home"));
    EXPECT_EQ(meant(SDL_SCANCODE_LSHIFT, SDLK_LSHIFT, KMOD_LSHIFT), is(Button::none, ""));
    EXPECT_EQ(meant(SDL_SCANCODE_S, 's', KMOD_LCTRL), is(Button::none, ""));
    EXPECT_EQ(meant(SDL_SCANCODE_Z, 'z', KMOD_LCTRL), is(Button::undo, ""));
    // While typing.
    EXPECT_EQ(meant(SDL_SCANCODE_S, 's', 0, "", true), is(Button::none, ""));
    EXPECT_EQ(meant(SDL_SCANCODE_HOME, SDLK_HOME, 0, "", true), is(Button::home, ""));
    EXPECT_EQ(meant(SDL_SCANCODE_V, 0x43C, KMOD_LCTRL, "", true), is(Button::paste, ""));
    EXPECT_EQ(meant(SDL_SCANCODE_V, 'v', KMOD_LCTRL | KMOD_RALT, "", true), is(Button::none, ""));
    EXPECT_EQ(meant(SDL_SCANCODE_F12, SDLK_F12, 0, "", true), is(Button::none, "f12"));
    EXPECT_EQ(meant(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE, 0, "", true), is(Button::back, "escape"));
}

}  // namespace
}  // namespace dogear::shell
