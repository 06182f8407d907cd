#include "render/draw_list.hpp"

#include <array>
#include <unordered_map>

namespace dogear {
namespace {

// Rounds to a sixteenth of a pixel, which any GPU can tell apart. An edge never lies exactly on the pixels' centres,
// because GPUs disagree about which side those belong to.
double snapped_edge(double edge) {
    const double sixteenths = std::round(edge * 16);
    return (sixteenths - 16 * std::floor(sixteenths / 16) == 8 ? sixteenths - 1 : sixteenths) / 16;
}

std::size_t hash_of(const DrawCommand& command) {
    auto hash = std::hash<ImagePtr>()(command.image);
    for (const int number : {command.to.x, command.to.y, command.to.w, command.from.x, command.from.y})
        hash = hash * 1'000'003 + static_cast<std::size_t>(number);
    return hash;
}

// Two layers match if they are blended in alike, whatever they hold.
bool commands_match(const DrawCommand& a, const DrawCommand& b) {
    if (a.layer.empty() || b.layer.empty()) return a == b;
    return a.visible == b.visible && a.colour == b.colour && a.blend == b.blend;
}

// Commands that appear in both frames, in the same order, leave their pixels unchanged. Every other command is dirty.
void add_dirty_rects(const DrawList& before, const DrawList& after, std::vector<Rect>& changed) {
    if (before == after) return;
    std::unordered_map<std::size_t, std::vector<std::size_t>> indices_by_hash;
    for (std::size_t i = 0; i < before.size(); ++i) indices_by_hash[hash_of(before[i])].push_back(i);
    std::size_t next = 0;
    const auto mark_removed_up_to = [&](std::size_t end) {
        for (; next < end; ++next) changed.push_back(before[next].visible);
    };
    for (const DrawCommand& command : after) {
        const std::vector<std::size_t>& alike = indices_by_hash[hash_of(command)];
        const auto same = std::find_if(std::lower_bound(alike.begin(), alike.end(), next), alike.end(),
                                       [&](std::size_t i) { return commands_match(before[i], command); });
        if (same == alike.end()) {
            changed.push_back(command.visible);
        } else {
            mark_removed_up_to(*same);
            add_dirty_rects(before[next++].layer, command.layer, changed);
        }
    }
    mark_removed_up_to(before.size());
}

}  // namespace

void DrawCommand::place(Affine unit_square_to_canvas) {
    constexpr double farthest = 1e8;  // so that sums of coordinates fit an int
    constexpr double thinnest = 1.0 / 64;
    Affine& where = unit_square_to_canvas;
    if (where.is_upright()) {
        const Point end = where({1, 1});
        where = Affine::onto(
            {{snapped_edge(where.origin.x), snapped_edge(where.origin.y)}, {snapped_edge(end.x), snapped_edge(end.y)}});
    }
    to = {};
    placement.reset();
    const double longest = std::max(length(where.across), length(where.down));
    const double thickness = std::abs(cross(where.across, where.down)) / longest;
    if (!std::isfinite(longest + length(where.origin)) || !(thickness >= thinnest)) return;

    const Box box = bounds(std::array{where({0, 0}), where({1, 0}), where({0, 1}), where({1, 1})});
    const auto first_pixel = [&](double edge) {
        return static_cast<int>(std::ceil(std::clamp(edge, -farthest, farthest) - 0.5));
    };
    const int left = first_pixel(box.low.x);
    const int top = first_pixel(box.low.y);
    to = {left, top, first_pixel(box.high.x) - left, first_pixel(box.high.y) - top};
    const Affine on_whole_pixels{{1.0 * to.w, 0}, {0, 1.0 * to.h}, {1.0 * to.x, 1.0 * to.y}};
    if (where != on_whole_pixels) placement = where;
}

Affine DrawCommand::to_canvas() const {
    const Affine where = placement.value_or(Affine{{1.0 * to.w, 0}, {0, 1.0 * to.h}, {1.0 * to.x, 1.0 * to.y}});
    return mirrored ? where * Affine::onto({{1, 0}, {0, 1}}) : where;
}

bool DrawCommand::is_opaque() const {
    if (colour.alpha < 255 || blend != Blend::normal || (placement && !placement->is_upright())) return false;
    return layer.empty() ? !image || image->opaque : last_covering(layer, visible) != layer.end();
}

DrawList::const_iterator last_covering(const DrawList& list, Rect area) {
    const auto found = std::find_if(list.rbegin(), list.rend(), [&](const DrawCommand& one) {
        return one.visible.intersection(area) == area && one.is_opaque();
    });
    return found == list.rend() ? list.end() : found.base() - 1;
}

std::vector<Rect> dirty_rects(const DrawList& before, const DrawList& after) {
    std::vector<Rect> changed;
    add_dirty_rects(before, after, changed);
    return changed;
}

void PreviousFrame::remember(DrawList frame) {
    images_.clear();
    disown_images(frame);
    commands_ = std::move(frame);
}

void PreviousFrame::disown_images(DrawList& list) {
    for (DrawCommand& command : list) {
        images_.emplace_back(command.image);
        command.image = ImagePtr(ImagePtr(), command.image.get());
        disown_images(command.layer);
    }
}

}  // namespace dogear
