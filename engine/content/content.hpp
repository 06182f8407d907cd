// Content is everything that a game's data files and scripts say: its objects (rooms, props, characters and so on), the
// defaults of their properties, and the compiled routines. It never changes during play: State holds what has changed,
// and a reload builds a new Content. Objects and routines are referred to by index, and in files by path.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/by_name.hpp"
#include "content/code.hpp"
#include "content/command.hpp"
#include "content/media/sheet.hpp"
#include "content/mention.hpp"
#include "content/properties.hpp"
#include "content/screens/control.hpp"

namespace dogear {

class AllCatalogues;
class GameFiles;
class VoiceClips;

struct PropertyValue {
    Key key = Key::none;
    Value value;
    bool operator==(const PropertyValue&) const = default;
};

// These take a list that is sorted by key.
const Value* find_property_value(std::span<const PropertyValue> settings, Key key);
void put_property_value(std::vector<PropertyValue>& settings, Key key, Value value);

// An entry in the handler list of its target. A handler for any target is listed by its room, or by the game.
struct Handler {
    std::string trigger;  // a verb, an event such as "enter", or "timeout NAME"
    bool is_verb = false;
    ObjectId item = ObjectId::none;  // ObjectId::game stands for any item
    ObjectId room = ObjectId::none;  // set if the handler applies only in one room
    RoutineId routine = RoutineId::none;
};
inline bool is_hover_event(std::string_view trigger) { return trigger == "hover" || trigger == "unhover"; }
inline bool is_pointer_event(std::string_view trigger) {
    return trigger == "pointer_move" || trigger == "pointer_down" || trigger == "pointer_up";
}
constexpr ObjectId any_item = ObjectId::game;

// A room, prop, character or other thing in the game, as its files define it.
struct Object {
    Kind kind = Kind::game;
    std::string id;
    ObjectId parent = ObjectId::none;
    SourceLocation where;
    std::vector<PropertyValue> defaults;  // what the files set, and every custom property
    std::vector<Key> visit_keys;          // the properties that `visit_state` declares
    std::vector<ObjectId> children;       // in the files' order
    std::vector<ObjectId> children_by_id;
    std::vector<Handler> handlers;
    RoutineId option = RoutineId::none;

    // State keeps assigned values in small pages. Most objects have one; a thousand globals are spread over many.
    std::uint32_t first_page = 0;
    std::uint32_t pages = 1;
    std::uint32_t page_of(Key key) const {
        return pages == 1 ? first_page : first_page + static_cast<std::uint32_t>(key) % pages;
    }
};

// An asset's path as a file or script names it.
struct AssetUse {
    std::string path;
    Type::Form form = Type::Form::picture;
    SourceLocation where;
    SourceRange range;
};

class Content {
public:
    const Object& operator[](ObjectId id) const { return objects[static_cast<std::size_t>(id)]; }
    const Routine& operator[](RoutineId id) const { return routines[static_cast<std::size_t>(id)]; }
    Object& edit(ObjectId id) { return objects[static_cast<std::size_t>(id)]; }

    // All the rooms, characters, items, dialogs or screens, sorted by id.
    const std::vector<ObjectId>& all(Kind kind) const { return by_kind.at(static_cast<std::size_t>(kind)); }
    // These give ObjectId::none if there is no such thing. The game's children are those with files of their own.
    ObjectId find(Kind kind, std::string_view id) const { return child(ObjectId::game, kind, id); }
    ObjectId child(ObjectId parent, std::string_view id) const;
    ObjectId child(ObjectId parent, Kind kind, std::string_view id) const;
    ObjectId at_path(std::string_view path) const;

    // "rooms.hall.props.vase", and with a key "rooms.hall.props.vase.visible".
    std::string path(ObjectId id) const;
    std::string path(ObjectId id, Key key) const;
    // A value as one line of JSON, with objects as their paths.
    std::string json(const Value& value) const;

    std::string_view name_of(Key key) const;
    Key custom_key(std::string_view name) const;
    // The property that a script means by a name, given that name's two possible keys. Key::none if there is none.
    Key property_of(ObjectId id, Key built_in, Key custom) const;
    Key property_of(ObjectId id, std::string_view name) const;
    // A property's value before play assigns one.
    const Value& default_value(ObjectId id, Key key) const;
    const std::string& game_id() const { return objects[0].id; }

    RoutineId event(ObjectId id, std::string_view name) const;
    RoutineId routine_named(std::string_view name) const;
    const Sheet* sheet(std::string_view path) const;
    // A sheet counts as its largest frame. Nothing if the picture is missing or broken.
    std::optional<Point> picture_size(const std::string& path) const;
    // For a screen or a control.
    const Control& control(ObjectId id) const { return controls.at(id); }
    // Whether this is a game with its interface added (see load_interface), and whether an object is part of that.
    bool is_interface() const { return first_interface_object != ObjectId::none; }
    bool in_interface(ObjectId id) const { return id >= first_interface_object; }

    std::shared_ptr<const GameFiles> files;
    std::vector<std::shared_ptr<const Source>> sources;
    std::uint64_t fingerprint = 0;  // a hash of all the sources
    Commands commands;
    std::shared_ptr<const AllCatalogues> catalogues;
    std::shared_ptr<const VoiceClips> voices;

    std::vector<Object> objects;  // the game, globals and profile; then each file's object, followed by its children
    std::array<std::vector<ObjectId>, 8> by_kind;
    std::vector<ObjectId> page_owners;
    std::multimap<ObjectId, ObjectId> props_by_item;  // from an item to the props whose `item` names it
    std::vector<ObjectId> attached_props;             // those that their files attach to something

    std::vector<std::string> custom_names;
    std::vector<Kinds> custom_kinds;  // which kinds declare each
    ByName<Key> custom_keys;
    std::set<std::string, std::less<>> field_names;  // of every record in the game

    std::vector<Routine> routines;
    ByName<RoutineId> routines_by_name;  // the topmost mod's, where one is replaced
    std::vector<RoutineId> save_hooks;
    std::vector<RoutineId> load_hooks;
    std::vector<RoutineId> pointer_hooks;  // `on hover`, `on unhover` and `on pointer_move` and its kin
    std::set<std::string, std::less<>> verbs;
    std::vector<std::string> listed_verbs;  // game.json's, in its order

    std::unordered_map<ObjectId, Control> controls;  // and screens
    std::vector<std::shared_ptr<const Source>>
        attribute_sources;  // each expression in their files, as a file of its own
    InterfaceRules interface_rules;
    ObjectId first_interface_object = ObjectId::none;
    ByName<Style> styles;  // only with the interface

    std::map<std::string, Sheet, std::less<>> sheets;
    std::map<std::string, Diagnostic, std::less<>> broken_sheets;
    std::vector<AssetUse> asset_uses;
    std::deque<Mention> mentions;
};

}  // namespace dogear
