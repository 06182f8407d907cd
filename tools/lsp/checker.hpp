// Runs `check`, and the plays that are open, on a thread of its own, and publishes what they find.
#pragma once

#include <condition_variable>
#include <thread>

#include "lsp/workspace.hpp"

namespace dogear::lsp {

class Checker {
public:
    Checker(Send send, Positions positions);

    // Replaces any check of the same game that is waiting or running. A game with no open documents has its
    // diagnostics cleared. With no folders, the documents are only parsed.
    void check(GameSnapshot game);
    // What was last published for a document. It is empty if that was for another version of it.
    Diagnostics published(const std::string& path, std::int64_t version) const;

private:
    using ByPath = std::map<std::string, Diagnostics>;
    void run(const std::stop_token& stop);
    void check_now(const GameSnapshot& game, const std::stop_token& stop);
    bool is_stale(const GameSnapshot& game, const std::stop_token& stop) const;
    void publish(const GameSnapshot& game, const ByPath& found);

    Send send_;
    Positions positions_;
    std::map<GameFolders, std::set<std::string>> paths_with_findings_;
    std::chrono::steady_clock::duration last_took_{};

    mutable std::mutex lock_;  // for the next two
    std::map<GameFolders, GameSnapshot> waiting_;
    std::map<std::string, std::pair<std::int64_t, Diagnostics>> published_;
    std::condition_variable_any changed_;
    std::jthread thread_;
};

// The bytes of its source line that a diagnostic is about: what its suggestion replaces, or else a word or a text.
std::pair<std::size_t, std::size_t> bytes_marked(const Diagnostic& diagnostic);
// Where a column of a Diagnostic, which counts characters from 1, is in a line.
std::size_t byte_of_column(std::string_view line, int column);
Message diagnostic_message(const Diagnostic& diagnostic, const Positions& positions);

}  // namespace dogear::lsp
