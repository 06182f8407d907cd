// The part of DataReader that runs once every data file has been read.
#include <algorithm>
#include <utility>

#include "content/files/game_files.hpp"
#include "content/loader/data_reader.hpp"
#include "content/loader/effect_defaults.hpp"

namespace dogear {
namespace {

// A background of the screen's shape is scaled to fit it. Any other is shown at its own size, and the room takes it in.
Point default_room_size(const Content& content, ObjectId room, Point screen) {
    const std::string& path = content.default_value(room, Key::background).text();
    const auto fits = [&](std::optional<Point> size) { return !size || have_same_shape(*size, screen); };
    if (path.empty() || (content.sheet(path) == nullptr && fits(content.files->likely_picture_size(path))))
        return screen;
    const std::optional<Point> picture = content.picture_size(path);
    if (!picture || fits(picture)) return screen;
    return {std::max(picture->x, screen.x), std::max(picture->y, screen.y)};
}

}  // namespace

void DataReader::place_characters(ObjectId room, const Json& group) {
    for (const Json& entry : group.fields()) {
        collect_errors(diagnostics_, [&] {
            const ObjectId who = content_.find(Kind::character, entry.key);
            if (who == ObjectId::none)
                throw LocatedError(no_such(content_, kinds::character, entry.key, entry.key_where));
            mention_key(Symbol::of(who), entry);
            const auto& layers = content_.files->layers();
            const auto wrote_it = [&](const Layer& one) {
                return entry.key_where.source->path().starts_with(one.prefix + "game/");
            };
            const auto layer =
                static_cast<std::size_t>(layers.rend() - std::find_if(layers.rbegin(), layers.rend(), wrote_it));
            if (placed_by_[who] > layer) return;  // a mod has moved it
            if (std::exchange(placed_by_[who], layer) == layer) {
                fail_at(entry.key_where, "'{}' already starts in {}, and a character is in one room at a time",
                        entry.key, content_.path(content_.default_value(who, Key::room).object()));
            }
            set(who, Key::room, room);
            for (const Json& field : entry.fields()) collect_errors(diagnostics_, [&] { read_property(who, field); });
        });
    }
}

void DataReader::resolve_start_room() {
    const SourceLocation game_file = content_[ObjectId::game].where;
    if (content_.game_id().empty()) fail_at(game_file, "the key 'id' is missing");
    const ObjectId player = content_.default_value(ObjectId::game, Key::player).object();
    ObjectId start = content_.default_value(ObjectId::game, Key::start_room).object();
    if (start == ObjectId::none) {
        if (player == ObjectId::none) fail_at(game_file, "the game needs a 'player', or a 'start_room'");
        start = content_.default_value(player, Key::room).object();
        if (start == ObjectId::none) {
            fail_at(player_where_, "no room's 'characters' places the player, '{}', and there is no 'start_room'",
                    content_[player].id);
        }
    }
    set(ObjectId::game, Key::start_room, start);
    set(ObjectId::game, Key::room, start);
    if (player != ObjectId::none) set(player, Key::room, start);
    if (content_.default_value(ObjectId::game, Key::title).text().empty())
        set(ObjectId::game, Key::title, content_.game_id());
}

// Gives characters their starting items. Each item records its holders, so a save lists only those that changed hands.
void DataReader::give_starting_items() {
    const bool shared = content_.default_value(ObjectId::game, Key::shared_inventory).truth();
    const Value player = content_.default_value(ObjectId::game, Key::player);
    const Value slots = content_.default_value(ObjectId::game, Key::inventory_slots);
    struct Holding {
        std::int64_t quantity = 0;
        std::int64_t order = 0;
    };
    std::map<std::pair<ObjectId, ObjectId>, Holding> holdings;
    std::map<ObjectId, std::int64_t> slots_used;
    std::int64_t order = -1'000'000;  // starting items sort before any that play adds
    for (const ObjectId who : content_.all(Kind::character)) {
        const bool in_party = player == Value(who) || content_.default_value(who, Key::playable).truth();
        const ObjectId owner = shared && in_party ? ObjectId::game : who;
        for (const Value& entry : content_.default_value(who, Key::inventory).list()) {
            const ObjectId item = entry.object();
            Holding& holding = holdings[{item, owner}];
            if (++holding.quantity > content_.default_value(item, Key::max_quantity).whole()) {
                fail_at(content_[who].where, "'inventory' holds more of '{}' than its max_quantity", content_[item].id);
            }
            if (holding.quantity > 1) continue;
            holding.order = order++;
            if (!content_.default_value(item, Key::money).truth() && !slots.is_none() &&
                ++slots_used[owner] > slots.whole()) {
                fail_at(content_[who].where, "'inventory' holds more items than the game's inventory_slots");
            }
        }
    }
    for (const auto& [holder, holding] : holdings) {
        Value stacks = content_.default_value(holder.first, Key::stacks);
        stacks.append(List{holder.second, holding.quantity, holding.order});
        set(holder.first, Key::stacks, stacks);
    }
}

// The time to find a path grows with the square of the points.
void DataReader::require_small_ground(ObjectId room) const {
    std::size_t points = 0;
    for (const ObjectId child : content_[room].children) {
        if (content_[child].kind == Kind::region) continue;
        for (const Key key : {Key::polygon, Key::holes, Key::obstacle})
            points += count_points(content_.default_value(child, key));
        if (points > limit::ground_points)
            fail_at(content_[child].where, "with this, the room's ground is past the limit of 5,000 points");
    }
}

void DataReader::finish() {
    all_declared_ = true;
    for (const auto& entry : postponed_)
        collect_errors(diagnostics_, [&] { read_property(entry.first, entry.second); });
    for (const auto& entry : placements_)
        collect_errors(diagnostics_, [&] { place_characters(entry.first, entry.second); });
    // After another error, this would mostly report consequences of that one.
    if (!has_errors(diagnostics_)) collect_errors(diagnostics_, [&] { resolve_start_room(); });
    collect_errors(diagnostics_, [&] { give_starting_items(); });
    for (const ObjectId room : content_.all(Kind::room))
        collect_errors(diagnostics_, [&] { require_small_ground(room); });

    if (!content_.default_value(ObjectId::game, Key::rewind).truth() &&
        content_.default_value(ObjectId::game, Key::undo).truth())
        report(diagnostics_, content_[ObjectId::game].where, "'rewind' can be turned off only with 'undo'",
               Severity::warning);

    finish_objects(0);
}

void DataReader::finish_objects(std::size_t first) {
    const Value resolution = content_.default_value(ObjectId::game, Key::resolution);
    constexpr std::size_t per_page = 16;
    for (std::size_t index = first; index < content_.objects.size(); ++index) {
        const auto id = static_cast<ObjectId>(index);
        Object& object = content_.edit(id);
        if (object.kind == Kind::room && find_property_value(object.defaults, Key::size) == nullptr)
            set(id, Key::size, default_room_size(content_, id, resolution.point()));
        if (const Value* holder = find_property_value(object.defaults, Key::attached_to);
            holder != nullptr && !holder->is_none())
            content_.attached_props.push_back(id);
        if (among(object.kind, kinds::named) && find_property_value(object.defaults, Key::name) == nullptr)
            set(id, Key::name, object.id);
        if (object.kind == Kind::prop) add_effect_defaults(object, resolution.point());
        if (const Value* item = find_property_value(object.defaults, Key::item))
            content_.props_by_item.emplace(item->object(), id);
        const auto customs = std::ranges::count_if(object.defaults, is_custom, &PropertyValue::key);
        object.first_page = static_cast<std::uint32_t>(content_.page_owners.size());
        object.pages = static_cast<std::uint32_t>(1 + static_cast<std::size_t>(customs) / per_page);
        content_.page_owners.insert(content_.page_owners.end(), object.pages, id);
    }
}

}  // namespace dogear
