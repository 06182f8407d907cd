// The names of the keys that `on press` and a play's `press` take.
#pragma once

#include <string>
#include <string_view>

namespace dogear {

// Besides these, any one character is a key. "cancel" is Esc, a gamepad's B, or a click outside the screen.
constexpr std::string_view named_keys =
    "space enter escape tab backspace delete insert left right up down home end page_up page_down "
    "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 "
    "pad_a pad_b pad_x pad_y pad_lb pad_rb pad_start pad_select pad_left pad_right pad_up pad_down cancel";

// The name as the engine spells it: "J" is "j", and " " is "space". Throws an Error if there is no such key.
std::string key_name(std::string_view written);

}  // namespace dogear
