// Carries out a play's steps on a session, with no window and no waiting.
#pragma once

#include "script/cursor.hpp"
#include "session/session.hpp"

namespace dogear {

// The words that begin a step, other than the game's verbs.
std::span<const std::string_view> play_step_words();

struct RunnerOptions {
    std::shared_ptr<Disk> disk = std::make_shared<MemoryDisk>();
    std::uint64_t seed = 0;
    std::function<void(Session& session, const std::string& file)> screenshot{};
    bool temporary = false;  // the folder will be thrown away
    // Called with each new session before its game begins, so that watchers can be attached.
    std::function<void(Session& session)> on_launch{};
    std::function<void(std::string_view step)> on_step{};
};

struct PlayResult {
    std::string name;
    bool passed = true;
    std::string printed;     // for standard output
    std::string transcript;  // each action, and all that was said
    Diagnostics diagnostics;
    double seconds = 0;

    void fail_with(Diagnostic diagnostic) {
        passed = false;
        diagnostics.push_back(std::move(diagnostic));
    }
    // Call this only if the play has failed.
    const Diagnostic& first_error() const;
};

class PlayRunner {
public:
    PlayRunner(std::shared_ptr<const Content> content, RunnerOptions options)
        : content_(std::move(content)), options_(std::move(options)) {}

    // Runs from a new game to the play's end, or to the first step that fails.
    void run(const Source& play);
    // Runs one line, after starting a new game if none has been started. Returns false if the step failed.
    bool run_step(std::shared_ptr<const Source> line);

    Session& session() { return *session_; }
    PlayResult result;

private:
    // play_runner.cpp
    void launch();
    void begin_game();
    void collect_events();  // into the result
    void begin_action();    // adds the step to the transcript, and forgets what was said before it
    void finish();

    // steps.cpp. `waits` is false after the prefix `start`, which does not wait for the action to end.
    void step(Cursor& in);
    bool timing_step(Cursor& in, std::string_view word, bool waits);
    bool storage_step(Cursor& in, std::string_view word);
    void run_statement(Cursor& in, bool waits);
    Input action(Cursor& in, const syntax::Word& verb);
    ObjectId target(Cursor& in);
    void send(const Input& input);

    // report_steps.cpp
    bool report_step(Cursor& in, std::string_view word);

    // expectations.cpp
    void expect(Cursor& in);

    std::shared_ptr<const Content> content_;
    RunnerOptions options_;
    std::unique_ptr<Session> session_;
    std::shared_ptr<const Source> line_;
    // Each line that was said since the latest action, load or new game, with its position in the order of saying.
    ByName<std::size_t> said_;
};

}  // namespace dogear
