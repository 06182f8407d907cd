// The engine's own icons, as line drawings, so that they are sharp at any size and take the theme's colours.
#pragma once

#include <string_view>

#include "render/drawing.hpp"

namespace dogear::shell {

// Each icon is a path on a 24 by 24 grid. M, L, C and Z are as in SVG, and O is a circle (x, y, radius).
namespace icon {
constexpr std::string_view menu = "M5 7 L19 7 M5 12 L19 12 M5 17 L19 17";
constexpr std::string_view left = "M15 5 L8 12 L15 19";
constexpr std::string_view right = "M9 5 L16 12 L9 19";
constexpr std::string_view up = "M5 15 L12 8 L19 15";
constexpr std::string_view down = "M5 9 L12 16 L19 9";
constexpr std::string_view bin = "M5 7 L19 7 M9 7 L10 4 L14 4 L15 7 M7 7 L8 20 L16 20 L17 7 M12 11 L12 16";
constexpr std::string_view plus = "M12 6 L12 18 M6 12 L18 12";
constexpr std::string_view warning = "M12 4 L21 20 L3 20 Z M12 10 L12 14 M12 17 L12 17.1";
constexpr std::string_view erase = "M8 6 L21 6 L21 18 L8 18 L3 12 Z M12 10 L16 14 M16 10 L12 14";
constexpr std::string_view eye = "M2 12 C7 4 17 4 22 12 C17 20 7 20 2 12 Z O12 12 3";
constexpr std::string_view talk =
    "M6 5 L18 5 C22 5 22 16 18 16 L12 16 L7 20 L7 16 L6 16 C2 16 2 5 6 5 Z M8 10.5 L16 10.5";
constexpr std::string_view walk = "O13 4 1.6 M12 8 L11 14 L15 17 L15 22 M11 14 L7 22 M7 12 L8 9 L12 8 L15 12 L18 13";
constexpr std::string_view hand =
    "M8 14 L8 5 M11.3 11 L11.3 3 M14.6 11 L14.6 4 M18 7 L18 15 C18 23 10 23 7.5 19 L4 13 M8 14 L8 16";
constexpr std::string_view bag = "M5 9 L19 9 L20 20 L4 20 Z M9 12 L9 7 C9 3 15 3 15 7 L15 12";
constexpr std::string_view pointer = "M3 3 L3 19 L7.5 15 L10.5 21.5 L13.5 20 L10.5 14 L16 14 Z";
constexpr std::string_view hourglass = "M7 4 L17 4 L17 7 L13 12 L17 17 L17 20 L7 20 L7 17 L11 12 L7 7 Z";
constexpr std::string_view cross = "M6 6 L18 18 M18 6 L6 18";
constexpr std::string_view magnifier = "O10 10 6.5 M15 15 L21 21";
constexpr std::string_view diamond = "M12 4 L20 12 L12 20 L4 12 Z";
constexpr std::string_view tick = "M6 12.5 L10.5 17 L18 8";
}  // namespace icon

// The path for one of icon_names.
std::string_view icon_named(std::string_view name);

// `halo` is the colour of an outline around the lines, which keeps them visible against any background.
ImagePtr draw_icon(std::string_view path, int side, Colour line, Colour fill = clear, Colour halo = clear,
                   EdgeStyle edges = EdgeStyle::smooth);

}  // namespace dogear::shell
