// Draws the lists under the source: watches, call stacks, events and breakpoints.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "editor/console.hpp"
#include "editor/debugger/debugger_view.hpp"
#include "state/differences.hpp"

namespace dogear::editor {
namespace {

// Text that can be clicked. Unlike a label, it may hold "##".
bool clickable_row(ImU32 colour, const std::string& text, bool is_selected = false) {
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const bool clicked = ImGui::Selectable("##row", is_selected);
    ImGui::GetWindowDrawList()->AddText(start, colour, text.c_str());
    return clicked;
}

// Offers the properties that play has assigned, which are the ones that can have a last change.
void show_property_picker(const DebuggerView& view) {
    if (ImGui::Button("Pick…", {-FLT_MIN, 0})) ImGui::OpenPopup("properties");
    tooltip("Watch a property that play has changed");
    ImGui::SetNextWindowSize({360, 300});
    if (!ImGui::BeginPopup("properties")) return;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::InputTextWithHint("##find", "Find a property", &view.ui.property_filter);
    const World& world = view.editor.world;
    compare_assignments(world.content, world.state.store, {}, [&](ObjectId id, Key key, auto&&... /*values*/) {
        const bool scripts_can_read =
            is_custom(key) || world.content.property_of(id, world.content.name_of(key)) == key;
        const std::string path = world.content.path(id, key);
        if (scripts_can_read && matches(path, view.ui.property_filter) && ImGui::Selectable(path.c_str()))
            view.editor.model.try_or_log([&] { view.debugger.add_watch(path); });
    });
    ImGui::EndPopup();
}

void explain_watch(Debugger& debugger, DebuggerUi& ui, const std::string& expression) {
    ui.change.reset();
    ui.change = debugger.go_to_last_change(expression);
    ui.explained_watch = expression;
    if (const auto source = source_named(*debugger.timeline().content(), ui.change->file)) {
        ui.show_line(source, ui.change->line);
        ui.followed = debugger.moment();
    }
}

void show_value_change(const ValueChange& change) {
    constexpr std::size_t longest = 120;
    const auto shortened = [](const std::string& text) { return text.size() > longest ? "a long value" : text; };
    ImGui::Indent(14);
    write_text(theme::note, fmt::format("is about to go from {} to {}", shortened(change.from), shortened(change.to)));
    if (!change.file.empty()) write_text(theme::of(Kind::hotspot), fmt::format("{}:{}", change.file, change.line));
    write_text(change.file.empty() ? theme::dim : theme::success, change.cause);
    ImGui::Unindent(14);
}

void show_call_stack(const DebuggerView& view, const Script& script, std::string title) {
    const World& world = view.editor.world;
    const Ticks left = script.frames.back().until - world.state.tick;
    if (left > 0 && script.frames.back().until < last_tick)
        title += fmt::format(", waiting {:.1f} s", static_cast<double>(left) / ticks_per_second);
    write_text(theme::note, title);
    ImGui::PushID(&script);
    int index = 0;
    for (const StackEntry& entry : stack_trace(world, script)) {
        if (!entry.source) {
            write_text(theme::dim, fmt::format("{}({})", entry.name, entry.detail));
            continue;
        }
        write_text(theme::text, entry.name);
        ImGui::Indent(14);
        ImGui::PushID(index++);
        if (clickable_row(theme::of(Kind::hotspot), entry.location)) view.ui.show_line(entry.source, entry.line);
        tooltip(entry.detail);
        ImGui::PopID();
        if (!entry.locals.empty()) write_text(theme::success, entry.locals);
        ImGui::Unindent(14);
    }
    ImGui::PopID();
    ImGui::Separator();
}

}  // namespace

void show_watch_list(const DebuggerView& view) {
    DebuggerUi& ui = view.ui;
    Debugger& debugger = view.debugger;
    ImGui::SetNextItemWidth(-62);
    if (ImGui::InputTextWithHint("##watch", "Watch an expression, such as player.position", &ui.new_watch,
                                 ImGuiInputTextFlags_EnterReturnsTrue) &&
        view.editor.model.try_or_log([&] { debugger.add_watch(ui.new_watch); }))
        ui.new_watch.clear();
    ImGui::SameLine();
    show_property_picker(view);
    std::optional<std::size_t> removed;
    std::size_t index = 0;
    for (const Debugger::Watch& watch : debugger.watches()) {
        ImGui::PushID(watch.expression.c_str());
        if (ImGui::SmallButton("×")) removed = index;
        tooltip("Stop watching this");
        ImGui::SameLine();
        if (ImGui::SmallButton("Why?"))
            view.act([&debugger, &ui, expression = watch.expression] { explain_watch(debugger, ui, expression); });
        tooltip("Go back to whatever last changed this. Press again for the change before that.");
        ImGui::SameLine();
        write_text(watch.is_faulty ? theme::error : theme::text, fmt::format("{} = {}", watch.expression, watch.value));
        if (ui.change && ui.explained_watch == watch.expression && ui.change->moment == debugger.moment())
            show_value_change(*ui.change);
        ImGui::PopID();
        ++index;
    }
    if (removed) debugger.remove_watch(*removed);
}

void show_call_stacks(const DebuggerView& view) {
    constexpr std::size_t most_shown = 100;
    const State& state = view.editor.world.state;
    const Script* stopped = view.debugger.stop() != nullptr ? view.debugger.stop()->script : nullptr;
    if (stopped != nullptr)
        show_call_stack(view, *stopped, stopped == &state.foreground ? "Foreground, stopped" : "Background, stopped");
    if (state.foreground.frames.empty()) {
        write_text(theme::dim, "Nothing in the foreground: the player has control.");
        ImGui::Separator();
    } else if (stopped != &state.foreground) {
        const bool at_screen = situation(view.editor.world) == Situation::screen;
        show_call_stack(view, state.foreground, at_screen ? "Foreground, waiting for input on a screen" : "Foreground");
    }
    std::size_t shown = 0;
    for (const Script& script : state.background) {
        if (!script.frames.empty() && &script != stopped && ++shown <= most_shown)
            show_call_stack(view, script, "Background");
    }
    if (shown > most_shown) write_text(theme::dim, fmt::format("and {} more", shown - most_shown));
}

void show_event_list(const DebuggerView& view) {
    Debugger& debugger = view.debugger;
    const std::deque<Timeline::Mark>& marks = debugger.timeline().marks();
    if (marks.empty()) write_text(theme::dim, "The player's actions, loads, undos and script errors are listed here.");
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(marks.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const Timeline::Mark& mark = marks[marks.size() - 1 - static_cast<std::size_t>(row)];
            const std::string text = fmt::format("{}  {}", clock_time(mark.tick), mark.text);
            ImGui::PushID(row);
            if (clickable_row(colour_of_mark(mark.category), text, mark.moment == debugger.moment()))
                view.act([&debugger, moment = mark.moment] { debugger.go_to(moment); });
            if (ImGui::CalcTextSize(text.c_str()).x > ImGui::GetWindowWidth()) tooltip(mark.text);
            ImGui::PopID();
        }
    }
}

void show_breakpoint_list(const DebuggerView& view) {
    Breakpoints& breakpoints = view.debugger.breakpoints;
    if (breakpoints.lines().empty()) write_text(theme::dim, "Click a line of the script above to stop there.");
    for (const Breakpoints::Line& line : std::vector(breakpoints.lines())) {
        const std::string place = fmt::format("{}:{}", line.file, line.number);
        ImGui::PushID(place.c_str());
        if (ImGui::SmallButton("×")) breakpoints.toggle(line.file, line.number);
        ImGui::SameLine();
        if (clickable_row(theme::of(Kind::hotspot), place))
            view.ui.show_line(source_named(view.editor.world.content, line.file), line.number);
        tooltip(without_indent(line.text));
        ImGui::PopID();
    }
}

}  // namespace dogear::editor
