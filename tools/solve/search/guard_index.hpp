// Finds which of many guards hold in one state, without trying each. It is a trie over their assignments.
#pragma once

#include <algorithm>

#include "solve/diagrams/variable_order.hpp"

namespace dogear::solver {

class GuardIndex {
public:
    void add(const Assignments& guard, std::size_t number) {
        std::size_t at = 0;
        for (const Assignment given : guard) {
            if (std::ranges::count(nodes_[at].vars, given.var) == 0) nodes_[at].vars.push_back(given.var);
            const auto [child, is_new] = nodes_[at].children.try_emplace(given, nodes_.size());
            at = child->second;
            if (is_new) nodes_.emplace_back();
        }
        nodes_[at].numbers.push_back(number);
    }

    // Calls `visit` with the number of each guard that holds.
    void find(const Valuation& valuation, const auto& visit, std::size_t at = 0) const {
        const Node& node = nodes_[at];
        for (const std::size_t number : node.numbers) visit(number);
        for (const VarId id : node.vars) {
            const auto child = node.children.find({id, valuation[id]});
            if (child != node.children.end()) find(valuation, visit, child->second);
        }
    }

private:
    struct Node {
        std::vector<VarId> vars;  // those that its children test
        std::map<Assignment, std::size_t> children;
        std::vector<std::size_t> numbers;  // of the guards that end here
    };
    std::vector<Node> nodes_{1};
};

}  // namespace dogear::solver
