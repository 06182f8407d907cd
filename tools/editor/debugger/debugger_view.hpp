// The state that the parts of the Debug tab share, and the functions that draw each part.
#pragma once

#include "editor/debugger/debugger.hpp"
#include "editor/ui/editor_view.hpp"

namespace dogear::editor {

// What lasts between frames.
struct DebuggerUi {
    // The source view.
    std::shared_ptr<const Source> source;
    int marked_line = 0;  // that the author has asked to see
    bool scrolls_to_line = false;
    std::optional<Moment> followed;  // the moment whose line it last went to
    std::string file_filter;

    // The timeline. It shows `span` ticks up to `span_end`, or with no span, everything.
    std::optional<Ticks> span;
    Ticks span_end = 0;
    std::optional<StepNumber> stretch_from;
    std::optional<StepNumber> stretch_until;

    std::string new_watch;
    std::string property_filter;
    std::string explained_watch;
    std::optional<ValueChange> change;  // to that watch

    std::string play_name;
    std::string report_path;
    std::string dialog_error;
    bool dialog_wants_focus = false;
    bool dialog_is_done = false;

    void show_line(std::shared_ptr<const Source> file, int line) {
        source = std::move(file);
        marked_line = line;
        scrolls_to_line = true;
    }
};

struct DebuggerView {
    EditorView& editor;
    Debugger& debugger;
    DebuggerUi& ui;

    // Runs this at the end of the frame, since it may replace the state that is being drawn. It pauses the game first,
    // and logs any Error.
    void act(std::function<void()> work) const {
        editor.defer([&view = editor, work = std::move(work)] {
            view.ui.paused = true;
            view.model.try_or_log(work);
        });
    }
};

// timeline_bar.cpp
std::string clock_time(Ticks ticks);  // "1:02.5"
ImU32 colour_of_mark(Timeline::Mark::Category category);
void show_timeline_bar(const DebuggerView& view);
void show_past_banner(const DebuggerView& view);

// source_view.cpp
std::shared_ptr<const Source> source_named(const Content& content, const std::string& file);  // or null
void show_source_view(const DebuggerView& view, float height);

// debugger_lists.cpp
void show_watch_list(const DebuggerView& view);
void show_call_stacks(const DebuggerView& view);
void show_event_list(const DebuggerView& view);
void show_breakpoint_list(const DebuggerView& view);

// debugger_files.cpp
void show_file_buttons(const DebuggerView& view);
// Opens a problem report and logs how that went. Throws an Error.
void open_report_file(EditorModel& model, Debugger& debugger, const std::string& path);
// Writes a stretch to plays/NAME.play, as a step that can be undone. Throws an Error.
void save_stretch(EditorModel& model, const Timeline& timeline, StepNumber from, StepNumber until,
                  const std::string& name);

}  // namespace dogear::editor
