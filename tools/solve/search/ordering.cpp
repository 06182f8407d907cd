// Chooses the order of the variables in the diagrams. Putting those that go together side by side keeps the sets small.
#include <algorithm>
#include <numeric>

#include "solve/search/search.hpp"

namespace dogear::solver {
namespace {

using Groups = Affinities::Groups;
using Rows = std::vector<std::vector<VarId>>;

// Finds the variables that many puzzles share, such as the room or a score. They go last in the order, where each
// puzzle can reach them cheaply.
std::vector<bool> find_shared(const Model& model, const Groups& groups) {
    std::vector<std::set<std::vector<VarId>>> affinities(model.vars.size());
    std::vector<bool> shared(model.vars.size());
    for (VarId id = 0; id < shared.size(); ++id) {
        const Variable& var = model.vars[id];
        shared[id] = model.is_navigation(id) || var.ref.object == ObjectId::game || var.form == Variable::Form::length;
    }
    for (std::vector<VarId> group : groups) {
        std::erase_if(group, [&](VarId id) { return shared[id]; });
        std::ranges::sort(group);
        for (const VarId id : group) affinities[id].insert(group);
    }
    // A variable with many groups is still local if they hold only a small part of the game, as where an item lies.
    constexpr std::size_t many_groups = 8;
    constexpr std::size_t small_part = 5;
    for (VarId id = 0; id < shared.size(); ++id) {
        std::set<VarId> neighbours;
        for (const std::vector<VarId>& group : affinities[id]) neighbours.insert(group.begin(), group.end());
        const bool is_local =
            model.vars[id].form == Variable::Form::stacks || neighbours.size() * small_part < shared.size();
        shared[id] = shared[id] || (affinities[id].size() > many_groups && !is_local);
    }
    return shared;
}

Rows join_rows(const std::vector<bool>& shared, const Groups& written, const Groups& used) {
    // Each variable starts in a row of its own, and the smallest groups join their rows first.
    Rows rows;
    std::vector<VarId> row_of(shared.size());
    std::iota(row_of.begin(), row_of.end(), 0);
    rows.reserve(row_of.size());
    for (const VarId id : row_of) rows.push_back({id});
    const auto join = [&](const Groups& groups, std::size_t fewest, std::size_t most) {
        std::vector<std::vector<VarId>> sorted;
        for (std::vector<VarId> group : groups) {
            std::erase_if(group, [&](VarId id) { return shared[id]; });
            if (group.size() >= fewest && group.size() <= most) sorted.push_back(std::move(group));
        }
        std::ranges::stable_sort(sorted, {}, &std::vector<VarId>::size);
        for (const std::vector<VarId>& group : sorted) {
            for (const VarId id : group) {
                const VarId into = std::min(row_of[id], row_of[group[0]]);
                const VarId from = std::max(row_of[id], row_of[group[0]]);
                for (const VarId moved : into == from ? std::vector<VarId>() : std::exchange(rows[from], {})) {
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

    std::erase_if(rows, [](const std::vector<VarId>& row) { return row.empty(); });
    return rows;
}

// In a story of very many rooms, each room and menu gets its own level, among the variables that the story first
// changes about then. Saturation works upward, so the story starts at the bottom. A shorter story gets no levels.
Levels story_order(const Model& model, const Assignments& story, std::span<const std::vector<VarId>> rows) {
    std::vector<std::size_t> first_met(model.vars.size(), story.size());
    std::vector<std::size_t> values_met(model.vars.size());
    for (std::size_t when = story.size(); when-- > 0;) {
        first_met[story[when].var] = when;
        ++values_met[story[when].var];
    }
    const std::size_t very_many = model.options.try_every_technique ? 1 : 16;
    constexpr std::size_t too_many = 1000;  // operations on the diagrams recurse once for each level
    std::vector<std::pair<std::size_t, Level>> timed;
    // The levels that test who is in one room go side by side, whenever each character first got there.
    std::map<Value, std::size_t, ValueOrder> rooms_met;
    std::set<VarId> room_vars;
    for (std::size_t when = 0; when < story.size(); ++when) {
        const Assignment met = story[when];
        const Variable& var = model.vars[met.var];
        if (!model.is_navigation(met.var)) continue;
        if (var.ref.key == Key::room || var.ref.key == Key::previous_room) {
            rooms_met.emplace(var.values[met.index], when);
            room_vars.insert(met.var);
        } else if (values_met[met.var] >= very_many && values_met[met.var] <= too_many) {
            timed.push_back({when, {met.var, met.index}});
        }
    }
    if (rooms_met.size() < very_many || rooms_met.size() > too_many) return {};
    for (const VarId id : room_vars) {
        for (const auto& [room, when] : rooms_met) timed.push_back({when, {id, model.vars.intern({}, id, room)}});
    }

    for (const std::vector<VarId>& row : rows) {
        std::size_t when = story.size();
        for (const VarId id : row) when = std::min(when, first_met[id]);
        for (const VarId id : row) timed.push_back({when, {id}});
    }
    std::ranges::stable_sort(timed, std::greater(), [](const auto& entry) { return entry.first; });
    Levels order;
    for (const auto& entry : timed) order.push_back(entry.second);
    return order;
}

// A menu can be open only in states that allowed it to be opened. If all menus had one level, the nodes above it would
// have to remember that for each of them. So such a menu gets its own level, just above what it depends on.
void add_menu_levels(const Affinities& affinities, const std::vector<bool>& shared, Levels& order) {
    constexpr std::size_t too_many = 1000;  // operations on the diagrams recurse once for each level
    if (affinities.menus.size() > too_many) return;
    for (const auto& menu : affinities.menus) {
        const Level own{Variables::menu, menu.first};
        const auto first = std::ranges::find_if(
            order, [&](const Level& level) { return !shared[level.var] && menu.second.contains(level.var); });
        if (first != order.end() && std::ranges::count(order, own) == 0) order.insert(first, own);
    }
}

// Whether the variables that the story changes later tend to come later in the order.
bool runs_downward(const std::vector<VarId>& order, const Assignments& story) {
    std::ptrdiff_t covariance = 0;
    for (auto met = story.begin(); met != story.end(); ++met) {
        const auto place = std::ranges::find(order, met->var);
        if (place == order.end()) continue;
        covariance +=
            (2 * (met - story.begin()) - std::ssize(story)) * (2 * (place - order.begin()) - std::ssize(order));
    }
    return covariance > 0;
}

}  // namespace

Levels order_variables(const Model& model, const Affinities& affinities, OrderStyle style) {
    const std::vector<bool> shared = find_shared(model, affinities.written);
    Rows rows = join_rows(shared, affinities.written, affinities.used);
    const auto rank = [&](const std::vector<VarId>& row) {
        const Variable& var = model.vars[row[0]];
        if (!shared[row[0]]) return 0;
        if (row[0] != Variables::menu && is_custom(var.ref.key)) return 1;
        return model.vars.room_follows_player() && (row[0] == Variables::menu || var.ref.object == ObjectId::game) ? 3
                                                                                                                   : 2;
    };
    std::ranges::stable_sort(rows, {}, rank);
    const auto first_shared = rows.begin() + std::ranges::count(rows, 0, rank);
    Levels order;
    if (style == OrderStyle::by_story) order = story_order(model, affinities.story, {rows.begin(), first_shared});
    if (order.empty()) {
        std::vector<VarId> local;
        for (const std::vector<VarId>& row : std::span(rows.begin(), first_shared))
            local.insert(local.end(), row.begin(), row.end());
        if (style == OrderStyle::refined) {
            local = refine_order(local, {affinities.used.begin(), affinities.used.end()});
            // Saturation works upward, so the story should start at the bottom.
            if (runs_downward(local, affinities.story)) std::ranges::reverse(local);
        }
        for (const VarId id : local) order.push_back({id});
    }
    for (const std::vector<VarId>& row : std::span(first_shared, rows.end())) {
        for (const VarId id : row) order.push_back({id});
    }
    if (style == OrderStyle::shared_first) {
        std::stable_partition(order.begin(), order.end(), [&](const Level& level) { return shared[level.var]; });
        std::stable_partition(order.begin(), order.end(),
                              [&](const Level& level) { return model.is_navigation(level.var); });
        return order;
    }
    add_menu_levels(affinities, shared, order);
    // Until the next order is chosen, new menus are safest at the top.
    order.insert(order.begin(), {.var = Variables::menu, .from = model.vars[Variables::menu].values.size()});
    return order;
}

}  // namespace dogear::solver
