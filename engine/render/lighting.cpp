#include "render/lighting.hpp"

#include <array>
#include <utility>

namespace dogear {
namespace {

// Notes roughly which parts of an area have been covered, on a grid of 64 by 64 cells.
class CoverageGrid {
public:
    explicit CoverageGrid(Rect area) : area_(area) {}

    void cover(Rect part) {
        for_each_row(part, [](std::uint64_t& row, std::uint64_t cells) { row |= cells; });
    }
    bool touches(Rect part) {
        std::uint64_t shared = 0;
        for_each_row(part, [&](std::uint64_t row, std::uint64_t cells) { shared |= row & cells; });
        return shared != 0;
    }

private:
    template <class Visit>
    void for_each_row(Rect part, Visit&& visit) {
        part = part.intersection(area_);
        if (part.empty()) return;
        const auto column = [&](int x) { return (x - area_.x) * 64 / area_.w; };
        const auto row = [&](int y) { return static_cast<std::size_t>((y - area_.y) * 64 / area_.h); };
        const std::uint64_t cells = (UINT64_MAX << column(part.x)) & (UINT64_MAX >> (63 - column(part.x + part.w - 1)));
        for (std::size_t y = row(part.y); y <= row(part.y + part.h - 1); ++y) visit(rows_[y], cells);
    }

    Rect area_;
    std::array<std::uint64_t, 64> rows_{};
};

// Adds a rectangle to a few that do not overlap, by merging it with those that it meets.
void add_patch(std::vector<Rect>& patches, Rect added) {
    constexpr std::size_t most = 8;  // each is a layer, and so a change of target on a GPU
    for (auto other = patches.begin(); other != patches.end();) {
        if (patches.size() < most && other->intersection(added).empty()) {
            ++other;
            continue;
        }
        added = added.enclosing(*other);
        patches.erase(other);
        other = patches.begin();
    }
    patches.push_back(added);
}

Colour dimmed(Colour colour, std::uint8_t level) { return colour * Colour{level, level, level}; }

// What shines from a patch of the scene. Commands that have no `visible` part are left out.
DrawCommand glow_layer(const DrawList& scene, const std::vector<std::uint8_t>& glow, Rect patch) {
    DrawCommand sheet{.to = patch, .visible = patch, .blend = Blend::add};
    CoverageGrid glowing(patch);
    for (std::size_t i = 0; i < scene.size(); ++i) {
        const Rect part = scene[i].visible.intersection(patch);
        if (part.empty() || (glow[i] == 0 && !glowing.touches(part))) continue;
        if (glow[i] > 0) glowing.cover(part);
        DrawCommand& copy = sheet.layer.emplace_back(scene[i]);
        if (copy.blend == Blend::normal) copy.colour = dimmed(copy.colour, glow[i]);
    }
    return sheet;
}

}  // namespace

DrawList apply_lighting(DrawList scene, Lighting lighting) {
    if (lighting.ambient == Colour{} || lighting.area.empty()) return scene;
    std::vector<std::uint8_t>& glow = lighting.glow;
    glow.resize(scene.size());
    for (std::size_t i = 0; i < scene.size(); ++i) {
        if (scene[i].blend != Blend::normal) glow[i] = scene[i].blend == Blend::add ? 255 : 0;
    }
    const auto first_glowing =
        static_cast<std::size_t>(std::ranges::find_if(glow, [](int level) { return level > 0; }) - glow.begin());

    DrawList drawn_last;  // from front to back
    std::vector<Rect> patches;
    CoverageGrid in_front(lighting.area);
    for (std::size_t i = scene.size(); i-- > first_glowing;) {
        if (glow[i] == 255 && !in_front.touches(scene[i].visible)) {
            drawn_last.push_back(std::exchange(scene[i], {}));
            continue;
        }
        in_front.cover(scene[i].visible);
        if (glow[i] > 0) add_patch(patches, scene[i].visible);
    }
    DrawList sheets;
    for (const Rect patch : patches) sheets.push_back(glow_layer(scene, glow, patch));
    for (std::size_t i = first_glowing; i < scene.size(); ++i) scene[i].colour = dimmed(scene[i].colour, 255 - glow[i]);
    std::erase_if(scene, [](const DrawCommand& one) { return one.visible.empty() || one.blend == Blend::add; });

    DrawCommand map{.to = lighting.area, .visible = lighting.area, .colour = lighting.ambient};
    if (!lighting.lights.empty()) {
        lighting.lights.insert(lighting.lights.begin(), map);
        map.layer = std::move(lighting.lights);
        map.colour = {};
    }
    map.blend = Blend::multiply;
    scene.push_back(std::move(map));
    std::move(sheets.begin(), sheets.end(), std::back_inserter(scene));
    std::move(drawn_last.rbegin(), drawn_last.rend(), std::back_inserter(scene));
    return scene;
}

}  // namespace dogear
