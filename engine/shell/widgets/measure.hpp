// The first half of layout: how large each widget would like to be.
#pragma once

#include "shell/widgets/layout.hpp"

namespace dogear::shell {

// `space` is the inside of the widget's parent. A widget that is given `width` there takes that, whatever it wants.
Measure measure_widget(Ui& ui, Widget& widget, Point space, std::optional<double> width = std::nullopt);
// What is inside a widget's padding, when there is this much room for it.
Measure measure_contents(Ui& ui, Widget& widget, Point space);

// The children that are not placed freely.
std::vector<Widget*> flowing_children(Widget& widget);
// The widths of a row's children, with their margins.
std::vector<double> row_widths(Ui& ui, const Widget& row, const std::vector<Widget*>& children, Point space);

// A grid, or a column as a grid with one cell across. The sizes include the children's margins.
struct GridPlan {
    std::size_t columns = 1;
    double widest = 0;
    double least_width = 0;
    std::vector<Claim> rows;
};
GridPlan plan_grid(Ui& ui, const Widget& grid, const std::vector<Widget*>& children, Point space);
// The length of all of a list's rows, those that were not built included, or of just the first few.
double length_of_rows(const Widget& grid, const GridPlan& plan, std::size_t most_rows = SIZE_MAX);

// A width or height within its limits.
double limited(const Extent& extent, double length, double of_parent);
bool is_given(const Length& length);
double scroll_bar_width(const Ui& ui);

}  // namespace dogear::shell
