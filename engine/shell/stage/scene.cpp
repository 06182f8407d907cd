#include "shell/stage/scene.hpp"

#include "shell/ui/theme.hpp"
#include "sim/looks.hpp"
#include "sim/situation.hpp"
#include "sim/walking.hpp"

namespace dogear::shell {
namespace {

double milliseconds(Ticks ticks) { return static_cast<double>(ticks) * 1000 / ticks_per_second; }

struct Moment {
    std::size_t frame = 0;
    double still_for = HUGE_VAL;
};

Moment moment_of(const Animation* animation, double ms) {
    if (animation == nullptr) return {};
    const double into = std::fmod(std::max(ms, 0.0), animation->cycle.back().ends_ms);
    const std::size_t frame = animation->frame_at(ms);
    if (animation->cycle.size() == 1) return {frame};
    return {frame,
            (std::ranges::upper_bound(animation->cycle, into, {}, &Animation::Step::ends_ms)->ends_ms - into) / 1000};
}

// The first of these that its sheet has: a gesture, its own loop, walking, talking, standing.
std::pair<Pose, Moment> pose_now(const World& world, ObjectId id, const std::vector<Line>& lines) {
    const Ticks now = world.state.tick;
    const Ticks began = world.get(id, Key::animation_began).whole();
    std::vector<std::pair<std::string_view, Ticks>> cycles;
    if (now < world.get(id, Key::gesture_ends).whole()) cycles.emplace_back(world.get(id, Key::gesture).text(), began);
    if (const std::string& own = world.get(id, Key::animation).text(); !own.empty()) cycles.emplace_back(own, began);
    if (walk_of(world.state, id) != nullptr) cycles.emplace_back("walk", 0);
    for (const Line& line : lines) {
        if (line.speaker == id && is_talking(world, line)) cycles.emplace_back("talk", line.began);
    }
    // Each starts at its own point, so that a crowd does not blink in step.
    cycles.emplace_back("idle", -static_cast<Ticks>(world.content[id].id.size()) * 37);
    for (const auto& [cycle, start] : cycles) {
        const Pose pose = find_pose(world, id, cycle);
        if (pose.animation != nullptr) return {pose, moment_of(pose.animation, milliseconds(now - start))};
    }
    return {};
}

void dress(const World& world, Figure& figure, const std::vector<Line>& lines, Pictures& pictures,
           bool reduced_motion) {
    const ObjectId id = figure.id;
    const std::string& picture = world.get(id, Key::picture).text();
    const bool is_sheet = world.content.sheet(picture) != nullptr;
    auto [pose, moment] = is_sheet ? pose_now(world, id, lines) : std::pair<Pose, Moment>();
    const bool is_scenery = figure.kind == Kind::prop && !world.get(id, Key::clickable).truth() &&
                            world.state.tick >= world.get(id, Key::gesture_ends).whole();
    if (reduced_motion && is_scenery && pose.animation != nullptr) moment = {pose.animation->frame_at(0)};
    figure.sprite = pictures.sprite(picture, moment.frame);
    figure.still_for = moment.still_for;
    figure.scale = world.get(id, Key::scale).number();
    figure.tint = faded(figure.tint, world.get(id, Key::opacity).number());
    if (figure.kind == Kind::character) {
        figure.scale *= scale_at(world, figure.at);
        figure.tint = figure.tint * tint_at(world, id);
        // A single picture looks right.
        if (pose.animation == nullptr) pose.mirrored = world.get(id, Key::facing).text().ends_with("left");
    }
    figure.mirrored = pose.mirrored != world.get(id, Key::flip).truth();
}

void measure_figure(const World& world, Figure& figure) {
    const Point position = world.position(figure.id);
    const Point nudge = world.get(figure.id, Key::interaction_polygon_position).point();
    const double grown = figure.kind == Kind::character ? figure.scale : 1;
    for (const Value& corner : world.get(figure.id, Key::interaction_polygon).list())
        figure.outline.push_back(figure.at + (corner.point() + nudge) * grown);
    figure.depth = position.y + world.get(figure.id, Key::baseline).number();
    if (!figure.sprite.image && !figure.outline.empty()) {
        figure.box = bounds(figure.outline);
        return;
    }
    const double tall = world.get(ObjectId::game, Key::resolution).point().y / 4;
    const Point stand_in = figure.kind == Kind::character ? Point{tall * 0.44, tall} : Point{tall * 0.4, tall * 0.4};
    const Point size = (figure.sprite.image ? figure.sprite.size : stand_in) * figure.scale;
    Point anchor = figure.kind == Kind::hotspot ? Point{0.5, 0.5} : world.get(figure.id, Key::anchor).point();
    if (figure.mirrored) anchor.x = 1 - anchor.x;
    const Point low = figure.at - Point{size.x * anchor.x, size.y * anchor.y};
    figure.box = {low, low + size};
    if (figure.outline.empty()) figure.outline = {low, low + Point{size.x, 0}, low + size, low + Point{0, size.y}};
}

template <class Visit>
void for_regions_at(const World& world, Point feet, Key key, Visit visit) {
    for (const ObjectId id : world.content[world.room()].children) {
        if (world.content[id].kind != Kind::region || !world.get(id, Key::enabled).truth()) continue;
        if (world.get(id, key) != property(key).standard && world.area(id).contains(feet)) visit(id);
    }
}

}  // namespace

bool is_talking(const World& world, const Line& line) {
    constexpr Ticks pause_after = 35;
    return !line.voice.text().empty() || world.state.tick < line.began + reading_time(line.text()) - pause_after;
}

double scale_at(const World& world, Point feet) {
    const List& steps = world.get(world.room(), Key::depth_scale).list();
    double scale = steps.empty() ? 1 : steps[0].point().y;
    for (std::size_t i = 1; i < steps.size(); ++i) {
        const Point far = steps[i - 1].point();
        const Point near = steps[i].point();
        if (feet.y > far.x)
            scale = feet.y >= near.x ? near.y : std::lerp(far.y, near.y, (feet.y - far.x) / (near.x - far.x));
    }
    for_regions_at(world, feet, Key::scale, [&](ObjectId region) {
        if (const double own = world.get(region, Key::scale).number(); own > 0) scale *= own;
    });
    return std::max(scale, 0.0);
}

Colour tint_at(const World& world, ObjectId who) {
    const auto mask = [&](ObjectId id) {
        return static_cast<std::uint64_t>(std::clamp(world.get(id, Key::light_mask).number(), 0.0, 1e18));
    };
    Colour tint;
    for_regions_at(world, world.position(who), Key::tint, [&](ObjectId region) {
        if ((mask(region) & mask(who)) != 0) tint = tint * colour_of(world.get(region, Key::tint));
    });
    return tint;
}

Sprite animated(const World& world, Painter& paint, const std::string& path, std::string_view cycle,
                std::string_view emotion) {
    const Sheet* sheet = world.content.sheet(path);
    if (sheet == nullptr) return paint.pictures.sprite(path);
    const Animation* animation = find_pose(*sheet, cycle, emotion, "right").animation;
    if (animation == nullptr) animation = find_pose(*sheet, "idle", emotion, "right").animation;
    const Moment moment = moment_of(animation, milliseconds(world.state.tick));
    paint.changes_in(moment.still_for);
    return paint.pictures.sprite(path, moment.frame);
}

Scene scene_of(const World& world, const View& view, Pictures& pictures, bool reduced_motion) {
    pictures.now_showing(world.content[world.room()].id);
    Scene scene{view, {}, lines_on_screen(world), !world.get(world.room(), Key::background).text().empty()};
    for (const auto* ids : {&world.content[world.room()].children, &world.state.present}) {
        for (const ObjectId id : *ids) {
            const Kind kind = world.content[id].kind;
            if (!among(kind, kinds::thing) || !world.get(id, Key::visible).truth()) continue;
            if (id == world.player() && world.hero() != id) continue;
            Figure figure{.id = id, .kind = kind, .at = world.position(id)};
            figure.tint = colour_of(world.get(id, Key::modulate)) * colour_of(world.get(id, Key::self_modulate));
            if (kind != Kind::character) figure.at = figure.at + view.shift(world.get(id, Key::parallax).point());
            if (kind != Kind::hotspot) dress(world, figure, scene.lines, pictures, reduced_motion);
            measure_figure(world, figure);
            // Scenery counts as art; one pictured prop in a bare room does not.
            scene.has_art =
                scene.has_art || (figure.sprite.image && Pane::of(figure.box).w * view.scale() > view.port().w / 2);
            scene.figures.push_back(std::move(figure));
        }
    }
    // Hotspots lie under all that is drawn.
    std::ranges::stable_sort(
        scene.figures, {}, [](const Figure& figure) { return std::pair(figure.kind != Kind::hotspot, figure.depth); });
    return scene;
}

const Figure* Scene::find(ObjectId id) const {
    const auto found = std::ranges::find(figures, id, &Figure::id);
    return found == figures.end() ? nullptr : &*found;
}

Pane Scene::on_screen(const Figure& figure) const {
    const Point corner = view.to_screen(figure.at) + (figure.box.low - figure.at) * view.scale();
    const Point size = (figure.box.high - figure.box.low) * view.scale();
    return {corner.x, corner.y, size.x, size.y};
}

}  // namespace dogear::shell
