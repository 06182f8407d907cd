// The Tools tab: it starts check, the plays, solve, the chart and export, and shows what they report.
#include "editor/project/object_actions.hpp"
#include "editor/project/play_watcher.hpp"
#include "editor/project/project_ui.hpp"
#include "editor/project/tool_runs.hpp"
#include "editor/rooms/room_change.hpp"

namespace dogear::editor {
namespace {

enum class ToolKind : std::uint8_t { check, plays, solve, chart, export_zip, browser };

struct ToolButton {
    const char* label;
    const char* name_in_log;
    SDL_Keycode key;
    const char* help;
};
// In the order of ToolKind.
constexpr std::array<ToolButton, 6> tool_buttons{
    {{"Check", "check", SDLK_k, "List every error and warning (Ctrl+K)"},
     {"Run plays", "plays", SDLK_t, "Run each test in plays/ (Ctrl+T)"},
     {"Solve", "solve", SDLK_l, "Prove that the game can always be finished, or find a dead end (Ctrl+L)"},
     {"Chart", "chart", SDLK_u, "Draw which puzzles need which (Ctrl+U)"},
     {"Export", "export", SDLK_e, "Write a zip to publish, in exports/ (Ctrl+E)"},
     {"Try in a browser", "export", SDLK_b, "Export for the web, and open that on this computer (Ctrl+B)"}}};

class ToolsTab final : public Tab {
public:
    explicit ToolsTab(ShowInGameTab show_in_game_tab) : show_in_game_tab_(std::move(show_in_game_tab)) {}
    const char* name() const override { return "Tools"; }

    bool update(shell::OverlayHost& host, EditorModel& model, UiState& ui) override {
        if (job_ && job_->is_done()) finish(model);
        if (watcher_ && !watcher_->update(host.session())) {
            watcher_.reset();
            ui.editing = true;
            model.add_to_log(LogLine::Category::success, "stopped watching");
            if (host.session().playing() && host.session().world().ended())
                model.add_to_log(LogLine::Category::note,
                                 "the game has ended; \"Start the game again\" brings the room back");
        }
        return job_ || watcher_;
    }

    void show(EditorView& view) override {
        show_buttons(view);
        ImGui::Separator();
        if (watcher_) show_watching(view);
        // The findings of check are kept up to date while they are on show.
        const bool is_stale = ran_on_.lock() != view.model.session.shared_content();
        const bool has_report_to_keep =
            tool_ == ToolKind::plays || tool_ == ToolKind::solve || tool_ == ToolKind::chart;
        if (is_stale && !job_ && !has_report_to_keep) start(view.model, ToolKind::check, false);
        if (job_) show_progress();
        if (job_ && is_announced_) return;
        if (is_stale && !job_) write_text(theme::dim, "The game has changed since this was run.");
        show_report(view);
    }

    void show_windows(EditorView& view) override {
        for (std::size_t index = 0; index < tool_buttons.size(); ++index) {
            if (!project_shortcut(view, tool_buttons.at(index).key)) continue;
            wants_to_be_chosen = true;
            start(view.model, static_cast<ToolKind>(index));
        }
        shows_chart_ = shows_chart_ && show_chart_window(view, report_.chart);
    }

private:
    static const ToolButton& button_of(ToolKind tool) { return tool_buttons.at(static_cast<std::size_t>(tool)); }

    Tool tool_for(ToolKind tool) const {
        switch (tool) {
            case ToolKind::check: return run_check_tool;
            case ToolKind::plays: return run_plays_tool;
            case ToolKind::solve: return run_solve_tool;
            case ToolKind::chart: return run_chart_tool;
            case ToolKind::export_zip: return export_tool(static_cast<Platform>(platform_), true);
            default: return export_tool(Platform::web, false);
        }
    }

    // A tool that is still running is cancelled first.
    void start(const EditorModel& model, ToolKind tool, bool is_announced = true) {
        if (job_) {
            job_->cancel();
            next_tool_ = tool;
            return;
        }
        tool_ = tool;
        is_announced_ = is_announced;
        shows_chart_ = false;
        ran_on_ = model.session.shared_content();
        job_.emplace(model.session.shared_content(), tool_for(tool));
    }

    void finish(EditorModel& model) {
        report_ = job_->take_report();
        job_.reset();
        if (is_announced_) {
            model.add_to_log(report_.good ? LogLine::Category::success : LogLine::Category::error,
                             fmt::format("{}: {}", button_of(tool_).name_in_log, report_.summary));
        }
        if (const auto next = std::exchange(next_tool_, std::nullopt)) return start(model, *next);
        shows_chart_ = !report_.chart.empty();
        if (tool_ != ToolKind::browser || !report_.good) return;
        model.try_or_log([&] {
            if (std::exchange(served_, report_.exported_to) != report_.exported_to) server_.reset();
            if (!server_) server_.emplace(served_, 0);
            report_.details = fmt::format("The game is at {} for as long as the editor runs.", server_->url());
            model.add_to_log(LogLine::Category::success, report_.details);
            if (SDL_OpenURL(server_->url().c_str()) != 0) fail("no browser would start: open that address in one");
        });
    }

    void show_buttons(EditorView& view) {
        const auto button = [&](ToolKind tool, int buttons_left) {
            if (button_in_row(button_of(tool).label, buttons_left, button_of(tool).help)) start(view.model, tool);
        };
        button(ToolKind::check, 4);
        button(ToolKind::plays, 3);
        button(ToolKind::solve, 2);
        button(ToolKind::chart, 1);
        button(ToolKind::export_zip, 4);
        constexpr std::array platforms{"for the web", "for Windows", "for Linux"};  // in the order of Platform
        ImGui::SetNextItemWidth(130);
        ImGui::Combo("##platform", &platform_, platforms.data(), static_cast<int>(platforms.size()));
        ImGui::SameLine();
        button(ToolKind::browser, 1);
        if (button_in_row("Start the game again", 1, "Throw away what has been played, and begin a new game")) {
            watcher_.reset();
            view.defer([&view] { view.model.session.new_game(); });
        }
    }

    void show_progress() {
        if (!is_announced_) return;
        if (ImGui::Button("Cancel")) job_->cancel();
        ImGui::SameLine();
        // No tool knows how much is left, so the bar shows only that it is still working.
        ImGui::PushStyleColor(ImGuiCol_PlotHistogram, theme::accent);
        ImGui::ProgressBar(static_cast<float>(std::fmod(ImGui::GetTime() / 2, 1)), {-FLT_MIN, 0}, "");
        ImGui::PopStyleColor();
        write_text(theme::text, job_->progress());
    }

    void show_watching(EditorView& view) {
        write_text(theme::note, "Watching " + watcher_->position());
        if (button_in_row("Skip to the last action", 2, "")) {
            view.defer([this, &view] {
                if (watcher_) watcher_->skip_to_last_action(view.model.session);
            });
        }
        if (button_in_row("Stop here", 1, "Go on playing or editing from this moment")) watcher_.reset();
        ImGui::Separator();
    }

    void show_play(EditorView& view, const ReportedPlay& play) {
        ImGui::PushID(&play);
        if (ImGui::Button("Watch")) {
            view.ui.editing = view.ui.paused = false;
            view.defer([this, &view, source = play.source] { watcher_.emplace(view.model.session, source); });
        }
        ImGui::SameLine();
        if (tool_ == ToolKind::solve) {
            if (ImGui::Button("Keep")) {
                view.defer([&view, play] {
                    const std::size_t layer = layer_for_new_files(view.model);
                    view.model.write("keep a play", {}, {new_play_file(view.model.session.content(), layer, play)});
                });
            }
            tooltip("Write it to plays/, as a test");
            ImGui::SameLine();
        }
        write_text(play.good ? theme::success : theme::error, play.name);
        ImGui::PopID();
    }

    void go_to_finding(EditorView& view, const Diagnostic& finding) const {
        const Content& content = view.world.content;
        const ObjectId id = object_at(content, finding);
        if (id == ObjectId::none) return open_place_later(view, finding.file, finding.line);
        const ObjectId room = content[id].kind == Kind::room ? id : content[id].parent;
        if (room == ObjectId::none) return show_in_game_tab_(content, id);
        view.select(id == room ? ObjectId::none : id);
        view.ui.shown |= bit(content[id].kind) & kinds::placed;
        view.ui.editing = true;
        if (room != view.world.room()) view.defer([&view, room] { view.model.jump(room); });
    }

    void show_report(EditorView& view) {
        if (report_.summary.empty()) return;
        write_text(report_.good ? theme::success : theme::error,
                   fmt::format("{}: {}", button_of(tool_).label, report_.summary));
        ImGui::BeginChild("report");
        if (!report_.details.empty()) write_text(theme::text, report_.details);
        if (!report_.chart.empty() && !shows_chart_) shows_chart_ = ImGui::Button("Show it");
        for (const ReportedPlay& play : report_.plays) show_play(view, play);
        for (const Diagnostic& finding : report_.findings) {
            if (show_finding(view, finding)) go_to_finding(view, finding);
        }
        ImGui::EndChild();
    }

    ShowInGameTab show_in_game_tab_;
    int platform_ = 0;
    ToolKind tool_ = ToolKind::check;    // the one that is running, or ran last
    std::optional<ToolKind> next_tool_;  // it starts when that has been cancelled
    bool is_announced_ = false;          // the author asked for it
    std::weak_ptr<const Content> ran_on_;
    std::optional<ToolJob> job_;
    ToolReport report_;
    bool shows_chart_ = false;
    std::optional<PlayWatcher> watcher_;
    std::string served_;
    std::optional<FolderServer> server_;
};

}  // namespace

void add_tools_tab(Tabs& tabs, ShowInGameTab show_in_game_tab) {
    tabs.push_back(std::make_unique<ToolsTab>(std::move(show_in_game_tab)));
}

}  // namespace dogear::editor
