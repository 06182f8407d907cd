// Hotspots that can never be clicked, because other things are always in front of every part of them.
#include <algorithm>
#include <polyclipping/clipper.hpp>

#include "check/inspection.hpp"
#include "state/world.hpp"

namespace dogear {
namespace {

struct Outline {
    ObjectId id = ObjectId::none;
    std::tuple<bool, double, ObjectId> rank;  // the highest takes the click, as in shell/stage/scene.cpp
    Box box;
    ClipperLib::Path path;
    bool always_there = false;
};

Outline outline_of(const World& world, ObjectId id) {
    constexpr double units_per_pixel = 100;
    const Polygon polygon = world.polygon(id, Key::interaction_polygon);
    const double depth = world.position(id).y + world.get(id, Key::baseline).number();
    Outline outline{id, {world.content[id].kind == Kind::prop, depth, id}, bounds(polygon)};
    for (const Point p : polygon)
        outline.path.emplace_back(std::llround(p.x * units_per_pixel), std::llround(p.y * units_per_pixel));
    if (!ClipperLib::Orientation(outline.path)) ClipperLib::ReversePath(outline.path);
    return outline;
}

bool boxes_overlap(const Box& a, const Box& b) {
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

// Files outlines by the cells that they touch, so that a crowded room does not cost the square of its size.
class OutlineGrid {
public:
    // The outlines are in order of rank, the highest first.
    explicit OutlineGrid(const std::vector<Outline>& outlines) {
        Polygon corners;
        Point sizes{1, 1};
        for (const Outline& outline : outlines) {
            corners.insert(corners.end(), {outline.box.low, outline.box.high});
            sizes = sizes + (outline.box.high - outline.box.low);
        }
        whole_ = bounds(corners);
        // Cells smaller than the outlines would only file each one many times, and there need not be more of them.
        const auto count = static_cast<double>(outlines.size());
        const Point whole = whole_.high - whole_.low;
        const Point fit{std::min(count, whole.x * count / sizes.x), std::min(count, whole.y * count / sizes.y)};
        const double surplus = std::sqrt(std::max(1.0, fit.x * fit.y / (count + 1)));
        columns_ += static_cast<int>(fit.x / surplus);
        rows_ += static_cast<int>(fit.y / surplus);
        cells_.resize(std::size_t{1} * columns_ * rows_);
        for (const Outline& outline : outlines) {
            if (outline.always_there) each_cell(outline.box, [&](Cell& cell) { cell.push_back(&outline); });
        }
    }

    // Only so many, since that is enough to judge by.
    std::vector<const Outline*> in_front_of(const Outline& outline) {
        constexpr std::size_t enough = 32;
        std::vector<const Outline*> found;
        each_cell(outline.box, [&](const Cell& cell) {
            for (const Outline* other : cell) {
                if (other->rank <= outline.rank || found.size() == enough) break;
                if (boxes_overlap(other->box, outline.box) && std::ranges::count(found, other) == 0)
                    found.push_back(other);
            }
        });
        return found;
    }

private:
    using Cell = std::vector<const Outline*>;

    void each_cell(const Box& box, const auto& visit) {
        const Point size = whole_.high - whole_.low + Point{1, 1};
        const auto column = [&](Point p) { return static_cast<std::size_t>((p.x - whole_.low.x) / size.x * columns_); };
        const auto row = [&](Point p) { return static_cast<std::size_t>((p.y - whole_.low.y) / size.y * rows_); };
        for (std::size_t y = row(box.low); y <= row(box.high); ++y) {
            for (std::size_t x = column(box.low); x <= column(box.high); ++x) visit(cells_[y * columns_ + x]);
        }
    }

    int columns_ = 1;
    int rows_ = 1;
    std::vector<Cell> cells_;
    Box whole_;
};

bool hidden_by(const Outline& hotspot, std::span<const Outline* const> others) {
    ClipperLib::Clipper work;
    work.AddPath(hotspot.path, ClipperLib::ptSubject, true);
    for (const Outline* other : others) work.AddPath(other->path, ClipperLib::ptClip, true);
    ClipperLib::Paths showing;
    return work.Execute(ClipperLib::ctDifference, showing, ClipperLib::pftNonZero, ClipperLib::pftNonZero) &&
           showing.empty();
}

// The thing to name if they cover it wholly, else null.
const Outline* cover_of(const Outline& hotspot, const std::vector<const Outline*>& others) {
    const auto is_inside = [](ClipperLib::IntPoint p, const Outline* other) {
        return ClipperLib::PointInPolygon(p, other->path) != 0;
    };
    const auto first =
        std::ranges::find_if(others, [&](const Outline* other) { return is_inside(hotspot.path[0], other); });
    if (first == others.end() || ClipperLib::Area(hotspot.path) == 0) return nullptr;
    return hidden_by(hotspot, {first, 1}) || hidden_by(hotspot, others) ? *first : nullptr;
}

}  // namespace

void check_covered_hotspots(Inspection& inspection) {
    const Content& content = inspection.content;
    const State untouched = new_state(content, 0);
    const World world{content, untouched};
    const std::set<ObjectId> vanishing = inspection.changeable({Key::visible, Key::clickable});
    std::set<ObjectId> moving =
        inspection.changeable({Key::position, Key::baseline, Key::interaction_polygon,
                               Key::interaction_polygon_position, Key::parallax, Key::scale, Key::flip});
    for (const char* command : {"move", "fade"})
        moving.merge(inspection.flow.origins(inspection.flow.arguments(command, 0)).objects());
    const auto is_hotspot = [&](ObjectId id) { return content[id].kind == Kind::hotspot; };

    for (const ObjectId room : content.all(Kind::room)) {
        if (std::ranges::none_of(content[room].children, is_hotspot)) continue;
        std::vector<Outline> outlines;
        for (const ObjectId id : content[room].children) {
            constexpr std::size_t most_points = 1000;  // clipping can take the square of this
            const std::size_t points = world.get(id, Key::interaction_polygon).list().size();
            if (moving.contains(id) || points == 0 || points > most_points ||
                world.get(id, Key::parallax).point() != Point{1, 1})
                continue;
            outlines.push_back(outline_of(world, id));
            outlines.back().always_there =
                world.get(id, Key::visible).truth() && world.get(id, Key::clickable).truth() &&
                world.get(id, Key::item).is_none() && !vanishing.contains(id) && !inspection.in_doubt(content[id].id);
        }
        std::ranges::sort(outlines, std::greater(), &Outline::rank);
        OutlineGrid grid(outlines);
        for (const Outline& outline : outlines) {
            const bool wants_clicks = world.get(outline.id, Key::clickable).truth() || vanishing.contains(outline.id);
            if (!is_hotspot(outline.id) || !wants_clicks) continue;
            const Outline* cover = cover_of(outline, grid.in_front_of(outline));
            if (cover == nullptr) continue;
            inspection.warn(
                content[outline.id].where,
                fmt::format("the hotspot '{}' is wholly covered, so it cannot be clicked; '{}' is in front of it",
                            content[outline.id].id, content[cover->id].id));
        }
    }
}

}  // namespace dogear
