#include "shell/widgets/measure.hpp"

namespace dogear::shell {
namespace {

double length_in(const Length& length, double of_parent, double otherwise) {
    return length.unit == Length::Unit::number  ? length.amount
           : length.unit == Length::Unit::share ? length.amount * of_parent
                                                : otherwise;
}

Point larger(Point a, Point b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }

Measure with_margin(Measure measure, const Widget& widget) {
    return {measure.size + widget.look.margin.total(), measure.least + widget.look.margin.total()};
}

double gaps(const Widget& widget, std::size_t count) {
    return widget.look.gap * static_cast<double>(std::max<std::size_t>(count, 1) - 1);
}

Measure measure_picture(const Widget& widget, Point space) {
    const Look& look = widget.look;
    if (look.picture_size > 0 || !widget.sprite.image) {
        const double side = look.picture_size > 0 ? look.picture_size : widget.icon.empty() ? 0 : look.text.size * 1.3;
        return {{side, side}, {side, side}};
    }
    const Point own = widget.sprite.size * widget.picture_scale;
    const double scale = is_given(look.width.wanted)    ? space.x / own.x
                         : is_given(look.height.wanted) ? space.y / own.y
                                                        : std::min(1.0, space.x / own.x);
    return {own * scale, own * scale};
}

Measure measure_row(Ui& ui, Widget& row, const std::vector<Widget*>& children, Point space) {
    const std::vector<double> widths = row_widths(ui, row, children, space);
    Measure whole{{gaps(row, children.size()), 0}, {gaps(row, children.size()), 0}};
    for (std::size_t i = 0; i < children.size(); ++i) {
        Widget& child = *children[i];
        const Measure free = with_margin(measure_widget(ui, child, space), child);
        const bool squeezed = widths[i] < free.size.x - 0.01;
        const Measure placed =
            squeezed ? with_margin(measure_widget(ui, child, space, widths[i] - child.look.margin.total().x), child)
                     : free;
        whole = {{whole.size.x + free.size.x, std::max(whole.size.y, placed.size.y)},
                 {whole.least.x + free.least.x, std::max(whole.least.y, placed.least.y)}};
    }
    if (row.is_long) whole.size.x = space.x;
    if (row.scroll != nullptr) whole.least.x = std::min(whole.size.x, whole.size.y * 3);
    return whole;
}

Measure measure_grid(Ui& ui, Widget& grid, const std::vector<Widget*>& children, Point space) {
    const GridPlan plan = plan_grid(ui, grid, children, space);
    const std::size_t across = grid.look.columns > 0 ? plan.columns : std::min(plan.columns, children.size());
    const auto width_for = [&](double cell) { return cell * static_cast<double>(across) + gaps(grid, across); };
    Measure whole{{width_for(plan.widest), length_of_rows(grid, plan, grid.look.rows > 0 ? grid.look.rows : SIZE_MAX)},
                  {grid.look.layout == Arrangement::grid && grid.look.columns == 0 ? plan.least_width
                                                                                   : width_for(plan.least_width),
                   gaps(grid, plan.rows.size())}};
    for (const Claim& row : plan.rows) whole.least.y += row.least;
    if (grid.scroll == nullptr || plan.rows.empty()) return whole;
    constexpr double least_window = 110;
    whole.least.y = std::min(whole.size.y, least_window);
    if (length_of_rows(grid, plan) > std::min(whole.size.y, space.y) + 0.5 || grid.overflows())
        whole.size.x += scroll_bar_width(ui);
    return whole;
}

Measure measure_group(Ui& ui, Widget& group, Point space) {
    const std::vector<Widget*> children = flowing_children(group);
    Measure whole;
    if (group.look.layout == Arrangement::row) {
        whole = measure_row(ui, group, children, space);
    } else if (group.look.layout != Arrangement::stack) {
        whole = measure_grid(ui, group, children, space);
    }
    for (Widget& child : group.children) {
        if (!child.look.is_free() && group.look.layout != Arrangement::stack) continue;
        const Measure one = with_margin(measure_widget(ui, child, space), child);
        if (child.look.at) {
            const Point far =
                *child.look.at + Point{one.size.x * (1 - child.look.anchor.x), one.size.y * (1 - child.look.anchor.y)};
            whole.size = larger(whole.size, far - Point{group.look.padding.left, group.look.padding.top});
        } else {
            whole = {child.look.pin ? whole.size : larger(whole.size, one.size), larger(whole.least, one.least)};
        }
    }
    return whole;
}

// On the pixel grid a widget's edges move to the nearest pixel, which must not leave it smaller than its contents.
Point rounded_up_to_grid(const Painter& paint, Point size) {
    if (!paint.uses_pixel_grid()) return size;
    const double pixel = paint.units_per_game_pixel();
    return Point{std::ceil(size.x / pixel - 1e-6), std::ceil(size.y / pixel - 1e-6)} * pixel;
}

void cut_to_page(Label& label, const Widget& widget) {
    constexpr std::size_t usual_rows = 4;
    const TextLayout& layout = *label.layout;
    const double row = label.size.y / static_cast<double>(layout.rows.size());
    const auto wanted = static_cast<double>(widget.look.max_lines > 0 ? widget.look.max_lines : usual_rows);
    const auto most_rows = static_cast<std::size_t>(std::clamp(widget.playback->most_height / row, 1.0, wanted));
    const LinePlayback::Page page = widget.playback->page_in(layout, most_rows);
    widget.playback->shown = page;  // drawing measures it last
    label.first_row = page.first_row;
    label.row_count = page.rows;
    label.size = {page.width * row / layout.row_height, row * static_cast<double>(page.height)};
}

}  // namespace

bool is_given(const Length& length) {
    return length.unit == Length::Unit::number || length.unit == Length::Unit::share;
}

double limited(const Extent& extent, double length, double of_parent) {
    return std::max(length_in(extent.least, of_parent, 0),
                    std::min(length, length_in(extent.most, of_parent, HUGE_VAL)));
}

double scroll_bar_width(const Ui& ui) { return ui.touch_mode() ? 28 : 20; }

std::vector<Widget*> flowing_children(Widget& widget) {
    std::vector<Widget*> children;
    children.reserve(widget.children.size());
    for (Widget& child : widget.children) {
        if (!child.look.is_free()) children.push_back(&child);
    }
    return children;
}

Label label_of(Painter& paint, const Widget& widget, double width) {
    TextStyle style = widget.look.text;
    style.align = widget.look.text_align;
    style.max_rows = widget.look.max_lines > 0 && !widget.playback ? widget.look.max_lines : SIZE_MAX;
    Label label = paint.measure(widget.text, style);
    if (label.size.x > width + 0.01 && style.max_rows > 1) {
        style.balanced = style.align == Align::centre;
        // Widths are rounded to pixels, so text that was wrapped once must not wrap again in the width that it came to.
        label = paint.measure(widget.text, style, std::max(width, style.size) + 1 / paint.pixels_per_unit());
    }
    if (widget.playback) cut_to_page(label, widget);
    return label;
}

Point knob_size(Painter& paint, const Widget& widget) {
    const Sprite knob = paint.pictures.sprite(widget.look.knob_picture);
    const double side = widget.look.text.size * (widget.shows == Widget::Shows::tick_box ? 1.2 : 0.9);
    return knob.image ? knob.size * widget.picture_scale : Point{side, side};
}

std::vector<double> row_widths(Ui& ui, const Widget& row, const std::vector<Widget*>& children, Point space) {
    std::vector<Claim> claims;
    claims.reserve(children.size());
    double wanted = 0;
    for (Widget* child : children) {
        const Measure one = with_margin(measure_widget(ui, *child, space), *child);
        claims.push_back({one.size.x, one.least.x, child->look.width.wanted.unit == Length::Unit::fill});
        wanted += one.size.x;
    }
    const double length = space.x - gaps(row, children.size());
    return share_out(claims, row.scroll != nullptr ? std::max(length, wanted) : length);
}

GridPlan plan_grid(Ui& ui, const Widget& grid, const std::vector<Widget*>& children, Point space) {
    GridPlan plan;
    const bool is_grid = grid.look.layout == Arrangement::grid;
    if (is_grid && grid.look.columns == 0) {
        double widest = 1;
        for (Widget* child : children)
            widest = std::max(widest, with_margin(measure_widget(ui, *child, space), *child).size.x);
        plan.columns = static_cast<std::size_t>(
            std::clamp((space.x + grid.look.gap + 0.01) / (widest + grid.look.gap), 1.0, 1000.0));
    } else if (is_grid) {
        plan.columns = grid.look.columns;
    }
    const Point cell{(space.x - gaps(grid, plan.columns)) / static_cast<double>(plan.columns), space.y};
    for (std::size_t i = 0; i < children.size(); ++i) {
        const Measure one = with_margin(measure_widget(ui, *children[i], cell), *children[i]);
        if (i % plan.columns == 0) plan.rows.emplace_back();
        Claim& row = plan.rows.back();
        row = {std::max(row.wanted, one.size.y), std::max(row.least, one.least.y),
               row.fills || children[i]->look.height.wanted.unit == Length::Unit::fill};
        plan.widest = std::max(plan.widest, one.size.x);
        plan.least_width = std::max(plan.least_width, one.least.x);
    }
    if (!grid.is_long || plan.rows.empty()) return plan;
    // The tallest row seen so far gives the height of all, so that the list keeps its length as it scrolls.
    const double tallest = std::max(std::ranges::max(plan.rows, {}, &Claim::wanted).wanted,
                                    grid.scroll->offset > 0 ? grid.scroll->pitch - grid.look.gap : 0);
    std::ranges::fill(plan.rows, Claim{tallest, tallest});
    return plan;
}

double length_of_rows(const Widget& grid, const GridPlan& plan, std::size_t most_rows) {
    const bool alike = grid.is_long && !plan.rows.empty();
    const std::size_t rows =
        std::min(most_rows, alike ? (grid.entries + plan.columns - 1) / plan.columns : plan.rows.size());
    double length = gaps(grid, rows) + (alike ? plan.rows[0].wanted * static_cast<double>(rows) : 0);
    for (std::size_t i = 0; i < rows && !alike; ++i) length += plan.rows[i].wanted;
    return length;
}

Measure measure_contents(Ui& ui, Widget& widget, Point space) {
    const double em = widget.look.text.size;
    switch (widget.shows) {
        case Widget::Shows::text: {
            const Point size = widget.text.empty() && widget.type != ControlType::label
                                   ? Point{}
                                   : label_of(ui.paint, widget, space.x).size;
            return {
                size,
                {std::min(size.x, std::max(4 * em, widget.look.max_lines == 1 ? std::min(size.x * 0.5, 8 * em) : 0)),
                 size.y}};
        }
        case Widget::Shows::picture: return measure_picture(widget, space);
        case Widget::Shows::tick_box: return {knob_size(ui.paint, widget), knob_size(ui.paint, widget)};
        case Widget::Shows::slider_track:
            return {{8 * em, knob_size(ui.paint, widget).y}, {3 * em, knob_size(ui.paint, widget).y}};
        case Widget::Shows::typing: {
            const double row = ui.paint.measure(plain("x"), widget.look.text).size.y;
            return {{12 * em, row}, {3 * em, row}};
        }
        default: return measure_group(ui, widget, space);
    }
}

Measure measure_widget(Ui& ui, Widget& widget, Point space, std::optional<double> width) {
    const Look& look = widget.look;
    const double offered = width.value_or(
        limited(look.width, length_in(look.width.wanted, space.x, space.x - look.margin.total().x), space.x));
    const double height =
        limited(look.height, length_in(look.height.wanted, space.y, space.y - look.margin.total().y), space.y);
    const Point asked{width ? -offered : space.x, space.y};
    if (const auto known = std::ranges::find(widget.measures, asked, &std::pair<Point, Measure>::first);
        known != widget.measures.end())
        return known->second;

    const Point padding = look.padding.total();
    const Measure inside = measure_contents(ui, widget, larger(Point{offered, height} - padding, {}));
    Measure whole{inside.size + padding, inside.least + padding};
    const Sprite backdrop = look.slices ? Sprite{} : ui.paint.pictures.sprite(look.background_picture);
    const Point floor = larger(backdrop.image ? backdrop.size * widget.picture_scale : Point{},
                               widget.pressable ? Point{ui.finger, ui.finger} : Point{});
    whole = {larger(whole.size, floor), larger(whole.least, floor)};
    if (widget.shows == Widget::Shows::group) whole.size = rounded_up_to_grid(ui.paint, whole.size);
    if (width || is_given(look.width.wanted)) whole.size.x = whole.least.x = offered;
    if (is_given(look.height.wanted)) whole.size.y = whole.least.y = height;
    if (!width) whole.size.x = limited(look.width, whole.size.x, space.x);
    whole.size.y = limited(look.height, whole.size.y, space.y);
    whole.least = {std::min(whole.size.x, limited(look.width, whole.least.x, space.x)),
                   std::min(whole.size.y, limited(look.height, whole.least.y, space.y))};
    widget.measures.emplace_back(asked, whole);
    return whole;
}

}  // namespace dogear::shell
