#include "shell/interface/speech_placer.hpp"

namespace dogear::shell {
namespace {

struct LineBox {
    Widget* widget = nullptr;
    SpokenLine* spoken = nullptr;
};

SpokenLine* line_within(const Widget& widget, std::vector<SpokenLine>& lines) {
    const auto own = std::ranges::find(lines, widget.playback, &SpokenLine::playback);
    if (own != lines.end()) return &*own;
    for (const Widget& child : widget.children) {
        if (SpokenLine* found = line_within(child, lines)) return found;
    }
    return nullptr;
}

void find_line_boxes(Widget& widget, bool may_move, std::vector<SpokenLine>& lines, std::vector<LineBox>& movable,
                     std::vector<Obstacle>& fixed) {
    SpokenLine* const spoken = line_within(widget, lines);
    if (spoken == nullptr) return;
    if (may_move || widget.look.pin) return movable.push_back({&widget, spoken});
    if (widget.playback) return fixed.push_back({widget.rect, Obstacle::line});
    const bool holds_captions = widget.type == ControlType::list && !widget.look.avoid.empty();
    for (Widget& child : widget.children) find_line_boxes(child, holds_captions, lines, movable, fixed);
}

void shift_widget(Widget& widget, Point by) {
    for (RectF* rect : {&widget.rect, &widget.inside, &widget.bar})
        *rect = {rect->x + by.x, rect->y + by.y, rect->w, rect->h};
    for (Widget& child : widget.children) shift_widget(child, by);
}

// A line that has been moved stays so for as long as that will do, because it is being read.
RectF place_of(const LineBox& box, RectF area, std::span<const Obstacle> obstacles) {
    const RectF wanted = box.widget->rect;
    const Point moved = box.spoken->moved_by;
    const RectF kept = RectF{wanted.x + moved.x, wanted.y + moved.y, wanted.w, wanted.h}.clamped_to(area);
    const double cost = overlap_cost(kept, obstacles);
    if (cost == 0) return kept;
    const Point near = box.widget->look.pin ? box.spoken->face.centre() : wanted.centre();
    const RectF fresh = free_place(wanted, area, obstacles, near);
    return overlap_cost(fresh, obstacles) < cost * 0.9 || cost >= Obstacle::line ? fresh : kept;
}

// A caption first gives up its portrait and half its width, and then all but one row. False if it has done both.
bool make_smaller(SpokenLine& spoken) {
    std::size_t& rows = spoken.playback->most_rows;
    if (rows == 1) return false;
    rows = spoken.compact ? 1 : 2;
    spoken.compact = true;
    spoken.moved_by = {};
    return true;
}

}  // namespace

void add_panels(const Widget& widget, RectF screen, double weight, std::vector<Obstacle>& to) {
    if (widget.look.opacity == 0) return;
    if (widget.look.has_background() && widget.rect.w * widget.rect.h < screen.w * screen.h * 0.6)
        return to.push_back({widget.rect, weight});
    for (const Widget& child : widget.children) add_panels(child, screen, weight, to);
}

bool place_speech(Widget& screen, RectF area, const Painter& paint, std::vector<SpokenLine>& lines,
                  std::vector<Obstacle>& obstacles) {
    constexpr double edge = 8;
    constexpr double farthest = 220;  // beyond this, it is not clear whose a bubble is
    std::vector<LineBox> boxes;
    find_line_boxes(screen, false, lines, boxes, obstacles);
    // Captions go first, and then the oldest bubble, so that a new line moves none that is being read.
    const auto is_bubble = [](const LineBox& box) { return box.widget->look.pin.has_value(); };
    std::ranges::stable_sort(boxes, {},
                             [&](const LineBox& box) { return std::pair(is_bubble(box), box.spoken->line.began); });
    for (auto box = boxes.begin(); box != boxes.end(); ++box) {
        Widget& widget = *box->widget;
        SpokenLine& spoken = *box->spoken;
        const RectF wanted = widget.rect;
        // A caption leaves the later ones their places, so that they always have one.
        std::vector<Obstacle> others = obstacles;
        for (auto later = box + 1; later != boxes.end() && !is_bubble(*later); ++later)
            others.push_back({later->widget->rect, Obstacle::line});
        // A caption may also use the bars beside a room that is narrower than the window.
        const RectF inner =
            (is_bubble(*box) ? area : RectF{paint.screen().x, area.y, paint.screen().w, area.h}).inset(edge);
        const RectF within =
            RectF::of({{std::min(inner.x, wanted.x), std::min(inner.y, wanted.y)},
                       {std::max(inner.right(), wanted.right()), std::max(inner.bottom(), wanted.bottom())}});
        const RectF place = paint.snapped(place_of(*box, within, others));
        const Point moved{place.x - wanted.x, place.y - wanted.y};
        if (is_bubble(*box) && spoken.style == "overhead") {
            const Point face = spoken.face.centre();
            const bool strays = distance_to(place, face) > distance_to(wanted, face) + farthest;
            if (strays || overlap_cost(place, others) >= Obstacle::face) {
                spoken.crowded_out = true;
                spoken.style = "caption";
                spoken.moved_by = {};
                return false;
            }
            if (length(moved) > 0.5 || place.bottom() > widget.look.pin->y) widget.tail_to = face;
        }
        if (!is_bubble(*box) && overlap_cost(place, others) >= Obstacle::face && make_smaller(spoken)) return false;
        shift_widget(widget, moved);
        spoken.moved_by = moved;
        obstacles.push_back({widget.rect, Obstacle::line});
    }
    return true;
}

}  // namespace dogear::shell
