// Reads and writes profile.json: the values, such as awards, that outlast every playthrough.
#pragma once

#include "saves/header.hpp"
#include "state/state.hpp"

namespace dogear {

struct Profile {
    Store store;               // holds only the properties of the `profile` object
    Value carried = Record{};  // by path, what the file held that today's game has no use for
};

std::string encode_profile(const Content& content, const Profile& profile);
// Throws ForeignSaveError, or a LocatedError if the file is damaged.
Profile decode_profile(const Content& content, const Source& source, Diagnostics& notes);

// Merges into `theirs`, which another program may have changed, what differs between `before` and `after`.
void apply_profile_changes(const Content& content, const Store& before, const Store& after, Store& theirs);

}  // namespace dogear
