// The script lines at which the debugger stops.
#pragma once

#include "editor/debugger/probe.hpp"

namespace dogear::editor {

// The lines that hold a statement, by the path of their file.
using StatementLines = std::map<std::string, std::set<int>>;

class Breakpoints {
public:
    struct Line {
        std::string file;
        int number = 0;
        std::string text;  // by which it is found again after an edit
    };

    // Call this first, and after each reload. A breakpoint moves with its line, and is dropped if that has gone.
    void use_content(std::shared_ptr<const Content> content);
    // Sets or clears the one at this line. Throws an Error if the line holds no statement.
    void toggle(const std::string& file, int number);
    bool has(const std::string& file, int number) const;

    const std::vector<Line>& lines() const { return lines_; }
    const StatementLines& statement_lines() const { return statement_lines_; }
    // The routines that have a breakpoint.
    const std::set<RoutineId>& routines() const { return routines_; }
    bool stops_at(const Frame& frame) const { return instructions_.contains({frame.routine, frame.at}); }

private:
    void find_instructions();

    std::shared_ptr<const Content> content_;
    std::vector<Line> lines_;
    StatementLines statement_lines_;
    std::set<RoutineId> routines_;
    std::set<std::pair<RoutineId, std::uint32_t>> instructions_;
};

}  // namespace dogear::editor
