// Draws the timeline as a bar that can be dragged and zoomed, and the banner over a moment of the past.
#include <algorithm>

#include "editor/debugger/debugger_view.hpp"

namespace dogear::editor {
namespace {

// Converts between ticks and the bar's pixels.
struct TimeScale {
    Ticks first = 0;
    Ticks last = 0;
    float left = 0;
    float width = 1;

    double length() const { return static_cast<double>(std::max<Ticks>(last - first, 1)); }
    float x_of(Ticks tick) const {
        return std::round(left + width * static_cast<float>(static_cast<double>(tick - first) / length()));
    }
    Ticks tick_of(float x) const {
        return first + std::llround(std::clamp((x - left) / width, 0.F, 1.F) * static_cast<double>(last - first));
    }
};

// The ticks in view. When zoomed in, they move only as far as is needed to keep the shown moment among them.
std::pair<Ticks, Ticks> ticks_in_view(const DebuggerView& view, Ticks shown) {
    const Timeline& timeline = view.debugger.timeline();
    const Ticks first = timeline.tick_at(timeline.first());
    const Ticks last = timeline.tick_at(timeline.end());
    DebuggerUi& ui = view.ui;
    if (ui.span >= last - first) ui.span.reset();
    if (!ui.span) return {first, last};
    ui.span_end = std::clamp(std::clamp(ui.span_end, shown, shown + *ui.span), first + *ui.span, last);
    return {ui.span_end - *ui.span, ui.span_end};
}

void zoom_time(DebuggerUi& ui, const TimeScale& scale, Ticks shown, float wheel) {
    const double factor = std::pow(0.5, wheel);
    const Ticks span = std::max<Ticks>(ticks_per_second, std::llround(scale.length() * factor));
    ui.span = span;
    ui.span_end = shown + std::llround(static_cast<double>((scale.last - shown) * span) / scale.length());
}

// Returns the mark under the pointer, if any.
const Timeline::Mark* draw_time_marks(const Timeline& timeline, const TimeScale& scale, float top, float bottom) {
    const Timeline::Mark* pointed = nullptr;
    float nearest = 3;
    std::array<float, 3> last_drawn{-1, -1, -1};  // for each category
    for (const Timeline::Mark& mark : timeline.marks()) {
        if (mark.tick < scale.first || mark.tick > scale.last) continue;
        const float x = scale.x_of(mark.tick);
        if (std::exchange(last_drawn.at(static_cast<std::size_t>(mark.category)), x) == x) continue;
        const float from = mark.category == Timeline::Mark::Category::action ? (top + bottom) / 2 : top;
        ImGui::GetWindowDrawList()->AddRectFilled({x - 1, from}, {x + 1, bottom}, colour_of_mark(mark.category));
        if (const float distance = std::abs(x - ImGui::GetIO().MousePos.x); distance <= nearest) {
            nearest = distance;
            pointed = &mark;
        }
    }
    return pointed;
}

}  // namespace

std::string clock_time(Ticks ticks) {
    const Ticks seconds = ticks / ticks_per_second;
    const Ticks tenths = ticks % ticks_per_second * 10 / ticks_per_second;
    if (seconds < 3600) return fmt::format("{}:{:02}.{}", seconds / 60, seconds % 60, tenths);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

ImU32 colour_of_mark(Timeline::Mark::Category category) {
    if (category == Timeline::Mark::Category::error) return theme::error;
    return theme::of(category == Timeline::Mark::Category::jump ? Kind::region : Kind::hotspot);
}

void show_timeline_bar(const DebuggerView& view) {
    constexpr float height = 26;
    constexpr float inset = 5;  // so that the handle fits at either end
    Debugger& debugger = view.debugger;
    const Timeline& timeline = debugger.timeline();
    const Ticks shown = timeline.tick_at(debugger.moment().step);
    const std::pair<Ticks, Ticks> range = ticks_in_view(view, shown);
    const ImVec2 low = ImGui::GetCursorScreenPos();
    const ImVec2 high{low.x + ImGui::GetContentRegionAvail().x, low.y + height};
    const TimeScale scale{range.first, range.second, low.x + inset, high.x - low.x - 2 * inset};
    ImGui::InvisibleButton("timeline", {high.x - low.x, height});

    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(low, high, ImGui::GetColorU32(ImGuiCol_FrameBg));
    if (view.ui.stretch_from || view.ui.stretch_until) {
        const auto x_of = [&](StepNumber step) {
            return scale.x_of(std::clamp(timeline.tick_at(step), scale.first, scale.last));
        };
        draw.AddRectFilled({x_of(view.ui.stretch_from.value_or(timeline.first())), low.y},
                           {x_of(view.ui.stretch_until.value_or(timeline.end())), high.y}, theme::accent);
    }
    const Timeline::Mark* pointed = draw_time_marks(timeline, scale, low.y + 4, high.y);
    const float x = scale.x_of(shown);
    const ImU32 colour = debugger.stop() != nullptr ? theme::note : theme::text;
    draw.AddRectFilled({x - 1, low.y}, {x + 1, high.y}, colour);
    draw.AddRectFilled({x - inset, low.y}, {x + inset, low.y + 7}, colour);

    const ImGuiIO& io = ImGui::GetIO();
    const Ticks under_pointer = scale.tick_of(io.MousePos.x);
    if (ImGui::IsItemActivated() || (ImGui::IsItemActive() && io.MouseDelta.x != 0))
        view.act([&debugger, under_pointer] { debugger.go_to_tick(under_pointer); });
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) zoom_time(view.ui, scale, shown, io.MouseWheel);
    tooltip(pointed != nullptr ? fmt::format("{}  {}", clock_time(pointed->tick), pointed->text)
                               : clock_time(under_pointer) + "  Drag to go back in time. The wheel zooms.");
}

void show_past_banner(const DebuggerView& view) {
    const Debugger& debugger = view.debugger;
    if (debugger.stop() == nullptr) return;
    const Timeline& timeline = debugger.timeline();
    const Ticks shown = timeline.tick_at(debugger.moment().step);
    const Ticks behind = timeline.tick_at(timeline.end()) - shown;
    std::string text = fmt::format("The past: {} ago", clock_time(behind));
    if (behind < ticks_per_second / 2 && debugger.stop()->script != nullptr) text = "Stopped at a line";
    if (const Source* report = debugger.report())
        text =
            fmt::format("{}, at {}", report->path().substr(report->path().find_last_of("/\\") + 1), clock_time(shown));
    const Box box = view.editor.viewport;
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    draw.AddRect(vec(box.low + Point{1, 1}), vec(box.high - Point{1, 1}), theme::note, 0, 0, 2);
    const Point size = point(ImGui::CalcTextSize(text.c_str())) + Point{16, 6};
    const Point corner{std::round((box.low.x + box.high.x - size.x) / 2), box.high.y - size.y};
    draw.AddRectFilled(vec(corner), vec(corner + size), theme::note);
    draw.AddText(vec(corner + Point{8, 3}), theme::panel, text.c_str());
}

}  // namespace dogear::editor
