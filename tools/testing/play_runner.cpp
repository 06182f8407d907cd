#include "testing/play_runner.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sim/screens/screen_reader.hpp"

namespace dogear {
namespace {

// So that a play meets any error in them that the window would.
void run_screen_expressions(Session& session) {
    if (session.playing()) shown_texts(session.world(), session.context());
}

}  // namespace

const Diagnostic& PlayResult::first_error() const {
    return *std::ranges::find_if(diagnostics, [](const Diagnostic& one) { return one.severity != Severity::warning; });
}

void PlayRunner::run(const Source& play) {
    if (!collect_errors(result.diagnostics, [&] { require_utf8(play); })) {
        result.passed = false;
        return;
    }
    int number = 0;
    for (const std::string_view line : split(play.text(), '\n')) {
        if (!run_step(std::make_shared<const Source>(play.path(), std::string(line), ++number))) break;
    }
    // A play with no steps still shows whether the game starts.
    if (!session_ && result.passed) run_step(std::make_shared<const Source>(play.path(), "finish"));
    if (session_) session_->flush();
    collect_events();
}

bool PlayRunner::run_step(std::shared_ptr<const Source> line) {
    line_ = std::move(line);
    Cursor in(*line_);
    Diagnostics failure;
    collect_errors(failure, [&] {
        if (in.at_line_end()) return;
        at(in.where(in.offset()), [&] {
            const bool own_start = in.rest().starts_with("sandbox");
            if (!session_ && !own_start) {
                begin_game();
                run_screen_expressions(*session_);
            }
            if (options_.on_step) options_.on_step(in.rest());
            step(in);
            if (session_) run_screen_expressions(*session_);
        });
    });
    collect_events();
    if (!failure.empty()) result.fail_with(failure.front());
    return failure.empty();
}

void PlayRunner::launch() {
    if (session_) session_->flush();
    collect_events();
    session_ = std::make_unique<Session>(
        content_, SessionOptions{.disk = options_.disk, .seed = options_.seed, .temporary = options_.temporary});
    if (options_.on_launch) options_.on_launch(*session_);
}

void PlayRunner::begin_game() {
    launch();
    said_.clear();
    session_->new_game();
    finish();
}

void PlayRunner::finish() {
    if (!session_->finish())
        fail("the game never waits for the player again; is a script looping for ever in the foreground?");
}

void PlayRunner::collect_events() {
    if (!session_) return;
    SessionEvents events = session_->take_events();
    for (const Line& line : events.said) {
        const std::string& text = said_.try_emplace(line.text(), said_.size()).first->first;
        result.transcript +=
            fmt::format("{}: {}\n", line.speaker == ObjectId::none ? "narrator" : (*content_)[line.speaker].id, text);
    }
    for (Diagnostic& diagnostic : events.diagnostics) {
        result.passed = result.passed && diagnostic.severity == Severity::warning;
        result.diagnostics.push_back(std::move(diagnostic));
    }
}

void PlayRunner::begin_action() {
    collect_events();
    said_.clear();
    std::string_view step = line_->line_at(0);
    step = step.substr(step.find_first_not_of(" \t"));
    result.transcript += fmt::format("> {}\n", step.substr(0, step.find_last_not_of(" \t") + 1));
}

}  // namespace dogear
