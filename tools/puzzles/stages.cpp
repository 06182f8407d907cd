// A variable's stages are the strongly connected components of the graph in which its values lead to one another.
#include "puzzles/make_table.hpp"

namespace dogear::hints {
namespace {

using ValueGraph = std::vector<std::set<std::uint32_t>>;

// The last vertex of each graph stands for "any value", from which a rule that does not read the variable starts.
std::vector<ValueGraph> value_graphs(const Table& table) {
    std::vector<ValueGraph> graphs;
    for (const Variable& variable : table.variables) {
        const auto any = static_cast<std::uint32_t>(variable.values.size());
        graphs.emplace_back(any + 1, std::set{any}).back().clear();
    }
    for (const Rule& rule : table.rules) {
        for (const Fact given : rule.gives) {
            const Variable* variable = table.variable_for(given);
            if (variable == nullptr) continue;
            ValueGraph& graph = graphs[table.variable_of[given]];
            const auto old = std::ranges::find(rule.needs, variable, [&](Fact one) { return table.variable_for(one); });
            (old != rule.needs.end() ? graph[*old - variable->first] : graph.back()).insert(given - variable->first);
        }
    }
    return graphs;
}

std::vector<bool> reached_in(const ValueGraph& graph, std::uint32_t from) {
    std::vector<bool> reached(graph.size());
    reached[from] = true;
    for (std::vector<std::uint32_t> open{from}; !open.empty();) {
        const std::uint32_t vertex = open.back();
        open.pop_back();
        for (const std::uint32_t next : graph[vertex]) {
            if (!reached[next]) open.push_back(next);
            reached[next] = true;
        }
    }
    return reached;
}

}  // namespace

void find_stages(Table& table) {
    const std::vector<ValueGraph> graphs = value_graphs(table);
    for (std::size_t id = 0; id < graphs.size(); ++id) {
        Variable& variable = table.variables[id];
        // Opening a menu and coming to a room are not progress in themselves.
        const Key key = variable.key;
        if (variable.form == Variable::Form::menu || key == Key::visited || key == Key::visited_first_time ||
            key == Key::previous_room)
            continue;
        std::vector<std::vector<bool>> reached;
        for (std::uint32_t value = 0; value < variable.values.size(); ++value) {
            reached.push_back(reached_in(graphs[id], value));
            std::uint32_t first = 0;
            while (!reached[value][first] || !reached[first][value]) ++first;
            variable.stages[value] = first;
        }
    }
}

}  // namespace dogear::hints
