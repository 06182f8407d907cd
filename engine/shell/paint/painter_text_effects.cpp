// Draws a row of text that has [shake] or [wave] in it. Each piece that moves by itself is a cached image, so a frame
// renders no glyph.
#include <numbers>

#include "base/rng.hpp"
#include "shell/paint/painter.hpp"

namespace dogear::shell {
namespace {

constexpr std::int64_t ticks_per_shake = 3;

// A letter moves with its accents, and joined letters move as a word. Still letters are one piece for each word, since
// words appear one by one.
bool moves_with(const Glyph& glyph, const Glyph& before) {
    if (glyph.effect != before.effect || glyph.word != before.word) return false;
    return glyph.effect == TextEffect::none || glyph.character == before.character || glyph.advance == 0 ||
           (glyph.joins && before.joins);
}

// In pixels, for text of this size.
Point effect_offset(const Glyph& glyph, std::int64_t tick, double size) {
    if (glyph.effect == TextEffect::wave) {
        constexpr std::int64_t period = 54;
        const double turns = static_cast<double>(tick % period) / period - static_cast<double>(glyph.character) / 10;
        return {0, std::sin(2 * std::numbers::pi * turns) * std::max(1.0, size * 0.13)};
    }
    if (glyph.effect == TextEffect::none) return {};
    Rng dice{static_cast<std::uint64_t>(tick / ticks_per_shake) * 65'537 + glyph.character};
    const auto jolt = [&] { return (static_cast<double>(dice.next() % 201) / 100 - 1) * std::max(1.0, size * 0.07); };
    return {jolt(), jolt()};
}

// The glyphs as a row of their own. For the outline alone, they lose their colours.
TextRow piece_of(std::span<const Glyph> glyphs, double left, bool for_outline) {
    TextRow piece{.glyphs = {glyphs.begin(), glyphs.end()}};
    for (Glyph& glyph : piece.glyphs) {
        glyph.at.x -= left;
        if (for_outline) glyph.colour.reset();
        piece.width = std::max(piece.width, glyph.at.x + glyph.advance);
    }
    return piece;
}

}  // namespace

void Painter::draw_moving_row(const Label& label, std::size_t number, Rect corner, std::size_t revealed) {
    const TextLayout& layout = *label.layout;
    const std::span<const Glyph> glyphs = layout.rows[number].glyphs;
    const std::int64_t tick = effect_tick.value_or(0);
    // All outlines are drawn first, so that none lies over a neighbouring letter.
    for (const bool outlines : {true, false}) {
        if (outlines && label.style.outline.alpha == 0) continue;
        const Colour colour = outlines ? label.style.outline : label.style.colour;
        for (std::size_t from = 0, to = 0; from < glyphs.size(); from = to) {
            const Glyph& first = glyphs[from];
            double left = first.at.x;
            for (to = from + 1; to < glyphs.size() && moves_with(glyphs[to], glyphs[to - 1]);)
                left = std::min(left, glyphs[to++].at.x);
            if (first.word >= revealed || (first.is_space && to == from + 1)) continue;
            left = std::floor(left);
            const ImagePtr image = drawings_.get(
                fmt::format("{} {} {} {:d} {}", label.key, number, from, outlines, colour_key(colour)), [&] {
                    return draw_row(layout, piece_of(glyphs.subspan(from, to - from), left, outlines), colour,
                                    outlines ? colour : clear);
                });
            const Point offset = effect_offset(first, tick, layout.size);
            add_raster({.image = image,
                        .from = image->whole(),
                        .to = {corner.x + static_cast<int>(left + std::round(offset.x)) - layout.margin,
                               corner.y + static_cast<int>(std::round(offset.y)) - layout.margin, image->width,
                               image->height}});
            if (!effects_advance || first.effect == TextEffect::none) continue;
            redraw_in(first.effect == TextEffect::wave
                          ? 0
                          : static_cast<double>(ticks_per_shake - tick % ticks_per_shake) / 60);
        }
    }
}

}  // namespace dogear::shell
