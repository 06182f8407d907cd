// The Painter's text functions. Each row is a separate cached image, so a long text costs only its visible rows.
#include "shell/paint/painter.hpp"

namespace dogear::shell {
namespace {

// Returns the horizontal extent of the words in a row that have been revealed so far.
std::pair<double, double> revealed_span(const TextRow& row, std::size_t revealed, double margin) {
    double left = HUGE_VAL;
    double right = -HUGE_VAL;
    for (const Glyph& glyph : row.glyphs) {
        if (glyph.word >= revealed) continue;
        // The outlines of the words on both sides reach into a space, so it is shared between them.
        const double spare = glyph.is_space ? glyph.advance / 2 : 1;
        left = std::min(left, &glyph == &row.glyphs.front() ? -margin : glyph.at.x + spare);
        right = std::max(right, &glyph == &row.glyphs.back() ? row.width + margin : glyph.at.x + glyph.advance - spare);
    }
    return {left, right};
}

}  // namespace

Label Painter::measure(const Text& text, const TextStyle& style, double width) {
    const bool has_fonts = fonts_.load(style.font);
    if (!has_fonts) pictures.note_missing();
    const double scale = raster_per_unit();
    constexpr double slack = 1e-6;  // so that text fits the width that it was measured to have
    const TextLayoutOptions options{std::max(1.0, style.size * scale),
                                    std::floor(width * scale + slack),
                                    style.max_rows,
                                    style.balanced,
                                    fonts_.first_choice(style.font),
                                    on_grid_};
    std::string key =
        fmt::format("{:.2f} {} {} {:d}{:d}{:d}{:d}{:d}{} {}", options.size, options.width, style.max_rows,
                    style.balanced, style.bold, style.italic, on_grid_, has_fonts, style.font, fonts_.language());
    for (const TextRun& run : text) {
        key += fmt::format("|{:d}{:d}{:d}{}{} {} ", run.bold, run.italic, run.pause > 0, static_cast<int>(run.effect),
                           run.colour ? colour_key(*run.colour) : 1, run.text.size());
        key += run.text;
    }
    auto layout = layouts_.get(key, [&] {
        Text styled = text;
        for (TextRun& run : styled) {
            run.bold = run.bold || style.bold;
            run.italic = run.italic || style.italic;
        }
        return std::make_shared<const TextLayout>(lay_out(fonts_, styled, options));
    });
    const Point size{layout->width, layout->row_height * static_cast<double>(layout->rows.size())};
    return {std::move(layout), std::to_string(TextHash()(key)), style, size * (1 / scale)};
}

void Painter::draw_text(const Label& label, RectF rect, std::size_t revealed) {
    const TextLayout& layout = *label.layout;
    const TextStyle& style = label.style;
    const bool was_on_grid = std::exchange(on_grid_, layout.on_grid);  // a label is drawn as it was measured
    const Rect box = raster(rect.middle(rect.w, label.size.y));
    const int margin = layout.margin;
    const int high = static_cast<int>(layout.row_height);
    const Rect clipped = clip_;
    for (std::size_t number = label.first_row;
         number < layout.rows.size() && number - label.first_row < label.row_count; ++number) {
        const TextRow& row = layout.rows[number];
        const int top = box.y + static_cast<int>(number - label.first_row) * high;
        const Rect band = enlarged({0, top - margin, 0, high + 2 * margin});
        if (band.y + band.h <= clipped.y || band.y >= clipped.y + clipped.h) continue;
        const auto [left, right] = revealed_span(row, revealed, margin);
        if (left > right) continue;
        const bool flush_right = (style.align == Align::end) != row.right_to_left;
        const double share = style.align == Align::centre ? 0.5 : flush_right ? 1 : 0;
        const int x = box.x + static_cast<int>((box.w - row.width) * share);
        if (effect_tick && std::ranges::count(row.glyphs, TextEffect::none, &Glyph::effect) < std::ssize(row.glyphs)) {
            clip_ = clipped;
            draw_moving_row(label, number, {x, top, 0, 0}, revealed);
            continue;
        }
        const ImagePtr image = drawings_.get(
            fmt::format("{} {} {} {}", label.key, number, colour_key(style.colour), colour_key(style.outline)),
            [&] { return draw_row(layout, row, style.colour, style.outline); });
        const Rect to{x - margin, top - margin, image->width, image->height};
        clip_ = clipped.intersection(
            enlarged({x + static_cast<int>(left), to.y, static_cast<int>(right - left) + 1, to.h}));
        add_raster({.image = image, .from = image->whole(), .to = to});
    }
    clip_ = clipped;
    on_grid_ = was_on_grid;
}

void Painter::draw_text(const Text& text, RectF rect, TextStyle style) {
    constexpr double smallest = 0.75;
    style.max_rows = 1;
    Label label = measure(text, style);
    if (label.size.x > rect.w + 1e-6) {
        style.size *= std::max(smallest, (rect.w - 2) / label.size.x);
        label = measure(text, style, rect.w);
    }
    draw_text(label, rect);
}

}  // namespace dogear::shell
