// Records which handlers, options and lines the plays have run, for --coverage.
#pragma once

#include <atomic>

#include "session/session.hpp"

namespace dogear {

class Coverage {
public:
    explicit Coverage(const Content& content);
    // Records what the session runs. This must outlive the session. Sessions on several threads may be watched at once.
    void watch(Session& session);
    // Warns of each routine that never ran and each line not reached in the others, and then prints the totals.
    void print_report() const;

private:
    const Content* content_;
    // By routine, the one whose record it shares: `on click, look:` compiles to two routines, but is one handler.
    std::vector<std::size_t> counted_as_;
    std::vector<std::vector<std::atomic<bool>>> reached_;  // by routine, then instruction
};

}  // namespace dogear
