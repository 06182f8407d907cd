// Writes and reads State::save_context, a record of values and lists.
//
// Every save holds it and few loads need it, so it is made quick to pass over: an object is the text "$PATH", and a
// text that starts with $ gains another.
#pragma once

#include "saves/matching/save_matcher.hpp"

namespace dogear {

void append_context(std::string& out, const Content& content, const Value& context);

// An object that the game no longer has becomes its path, as text. Throws an Error if it is not a record.
Value read_context(const SaveMatcher& matcher, const Value& written);

}  // namespace dogear
