// Draws a script's source, with its breakpoints and the line that is about to run.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "base/text.hpp"
#include "editor/console.hpp"
#include "editor/debugger/debugger_view.hpp"
namespace dogear::editor {
inline void open_in_text_editor(const Content&, const std::string&, int) {}
}  // namespace dogear::editor

namespace dogear::editor {
namespace {

// Where the shown moment's script is, or else where the foreground waits.
std::optional<StackEntry> current_line(const DebuggerView& view) {
    const Stop* stop = view.debugger.stop();
    const World& world = view.editor.world;
    std::vector<StackEntry> stack =
        stack_trace(world, stop != nullptr && stop->script != nullptr ? *stop->script : world.state.foreground);
    std::erase_if(stack, [](const StackEntry& entry) { return !entry.source; });
    return stack.empty() ? std::nullopt : std::optional(stack.back());
}

// With nothing chosen, the view starts at the room's script.
std::shared_ptr<const Source> first_source(const DebuggerView& view) {
    const World& world = view.editor.world;
    for (const Routine& routine : world.content.routines) {
        if (routine.owner == world.room()) return routine.source;
    }
    const StatementLines& files = view.debugger.breakpoints.statement_lines();
    return files.empty() ? nullptr : source_named(world.content, files.begin()->first);
}

void show_file_choice(const DebuggerView& view, int line) {
    DebuggerUi& ui = view.ui;
    ImGui::SetNextItemWidth(-52);
    if (ImGui::BeginCombo("##file", ui.source->path().c_str(), ImGuiComboFlags_HeightLarge)) {
        if (ImGui::IsWindowAppearing()) {
            ui.file_filter.clear();
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(-FLT_MIN);
        bool takes_first =
            ImGui::InputTextWithHint("##find", "Find a script", &ui.file_filter, ImGuiInputTextFlags_EnterReturnsTrue);
        for (const auto& file : view.debugger.breakpoints.statement_lines()) {
            if (!matches(file.first, ui.file_filter)) continue;
            if (!ImGui::Selectable(file.first.c_str()) && !std::exchange(takes_first, false)) continue;
            ui.show_line(source_named(view.editor.world.content, file.first), 0);
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    if (ImGui::Button("Edit", {-FLT_MIN, 0})) {
        view.editor.model.try_or_log(
            [&] { open_in_text_editor(view.editor.world.content, ui.source->path(), std::max(line, 1)); });
    }
    tooltip("Open this script in your text editor");
}

struct SourceRow {
    int number = 0;
    std::string_view text;
    bool can_stop = false;
    ImU32 background = 0;
};

void show_source_row(const DebuggerView& view, const SourceRow& row) {
    constexpr float gutter = 48;
    constexpr std::size_t longest = 400;
    const std::string& file = view.ui.source->path();
    const std::string text = repair_utf8(row.text.substr(0, std::min(row.text.find('\r'), longest)));
    const ImVec2 low = ImGui::GetCursorScreenPos();
    const float height = ImGui::GetTextLineHeight() + 2;
    const float text_end = gutter + ImGui::CalcTextSize(text.c_str()).x + 4;
    ImGui::PushID(row.number);
    const float width = std::max(text_end, ImGui::GetContentRegionAvail().x);
    if (ImGui::InvisibleButton("line", {width, height}) && row.can_stop)
        view.debugger.breakpoints.toggle(file, row.number);
    ImGui::PopID();

    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const float right = ImGui::GetWindowPos().x + ImGui::GetWindowWidth();
    if (row.background != 0) draw.AddRectFilled(low, {right, low.y + height}, row.background);
    const bool is_set = view.debugger.breakpoints.has(file, row.number);
    if (is_set || (row.can_stop && ImGui::IsItemHovered()))
        draw.AddCircleFilled({low.x + 8, low.y + height / 2}, 5, is_set ? theme::error : theme::dim, 12);
    const std::string number = std::to_string(row.number);
    draw.AddText({low.x + gutter - 6 - ImGui::CalcTextSize(number.c_str()).x, low.y + 1}, theme::dim, number.c_str());
    const bool is_header = !text.empty() && text[0] != ' ' && text[0] != '\t' && text[0] != '#';
    const ImU32 colour = is_header ? theme::of(Kind::hotspot) : row.can_stop ? theme::text : theme::dim;
    draw.AddText({low.x + gutter, low.y + 1}, colour, text.c_str());
    if (low.x + text_end > right) tooltip(without_indent(text));
}

}  // namespace

std::shared_ptr<const Source> source_named(const Content& content, const std::string& file) {
    for (const Routine& routine : content.routines) {
        if (routine.source->path() == file && routine.form != syntax::Definition::Form::attribute)
            return routine.source;
    }
    return nullptr;
}

void show_source_view(const DebuggerView& view, float height) {
    DebuggerUi& ui = view.ui;
    const std::optional<StackEntry> current = current_line(view);
    // While the game runs, the view stays where the author has put it.
    const bool follows = view.editor.ui.paused || view.debugger.stop() != nullptr;
    if (follows && std::exchange(ui.followed, view.debugger.moment()) != view.debugger.moment() && current)
        ui.show_line(current->source, current->line);
    if (!ui.source) ui.source = first_source(view);
    if (!ui.source) return write_text(theme::dim, "This game has no scripts yet.");
    show_file_choice(view, ui.marked_line);
    const int current_number = current && current->source == ui.source ? current->line : 0;

    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(1, 2));
    ImGui::BeginChild("source", {0, height}, true, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PopStyleVar();
    const float row_height = ImGui::GetTextLineHeight() + 2;
    const int first_number = ui.source->line_of(0);
    if (std::exchange(ui.scrolls_to_line, false)) {
        const float top = row_height * static_cast<float>(std::max(ui.marked_line - first_number, 0));
        const bool is_in_view = top >= ImGui::GetScrollY() && top + 3 * row_height <= ImGui::GetScrollY() + height;
        if (!is_in_view) ImGui::SetScrollY(std::max(0.F, top - height / 3));
    }
    const std::vector<std::string_view> lines = split(ui.source->text(), '\n');
    const StatementLines& files = view.debugger.breakpoints.statement_lines();
    const auto statements = files.find(ui.source->path());
    const bool is_at_line = view.debugger.moment().is_at_statement();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(lines.size()), row_height);
    while (rows.Step()) {
        for (int index = rows.DisplayStart; index < rows.DisplayEnd; ++index) {
            SourceRow row{first_number + index, lines[static_cast<std::size_t>(index)]};
            row.can_stop = statements != files.end() && statements->second.contains(row.number);
            if (row.number == ui.marked_line) row.background = ImGui::GetColorU32(ImGuiCol_FrameBg);
            if (row.number == current_number) row.background = is_at_line ? IM_COL32(112, 84, 24, 255) : theme::accent;
            show_source_row(view, row);
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace dogear::editor
