#include "sim/edge_grid.hpp"

namespace dogear {

EdgeGrid::EdgeGrid(const std::vector<Polygon>& rings) {
    Polygon corners;
    for (const Polygon& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) edges_.push_back({ring[i], ring[(i + 1) % ring.size()]});
        corners.insert(corners.end(), ring.begin(), ring.end());
    }
    const Box box = bounds(corners);
    side_ = 1 + static_cast<int>(std::sqrt(static_cast<double>(edges_.size()) / 2));
    origin_ = box.low;
    cell_ = (box.high - box.low + Point{1, 1}) * (1.0 / side_);
    cells_.resize(static_cast<std::size_t>(side_) * static_cast<std::size_t>(side_));
    for (std::uint32_t edge = 0; edge < edges_.size(); ++edge) {
        any_cell(edges_[edge].a, edges_[edge].b, [&](std::size_t cell) {
            cells_[cell].push_back(edge);
            return false;
        });
    }
}

}  // namespace dogear
