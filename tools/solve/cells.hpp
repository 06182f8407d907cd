// A state as the search holds it: one small number for each cell, which names one of the values seen there.
#pragma once

#include <unordered_map>

#include "solve/floors.hpp"

namespace dogear::solver {

using CellId = std::uint32_t;
using Marks = std::vector<std::uint32_t>;  // by cell

// Past its bound, a number that only moves one way is as good as any other with the same remainder.
struct Clamp {
    double way = 0;  // 1 if it only grows, -1 if it only shrinks, 0 if it is kept exactly
    double bound = 0;
    double period = 1;
    double operator()(double number) const;
};

struct Cell {
    enum class Form : std::uint8_t {
        menu,    // the scripts that are waiting for a choice
        whole,   // a property
        stacks,  // who holds how many of an item
        spot,    // where a hero or follower stands
        field,   // one entry of a list or record whose shape never changes
        entry,   // how often a value is in a list whose order is never read
        length,  // of such a list
    };
    Form form = Form::whole;
    PropertyRef fact;
    Value part;
    Clamp clamp;
    std::vector<Value> values;
    std::map<Value, std::uint32_t, ValueOrder> marks;

    bool is_part() const { return form >= Form::field; }
};

// Which cells of a property that has several an expression stands for, once it has been worked out.
struct Touch {
    enum class Which : std::uint8_t { all, length, by_value, fixed, sought };
    PropertyRef fact;
    Which which = Which::all;
    Value part{};
};

// layout.cpp: reads how the slice uses each property.
struct Layout {
    std::vector<Cell> cells;
    std::unordered_multimap<const Expr*, Touch> touches;
};
Layout lay_out(const Slice& slice, const State& start);

class Cells {
public:
    static constexpr CellId menu = 0;
    // The menu's first marks. No action is taken while the hero's patch is unsettled, but the one that settles it.
    static constexpr std::uint32_t no_menu = 0;
    static constexpr std::uint32_t unsettled = 1;
    Cells(const Slice& slice, const State& start, Floors& floors);

    std::size_t size() const { return cells_.size(); }
    const Cell& operator[](CellId id) const { return cells_[id]; }
    // Empty if the property does not matter, or never changes.
    std::span<const CellId> of(PropertyRef fact) const;
    std::optional<CellId> part_of(PropertyRef fact, Cell::Form form, const Value& part = {}) const;
    std::optional<CellId> spot_of(ObjectId who) const { return part_of({who, Key::position}, Cell::Form::spot); }
    Stand stand(CellId spot, const Marks& marks) const { return floors_.stand_in(cells_[spot].values[marks[spot]]); }
    // Those whose position is a spot.
    const std::vector<ObjectId>& roamers() const { return roamers_; }
    // If so, a change to one item's stacks can change every other's.
    bool keeps_inventory_order() const { return keeps_inventory_order_; }
    const auto& touches() const { return touches_; }

    Value value(const World& world, CellId id) const;
    // The number for the value that the cell has in this state. A new value is given the next.
    std::uint32_t mark(const State& state, CellId id, const Value& value);
    Marks marks(const State& state);
    // A real state with these marks. All that does not matter is as it was at the start.
    State state_for(const Marks& marks);

private:
    Value assemble(std::span<const CellId> ids, const Marks& marks) const;
    Value menu_value(const State& state) const;

    const Slice& slice_;
    Floors& floors_;
    bool keeps_inventory_order_;
    std::vector<Cell> cells_;
    std::vector<ObjectId> roamers_;
    std::unordered_multimap<const Expr*, Touch> touches_;
    std::vector<std::vector<std::pair<Key, std::vector<CellId>>>> by_object_;
    std::vector<std::vector<Frame>> menus_;  // by mark
    std::shared_ptr<const State> start_;
    State latest_;  // that state_for made, so that the next costs only what differs
    Marks latest_marks_;
};

}  // namespace dogear::solver
