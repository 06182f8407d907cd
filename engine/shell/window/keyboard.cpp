#include "shell/window/keyboard.hpp"

#include <utf8/unchecked.h>

#include "base/text.hpp"

namespace dogear::shell {
namespace {

struct NamedKey {
    SDL_Keycode code = 0;
    std::string_view name;
    Button button = Button::none;
    Button in_field = Button::none;  // what it does while typing, if it does nothing otherwise
};

constexpr std::array named_keys{
    NamedKey{SDLK_SPACE, "space"},
    NamedKey{SDLK_RETURN, "enter", Button::act},
    NamedKey{SDLK_ESCAPE, "escape", Button::back},
    NamedKey{SDLK_TAB, "tab", Button::next},
    NamedKey{SDLK_BACKSPACE, "backspace", Button::erase},
    NamedKey{SDLK_DELETE, "delete", Button::none, Button::erase_forward},
    NamedKey{SDLK_INSERT, "insert"},
    NamedKey{SDLK_LEFT, "left", Button::left},
    NamedKey{SDLK_RIGHT, "right", Button::right},
    NamedKey{SDLK_UP, "up", Button::up},
    NamedKey{SDLK_DOWN, "down", Button::down},
    NamedKey{SDLK_HOME, "home", Button::none, Button::home},
    NamedKey{SDLK_END, "end", Button::none, Button::end},
    NamedKey{SDLK_PAGEUP, "page_up", Button::scroll_up},
    NamedKey{SDLK_PAGEDOWN, "page_down", Button::scroll_down},
    NamedKey{SDLK_F5, "f5", Button::quick_save},
    NamedKey{SDLK_F9, "f9", Button::quick_load},
    NamedKey{SDLK_F11, "f11", Button::fullscreen},
    // These are named by their characters, and are shortcuts only while not typing.
    NamedKey{SDLK_s, "", Button::quick_save},
    NamedKey{SDLK_l, "", Button::quick_load},
    NamedKey{SDLK_PERIOD, "", Button::end_line},
    NamedKey{SDLK_u, "", Button::undo},
    NamedKey{SDLK_h, "", Button::history},
    NamedKey{SDLK_c, "", Button::switch_hero},
    NamedKey{SDLK_i, "", Button::inventory},
    NamedKey{SDLK_v, "", Button::next_verb},
    NamedKey{SDLK_x, "", Button::look},
    NamedKey{SDLK_p, "", Button::pause},
};

// From SDLK_KP_DIVIDE to SDLK_KP_PERIOD, the keypad's keys with Num Lock on, and with it off.
constexpr std::string_view keypad_characters = "/*-+\r1234567890.";
constexpr std::array<SDL_Keycode, 16> keypad_unlocked{
    '/',       '*',          '-',        '+',       SDLK_RETURN, SDLK_END,    SDLK_DOWN,   SDLK_PAGEDOWN,
    SDLK_LEFT, SDLK_UNKNOWN, SDLK_RIGHT, SDLK_HOME, SDLK_UP,     SDLK_PAGEUP, SDLK_INSERT, SDLK_DELETE};

bool is_character_key(SDL_Keycode code) { return code >= ' ' && code != SDLK_DELETE && code <= 0x10FFFF; }
bool has_modifier(const SDL_Keysym& key, int modifiers) { return (key.mod & modifiers) != 0; }

// The key's own code, but with the keypad's keys given as the ordinary keys that they stand for.
SDL_Keycode without_keypad(const SDL_Keysym& key) {
    if (key.sym < SDLK_KP_DIVIDE || key.sym > SDLK_KP_PERIOD) return key.sym;
    const auto index = static_cast<std::size_t>(key.sym - SDLK_KP_DIVIDE);
    return has_modifier(key, KMOD_NUM) ? keypad_characters[index] : keypad_unlocked[index];
}

SDL_Keycode meaning_of(const SDL_Keysym& key, std::string_view typed) {
    const SDL_Keycode code = without_keypad(key);
    if (code != key.sym || (code >= SDLK_a && code <= SDLK_z)) return code;
    // On a keyboard with no Latin letters, a key means what it would on an English one.
    if (code > SDLK_DELETE && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z)
        return SDLK_a + (key.scancode - SDL_SCANCODE_A);
    const bool is_symbol = typed.size() == 1 && is_character_key(typed[0]);
    if (has_modifier(key, KMOD_SHIFT) && is_symbol) return lower_case(typed)[0];
    // A French keyboard needs Shift for its digits, but its players do not expect to.
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0)
        return SDLK_0 + (key.scancode - SDL_SCANCODE_1 + 1) % 10;
    if (!has_modifier(key, KMOD_SHIFT) || count_characters(typed) != 1 || code > SDLK_DELETE) return code;
    return static_cast<SDL_Keycode>(utf8::unchecked::peek_next(typed.begin()));
}

// Alt+Enter, Ctrl+Z and those for editing are ours. Any other was meant for the desktop or another program.
Button combination_for(const SDL_Keysym& key, SDL_Keycode code, Button alone, bool typing) {
    if (!has_modifier(key, KMOD_CTRL | KMOD_GUI) && code == SDLK_RETURN) return Button::fullscreen;
    if (has_modifier(key, KMOD_ALT | KMOD_GUI)) return Button::none;
    if (!typing) return code == SDLK_z ? Button::undo : Button::none;
    switch (code) {
        case SDLK_a: return Button::select_all;
        case SDLK_c:
        case SDLK_INSERT: return Button::copy;
        case SDLK_x: return Button::cut;
        case SDLK_v: return Button::paste;
        case SDLK_LEFT:
        case SDLK_RIGHT:
        case SDLK_HOME:
        case SDLK_END:
        case SDLK_BACKSPACE:
        case SDLK_DELETE: return alone;
        default: return Button::none;
    }
}

bool repeats(Button button) {
    return (button >= Button::up && button <= Button::end_line) || button == Button::erase ||
           button == Button::erase_forward || button == Button::paste;
}

// Shift with an arrow key moves the pointer freely, to reach a spot of floor that is not a focus stop.
void nudge(Ui& ui, Button button) {
    constexpr double step = 20;
    const auto along = [&](Button less, Button more) { return button == more ? step : button == less ? -step : 0; };
    const Point from = ui.paint.screen().contains(ui.pointer.at) ? ui.pointer.at : ui.paint.screen().centre();
    ui.move_pointer(from + Point{along(Button::left, Button::right), along(Button::up, Button::down)},
                    Device::keyboard);
}

// Removes and returns the text that came with the key that is being handled. It would be next in the queue.
std::string take_text_of_key() {
    SDL_Event next{};
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) != 1 || next.type != SDL_TEXTINPUT)
        return "";
    SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
    return repair_utf8(next.text.text);
}

// SDL calls this as it reads each event, which is soon enough for a key that follows Shift within one frame.
int let_shifted_text_through(void* /*unused*/, SDL_Event* event) {
    if (event->type == SDL_KEYDOWN && has_modifier(event->key.keysym, KMOD_SHIFT))
        SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    return 0;
}

void type_text(Shell& shell, Button button, std::string_view text, int caret = 0) {
    if (shell.ui().typing)
        shell.press({button, Device::keyboard, false, static_cast<std::size_t>(std::max(caret, 0)), repair_utf8(text)});
}

void use_clipboard(Shell& shell, Button button) {
    if (button == Button::paste) {
        constexpr std::size_t most_bytes = 1 << 20;
        const Owned<char, SDL_free> text(SDL_GetClipboardText());
        if (text) type_text(shell, Button::text, std::string_view(text.get()).substr(0, most_bytes));
    } else if (!shell.ui().selected_text.empty()) {
        const bool copied = SDL_SetClipboardText(shell.ui().selected_text.c_str()) == 0;
        if (copied && button == Button::cut) shell.press({Button::erase, Device::keyboard});
    }
}

}  // namespace

Press press_for(SDL_Keysym key, bool typing, std::string_view typed) {
    const SDL_Keycode code = meaning_of(key, typed);
    const auto found = std::ranges::find(named_keys, code, &NamedKey::code);
    const NamedKey named = found == named_keys.end() ? NamedKey{} : *found;
    Press press{.button = named.button, .device = Device::keyboard, .shift = has_modifier(key, KMOD_SHIFT)};
    if (typing && (named.name.empty() || named.button == Button::none)) press.button = named.in_field;
    if (has_modifier(key, KMOD_CTRL | KMOD_ALT | KMOD_GUI)) {
        press.button = combination_for(key, code, press.button, typing);
        press.by_word = true;
        return press;
    }
    if (press.shift && press.button == Button::next) press.button = Button::previous;
    if (press.shift && typing && code == SDLK_INSERT) press.button = Button::paste;
    if (code >= SDLK_F1 && code <= SDLK_F12) {
        press.key = fmt::format("f{}", code - SDLK_F1 + 1);
    } else if (!typing || code == SDLK_RETURN || code == SDLK_ESCAPE) {
        press.key = named.name;
        if (press.key.empty() && is_character_key(code))
            utf8::unchecked::append(static_cast<std::uint32_t>(code), std::back_inserter(press.key));
    }
    if (!typing && code >= SDLK_1 && code <= SDLK_9) {
        press.button = Button::number;
        press.number = static_cast<std::size_t>(code - SDLK_1);
    }
    return press;
}

Keyboard::Keyboard(bool always_takes_text) : always_takes_text_(always_takes_text) {
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");  // the list of candidates, on Windows
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    if (!always_takes_text_) SDL_StopTextInput();
    SDL_AddEventWatch(let_shifted_text_through, this);
}

Keyboard::~Keyboard() { SDL_DelEventWatch(let_shifted_text_through, this); }

void Keyboard::follow_typing(const Ui& ui) {
    if (std::exchange(was_typing_, ui.typing) == ui.typing) return;
    if (ui.typing) {
        if (SDL_IsTextInputActive() == SDL_FALSE)
            keys_without_text_ = SDL_PeepEvents(nullptr, 0, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYDOWN);
        SDL_StartTextInput();
    } else if (!always_takes_text_) {
        SDL_StopTextInput();
    }
}

void Keyboard::update(const Ui& ui, SDL_Rect field) {
    if (ui.typing && (!was_typing_ || SDL_RectEquals(&field, &field_) == SDL_FALSE)) {
        field_ = field;
        SDL_SetTextInputRect(&field_);
    }
    follow_typing(ui);
    if (!ui.typing && !always_takes_text_ && (SDL_GetModState() & KMOD_SHIFT) == 0)
        SDL_EventState(SDL_TEXTINPUT, SDL_DISABLE);
}

void Keyboard::handle_key(const SDL_KeyboardEvent& event, Shell& shell) {
    Ui& ui = shell.ui();
    const SDL_Keysym& key = event.keysym;
    const SDL_Keycode code = without_keypad(key);
    const bool types = is_character_key(code) && !has_modifier(key, KMOD_CTRL | KMOD_ALT | KMOD_GUI);
    // A quick typist's first letters may have been read along with the key that opened the field.
    const bool is_early = ui.typing && (!was_typing_ || keys_without_text_ > 0);
    keys_without_text_ = std::max(0, keys_without_text_ - 1);
    // Taking a shortcut's text also keeps it out of any field that the shortcut opens.
    std::string typed = types && (!ui.typing || is_early) ? take_text_of_key() : "";
    if (types && is_early) {
        if (typed.empty()) utf8::unchecked::append(static_cast<std::uint32_t>(code), std::back_inserter(typed));
        return type_text(shell, Button::text, typed);
    }
    const Press press = press_for(key, ui.typing, typed);
    if (press.key == "space") ui.pointer.showing_hotspots = true;
    if (press.shift && is_arrow(press.button) && !ui.typing) return nudge(ui, press.button);
    if (event.repeat != 0 && !repeats(press.button)) return;
    if (press.button >= Button::copy && press.button <= Button::paste) return use_clipboard(shell, press.button);
    if (press.button != Button::none || !press.key.empty()) shell.press(press);
}

bool Keyboard::handle_event(const SDL_Event& event, Shell& shell) {
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        const Uint8* const keys = SDL_GetKeyboardState(nullptr);
        const auto along = [&](int less, int more) {
            return has_modifier(event.key.keysym, KMOD_SHIFT) ? 0.0 : keys[more] - keys[less];
        };
        shell.ui().pointer.arrows_held = {along(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT),
                                          along(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN)};
    }
    switch (event.type) {
        case SDL_KEYDOWN: handle_key(event.key, shell); break;
        case SDL_KEYUP:
            if (event.key.keysym.sym == SDLK_SPACE) shell.ui().pointer.showing_hotspots = false;
            break;
        case SDL_TEXTINPUT: type_text(shell, Button::text, event.text.text); break;
        case SDL_TEXTEDITING: type_text(shell, Button::compose, event.edit.text, event.edit.start); break;
        case SDL_TEXTEDITING_EXT: {
            const Owned<char, SDL_free> text(event.editExt.text);
            if (text) type_text(shell, Button::compose, text.get(), event.editExt.start);
            break;
        }
        default: return false;
    }
    if (shell.ui().typing) follow_typing(shell.ui());
    return true;
}

}  // namespace dogear::shell
