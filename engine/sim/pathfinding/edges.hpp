// The edges of some polygons, in short runs that each have a bounding box, so that a search can pass over most.
#pragma once

#include <algorithm>

#include "base/geometry.hpp"

namespace dogear {

class Edges {
public:
    void add(const Polygon& ring) {
        constexpr std::size_t longest_run = 16;
        for (std::size_t first = 0; first < ring.size(); first += longest_run) {
            const std::size_t begin = points_.size();
            for (std::size_t i = first; i <= std::min(first + longest_run, ring.size()); ++i)
                points_.push_back(ring[i % ring.size()]);
            const Box box = bounds(std::span(points_).subspan(begin));
            runs_.push_back({box.centre(), box.high - box.centre(), begin, points_.size()});
        }
    }

    // Whether test(start, end) holds for any edge whose run has a box for which may_matter(centre, half_size) does.
    bool any(const auto& may_matter, const auto& test) const {
        for (const Run& run : runs_) {
            if (!may_matter(run.centre, run.half_size)) continue;
            for (std::size_t i = run.begin + 1; i < run.end; ++i) {
                if (test(points_[i - 1], points_[i])) return true;
            }
        }
        return false;
    }

    std::size_t runs() const { return runs_.size(); }

private:
    struct Run {
        Point centre;
        Point half_size;
        std::size_t begin = 0;  // in points_
        std::size_t end = 0;
    };
    std::vector<Run> runs_;
    Polygon points_;
};

}  // namespace dogear
