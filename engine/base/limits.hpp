// Every size at which the engine refuses. docs/limits.md lists them for users.
#pragma once

#include <cstddef>
#include <cstdint>

namespace dogear::limit {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

constexpr std::size_t data_file = 64 * mebibyte;
constexpr std::size_t game_files = 1280 * mebibyte;  // all data files and scripts, with what they hold
constexpr std::size_t save_file = 256 * mebibyte;
constexpr std::size_t asset_file = 1024 * mebibyte;
constexpr int nesting = 100;
constexpr int value_depth = 64;
constexpr std::size_t calls = 200;
constexpr int evaluation_depth = 2500;  // calls inside expressions use the machine's stack
constexpr std::int64_t statements = 10'000'000;
constexpr std::size_t value_traffic = std::size_t{8} << 30;  // bytes copied or searched without a wait
constexpr std::size_t background_scripts = 10'000;
constexpr std::size_t list_length = 1'000'000;
constexpr std::size_t text_size = 16 * mebibyte;
constexpr std::size_t all_values = 1024 * mebibyte;
// What a script's own text counts toward all_values: each name, value or operation; each function; each
// handler or option.
constexpr std::size_t expression_weight = 32;
constexpr std::size_t function_weight = 192;
constexpr std::size_t handler_weight = 384;
constexpr std::size_t undo_steps = 100;
constexpr std::size_t undo_values = 512 * mebibyte;
constexpr std::size_t polygon_points = 20'000;
constexpr double coordinate = 1e7;
constexpr int picture_side = 16'384;
constexpr int clip_seconds = 300;  // of a sound that is decoded whole
constexpr std::size_t objects = 8'000'000;
constexpr std::size_t errors = 2000;  // listed in one run
constexpr int save_slots = 1000;
constexpr double whole_number = 9007199254740992.0;  // 2^53

}  // namespace dogear::limit
