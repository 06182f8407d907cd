// A game and a stock of arguments with which any command can be called, for tests that go through the whole table.
#pragma once

#include "support/games.hpp"

namespace dogear {

// The hall has the hero, a dog, a lamp that stands for the key, and the hotspots lever, machine and door. The yard has
// a cat and the hotspot back. The ghost is in no room. Both rooms have a marker `gate`; only the hall has `doorway`.
FilesInMemory game_for_calls();

// Expressions of that game that are of the type. They include awkward ones, such as an empty list. The test fails for
// a type that has none, so a command with a new kind of parameter cannot be left out.
std::vector<std::string> expressions_of(const Type& type);

// A random one of expressions_of(type), or now and then an expression of another type.
std::string random_argument(const Type& type, Rng& dice);

// For a command that is given an object, the name of a property and a value: mostly three that suit one another, which
// chance alone would seldom give. Otherwise none.
std::vector<std::string> naming_arguments(const Command& command, Rng& dice);

// A random number of arguments for a call of the command.
std::size_t random_arity(const Command& command, Rng& dice);

}  // namespace dogear
