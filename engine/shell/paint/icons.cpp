#include "shell/paint/icons.hpp"

#include <numbers>
#include <sstream>

#include "shell/paint/cairo_drawing.hpp"

namespace dogear::shell {
namespace {

void add_icon_path(cairo_t* cr, std::string_view path) {
    std::istringstream in{std::string(path)};
    for (char step = 0; in >> step;) {
        std::array<double, 6> n{};
        const std::size_t count = step == 'Z' ? 0 : step == 'C' ? 6 : step == 'O' ? 3 : 2;
        for (std::size_t i = 0; i < count; ++i) in >> n.at(i);
        switch (step) {
            case 'M': cairo_move_to(cr, n[0], n[1]); break;
            case 'L': cairo_line_to(cr, n[0], n[1]); break;
            case 'C': cairo_curve_to(cr, n[0], n[1], n[2], n[3], n[4], n[5]); break;
            case 'O':
                cairo_new_sub_path(cr);
                cairo_arc(cr, n[0], n[1], n[2], 0, 2 * std::numbers::pi);
                break;
            default: cairo_close_path(cr);
        }
    }
}

}  // namespace

ImagePtr draw_icon(std::string_view path, int side, Colour line, Colour fill, Colour halo) {
    return draw_with_cairo(side, side, [&](cairo_t* cr) {
        cairo_scale(cr, side / 24.0, side / 24.0);
        add_icon_path(cr, path);
        fill_and_stroke(cr, clear, halo, 4.4);
        add_icon_path(cr, path);
        fill_and_stroke(cr, fill, line, 2);
    });
}

}  // namespace dogear::shell
