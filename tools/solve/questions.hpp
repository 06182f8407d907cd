// Which question each level of a diagram asks.
//
// Most cells have one level, which asks for the mark. But the room, in a long story, depends on how far each puzzle has
// got: at one level, every puzzle's nodes would have to remember it. So a mark can be given a level of its own, beside
// the puzzles that go with it, which asks only whether the cell has that mark.
#pragma once

#include "solve/cells.hpp"

namespace dogear::solver {

struct Pin {
    CellId cell = 0;
    std::uint32_t mark = 0;
    auto operator<=>(const Pin&) const = default;  // NOLINT(modernize-use-nullptr)
};
using Pins = std::vector<Pin>;

struct Question {
    CellId cell = 0;
    std::optional<std::uint32_t> only{};  // the one mark that it asks about
    bool operator==(const Question&) const = default;
};
using Order = std::vector<Question>;

// The edge to take at a level.
struct Answer {
    std::uint32_t place = 0;  // in the order
    std::uint32_t edge = 0;
    auto operator<=>(const Answer&) const = default;  // NOLINT(modernize-use-nullptr)
};
using Answers = std::vector<Answer>;

class Questions {
public:
    explicit Questions(Order order);

    std::size_t size() const { return order_.size(); }
    std::size_t cells() const { return places_.size(); }
    bool spreads_any() const { return size() > cells(); }
    CellId cell_at(std::uint32_t place) const { return order_[place].cell; }

    std::uint32_t edge_for(std::uint32_t place, std::uint32_t mark) const;
    // Notes what taking an edge says of the marks, if anything.
    void learn(Answer answer, Marks& marks) const;
    // The one answer that says that the cell has the mark.
    Answer telling(Pin pin) const;
    // Those that differ once a cell has been given a mark, from a known one or from any.
    void add_changes(Pin write, std::optional<std::uint32_t> from, Answers& answers) const;

private:
    struct Places {
        std::uint32_t main = 0;  // if some marks have their own, its edge 0 stands for those, and the rest move up one
        std::map<std::uint32_t, std::uint32_t> by_mark;
    };
    Order order_;
    std::vector<Places> places_;  // by cell
};

}  // namespace dogear::solver
