#include <algorithm>
#include <numeric>

#include "solve/search.hpp"

namespace dogear::solver {
namespace {

using Groups = std::set<std::vector<CellId>>;

// A first guess, from what each short routine writes.
Groups written_in_one_routine(const Model& model) {
    const Clauses& clauses = model.slice.clauses;
    std::map<RoutineId, std::set<CellId>> written;
    for (const Clause& clause : clauses.all) {
        for (const Fact fact : clause.writes) {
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
    const Content& content = model.slice.content;
    std::vector<std::set<std::vector<CellId>>> company(model.cells.size());
    std::vector<bool> shared(model.cells.size());
    for (CellId id = 0; id < shared.size(); ++id) {
        const Cell& cell = model.cells[id];
        const bool of_party = id != Cells::menu && content[cell.fact.object].kind == Kind::character &&
                              roams(model.slice.guesses, cell.fact.object) && !is_custom(cell.fact.key);
        shared[id] =
            id == Cells::menu || of_party || cell.fact.object == ObjectId::game || cell.form == Cell::Form::length;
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

}  // namespace

std::vector<CellId> order_cells(const Model& model, const Groups& written_together, const Groups& used_together) {
    Groups guessed = written_in_one_routine(model);
    Groups written = written_together;
    written.insert(guessed.begin(), guessed.end());
    const std::vector<bool> shared = find_shared(model, written);

    // Each cell starts a row of its own, and the tightest groups join their rows first.
    std::vector<std::vector<CellId>> rows;
    std::vector<CellId> row_of(model.cells.size());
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
    join(used_together, 2, tight);
    join(written, tight + 1, SIZE_MAX);
    join(used_together, tight + 1, SIZE_MAX);

    std::vector<CellId> order;
    for (const std::vector<CellId>& row : rows) order.insert(order.end(), row.begin(), row.end());
    std::ranges::stable_sort(order, {}, [&](CellId id) {
        return !shared[id] ? 0 : is_custom(model.cells[id].fact.key) && id != Cells::menu ? 1 : 2;
    });
    return order;
}

}  // namespace dogear::solver
