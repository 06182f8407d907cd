#include "script/tree.hpp"

#include <algorithm>

namespace dogear::syntax {

Node Tree::gather(Form form, std::uint32_t offset, Mark first) {
    const Node whole(form, offset, keep(std::span(loose_).subspan(first)));
    forget_since(first);
    return whole;
}

std::span<const Node> Tree::keep(std::span<const Node> nodes) {
    if (shelves_.empty() || shelves_.back().capacity() - shelves_.back().size() < nodes.size()) {
        // Small at first, for a play's one line; at last so large that freeing one gives it back to the system.
        const std::size_t usual = std::size_t{16} << std::min<std::size_t>(shelves_.size(), 17);
        shelves_.emplace_back().reserve(std::max(usual, nodes.size()));
    }
    std::vector<Node>& shelf = shelves_.back();
    shelf.insert(shelf.end(), nodes.begin(), nodes.end());
    return std::span(shelf).last(nodes.size());
}

}  // namespace dogear::syntax
