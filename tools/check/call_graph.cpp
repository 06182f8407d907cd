#include "check/call_graph.hpp"

namespace dogear {

CallGraph::CallGraph(const Content& content) {
    for (const Routine& routine : content.routines) {
        for_each_site(routine, [&](Site site) {
            if (!site.expr->is_call() || site.expr->op == Expr::Op::command) return;
            callees_.emplace(&routine, &content.routines[site.expr->index]);
            callers_.emplace(&content.routines[site.expr->index], &routine);
        });
    }
}

CallGraph::Routines CallGraph::follow(const Edges& edges, Routines reached) {
    std::vector<const Routine*> waiting(reached.begin(), reached.end());
    while (!waiting.empty()) {
        const auto range = edges.equal_range(waiting.back());
        waiting.pop_back();
        for (auto edge = range.first; edge != range.second; ++edge) {
            if (reached.insert(edge->second).second) waiting.push_back(edge->second);
        }
    }
    return reached;
}

}  // namespace dogear
