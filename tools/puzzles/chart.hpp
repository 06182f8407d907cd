// The puzzle dependency chart: which puzzles need which, and how many are open at each stage.
//
// A puzzle is a move that cannot be taken back, or that makes an item. One needs another if the hint table's rules
// cannot reach it once the other is taken away, even supposing that nothing is ever lost or undone. So every arrow is a
// true need. One that comes only from using something up may be missing.
#pragma once

#include "hints/table.hpp"
#include "solve/solve.hpp"

namespace dogear::hints {

struct Puzzle {
    std::uint32_t move = no_move;    // one of those that do it
    std::uint32_t opener = no_move;  // if that is made in a menu, one that opens the menu
    bool gives_item = false;
    ObjectId room = ObjectId::none;  // if it can be done in only one
    ObjectId hero = ObjectId::none;  // if only one of several can do it
    bool wins = false;
    std::size_t stage = 0;                  // from 0: the length of the longest chain of puzzles before it
    std::vector<std::size_t> needs{};       // only those that no other need implies
    std::vector<std::size_t> needs_some{};  // other ways to one end, or puzzles that add to a count
};

// dependencies.cpp. The puzzles that some ending needs, each after those that it needs.
std::vector<Puzzle> find_puzzles(const Table& table, const Facts& start);

struct Chart {
    Table table;
    std::vector<Puzzle> puzzles;
};
// Searches the game. Throws an Error if it has no chart, or a LocatedError if it fails as it starts.
Chart find_chart(const std::shared_ptr<const Content>& content, const SolveOptions& options);

// What a puzzle's box says.
struct PuzzleCaption {
    std::string ending;  // its title, if the puzzle wins
    std::string action;  // "Use Key on Door"
    std::string place;   // the hero and the room, where only one will do
};
PuzzleCaption caption_of(const Content& content, const Table& table, const Puzzle& puzzle);

// In Graphviz's language.
std::string chart_source(const Content& content, const Table& table, const std::vector<Puzzle>& puzzles);

// Writes an SVG, or the source if the name ends in .dot. If it cannot, it says why on standard error and gives false.
// Throws a LocatedError.
bool draw_chart(const std::shared_ptr<const Content>& content, const SolveOptions& options, const std::string& file);

}  // namespace dogear::hints
