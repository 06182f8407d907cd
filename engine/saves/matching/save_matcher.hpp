// Fits what a file says to today's content, by name. What does not fit creates nothing: it is reported by its path,
// and carried along in case a later version, or a mod switched on again, has a use for it.
#pragma once

#include <set>

#include "saves/header.hpp"
#include "state/state.hpp"

namespace dogear {

class SaveMatcher {
public:
    SaveMatcher(const Content& game, const Source& source, const SaveHeader& header, Diagnostics& notes);

    bool has_renames() const { return !renames_.empty(); }
    // The path after applying the renames that the save has not had yet.
    std::string current_path(std::string_view old_path) const;
    // ObjectId::none if it is gone.
    ObjectId object_at(std::string_view old_path) const;
    Key key_of(ObjectId id, std::string_view saved_name) const;
    // The object and property at an old path; Key::none if there is none.
    std::pair<ObjectId, Key> property_at(std::string_view old_path) const;
    // Whether today's game has this object, property or record's field.
    bool exists(std::string_view path) const;

    // Turns a value as it was written into a script value. Throws an Error if it names something that is gone.
    Value decode_value(const Value& written) const;

    // The fast path: whether the value can be stored unchanged, because it is of the right type, and has no references.
    bool fits_as_it_is(ObjectId id, Key key, const Value& written) const;
    // Assigns as much as fits. A carried value only fills what is not assigned already.
    void restore(Store& store, const std::string& path, const Value& saved, bool was_carried = false);
    // A field can be renamed within its record, but not moved out of it.
    Value with_fields_renamed(const std::string& path, const Value& written) const;

    // Tries each entry of a save's "carried" record again, except the scripts, which restore_running reads.
    void restore_carried(Store& store, const Value& entries);
    void carry(const std::string& current, const Value& written);

    // Both add a warning to the notes, at most one for each path.
    void report_unused(std::string_view path, std::string_view why);
    void warn(std::string_view path, std::string message);

    const Content& content;
    bool for_profile = false;
    // What is being read was written under other files: the game has been edited since, or it was carried.
    bool may_be_outdated = false;
    std::size_t offset = 0;  // of what is being read, for notes
    Record carried;
    std::set<ObjectId> lost_their_room;  // characters whose room is no longer in the game; the game itself, if that was
                                         // the room on screen

private:
    ObjectId object_here(std::string_view path) const;
    // The first file that a picture or sound property names and that the game has dropped, or null.
    const std::string* dropped_asset(Key key, const Value& value) const;
    Value well_typed(ObjectId id, Key key, Value value) const;
    Value checked(ObjectId id, Key key, Value value) const;
    std::optional<Value> restore_record(Value& record, const Value& standard, const Value& written,
                                        const std::string& path, bool gaps_only);
    void restore_list(Store& store, ObjectId id, Key key, const std::string& path, const Value& written, bool adds);

    const Source& source_;
    Diagnostics& notes_;
    std::map<std::string, std::string, std::less<>> renames_;
    std::set<std::string> noted_;
};

}  // namespace dogear
