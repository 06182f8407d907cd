#include "solve/diagrams/variable_order.hpp"

namespace dogear::solver {

VariableOrder::VariableOrder(Levels levels) : levels_(std::move(levels)) {
    for (std::uint32_t depth = 0; depth < levels_.size(); ++depth) {
        const Level& level = levels_[depth];
        if (level.var >= depths_.size()) depths_.resize(level.var + 1);
        Depths& depths = depths_[level.var];
        (level.only ? depths.by_value[*level.only] : level.from ? depths.late : depths.main) = depth;
        if (level.from) depths.first_late = *level.from;
    }
}

std::uint32_t VariableOrder::edge_for(std::uint32_t depth, ValueIndex index) const {
    const Level& level = levels_[depth];
    if (level.only) return index == *level.only ? 1 : 0;
    if (level.from) return index >= *level.from ? index - *level.from + 1 : 0;
    const Depths& depths = depths_[level.var];
    if (!depths.is_split()) return index;
    return index >= depths.first_late || depths.by_value.contains(index) ? 0 : index + 1;
}

void VariableOrder::assign_from(Branch branch, Valuation& valuation) const {
    const Level& level = levels_[branch.depth];
    if (!depths_[level.var].is_split()) {
        valuation[level.var] = branch.edge;
    } else if (branch.edge > 0) {
        valuation[level.var] = level.only.value_or(level.from.value_or(0) + branch.edge - 1);
    }
}

Branch VariableOrder::branch_for(Assignment given) const {
    const Depths& depths = depths_[given.var];
    const auto own = depths.by_value.find(given.index);
    const std::uint32_t depth = own != depths.by_value.end()       ? own->second
                                : given.index >= depths.first_late ? depths.late
                                                                   : depths.main;
    return {depth, edge_for(depth, given.index)};
}

Branches VariableOrder::all_branches_for(Assignment given) const {
    Branches branches;
    add_written_branches(given, std::nullopt, branches);
    return branches;
}

void VariableOrder::add_written_branches(Assignment write, std::optional<ValueIndex> from, Branches& branches) const {
    const Branch target = branches.emplace_back(branch_for(write));
    const auto clear = [&](std::uint32_t depth) {
        if (depth != target.depth) branches.push_back({depth, 0});
    };
    if (from) return clear(branch_for({write.var, *from}).depth);
    clear(depths_[write.var].main);
    if (depths_[write.var].first_late != UINT32_MAX) clear(depths_[write.var].late);
    for (const auto& own : depths_[write.var].by_value) clear(own.second);
}

}  // namespace dogear::solver
