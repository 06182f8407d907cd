#include "shell/widgets/draw_widgets.hpp"

#include "shell/paint/icons.hpp"
#include "shell/widgets/layout.hpp"

namespace dogear::shell {
namespace {

// The tail is on the side that faces the speaker.
void draw_tail(Painter& paint, const Widget& bubble) {
    const Look& look = bubble.look;
    const RectF box = bubble.rect;
    const Point to = bubble.tail_to.value_or(Point{look.pin->x, HUGE_VAL});
    const double tail = std::max(6.0, -look.offset.y);
    const double corner = std::min(look.panel.radius, box.h / 2);
    const Rect pixels = paint.pixels(box);
    const double unit = 1 / paint.pixels_per_unit();
    const RectF drawn{pixels.x * unit, pixels.y * unit, pixels.w * unit, pixels.h * unit};
    const bool sideways = std::max(box.x - to.x, to.x - box.right()) > std::max(box.y - to.y, to.y - box.bottom());
    const bool back = sideways ? to.x < box.x : to.y < box.centre().y;
    // On a round end, its base is sunk far enough to meet the curve.
    const double half = sideways ? std::min(tail, box.h / 4) : tail;
    const double straight = box.h / 2 - corner;
    const double sunk =
        sideways && half > straight
            ? std::ceil(corner - std::sqrt(std::max(0.0, corner * corner - (half - straight) * (half - straight))))
            : 0;
    const double depth = tail + sunk;
    const double reach = std::max(0.0, sideways ? straight - half : box.w / 2 - corner - half);
    const Point middle = box.centre();
    const RectF rect = sideways ? RectF{back ? drawn.x - tail : drawn.right() - sunk,
                                        std::clamp(to.y, middle.y - reach, middle.y + reach) - half, depth, 2 * half}
                                : RectF{std::clamp(to.x, middle.x - reach, middle.x + reach) - half,
                                        back ? drawn.y - tail : drawn.bottom(), 2 * half, depth};
    paint.draw_shape(
        fmt::format("tail {} {:d}{:d}", colour_key(look.panel.fill), sideways, back), rect, [&](Drawing& drawing) {
            const auto at = [&](double along, double out) {
                return sideways ? Point{back ? depth - out : out, along} : Point{along, back ? depth - out : out};
            };
            drawing.fill(Path().move_to(at(0, 0)).line_to(at(half, depth)).line_to(at(2 * half, 0)), look.panel.fill);
        });
}

// A picture takes the place of the colour, the border and the shadow.
void draw_background(Painter& paint, const Widget& widget) {
    const Look& look = widget.look;
    const Sprite sprite = paint.pictures.sprite(look.background_picture);
    if (sprite.image && look.slices) {
        const Sides& border = *look.slices;
        paint.nine_slice(sprite, widget.rect, {border.left, border.top, border.right, border.bottom},
                         widget.picture_scale, look.tiled, look.tint);
    } else if (sprite.image) {
        paint.sprite(sprite, widget.rect, look.tint);
    } else if (look.panel.radius == 0 && look.panel.edge.alpha == 0 && !look.panel.shadow) {
        paint.fill(widget.rect, look.panel.fill);
    } else if (look.panel.fill.alpha > 0 || look.panel.edge.alpha > 0) {
        paint.panel(widget.rect, look.panel);
    }
    if (look.tail && look.pin && look.panel.fill.alpha > 0) draw_tail(paint, widget);
}

void draw_words(Painter& paint, const Widget& widget) {
    if (widget.text.empty()) return;
    Label label = label_of(paint, widget, widget.inside.w);
    // In a mirrored screen, even a text that runs left to right starts at the right.
    if (widget.look.mirrored && !label.layout->rows[0].right_to_left && label.style.align != Align::centre)
        label.style.align = label.style.align == Align::start ? Align::end : Align::start;
    if (widget.playback) {
        const LinePlayback::Page& page = widget.playback->shown;
        label.size.y *= static_cast<double>(page.rows) / static_cast<double>(page.height);
        return paint.draw_text(label, widget.inside, widget.playback->revealed());
    }
    if (label.size.x > widget.inside.w + 1 && widget.look.max_lines == 1)
        return paint.draw_text(widget.text, widget.inside, label.style);
    paint.draw_text(label, widget.inside);
}

void draw_picture(Painter& paint, const Widget& widget, const Sprite& sprite) {
    const Look& look = widget.look;
    const RectF rect = look.picture_size > 0 ? widget.inside.middle(std::min(look.picture_size, widget.inside.w),
                                                                    std::min(look.picture_size, widget.inside.h))
                                             : widget.inside;
    if (!sprite.image) {
        if (!widget.icon.empty()) paint.icon(widget.icon, rect, look.text.colour);
        return;
    }
    if (look.fit == Fit::contain && widget.thumbnail.empty()) return paint.fit(sprite, rect, look.tint);
    const Point scales{rect.w / sprite.size.x, rect.h / sprite.size.y};
    const Point size =
        sprite.size * (look.fit == Fit::cover ? std::max(scales.x, scales.y) : std::min(scales.x, scales.y));
    const RectF whole = look.fit == Fit::stretch ? rect : rect.middle(size.x, size.y);
    const RectF outer = paint.clipping();
    paint.clip(rect.intersection(outer));
    widget.thumbnail.empty() ? paint.sprite(sprite, whole, look.tint) : paint.image(sprite.image, whole);
    paint.clip(outer);
}

void draw_tick_box(Painter& paint, const Widget& part) {
    const Look& look = part.look;
    const Point size = knob_size(paint, part);
    const RectF box = part.inside.middle(size.x, size.y);
    if (const Sprite sprite = paint.pictures.sprite(look.knob_picture); sprite.image)
        return paint.sprite(sprite, box, look.tint);
    const bool ticked = part.bound.truth();
    paint.panel(
        box, {ticked ? look.accent : look.track, ticked ? clear : faded(look.text.colour, 0.45), size.y * 0.22, 1.5});
    if (ticked) paint.icon(icon::tick, box.inset(size.y * 0.08), {look.track.red, look.track.green, look.track.blue});
}

void draw_slider_track(Painter& paint, const Widget& part) {
    const Look& look = part.look;
    const Point size = knob_size(paint, part);
    const RectF path = knob_path(paint, part);
    const double span = part.range.max - part.range.min;
    const double done = span > 0 ? std::clamp((part.bound.number() - part.range.min) / span, 0.0, 1.0) : 0;
    const double thickness = std::min(size.y, look.text.size) / 3;
    RectF rest = path.middle(path.w, thickness);
    paint.panel(rest, {look.track});
    const RectF filled = look.mirrored ? rest.cut_right(path.w * done) : rest.cut_left(path.w * done);
    if (filled.w > 0) paint.panel(filled, {look.accent});
    const RectF knob = RectF::around({look.mirrored ? filled.x : filled.right(), path.y}, size.x, size.y);
    const Sprite sprite = paint.pictures.sprite(look.knob_picture);
    sprite.image ? paint.sprite(sprite, knob, look.tint) : paint.panel(knob, {look.text.colour, clear, size.y / 2});
}

void draw_scroll_parts(Ui& ui, const Widget& scroller) {
    const Look& look = scroller.look;
    if (scroller.bar.w > 0) {
        const RectF thumb = thumb_of(scroller);
        ui.paint.panel(scroller.bar.middle(thumb.w, scroller.bar.h), {look.track});
        ui.paint.panel(thumb, {faded(look.accent, ui.over(scroller.bar) ? 1 : 0.7)});
    }
    for (std::size_t i = 0; i < scroller.arrows.size() && scroller.arrows[0].w > 0; ++i) {
        const RectF arrow = scroller.arrows.at(i);
        const bool can_go = i == 0 ? scroller.scroll->offset > 0 : scroller.scroll->offset < scroller.scroll->most;
        ui.paint.icon((i == 0) != look.mirrored ? icon::left : icon::right, arrow.middle(26, 26),
                      !can_go          ? faded(look.text.colour, 0.25)
                      : ui.over(arrow) ? look.accent
                                       : look.text.colour);
    }
}

}  // namespace

RectF thumb_of(const Widget& scroller) {
    constexpr double width = 7;
    const RectF bar = scroller.bar;
    const ScrollState& scroll = *scroller.scroll;
    const double length = std::max(std::min(bar.h / 2, 30.0), bar.h * bar.h / (bar.h + scroll.most));
    return {bar.centre().x - width / 2, bar.y + (bar.h - length) * scroll.offset / std::max(scroll.most, 1e-9), width,
            length};
}

RectF knob_path(Painter& paint, const Widget& track) {
    return track.inside.middle(std::max(1.0, track.inside.w - knob_size(paint, track).x), 0);
}

void WidgetPainter::draw(const Widget& widget) const {
    Painter& paint = ui.paint;
    const RectF outer = paint.clipping();
    const RectF seen = widget.rect.inset(-1).intersection(outer);
    if (widget.look.opacity == 0 ||
        ((seen.w <= 0 || seen.h <= 0) && (widget.children.empty() || widget.type == ControlType::list) &&
         widget.look.layout != Arrangement::stack))
        return;
    const double opacity = std::exchange(paint.opacity, paint.opacity * widget.look.opacity);
    draw_background(paint, widget);
    switch (widget.shows) {
        case Widget::Shows::text: draw_words(paint, widget); break;
        case Widget::Shows::picture:
            draw_picture(paint, widget,
                         widget.thumbnail.empty() ? widget.sprite : sprite_of(thumbnail(widget.thumbnail)));
            break;
        case Widget::Shows::tick_box: draw_tick_box(paint, widget); break;
        case Widget::Shows::slider_track: draw_slider_track(paint, widget); break;
        case Widget::Shows::typing: field(widget); break;
        case Widget::Shows::group: break;
    }
    const bool clips = widget.overflows() || widget.type == ControlType::pane;
    if (widget.overflows()) draw_scroll_parts(ui, widget);
    if (clips) paint.clip(widget.inside.intersection(outer));
    for (const Widget& child : widget.children) draw(child);
    if (clips) paint.clip(outer);
    paint.opacity = opacity;
}

}  // namespace dogear::shell
