// The second half of layout: placing each widget, now that its size is known.
#include "shell/widgets/layout.hpp"

#include "shell/widgets/measure.hpp"

namespace dogear::shell {
namespace {

RectF mirrored_in(RectF rect, const RectF& whole) {
    return {whole.x + whole.right() - rect.right(), rect.y, rect.w, rect.h};
}

RectF anchored(Point at, Point size, Point anchor) {
    return {at.x - size.x * anchor.x, at.y - size.y * anchor.y, size.x, size.y};
}

// Places the children of one widget.
class ChildPlacer {
public:
    ChildPlacer(WidgetLayout& layout, Widget& parent)
        : layout_(layout), ui_(layout.ui), parent_(parent), look_(parent.look) {}

    void place_all() {
        const std::vector<Widget*> children = flowing_children(parent_);
        if (look_.layout == Arrangement::row) place_row(children);
        if (look_.layout == Arrangement::column || look_.layout == Arrangement::grid) place_grid(children);
        for (Widget& child : parent_.children) {
            if (child.look.is_free()) {
                place_freely(child);
            } else if (look_.layout == Arrangement::stack) {
                place_in_cell(child, parent_.inside, {});
            }
        }
        if (!look_.mirrored) return;
        for (RectF* part : {&parent_.inside, &parent_.bar, &parent_.arrows.front(), &parent_.arrows.back()})
            *part = mirrored_in(*part, parent_.rect);
    }

private:
    Point space() const { return {parent_.inside.w, parent_.inside.h}; }

    // Where the child's length along the parent has been settled already, it takes the whole cell that way.
    enum class Settled : std::uint8_t { neither, width, height };
    void place_in_cell(Widget& child, RectF cell, Point usual_align, Settled settled = Settled::neither) {
        const Look& look = child.look;
        const Point of_parent = settled == Settled::width ? space() : Point{cell.w, parent_.inside.h};
        const RectF room = look.margin.inside(cell);
        const auto stretches = [&](const Extent& extent) {
            return extent.wanted.unit == Length::Unit::fill || (!look.align && !is_given(extent.wanted));
        };
        const Point free = measure_widget(ui_, child, of_parent).size;
        const double width = std::min(room.w, settled == Settled::width || stretches(look.width)
                                                  ? limited(look.width, room.w, of_parent.x)
                                                  : free.x);
        const double wanted = width < free.x - 0.01 ? measure_widget(ui_, child, of_parent, width).size.y : free.y;
        const double height = std::min(room.h, settled == Settled::height || stretches(look.height)
                                                   ? limited(look.height, room.h, of_parent.y)
                                                   : wanted);

        std::vector<RectF> places;
        const auto add_place = [&](Point align) {
            const RectF rect = anchored({room.x + room.w * align.x, room.y + room.h * align.y}, {width, height}, align);
            places.push_back(look_.mirrored ? mirrored_in(rect, parent_.rect) : rect);
        };
        add_place(look.align.value_or(usual_align));
        for (const Point other : look.avoid) add_place(other);
        layout_.arrange(child,
                        places[places.size() > 1 && layout_.choose_place ? layout_.choose_place(child, places) : 0]);
    }

    void place_freely(Widget& child) {
        const Look& look = child.look;
        const RectF area = look.pin ? look.margin.inside(layout_.space) : parent_.rect;
        Point size = measure_widget(ui_, child, {area.w, area.h}).size;
        if (look.width.wanted.unit == Length::Unit::fill) size.x = area.w;
        if (look.height.wanted.unit == Length::Unit::fill) size.y = area.h;
        if (!look.pin) return layout_.arrange(child, anchored(Point{area.x, area.y} + *look.at, size, look.anchor));
        // Its offset is taken into account first, so that it stays in view with that.
        const RectF moved = anchored(*look.pin + look.offset, size, look.anchor).clamped_to(area);
        layout_.arrange(child, {moved.x - look.offset.x, moved.y - look.offset.y, size.x, size.y});
    }

    // Sets how far the contents can scroll, and returns how far they have. `extent_of` gives where an entry starts and
    // ends.
    double scrolled(double length, double window, double pitch, std::size_t columns,
                    const std::function<Point(std::size_t)>& extent_of) {
        if (parent_.scroll == nullptr) return 0;
        ScrollState& scroll = *parent_.scroll;
        const ScrollState before = scroll;
        scroll.most = length > window + 0.5 ? length - window : 0;
        scroll.pitch = pitch;
        scroll.columns = columns;
        const std::optional<std::int64_t> wanted = parent_.scroll_to;
        const std::size_t count = parent_.is_long ? parent_.entries : parent_.children.size();
        if (std::exchange(scroll.revealed, wanted) != wanted && wanted && *wanted >= 0 && count > 0) {
            const Point extent = extent_of(std::min(static_cast<std::size_t>(*wanted), count - 1));
            scroll.offset = std::min(std::max(scroll.offset, extent.y - window), extent.x);
        }
        scroll.offset = std::clamp(scroll.offset, 0.0, scroll.most);
        const bool moved =
            scroll.offset != before.offset || scroll.pitch != before.pitch || scroll.columns != before.columns;
        layout_.unsettled = layout_.unsettled || (parent_.is_long && moved) || (scroll.most > 0) != (before.most > 0);
        return scroll.offset;
    }

    // Gives each length its start, and returns where the last one ends.
    double stack_up(const std::vector<double>& lengths, double start, std::vector<double>& starts) const {
        for (const double length : lengths) start = starts.emplace_back(start) + length + look_.gap;
        return lengths.empty() ? start : start - look_.gap;
    }

    // Lays lengths end to end in a window, scrolled or justified, and gives where each starts in the window.
    std::vector<double> run_of(const std::vector<double>& lengths, double window, std::size_t columns) {
        const double pitch = (lengths.empty() ? 0 : lengths[0]) + look_.gap;
        const auto start_of = [&](std::size_t entry) {
            const std::size_t row = entry / columns;
            return pitch * static_cast<double>(row);
        };
        std::vector<double> starts;
        double length = stack_up(lengths, start_of(parent_.first_entry), starts);
        if (parent_.is_long) length = start_of(parent_.entries - 1) + pitch - look_.gap;
        const double offset = scrolled(length, window, pitch, columns, [&](std::size_t entry) {
            if (parent_.is_long || starts.empty()) return Point{start_of(entry), start_of(entry) + pitch - look_.gap};
            const std::size_t row = std::min(entry / columns, starts.size() - 1);
            return Point{starts[row], starts[row] + lengths[row]};
        });
        for (double& start : starts) start += std::max(0.0, window - length) * look_.justify - offset;
        return starts;
    }

    void place_row(const std::vector<Widget*>& children) {
        std::vector<double> widths = row_widths(ui_, parent_, children, space());
        if (parent_.is_long && !widths.empty()) std::ranges::fill(widths, std::ranges::max(widths));
        std::vector<double> unused;
        if (parent_.scroll != nullptr && (parent_.is_long || stack_up(widths, 0, unused) > parent_.inside.w + 0.5)) {
            const double side = std::min(ui_.target(28), parent_.inside.w / 4);
            parent_.arrows = {parent_.inside.cut_left(side, look_.gap), parent_.inside.cut_right(side, look_.gap)};
        }
        const RectF inside = parent_.inside;
        const std::vector<double> starts = run_of(widths, inside.w, 1);
        for (std::size_t i = 0; i < children.size(); ++i)
            place_in_cell(*children[i], {inside.x + starts[i], inside.y, widths[i], inside.h}, {0, 0.5},
                          Settled::width);
    }

    void place_grid(const std::vector<Widget*>& children) {
        GridPlan plan = plan_grid(ui_, parent_, children, space());
        const bool overflows = parent_.scroll != nullptr && length_of_rows(parent_, plan) > parent_.inside.h + 0.5;
        if (overflows) {
            parent_.bar = parent_.inside.cut_right(scroll_bar_width(ui_));
            plan = plan_grid(ui_, parent_, children, space());
        }
        const RectF inside = parent_.inside;
        const double gaps = look_.gap * (static_cast<double>(plan.rows.size()) - 1);
        std::vector<double> heights = share_out(plan.rows, inside.h - gaps);
        for (std::size_t row = 0; overflows && row < heights.size(); ++row) heights[row] = plan.rows[row].wanted;
        const std::vector<double> starts = run_of(heights, inside.h, plan.columns);
        for (std::size_t i = 0; i < children.size(); ++i) {
            const std::size_t row = i / plan.columns;
            const RectF cell = RectF{inside.x, inside.y + starts[row], inside.w, heights[row]}.cell(
                i % plan.columns, plan.columns, 1, look_.gap);
            const bool is_grid = look_.layout == Arrangement::grid;
            place_in_cell(*children[i], cell, is_grid ? Point{0.5, 0.5} : Point{},
                          is_grid ? Settled::neither : Settled::height);
        }
    }

    WidgetLayout& layout_;
    Ui& ui_;
    Widget& parent_;
    const Look& look_;
};

}  // namespace

Point WidgetLayout::size_of(Widget& widget) { return measure_widget(ui, widget, {space.w, space.h}).size; }

void WidgetLayout::arrange(Widget& widget, RectF rect) {
    widget.rect = ui.paint.snapped({rect.x + widget.look.offset.x, rect.y + widget.look.offset.y, rect.w, rect.h});
    widget.inside = widget.look.padding.inside(widget.rect);
    if (widget.shows == Widget::Shows::group) ChildPlacer(*this, widget).place_all();
}

double WidgetLayout::lay_out(Widget& root) {
    Widget frame{.rect = space, .inside = space};
    frame.look.layout = Arrangement::stack;
    frame.look.mirrored = root.look.mirrored;
    if (!root.look.align) root.look.align = {0.5, 0.5};
    const Look& look = root.look;
    const RectF room = look.margin.inside(space);
    const Point offered = look.padding.total() * -1 + Point{std::min(room.w, size_of(root).x), room.h};
    const Point least =
        measure_contents(ui, root, {look.width.wanted.unit == Length::Unit::fill ? room.w : offered.x, offered.y})
            .least +
        look.padding.total();
    frame.children.push_back(std::move(root));
    ChildPlacer(*this, frame).place_all();
    root = std::move(frame.children[0]);
    return std::min({1.0, (room.w + 1) / std::max(least.x, 1.0), (room.h + 1) / std::max(least.y, 1.0)});
}

Point scroll_into_view(const Widget& scroller, RectF rect) {
    const RectF view = scroller.inside;
    const bool sideways = scroller.scrolls_sideways();
    const double before = sideways ? rect.x - view.x : rect.y - view.y;
    const double beyond = sideways ? rect.right() - view.right() : rect.bottom() - view.bottom();
    const double way = sideways && scroller.look.mirrored ? -1 : 1;
    ScrollState& scroll = *scroller.scroll;
    const double was = scroll.offset;
    scroll.offset = std::clamp(was + way * (before < 0 ? before : std::clamp(beyond, 0.0, before)), 0.0, scroll.most);
    return (sideways ? Point{way, 0} : Point{0, 1}) * (was - scroll.offset);
}

}  // namespace dogear::shell
