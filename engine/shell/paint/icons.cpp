#include "shell/paint/icons.hpp"

#include <array>
#include "base/text.hpp"
#include "content/screens/attributes.hpp"

namespace dogear::shell {
namespace {

// Removes one number, such as 7 or 10.5, from the front of the text. Unlike strtod, this ignores the locale.
double take_coordinate(std::string_view& text) {
    double digits = 0;
    double divisor = 1;
    bool in_fraction = false;
    for (; !text.empty() && text.front() != ' '; text.remove_prefix(1)) {
        if (in_fraction) divisor *= 10;
        if (text.front() == '.')
            in_fraction = true;
        else
            digits = digits * 10 + (text.front() - '0');
    }
    if (!text.empty()) text.remove_prefix(1);
    return digits / divisor;
}

// Unless `pixel` is 0, each point is moved to a whole number of pixels from the icon's middle.
Path parse_icon(std::string_view text, double pixel) {
    Path path;
    while (!text.empty()) {
        const char step = text.front();
        text.remove_prefix(1);
        std::array<double, 6> n{};
        const std::size_t count = step == 'M' || step == 'L' ? 2 : step == 'C' ? 6 : step == 'O' ? 3 : 0;
        for (std::size_t i = 0; i < count; ++i) {
            n.at(i) = take_coordinate(text);
            const double origin = step == 'O' && i == 2 ? 0 : 12;
            if (pixel > 0) n.at(i) = origin + std::round((n.at(i) - origin) / pixel) * pixel;
        }
        switch (step) {
            case 'M': path.move_to({n[0], n[1]}); break;
            case 'L': path.line_to({n[0], n[1]}); break;
            case 'C': path.curve_to({n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}); break;
            case 'O': path.circle({n[0], n[1]}, n[2]); break;
            case 'Z': path.close(); break;
            default: break;
        }
    }
    return path;
}

}  // namespace

std::string_view icon_named(std::string_view name) {
    using namespace icon;
    static const std::vector<std::string_view> names = split(icon_names, ' ');
    constexpr std::array paths{menu, left, right, up,  down,    bin,       plus,  warning,   erase,  eye,
                               talk, walk, hand,  bag, pointer, hourglass, cross, magnifier, diamond};
    return paths.at(static_cast<std::size_t>(std::ranges::find(names, name) - names.begin()));
}

ImagePtr draw_icon(std::string_view path, int side, Colour line, Colour fill, Colour halo, EdgeStyle edges) {
    const double scale = std::max(side, 1) / 24.0;
    const Path shape = parse_icon(path, edges == EdgeStyle::hard ? 1 / scale : 0);
    // With hard edges a line is a whole number of pixels wide, and one through the icon's middle covers them exactly.
    // It is stroked a little thinner, so that diagonals do not clot where they cross.
    const int thick = std::max(1, static_cast<int>(std::lround(2 * scale)));
    const double shift = edges == EdgeStyle::hard && (side + thick) % 2 == 1 ? -0.5 : 0;
    Drawing drawing(side, side, Affine::translation({shift, shift}) * Affine::scaling(scale, scale), edges);
    drawing.stroke(shape, halo, 4.4);
    drawing.fill_and_stroke(shape, fill, line, edges == EdgeStyle::hard ? (thick - 0.25) / scale : 2);
    return drawing.image();
}

}  // namespace dogear::shell
