// Fits what a file says to today's content, by name. What does not fit creates nothing: it is reported by its path,
// and carried along in case a later version, or a mod switched on again, has a use for it.
#pragma once

#include <set>

#include "saves/header.hpp"
#include "state/state.hpp"

namespace dogear {

class Matcher {
public:
    Matcher(const Content& game, const Source& source, const SaveHeader& header, Diagnostics& notes);

    bool has_renames() const { return !renames_.empty(); }
    std::string current_path(std::string_view old_path) const;
    // ObjectId::none if it is gone.
    ObjectId object_at(std::string_view old_path) const;
    Key key_of(ObjectId id, std::string_view saved_name) const;
    // The object and property at an old path; Key::none if there is none.
    std::pair<ObjectId, Key> property_at(std::string_view old_path) const;

    // A value as it was written → the value. Throws a Problem if it names something that is gone.
    Value revive(const Value& written) const;

    // The quick way, for a value that needs no mending: true if it is of the right type, and has no references.
    bool fits_as_it_is(ObjectId id, Key key, const Value& written) const;
    // Assigns as much as fits. A carried value only fills what is not assigned already.
    void restore(Store& store, const std::string& path, const Value& written, bool was_carried = false);
    void restore_carried(Store& store, const Value& entries);

    void note(std::string_view path, std::string_view why);

    const Content& content;
    bool for_profile = false;
    std::size_t offset = 0;  // of what is being read, for notes
    Record carried;
    std::set<ObjectId> roomless;      // whose room is gone
    std::vector<std::string> undone;  // paths that differ at the checkpoint

private:
    ObjectId object_here(std::string_view path) const;
    bool exists(std::string_view path) const;
    Value checked(ObjectId id, Key key, Value value) const;
    std::optional<Value> restore_record(Value& record, const Value& standard, const Value& written,
                                        const std::string& path, bool gaps_only);
    void restore_list(Store& store, ObjectId id, Key key, const std::string& path, const Value& written, bool adds);
    void carry(const std::string& path, const Value& written);

    const Source& source_;
    Diagnostics& notes_;
    std::map<std::string, std::string, std::less<>> renames_;
    std::set<std::string> noted_;
};

}  // namespace dogear
