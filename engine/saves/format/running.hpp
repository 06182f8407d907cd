// Writes and reads the "running" part of a save: the time, random numbers, walks and scripts in progress.
#pragma once

#include "saves/matching/save_matcher.hpp"

namespace dogear {

// Comes before the name of an author's own property in a tween, since that may hide a built-in one.
constexpr std::string_view custom_key_prefix = "state.";

void append_running(std::string& out, const Content& content, const State& state, int indent);

// The store must be restored first. A background script that cannot resume starts again if that repeats nothing.
// Otherwise it is carried, and those that were carried are tried again.
// Gives why the foreground script cannot resume, or "". `path` is for notes.
std::string restore_running(SaveMatcher& matcher, const Value& written, const Value& carried, const std::string& path,
                            State& state);

}  // namespace dogear
