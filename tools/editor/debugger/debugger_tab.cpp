// The Debug tab: its layout, its buttons and keys, and how it pauses the game.
#include "base/text.hpp"
#include "editor/debugger/debugger_view.hpp"
#include "editor/ui/tab.hpp"

namespace dogear::editor {
namespace {

struct StrideButton {
    Stride stride;
    const char* label;
    SDL_Scancode key;
    const char* forward_help;
    const char* backward_help;
};
constexpr std::array<StrideButton, 4> stride_buttons{{
    {Stride::over, "Over", SDL_SCANCODE_F8, "Go to the next line, running any call whole (F8)",
     "Go back to the line before, passing over calls (Shift+F8)"},
    {Stride::into, "Into", SDL_SCANCODE_F7, "Go to the next line, inside a call if there is one (F7)",
     "Go back to the last line that ran, inside a call too (Shift+F7)"},
    {Stride::out, "Out", SDL_SCANCODE_F6, "Finish this function or handler (F6)",
     "Go back to the line that called this one (Shift+F6)"},
    {Stride::to_breakpoint, "To a breakpoint", SDL_SCANCODE_F10, "Go on to the next breakpoint (F10)",
     "Go back to the last breakpoint that was passed (Shift+F10)"},
}};

void take_stride(const DebuggerView& view, Stride stride, bool forward) {
    view.act([&debugger = view.debugger, &ui = view.editor.ui, stride, forward] {
        if (forward) {
            ui.paused = debugger.step_forward(stride);
        } else {
            debugger.step_back(stride);
        }
    });
}

void show_stride_buttons(const DebuggerView& view, bool forward) {
    ImGui::PushID(forward ? "forward" : "back");
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(ImColor(theme::dim), forward ? "Step on →" : "← Step back");
    float x = 100;
    for (const StrideButton& button : stride_buttons) {
        ImGui::SameLine(std::exchange(x, x + 52));
        if (ImGui::Button(button.label, {button.stride == Stride::to_breakpoint ? -FLT_MIN : 51, 0}))
            take_stride(view, button.stride, forward);
        tooltip(forward ? button.forward_help : button.backward_help);
    }
    ImGui::PopID();
}

void show_time_buttons(const DebuggerView& view) {
    Debugger& debugger = view.debugger;
    const Timeline& timeline = debugger.timeline();
    const Ticks shown = timeline.tick_at(debugger.moment().step);
    ImGui::PushButtonRepeat(true);
    if (ImGui::ArrowButton("earlier", ImGuiDir_Left)) view.act([&debugger, shown] { debugger.go_to_tick(shown - 1); });
    tooltip("One tick earlier");
    ImGui::SameLine(0, 1);
    if (ImGui::ArrowButton("later", ImGuiDir_Right)) view.act([&debugger, shown] { debugger.go_to_tick(shown + 1); });
    tooltip("One tick later");
    ImGui::PopButtonRepeat();
    ImGui::SameLine();
    ImGui::TextColored(ImColor(debugger.stop() != nullptr ? theme::note : theme::text), "%s",
                       fmt::format("{} / {}", clock_time(shown), clock_time(timeline.tick_at(timeline.end()))).c_str());
    tooltip(fmt::format("Tick {} of the timeline", shown));
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - 157);
    ImGui::BeginDisabled(debugger.stop() == nullptr);
    if (ImGui::Button("Play from here", {108, 0})) {
        view.act([&debugger, &ui = view.editor.ui] {
            debugger.play_from_here();
            ui.editing = false;
            ui.paused = false;
        });
    }
    tooltip("Make this moment the present, as loading a save would");
    ImGui::SameLine(0, 1);
    if (ImGui::Button("Now", {48, 0})) view.act([&debugger] { debugger.go_to_present(); });
    tooltip(debugger.report() != nullptr ? "Close the report, and go back to your own game" : "Go back to the present");
    ImGui::EndDisabled();
}

void show_debugger_lists(const DebuggerView& view) {
    if (!ImGui::BeginTabBar("lists")) return;
    const auto list = [&](const char* name, void (*show)(const DebuggerView&)) {
        if (!ImGui::BeginTabItem(name)) return;
        ImGui::BeginChild("list", {0, -ImGui::GetFrameHeightWithSpacing()});
        show(view);
        ImGui::EndChild();
        ImGui::EndTabItem();
    };
    list("Scripts", show_call_stacks);
    list("Watches", show_watch_list);
    list("Events", show_event_list);
    list("Breakpoints", show_breakpoint_list);
    ImGui::EndTabBar();
}

class DebuggerTab final : public Tab {
public:
    const char* name() const override { return "Debug"; }

    void show(EditorView& editor) override {
        is_chosen_ = true;
        if (debugger_->timeline().empty()) return;
        const DebuggerView view{editor, *debugger_, ui_};
        show_timeline_bar(view);
        show_time_buttons(view);
        show_stride_buttons(view, true);
        show_stride_buttons(view, false);
        show_source_view(view, std::round(ImGui::GetContentRegionAvail().y * 0.42F));
        show_debugger_lists(view);
        show_file_buttons(view);
    }

    void show_windows(EditorView& editor) override {
        hide_outlines(editor.ui, std::exchange(is_chosen_, false));
        if (debugger_->timeline().empty()) return;
        const DebuggerView view{editor, *debugger_, ui_};
        show_past_banner(view);
        for (const StrideButton& button : stride_buttons) {
            if (!ImGui::IsKeyPressed(button.key) || editor.ui.drag) continue;
            take_stride(view, button.stride, !ImGui::GetIO().KeyShift);
            wants_to_be_chosen = true;
        }
    }

    bool update(shell::OverlayHost& host, EditorModel& model, UiState& ui) override {
        if (!debugger_) debugger_.emplace(host.session());
        if (ui.drag) return false;  // its preview is no part of the run
        if (!ui.open) debugger_->go_to_present();
        const bool stopped = debugger_->update(ticks_to_play(!ui.paused));
        if (const bool opened = open_dropped_play(model, ui); stopped || opened)
            ui.open = ui.paused = wants_to_be_chosen = true;
        forget_what_is_stale();
        return wants_to_be_chosen || (debugger_->stop() != nullptr && !ui.paused);
    }

private:
    // Takes a dropped play before the room's tools can, which expect a picture.
    bool open_dropped_play(EditorModel& model, UiState& ui) {
        const auto is_play = [](const UiState::DroppedFile& file) {
            return lower_case(repair_utf8(file.path)).ends_with(".play");
        };
        const auto found = std::ranges::find_if(ui.dropped, is_play);
        if (found == ui.dropped.end()) return false;
        const std::string path = found->path;
        std::erase_if(ui.dropped, is_play);
        return model.try_or_log([&] { open_report_file(model, *debugger_, path); });
    }

    // The outlines of the room's objects are for editing, and would cover the game that is being debugged.
    void hide_outlines(UiState& ui, bool hide) {
        if (hide) hidden_outlines_ |= std::exchange(ui.shown, Kinds{});
        if (!hide) ui.shown |= std::exchange(hidden_outlines_, Kinds{});
    }

    // The past plays at the game's own speed, unless the game is paused.
    Ticks ticks_to_play(bool is_playing) {
        using Clock = std::chrono::steady_clock;
        using TickDuration = std::chrono::duration<Ticks, std::ratio<1, ticks_per_second>>;
        const Ticks now = std::chrono::duration_cast<TickDuration>(Clock::now().time_since_epoch()).count();
        const Ticks passed = now - std::exchange(played_until_, now);
        return is_playing ? std::min<Ticks>(passed, ticks_per_second / 4) : 0;
    }

    // Steps are numbered afresh in each recording, and a reload replaces the sources.
    void forget_what_is_stale() {
        const Timeline& timeline = debugger_->timeline();
        if (timeline.empty() || std::exchange(recording_, debugger_->recording()) == debugger_->recording()) return;
        if (ui_.source) ui_.source = source_named(*timeline.content(), ui_.source->path());
        ui_.stretch_from = ui_.stretch_until = ui_.span = std::nullopt;
        ui_.followed.reset();
        ui_.change.reset();
    }

    std::optional<Debugger> debugger_;
    DebuggerUi ui_;
    bool is_chosen_ = false;
    Kinds hidden_outlines_ = 0;
    int recording_ = 0;
    Ticks played_until_ = 0;
};

}  // namespace

void add_debugger_tabs(Tabs& tabs) { tabs.push_back(std::make_unique<DebuggerTab>()); }

}  // namespace dogear::editor
