// Every size limit that the engine enforces. Each is about ten times what the largest real game needs, and is the same
// on every platform. docs/limits.md lists them for users.
#pragma once

#include <cstddef>
#include <cstdint>

namespace dogear::limit {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

// A game's files.
constexpr std::size_t data_file = 8 * mebibyte;
constexpr std::size_t game_files = 64 * mebibyte;  // all data files, sheets and scripts together
constexpr std::size_t asset_file = 1024 * mebibyte;
constexpr std::size_t objects = 1'000'000;
constexpr std::size_t polygon_points = 2000;
constexpr std::size_t ground_points = 5000;  // in all of a room's walkable areas, holes and obstacles
constexpr int picture_side = 16'384;
constexpr int video_side = 4096;
constexpr int video_hours = 6;
constexpr std::size_t errors = 2000;  // listed in one run

// Running scripts.
constexpr std::uint64_t work = 50'000'000;           // in one tick; see sim/interpreter/work_budget.hpp
constexpr std::uint64_t attribute_work = 2'000'000;  // in one expression of a screen
constexpr int evaluation_depth = 600;  // calls inside expressions use the machine's stack, which may be 1 MiB
constexpr std::size_t background_scripts = 1000;
constexpr std::size_t text_size = mebibyte;
constexpr std::uint64_t all_values = 10'000'000;  // as Value::size counts them
constexpr std::size_t undo_steps = 100;

// These also apply as a save is read. Lowering one would lock players out of saves that they already have.
constexpr std::size_t save_file = 256 * mebibyte;
constexpr std::size_t saved_scripts = 10'000;
constexpr std::int64_t saved_lines = 10'000'000;  // in one run of speech
constexpr std::size_t list_length = 1'000'000;
constexpr int nesting = 100;
constexpr int value_depth = 64;
constexpr std::size_t calls = 200;
constexpr double coordinate = 1e7;
constexpr int save_slots = 1000;
constexpr double whole_number = 9007199254740992.0;  // 2^53

}  // namespace dogear::limit
