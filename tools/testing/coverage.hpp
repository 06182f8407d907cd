// Which handlers, options and lines have been run.
#pragma once

#include "session/session.hpp"

namespace dogear {

class Coverage {
public:
    explicit Coverage(const Content& content);
    // It must outlive the session.
    void watch(Session& session);
    void add(const Coverage& other);

    // A warning for each routine that never ran, and for each line not reached in the others.
    Diagnostics unreached() const;
    std::string summary() const;

private:
    const Content* content_;
    std::vector<std::size_t> counted_as_;     // the routines of `on click, look:` are one handler
    std::vector<std::vector<bool>> reached_;  // by routine, then instruction
};

}  // namespace dogear
