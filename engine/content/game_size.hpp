// The limits on all of a game's files together. Each is checked before the stage that would use up the memory.
#pragma once

#include "content/documents.hpp"
#include "content/load.hpp"
#include "script/parser.hpp"

namespace dogear {

// Every method that counts throws a Refusal, at the file with which the game is past a limit.
class GameSize {
public:
    explicit GameSize(const GameLimits& most) : most_(most) {}

    // Before any is read.
    void count_bytes(const GameFiles& files);
    // Parses it, but no further than there is room for.
    ParsedScript count_script(const Source& source, Diagnostics& diagnostics);
    // Last, since it reads nothing in a game that is too small to be past a limit.
    void count_json(const GameFiles& files, const std::vector<Document>& documents);

    // Too large to go on reading for the sake of finding more errors.
    bool huge() const { return total_ > most_.files / 5; }

private:
    void add(std::size_t bytes, const std::string& path);
    void survey(const Source& source, std::optional<Kind> declares);

    GameLimits most_;
    std::size_t total_ = 0;
    std::size_t json_bytes_ = 0;
    std::size_t values_ = 0;
    std::size_t objects_ = 0;
};

}  // namespace dogear
