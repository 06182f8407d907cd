#include "solve/order.hpp"

#include <algorithm>
#include <numeric>

namespace dogear::solver {
namespace {

using Groups = Company::Groups;
using Rows = std::vector<std::vector<CellId>>;

// A first guess, from what each short routine writes.
Groups written_in_one_routine(const Model& model) {
    const Clauses& clauses = model.slice.clauses;
    std::map<RoutineId, std::set<CellId>> written;
    for (const Clause& clause : clauses.all) {
        for (const PropertyRef fact : clause.writes) {
            if (model.cells.of(fact).size() == 1) written[clause.routine].insert(model.cells.of(fact)[0]);
        }
    }
    constexpr std::size_t most_cells = 6;
    Groups groups;
    for (const auto& entry : written) {
        if (entry.second.size() <= most_cells) groups.emplace(entry.second.begin(), entry.second.end());
    }
    return groups;
}

// Those that many puzzles share, such as the room or a score. They go last, where each puzzle can reach them cheaply.
std::vector<bool> find_shared(const Model& model, const Groups& groups) {
    std::vector<std::set<std::vector<CellId>>> company(model.cells.size());
    std::vector<bool> shared(model.cells.size());
    for (CellId id = 0; id < shared.size(); ++id) {
        const Cell& cell = model.cells[id];
        shared[id] = model.is_of_party(id) || cell.fact.object == ObjectId::game || cell.form == Cell::Form::length;
    }
    for (std::vector<CellId> group : groups) {
        std::erase_if(group, [&](CellId id) { return shared[id]; });
        std::ranges::sort(group);
        for (const CellId id : group) company[id].insert(group);
    }
    constexpr std::size_t many_groups = 8;
    for (CellId id = 0; id < shared.size(); ++id) shared[id] = shared[id] || company[id].size() > many_groups;
    return shared;
}

Rows join_rows(const std::vector<bool>& shared, const Groups& written, const Groups& used) {
    // Each cell starts a row of its own, and the tightest groups join their rows first.
    Rows rows;
    std::vector<CellId> row_of(shared.size());
    std::iota(row_of.begin(), row_of.end(), 0);
    rows.reserve(row_of.size());
    for (const CellId id : row_of) rows.push_back({id});
    const auto join = [&](const Groups& groups, std::size_t fewest, std::size_t most) {
        std::vector<std::vector<CellId>> sorted;
        for (std::vector<CellId> group : groups) {
            std::erase_if(group, [&](CellId id) { return shared[id]; });
            if (group.size() >= fewest && group.size() <= most) sorted.push_back(std::move(group));
        }
        std::ranges::stable_sort(sorted, {}, &std::vector<CellId>::size);
        for (const std::vector<CellId>& group : sorted) {
            for (const CellId id : group) {
                const CellId into = std::min(row_of[id], row_of[group[0]]);
                const CellId from = std::max(row_of[id], row_of[group[0]]);
                for (const CellId moved : into == from ? std::vector<CellId>() : std::exchange(rows[from], {})) {
                    row_of[moved] = into;
                    rows[into].push_back(moved);
                }
            }
        }
    };
    constexpr std::size_t tight = 6;
    join(written, 2, tight);
    join(used, 2, tight);
    join(written, tight + 1, SIZE_MAX);
    join(used, tight + 1, SIZE_MAX);

    std::erase_if(rows, [](const std::vector<CellId>& row) { return row.empty(); });
    return rows;
}

// In a story of very many rooms, each room and menu gets its own level, among the rows that the story first changes
// about then. Saturation works upward, so the story starts at the bottom. Empty for a shorter one.
Order story_order(const Model& model, const Pins& story, std::span<const std::vector<CellId>> rows) {
    std::vector<std::size_t> first_met(model.cells.size(), story.size());
    std::vector<std::size_t> marks_met(model.cells.size());
    for (std::size_t when = story.size(); when-- > 0;) {
        first_met[story[when].cell] = when;
        ++marks_met[story[when].cell];
    }
    const std::size_t very_many = model.tries_every_means ? 1 : 16;
    constexpr std::size_t too_many = 1000;  // the sets recurse once for each level
    std::vector<std::pair<std::size_t, Question>> timed;
    // The levels that ask who is in one room go side by side, whenever each first got there.
    std::map<Value, std::size_t, ValueOrder> rooms_met;
    std::set<CellId> room_cells;
    for (std::size_t when = 0; when < story.size(); ++when) {
        const Pin met = story[when];
        const Cell& cell = model.cells[met.cell];
        if (!model.is_of_party(met.cell)) continue;
        if (cell.fact.key == Key::room || cell.fact.key == Key::previous_room) {
            rooms_met.emplace(cell.values[met.mark], when);
            room_cells.insert(met.cell);
        } else if (marks_met[met.cell] >= very_many && marks_met[met.cell] <= too_many) {
            timed.push_back({when, {met.cell, met.mark}});
        }
    }
    if (rooms_met.size() < very_many || rooms_met.size() > too_many) return {};
    for (const CellId id : room_cells) {
        for (const auto& [room, when] : rooms_met) timed.push_back({when, {id, model.cells.mark({}, id, room)}});
    }

    for (const std::vector<CellId>& row : rows) {
        std::size_t when = story.size();
        for (const CellId id : row) when = std::min(when, first_met[id]);
        for (const CellId id : row) timed.push_back({when, {id}});
    }
    std::ranges::stable_sort(timed, std::greater(), [](const auto& entry) { return entry.first; });
    Order order;
    for (const auto& entry : timed) order.push_back(entry.second);
    return order;
}

}  // namespace

Order order_cells(const Model& model, const Company& company, bool by_story) {
    Groups written = written_in_one_routine(model);
    written.insert(company.written.begin(), company.written.end());
    const std::vector<bool> shared = find_shared(model, written);

    Rows rows = join_rows(shared, written, company.used);
    const auto rank = [&](const std::vector<CellId>& row) {
        return !shared[row[0]] ? 0 : row[0] != Cells::menu && is_custom(model.cells[row[0]].fact.key) ? 1 : 2;
    };
    std::ranges::stable_sort(rows, {}, rank);
    const auto first_shared = rows.begin() + std::ranges::count(rows, 0, rank);
    Order order = by_story ? story_order(model, company.story, {rows.begin(), first_shared}) : Order();
    for (const std::vector<CellId>& row : std::span(order.empty() ? rows.begin() : first_shared, rows.end())) {
        for (const CellId id : row) order.push_back({id});
    }
    return order;
}

}  // namespace dogear::solver
