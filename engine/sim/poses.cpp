#include "sim/poses.hpp"

namespace dogear {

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
    if (world.content[id].kind != Kind::character) return find_pose(*sheet, cycle, "", "right");
    return find_pose(*sheet, cycle, world.get(id, Key::emotion).text(), world.get(id, Key::facing).text());
}

}  // namespace dogear
