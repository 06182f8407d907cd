#include "shell/ui/text_field.hpp"

#include "base/graphemes.hpp"
#include "base/text.hpp"

namespace dogear::shell {
namespace {

// A line of text as it is laid out, and where each of its grapheme clusters lies, in units from its left end.
class FieldLine {
public:
    struct Cluster {
        std::size_t start = 0;  // in bytes
        std::size_t end = 0;
        double left = HUGE_VAL;
        double right = -HUGE_VAL;
        bool right_to_left = false;
        double leading() const { return right_to_left ? right : left; }
        double trailing() const { return right_to_left ? left : right; }
    };

    FieldLine(Painter& paint, std::string text, TextStyle style) {
        const std::vector<Grapheme> graphemes = graphemes_of(text);
        for (std::size_t i = 0; i + 1 < graphemes.size(); ++i)
            clusters.push_back({graphemes[i].start, graphemes[i + 1].start});
        std::ranges::replace(text, '\n', ' ');
        style.max_rows = 1;
        label = paint.measure(plain(std::move(text)), style, 1e7);
        const double unit = label.size.y / label.layout->row_height;
        double pen = 0;
        for (const Glyph& glyph : label.layout->rows[0].glyphs) {
            const auto after = std::ranges::upper_bound(graphemes, glyph.character, {}, &Grapheme::character);
            Cluster& cluster =
                clusters[std::min(static_cast<std::size_t>(after - graphemes.begin()), clusters.size()) - 1];
            cluster.left = std::min(cluster.left, pen);
            cluster.right = pen += glyph.advance * unit;
            cluster.right_to_left = glyph.right_to_left;
        }
        share_ligatures();
    }

    bool right_to_left() const { return label.layout->rows[0].right_to_left; }
    // The caret follows the cluster before it, so that it stays beside what has just been typed.
    double caret_x(std::size_t position) const {
        if (clusters.empty()) return 0;
        const auto before = std::ranges::lower_bound(clusters, position, {}, &Cluster::end);
        return position == 0 || before == clusters.end() ? clusters[0].leading() : before->trailing();
    }
    std::size_t nearest_position(double x) const {
        std::size_t best = 0;
        double least = std::abs(caret_x(0) - x);
        for (const Cluster& cluster : clusters) {
            if (const double gap = std::abs(cluster.trailing() - x); gap <= least)
                std::tie(best, least) = std::pair(cluster.end, gap);
        }
        return best;
    }
    std::size_t cluster_under(double x) const {
        const auto found =
            std::ranges::find_if(clusters, [&](const Cluster& one) { return x >= one.left && x < one.right; });
        return found == clusters.end() ? nearest_position(x) : found->start;
    }
    // The stretches that a range of bytes covers. There are several if the text changes direction within it.
    std::vector<std::pair<double, double>> spans(std::size_t start, std::size_t size) const {
        std::vector<std::pair<double, double>> parts;
        for (const Cluster& cluster : clusters) {
            if (cluster.end > start && cluster.start < start + size) parts.emplace_back(cluster.left, cluster.right);
        }
        std::ranges::sort(parts);
        std::vector<std::pair<double, double>> joined;
        for (const auto& part : parts) {
            if (joined.empty() || part.first > joined.back().second + 1e-3) joined.push_back(part);
            joined.back().second = part.second;
        }
        return joined;
    }

    Label label;
    std::vector<Cluster> clusters;

private:
    // A ligature such as "fi" is one glyph, whose width is divided among its clusters.
    void share_ligatures() {
        for (std::size_t first = 0, end = 1; first < clusters.size(); first = end++) {
            while (end < clusters.size() && clusters[end].left > clusters[end].right) ++end;
            const Cluster whole = clusters[first].left > clusters[first].right ? Cluster{0, 0, 0, 0} : clusters[first];
            const double each = (whole.right - whole.left) / static_cast<double>(end - first);
            for (std::size_t i = first; i < end; ++i) {
                Cluster& one = clusters[i];
                one.left = whole.left + each * static_cast<double>(whole.right_to_left ? end - 1 - i : i - first);
                one.right = one.left + each;
                one.right_to_left = whole.right_to_left;
            }
        }
    }
};

// A line in its field.
struct FieldView {
    const FieldLine& line;
    RectF rect;
    double caret_width = 0;

    // Room is kept for the caret at both ends.
    double overflow() const { return line.label.size.x + 2 * caret_width - rect.w; }
    double left(double scroll) const {
        const Align align = line.label.style.align;
        const double share = align == Align::centre ? 0.5 : (align == Align::end) != line.right_to_left() ? 1 : 0;
        return rect.x + caret_width - (overflow() > 0 ? std::clamp(scroll, 0.0, overflow()) : overflow() * share);
    }
    // The least change of scrolling that shows this place in the line.
    double scroll_to_show(double x, double scroll) const {
        return std::max(0.0, std::min({std::max(scroll, x + 2 * caret_width - rect.w), x, overflow()}));
    }
};

void follow_field_pointer(const Ui& ui, const FieldView& view, TextEditor& editor, TextFieldState& state) {
    const Pointer& pointer = ui.pointer;
    const double left = view.left(state.scroll);
    const auto position_at = [&](Point at) { return view.line.nearest_position(at.x - left); };
    state.dragging = state.dragging && pointer.down && ui.accepts_input;
    if (ui.press.button == Button::act && points_directly(ui.press.device) && ui.over(view.rect)) {
        state.dragging = pointer.down && !ui.press.double_click;
        if (ui.press.double_click) return editor.select_word(view.line.cluster_under(pointer.at.x - left));
        return editor.move_to(position_at(pointer.at), ui.press.shift);
    }
    // A finger's drag begins with no press.
    if (ui.accepts_input && pointer.swiped_to && pointer.grabbed_at && view.rect.contains(*pointer.grabbed_at)) {
        if (!std::exchange(state.swiping, true)) editor.move_to(position_at(*pointer.grabbed_at), false);
    } else {
        state.swiping = false;
    }
    if (state.dragging || state.swiping) editor.move_to(position_at(pointer.at), true);
}

double field_caret_width(const Painter& paint) {
    if (paint.uses_pixel_grid()) return paint.units_per_game_pixel();
    return std::max(1.0, std::round(1.6 * paint.pixels_per_unit())) / paint.pixels_per_unit();
}

void draw_field(Painter& paint, RectF rect, const std::string& text, TextFieldState& state, const TextFieldLook& look,
                const Text& hint, bool active) {
    const std::string shown = std::string(text).insert(state.caret, state.composition);
    const FieldLine line(paint, shown, look.text);
    const FieldView view{line, rect, field_caret_width(paint)};
    const std::vector<Grapheme> composed = graphemes_of(state.composition);
    const auto within = std::ranges::upper_bound(composed, state.composition_caret, {}, &Grapheme::character) - 1;
    const double caret = line.caret_x(active ? state.caret + within->start : 0);
    state.scroll = view.scroll_to_show(caret, state.scroll);
    const RectF row = paint.snapped(
        {view.left(state.scroll), rect.centre().y - line.label.size.y / 2, line.label.size.x, line.label.size.y});

    const RectF outer_clip = paint.clipping();
    paint.clip(outer_clip.intersection(rect));
    if (shown.empty()) {
        TextStyle faint = look.text;
        faint.colour = look.hint;
        paint.draw_text(hint, rect.inset(2 * view.caret_width, 0), faint);
    }
    for (const auto& [from, to] : line.spans(state.selection_start(), active ? state.selection_size() : 0))
        paint.fill({row.x + from, row.y, to - from, row.h}, look.selection);
    paint.draw_text(line.label, row);
    const double thick = view.caret_width;
    for (const auto& [from, to] : line.spans(state.caret, state.composition.size()))
        paint.fill({row.x + from, row.bottom() - thick, to - from, thick}, look.text.colour);
    // On the grid, the caret takes the column that separates a letter from the next.
    const double before = paint.uses_pixel_grid() ? thick : thick / 2;
    if (active) paint.fill({row.x + caret - before, row.y, thick, row.h}, look.caret);
    paint.clip(outer_clip);
}

}  // namespace

bool text_field(Ui& ui, RectF rect, std::string& text, TextFieldState& state, const TextFieldLook& look,
                const Text& hint, bool active) {
    const std::string before = std::exchange(text, repair_utf8(text));
    active = active && ui.accepts_input;
    if (!active) state.composition.clear();
    TextEditor editor(text, state, look.max_characters);
    const FieldLine line(ui.paint, text, look.text);
    if (state.composition.empty()) follow_field_pointer(ui, {line, rect, field_caret_width(ui.paint)}, editor, state);
    if (active) {
        if (editor.apply(ui.press, line.right_to_left())) ui.consume(ui.press.button);
        ui.typing = true;
        ui.typing_in = rect;
        ui.selected_text = text.substr(state.selection_start(), state.selection_size());
    }
    draw_field(ui.paint, rect, text, state, look, hint, active || state.dragging || state.swiping);
    return text != before;
}

}  // namespace dogear::shell
