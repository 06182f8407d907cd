// Holds a script's nodes. The parser adds a node's parts one by one, then gathers them.
#pragma once

#include <vector>

#include "script/syntax.hpp"

namespace dogear::syntax {

class Tree {
public:
    Tree() = default;
    Tree(Tree&&) = default;  // and never copied, since nodes point into it
    Tree& operator=(Tree&&) = default;

    using Mark = std::size_t;
    Mark mark() const { return loose_.size(); }
    void add(const Node& part) { loose_.push_back(part); }
    // A node of the parts added since the mark.
    Node gather(Form form, std::uint32_t offset, Mark first);
    void forget_since(Mark first) { loose_.resize(first); }
    // A node of these parts.
    Node make(Form form, std::uint32_t offset, std::initializer_list<Node> parts) {
        return {form, offset, keep(parts)};
    }
    const Node* keep(const Node& node) { return keep(std::span(&node, 1)).data(); }
    // Frees what only building needs.
    void finish() { loose_ = std::vector<Node>(); }

private:
    std::span<const Node> keep(std::span<const Node> nodes);

    std::vector<Node> loose_;
    std::vector<std::vector<Node>> shelves_;  // none grows past its capacity, so nodes never move
};

}  // namespace dogear::syntax
