// The second stage of loading: turns each object's merged JSON into an Object with its defaults.
#pragma once

#include "base/json_tree.hpp"
#include "content/content.hpp"

namespace dogear {

class DataReader {
public:
    DataReader(Content& content, Diagnostics& diagnostics);

    // Objects are added in the order in which they are saved: each followed by its children.
    ObjectId add(Kind kind, std::string_view id, ObjectId parent, SourceLocation where);
    void read(ObjectId id, const Json& json);
    // Call this once every object exists. It resolves references, starting rooms and items, and dependent defaults.
    void finish();
    // The last part of that, for objects that are added to a finished game: their default names, and their pages.
    void finish_objects(std::size_t first);

private:
    // data_reader.cpp
    void index_children(ObjectId parent);
    void read_key(ObjectId id, const Json& field);
    void read_property(ObjectId id, const Json& field);
    void read_children(ObjectId room, Kind kind, const Json& group);
    void read_options(ObjectId dialog, const Json& group);
    Value read_value(ObjectId owner, const Type& type, const Json& json, std::string_view name);
    void set(ObjectId id, Key key, Value value);
    void mention_key(Symbol symbol, const Json& field, MentionRole role = MentionRole::use);
    void mention_texts(ObjectId id, Key key, const Json& json);

    // data_custom.cpp
    void read_custom(ObjectId id, const Json& declarations, bool per_visit);
    Key declare_custom(Kind kind, const Json& field);

    // data_finish.cpp
    void place_characters(ObjectId room, const Json& group);
    void resolve_start_room();
    void give_starting_items();
    void require_small_ground(ObjectId room) const;

    Content& content_;
    Diagnostics& diagnostics_;
    std::vector<std::pair<ObjectId, Json>> postponed_;  // keys that name objects which may not exist yet
    std::vector<std::pair<ObjectId, Json>> placements_;
    std::map<ObjectId, std::size_t> placed_by_;  // which layer gave each character its starting place
    bool all_declared_ = false;
    SourceLocation player_where_;
};

// "no item named 'kye'; did you mean 'key'?", among the objects that have files of their own.
Diagnostic no_such(const Content& content, Kinds kinds, std::string_view id, SourceLocation where = {});
// Throws a LocatedError unless the field's key is a valid id.
void require_id(const Json& field);

}  // namespace dogear
