#include "solve/cells.hpp"

#include <algorithm>

#include "sim/sim.hpp"

namespace dogear::solver {

double Clamp::operator()(double number) const {
    const double first_past = std::floor(bound) + 1;
    if (way == 0 || number * way <= bound) return number;
    return way * (first_past + (period > 1 ? std::fmod(number * way - first_past, period) : 0));
}

Cells::Cells(const Slice& slice, const State& start, Floors& floors)
    : slice_(slice),
      floors_(floors),
      keeps_inventory_order_(slice.reads_inventory_order()),
      by_object_(slice.content.objects.size()),
      latest_(start) {
    Layout layout = lay_out(slice, start);
    cells_ = std::move(layout.cells);
    touches_ = std::move(layout.touches);
    for (CellId id = menu + 1; id < cells_.size(); ++id) {
        auto& keys = by_object_[static_cast<std::size_t>(cells_[id].fact.object)];
        if (keys.empty() || keys.back().first != cells_[id].fact.key) keys.push_back({cells_[id].fact.key, {}});
        keys.back().second.push_back(id);
        if (cells_[id].form == Cell::Form::spot) roamers_.push_back(cells_[id].fact.object);
    }
    latest_.begun = true;
    latest_.foreground.frames.clear();
    latest_.background.clear();
    latest_.walks.clear();
    latest_.glides.clear();
    latest_.rolls.clear();
    latest_.checkpoint.reset();
    latest_.history = List{};
    start_ = std::make_shared<const State>(latest_);
    mark(latest_, menu, List{});
    mark(latest_, menu, "unsettled");
    // Rules that were learnt before a cell's usual values had been seen would all have to be learnt again.
    for (CellId id = menu + 1; id < cells_.size(); ++id) {
        const Cell::Form form = cells_[id].form;
        const Value first = form == Cell::Form::spot ? Value() : value({slice.content, start}, id);
        mark(latest_, id, first);
        if (first.is(Value::Type::boolean)) mark(latest_, id, !first.truth());
        if (form == Cell::Form::entry) mark(latest_, id, 1);
        if (form == Cell::Form::stacks)
            mark(latest_, id,
                 List{Value(List{World{slice.content, start}.holder(World{slice.content, start}.player()), 1, 0})});
    }
}

std::span<const CellId> Cells::of(PropertyRef fact) const {
    const auto& keys = by_object_[static_cast<std::size_t>(fact.object)];
    const auto found = std::ranges::lower_bound(keys, fact.key, {}, [](const auto& entry) { return entry.first; });
    return found != keys.end() && found->first == fact.key ? std::span(found->second) : std::span<const CellId>();
}

std::optional<CellId> Cells::part_of(PropertyRef fact, Cell::Form form, const Value& part) const {
    for (const CellId id : of(fact)) {
        if (cells_[id].form == form && cells_[id].part == part) return id;
    }
    return std::nullopt;
}

Value Cells::menu_value(const State& state) const {
    List frames;
    for (const Frame& frame : state.foreground.frames) {
        List kept{static_cast<double>(frame.routine), static_cast<double>(frame.command),
                  static_cast<double>(frame.at)};
        if (frame.typed) kept.emplace_back(frame.typed->name);
        for (std::uint32_t slot = 0; slot < frame.values.size(); ++slot) {
            const bool asks = runs(frame, CommandRole::choose) || runs(frame, CommandRole::prompt);
            const bool matters = frame.is_command() ? !asks && !runs(frame, CommandRole::act)
                                                    : frame.typed || slice_.local_matters(frame.routine, slot);
            kept.push_back(matters ? frame.values[slot] : Value(asks && frame.values[slot].is_none()));
        }
        frames.emplace_back(std::move(kept));
    }
    return frames;
}

Value Cells::value(const World& world, CellId id) const {
    using Form = Cell::Form;
    const Cell& cell = cells_[id];
    if (cell.form == Form::menu) return menu_value(world.state);
    if (cell.form == Form::spot) return floors_.spot(world, cell.fact.object);
    const Value& held = World{world.content, world.state}.get(cell.fact.object, cell.fact.key);
    const auto clamped = [&](const Value& one) {
        return one.is(Value::Type::number) ? Value(cell.clamp(one.number())) : one;
    };
    switch (cell.form) {
        case Form::stacks: {
            List stacks;
            for (const Value& stack : held.list()) {
                // Counted back from the end, so that whatever is picked up next comes after.
                const std::vector<Stack> all =
                    keeps_inventory_order_ ? World{world.content, world.state}.inventory(stack.list()[0].object())
                                           : std::vector<Stack>();
                stacks.emplace_back(
                    List{stack.list()[0], stack.list()[1],
                         static_cast<double>(std::ranges::find(all, cell.fact.object, &Stack::item) - all.end())});
            }
            std::ranges::sort(stacks, ValueOrder());
            return stacks;
        }
        case Form::field:
            return clamped(held.is(Value::Type::list) ? held.list()[static_cast<std::size_t>(cell.part.whole())]
                                                      : *held.find(cell.part.text()));
        case Form::entry: return cell.clamp(static_cast<double>(std::ranges::count(held.list(), cell.part)));
        case Form::length: return cell.clamp(static_cast<double>(held.list().size()));
        default: return clamped(held);
    }
}

std::uint32_t Cells::mark(const State& state, CellId id, const Value& value) {
    Cell& cell = cells_[id];
    const auto [place, is_new] = cell.marks.emplace(value, static_cast<std::uint32_t>(cell.values.size()));
    if (is_new) cell.values.push_back(value);
    if (is_new && id == menu) menus_.push_back(state.foreground.frames);
    return place->second;
}

Marks Cells::marks(const State& state) {
    Marks all;
    for (CellId id = 0; id < cells_.size(); ++id) all.push_back(mark(state, id, value({slice_.content, state}, id)));
    return all;
}

Value Cells::assemble(std::span<const CellId> ids, const Marks& marks) const {
    const Cell& first = cells_[ids[0]];
    const Value& at_start = World{slice_.content, *start_}.get(first.fact.object, first.fact.key);
    if (!first.is_part()) {
        const Value& value = first.values[marks[ids[0]]];
        return first.form != Cell::Form::spot ? value : value.is_none() ? at_start : Value(floors_.stand_in(value).at);
    }
    Value whole = first.form == Cell::Form::field ? at_start : Value(List{});
    for (const CellId id : ids) {
        const Cell& cell = cells_[id];
        const Value& value = cell.values[marks[id]];
        if (cell.form == Cell::Form::field && whole.is(Value::Type::list)) {
            whole.exchange(static_cast<std::size_t>(cell.part.whole()), value);
        } else if (cell.form == Cell::Form::field) {
            whole.exchange(cell.part.text(), value);
        } else {
            // The length comes last, and is made up with a value that no script can look for.
            const bool fills = cell.form == Cell::Form::length;
            const auto held = static_cast<std::int64_t>(fills ? whole.list().size() : 0);
            for (std::int64_t i = held; i < value.whole(); ++i) whole.append(fills ? Value("\xff") : cell.part);
        }
    }
    return whole;
}

State Cells::state_for(const Marks& marks) {
    const Content& content = slice_.content;
    latest_marks_.resize(marks.size(), UINT32_MAX);
    PropertyRef done;
    for (CellId id = menu + 1; id < cells_.size(); ++id) {
        const PropertyRef fact = cells_[id].fact;
        if (marks[id] == latest_marks_[id] || fact == done) continue;
        latest_.store.exchange(content[fact.object].page_of(fact.key), fact.key, assemble(of(fact), marks));
        done = fact;
    }
    latest_marks_ = marks;
    index_characters(content, latest_);
    State state = latest_;
    state.foreground.frames = menus_[marks[menu]];
    for (Frame& frame : state.foreground.frames) frame.until = 0;
    if (!state.foreground.frames.empty()) state.checkpoint = start_;  // only so that an error shows as a rollback
    return state;
}

}  // namespace dogear::solver
