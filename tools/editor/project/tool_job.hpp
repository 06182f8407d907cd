// Runs one of the Tools tab's tools on another thread, with progress and cancelling.
#pragma once

#include <atomic>
#include <future>
#include <mutex>

#include "content/loader/load.hpp"
#include "editor/project/chart_layout.hpp"

namespace dogear::editor {

struct ReportedPlay {
    std::string name;
    Source source;
    bool good = true;  // it passes, or wins
};

struct ToolReport {
    bool good = false;
    std::string summary;  // one line
    std::string details;
    Diagnostics findings;
    std::vector<ReportedPlay> plays;  // that can be watched
    std::vector<ChartBox> chart;
    std::string exported_to;
};

// What a running tool and the window tell each other. Any thread may use it.
class ToolProgress {
public:
    // `tell` throws this once the job is cancelled. It is not an Error, so nothing takes it for a fault in the game.
    struct Cancelled {};

    void tell(std::string text);
    std::string text() const;

    std::atomic<bool> cancelled = false;

private:
    mutable std::mutex lock_;
    std::string text_;
};

using Tool = std::function<ToolReport(const LoadResult& game, ToolProgress& progress)>;

class ToolJob {
public:
    // The tool gets its own copy of the game, loaded from the files as they are now, so editing can go on meanwhile.
    ToolJob(std::shared_ptr<const Content> content, Tool tool);
    ToolJob(const ToolJob&) = delete;
    ToolJob& operator=(const ToolJob&) = delete;
    ~ToolJob() { cancel(); }

    void cancel() { progress_.cancelled = true; }
    std::string progress() const { return progress_.text(); }
    bool is_done() const { return report_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
    // Waits for the tool to end. Whatever it threw is in the report. Call this only once.
    ToolReport take_report() { return report_.get(); }

private:
    ToolProgress progress_;
    std::future<ToolReport> report_;  // last, so that its thread ends before what it uses
};

}  // namespace dogear::editor
