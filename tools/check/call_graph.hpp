// Which routines call which, for the checks that ask what a handler or an expression can lead to.
#pragma once

#include "analysis/value_flow.hpp"

namespace dogear {

// Only the calls and spawns that are written out count. What a command runs, such as `on enter`, does not.
class CallGraph {
public:
    using Routines = std::set<const Routine*>;

    explicit CallGraph(const Content& content);

    // These routines, and all that they can call.
    Routines called_from(Routines routines) const { return follow(callees_, std::move(routines)); }
    // These routines, and all that can call them.
    Routines leading_to(Routines routines) const { return follow(callers_, std::move(routines)); }

private:
    using Edges = std::multimap<const Routine*, const Routine*>;
    static Routines follow(const Edges& edges, Routines reached);

    Edges callees_;
    Edges callers_;
};

}  // namespace dogear
