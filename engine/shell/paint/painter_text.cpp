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
        left = std::min(left, &glyph == &row.glyphs.front() ? -margin : glyph.at.x + 1);
        right = std::max(right, &glyph == &row.glyphs.back() ? row.width + margin : glyph.at.x + glyph.advance - 1);
    }
    return {left, right};
}

}  // namespace

Label Painter::measure(const Text& text, const TextStyle& style, double width) {
    const TextLayoutOptions options{std::max(1.0, style.size * pixels_per_unit_), std::floor(width * pixels_per_unit_),
                                    style.max_rows, style.balanced};
    std::string key =
        fmt::format("{:.2f} {} {} {} {}", options.size, options.width, style.max_rows, style.balanced, style.bold);
    for (const TextRun& run : text) {
        key += fmt::format("|{:d}{:d}{} {} ", run.bold, run.italic, run.colour ? colour_key(*run.colour) : 1,
                           run.text.size());
        key += run.text;
    }
    auto layout = layouts_.get(key, [&] {
        Text styled = text;
        for (TextRun& run : styled) run.bold = run.bold || style.bold;
        return std::make_shared<const TextLayout>(lay_out(fonts_, styled, options));
    });
    const Point size{layout->width, layout->row_height() * static_cast<double>(layout->rows.size())};
    return {std::move(layout), std::to_string(TextHash()(key)), style, size * (1 / pixels_per_unit_)};
}

void Painter::draw_text(const Label& label, RectF rect, std::size_t revealed) {
    const TextLayout& layout = *label.layout;
    const TextStyle& style = label.style;
    const Rect box = pixels(rect.middle(rect.w, label.size.y));
    const int margin = static_cast<int>(layout.size * 0.3) + 1;
    const int high = static_cast<int>(layout.row_height());
    const Rect clipped = clip_;
    for (int number = 0; number < std::ssize(layout.rows); ++number) {
        const TextRow& row = layout.rows[static_cast<std::size_t>(number)];
        const int top = box.y + number * high;
        const auto [left, right] = revealed_span(row, revealed, margin);
        if (left > right || top + high < clipped.y || top > clipped.y + clipped.h) continue;
        const bool flush_right = (style.align == Align::end) != row.right_to_left;
        const double share = style.align == Align::centre ? 0.5 : flush_right ? 1 : 0;
        const int x = box.x + static_cast<int>((box.w - row.width) * share);
        const ImagePtr image = drawings_.get(
            fmt::format("{} {} {} {}", label.key, number, colour_key(style.colour), colour_key(style.outline)),
            [&] { return draw_row(layout, row, margin, style.colour, style.outline); });
        const Rect to{x - margin, top - margin, image->width, image->height};
        clip_ = clipped.intersection({x + static_cast<int>(left), to.y, static_cast<int>(right - left) + 1, to.h});
        add({.image = image, .from = image->whole(), .to = to});
    }
    clip_ = clipped;
}

void Painter::draw_text(const Text& text, RectF rect, TextStyle style) {
    constexpr double smallest = 0.75;
    style.max_rows = 1;
    Label label = measure(text, style);
    if (label.size.x > rect.w) {
        style.size *= std::max(smallest, (rect.w - 2) / label.size.x);
        label = measure(text, style, rect.w);
    }
    draw_text(label, rect);
}

}  // namespace dogear::shell
