#include "sim/poses.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "sim/pathfinding/walking.hpp"

namespace dogear {
namespace {

// The facing to draw, and the ticks until that changes, or 0. A half turn goes by the front, or else by the right.
std::pair<std::string_view, Ticks> facing_in_turn(const World& world, ObjectId who) {
    static constexpr std::array<std::string_view, 8> ring{"down", "down_right", "right", "up_right",
                                                          "up",   "up_left",    "left",  "down_left"};
    const std::string_view facing = world.get(who, Key::facing).text();
    const Value& turned_at = world.get(who, Key::turned_at);
    if (turned_at.is_none()) return {facing, 0};
    const auto from = std::ranges::find(ring, world.get(who, Key::turned_from).text()) - ring.begin();
    const auto to = std::ranges::find(ring, facing) - ring.begin();
    const auto onward = (to - from + 8) % 8;
    const bool goes_onward = onward < 4 || (onward == 4 && (from == 0 || from > 4));
    const int stride = world.get(who, Key::facings).number() >= 8 ? 1 : 2;
    const Ticks each = 2 + stride;
    const Ticks since = world.state.tick - turned_at.whole();
    const Ticks passed = (since / each + 1) * stride;
    if (since < 0 || passed >= (goes_onward ? onward : 8 - onward)) return {facing, 0};
    return {ring.at(static_cast<std::size_t>((from + (goes_onward ? passed : 8 - passed)) % 8)), each - since % each};
}

// Idle time is cut into equal periods, and each has one fidget at a moment of its own. That depends only on the tick.
struct Fidget {
    std::string_view name;
    Ticks begins = 0;
    Ticks period_ends = 0;
};

Fidget fidget_due(const World& world, ObjectId id, const List& names) {
    const bool is_character = world.content[id].kind == Kind::character;
    const Ticks idle_since = std::min(
        world.state.tick,
        std::max(is_character ? world.get(id, Key::still_since).whole() : 0, world.get(id, Key::gesture_ends).whole()));
    const Ticks pause = to_ticks(world.get(id, Key::fidget_pause).number());
    double longest_ms = 0;
    for (const Value& name : names) {
        if (const Animation* one = find_pose(world, id, name.text()).animation)
            longest_ms = std::max(longest_ms, one->once_ms);
    }
    const Ticks period = pause + to_ticks(longest_ms / 1000);
    const Ticks start = world.state.tick - (world.state.tick - idle_since) % period;
    Rng dice{stable_hash(world.content[id].id) ^ static_cast<std::uint64_t>(start)};
    const std::string_view name = dice.pick(names).text();
    return {name, start + dice.roll(pause / 2, pause), start + period};
}

}  // namespace

std::size_t Playing::step() const {
    if (pose.animation == nullptr) return fixed.value_or(0);
    if (fixed) return std::min(*fixed, pose.animation->cycle.size() - 1);
    return pose.animation->step_at(holds ? std::min(ms, pose.animation->once_ms - 0.001) : ms);
}

std::size_t Playing::frame() const { return pose.animation != nullptr ? pose.animation->cycle[step()].frame : step(); }

double Playing::next_change_in_ms() const {
    const Animation* animation = pose.animation;
    if (animation == nullptr || fixed || animation->cycle.size() == 1 || (holds && ms >= animation->once_ms))
        return replaced_in_ms;
    return std::min(replaced_in_ms,
                    animation->cycle[step()].ends_ms - std::fmod(std::max(ms, 0.0), animation->cycle.back().ends_ms));
}

Playing playing_now(const World& world, ObjectId id, const std::optional<Talking>& talking, bool turns,
                    std::string_view emotion) {
    const Sheet* sheet = world.content.sheet(world.get(id, Key::picture).text());
    if (sheet == nullptr) return {};
    const Ticks now = world.state.tick;
    const bool is_character = world.content[id].kind == Kind::character;
    std::pair<std::string_view, Ticks> facing{
        is_character ? std::string_view(world.get(id, Key::facing).text()) : "right", 0};
    if (is_character && turns) facing = facing_in_turn(world, id);
    if (emotion.empty()) emotion = world.get(id, Key::emotion).text();
    Playing playing{.replaced_in_ms = facing.second > 0 ? milliseconds(facing.second) : HUGE_VAL};
    const auto plays = [&](std::string_view cycle, Ticks began) {
        playing.pose = find_pose(*sheet, cycle, emotion, facing.first);
        playing.ms = milliseconds(now - began);
        return playing.pose.animation != nullptr;
    };
    const auto ends_at = [&](Ticks tick) {
        playing.replaced_in_ms = std::min(playing.replaced_in_ms, milliseconds(tick - now));
    };

    const Ticks began = world.get(id, Key::animation_began).whole();
    if (const Ticks ends = world.get(id, Key::gesture_ends).whole();
        now < ends && plays(world.get(id, Key::gesture).text(), began)) {
        playing.holds = ends == last_tick;
        if (!playing.holds) ends_at(ends);
        return playing;
    }
    if (const Value& frame = world.get(id, Key::frame); !frame.is_none())
        playing.fixed = static_cast<std::size_t>(std::min<double>(frame.number(), limit::list_length));
    const std::string& own = world.get(id, Key::animation).text();
    if ((!own.empty() && plays(own, began)) || playing.fixed) return playing;
    if (is_character && walk_of(world.state, id) != nullptr &&
        (plays(world.get(id, Key::walk_animation).text(), 0) || plays("walk", 0)))
        return playing;
    if (talking && talking->cycle != "idle" && plays(talking->cycle, talking->began)) return playing;
    if (const List& names = world.get(id, Key::fidgets).list(); !names.empty() && !talking) {
        const Fidget fidget = fidget_due(world, id, names);
        if (now >= fidget.begins && plays(fidget.name, fidget.begins) && playing.ms < playing.pose.animation->once_ms) {
            ends_at(fidget.begins + to_ticks(playing.pose.animation->once_ms / 1000));
            return playing;
        }
        ends_at(now < fidget.begins ? fidget.begins : fidget.period_ends);
    }
    // Idle animations start at different offsets, so that a crowd does not blink in step.
    plays("idle", -static_cast<Ticks>(world.content[id].id.size()) * 37);
    return playing;
}

Pose find_pose(const Sheet& sheet, std::string_view cycle, std::string_view emotion, std::string_view facing) {
    const bool left = facing.ends_with("left");
    const std::string_view side = left ? "left" : "right";
    const std::string_view other_side = left ? "right" : "left";
    const bool sideways = facing.ends_with(side);
    const std::string_view slant =
        sideways ? facing.substr(0, facing.size() - side.size()) : facing;  // "down_", "" or "up"

    Pose pose;
    const auto offer = [&](const std::string& name, bool mirrored) {
        if (pose.animation != nullptr) return;
        if (const Animation* found = sheet.animation(name)) pose = {found, mirrored};
    };
    for (const std::string& stem :
         {emotion.empty() ? std::string(cycle) : fmt::format("{}_{}", cycle, emotion), std::string(cycle)}) {
        offer(fmt::format("{}_{}", stem, facing), false);
        if (sideways) {
            offer(fmt::format("{}_{}{}", stem, slant, other_side), true);
            offer(fmt::format("{}_{}", stem, side), false);
            offer(fmt::format("{}_{}", stem, other_side), true);
        }
        offer(stem, left);  // art with no facings looks right
    }
    for (const std::string_view any : {"down", "right", "left", "up"}) offer(fmt::format("{}_{}", cycle, any), false);
    return pose;
}

Pose find_pose(const World& world, ObjectId id, std::string_view cycle) {
    const Sheet* sheet = world.content.sheet(world.get(id, Key::picture).text());
    if (sheet == nullptr) return {};
    const bool is_character = world.content[id].kind == Kind::character;
    return find_pose(*sheet, cycle, world.get(id, Key::emotion).text(),
                     is_character ? std::string_view(world.get(id, Key::facing).text()) : "right");
}

}  // namespace dogear
