// Puts attached props where their holders carry them. Attaching changes only what is seen, so `step` knows nothing of
// it.
#include "shell/stage/scene.hpp"

namespace dogear::shell {
namespace {

// Where the prop sits in its holder's own coordinates. Nothing on a frame in which that point is out of sight.
std::optional<Point> grip_of(const World& world, ObjectId prop, const SceneObject& holder) {
    const Sheet* sheet = world.content.sheet(world.get(holder.id, Key::picture).text());
    if (sheet == nullptr) return Point{};
    const auto track = sheet->points.find(plain_animation_name(world.get(prop, Key::attach_point).text()));
    if (track == sheet->points.end()) return Point{};
    const auto after = track->second.upper_bound(holder.frame);
    const std::optional<Point> point = after == track->second.begin() ? std::nullopt : std::prev(after)->second;
    if (!point) return std::nullopt;
    const Point anchor = world.get(holder.id, Key::anchor).point();
    return *point - Point{anchor.x * holder.sprite.size.x, anchor.y * holder.sprite.size.y};
}

// The prop follows its holder's changes of size, and takes on its turn, mirroring and colour. Returns false if it is
// not to be seen.
bool carry(const World& world, SceneObject& prop, const SceneObject& holder) {
    const std::optional<Point> grip = grip_of(world, prop.id, holder);
    if (!grip) return false;
    const std::string_view facing =
        holder.kind == Kind::character ? std::string_view(world.get(holder.id, Key::facing).text()) : "";
    const bool turned =
        facing.empty() ? holder.mirrored : facing.ends_with("left") != world.get(holder.id, Key::flip).truth();
    Placement parent{holder.at, holder.stretch * holder.scale, holder.rotation, holder.mirrored};
    parent.at = parent(*grip);
    parent.mirrored = turned;
    parent.at = parent(world.get(prop.id, Key::attach_offset).point());

    // The scale in the holder's file only fits its art to the game, so a prop does not grow as it is picked up.
    const double usual = world.content.default_value(holder.id, Key::scale).number();
    const double growth = usual > 0 ? holder.scale / usual : 1;
    parent.scale = holder.stretch * growth;
    for (Point& corner : prop.outline) corner = parent(corner - prop.at);
    Placement upright = parent;
    upright.rotation = 0;
    prop.box = bounds(std::array{upright(prop.box.low - prop.at), upright(prop.box.high - prop.at)});
    prop.at = parent.at;
    prop.scale *= growth;
    prop.stretch = {prop.stretch.x * holder.stretch.x, prop.stretch.y * holder.stretch.y};
    prop.rotation = holder.rotation + (turned ? -prop.rotation : prop.rotation);
    prop.mirrored = prop.mirrored != turned;
    prop.tint = prop.tint * holder.tint;
    prop.next_change_in = std::min(prop.next_change_in, holder.next_change_in);
    // It lies just in front of its holder, or just behind if its baseline is negative or the holder's back is turned.
    const bool behind = (world.get(prop.id, Key::baseline).number() < 0) != facing.starts_with("up");
    constexpr double just = 1e-4;
    prop.depth = {true, std::get<1>(holder.depth) + (behind ? -just : just), false, prop.id};
    return true;
}

}  // namespace

std::vector<ObjectId> props_carried_in(const World& world) {
    std::vector<ObjectId> props = world.content.attached_props;
    for (const Value& prop : world.get(ObjectId::game, Key::attachments).list()) {
        if (std::ranges::count(props, prop.object()) == 0) props.push_back(prop.object());
    }
    std::erase_if(props, [&](ObjectId id) {
        const ObjectId holder = holder_of(world, id);
        const bool may_be_here = holder != ObjectId::none &&
                                 (world.room_of(holder) == world.room() || holder_of(world, holder) != ObjectId::none);
        return !may_be_here || world.content[id].parent == world.room() || !world.get(id, Key::visible).truth();
    });
    return props;
}

void place_attachments(const World& world, std::vector<SceneObject>& objects) {
    // Those before `waiting` are in their places. Each pass places the props whose holders are among them.
    auto waiting = std::partition(objects.begin(), objects.end(),
                                  [&](const SceneObject& one) { return holder_of(world, one.id) == ObjectId::none; });
    for (bool placed_any = true; std::exchange(placed_any, false);) {
        for (auto prop = waiting; prop != objects.end(); ++prop) {
            const auto holder =
                std::ranges::find(objects.begin(), waiting, holder_of(world, prop->id), &SceneObject::id);
            if (holder == waiting || !carry(world, *prop, *holder)) continue;
            std::iter_swap(waiting++, prop);
            placed_any = true;
        }
    }
    objects.erase(waiting, objects.end());
}

}  // namespace dogear::shell
