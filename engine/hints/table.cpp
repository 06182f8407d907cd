#include "hints/table.hpp"

#include "base/text.hpp"
#include "content/files/game_files.hpp"
#include "content/media/media_checks.hpp"

namespace dogear::hints {

void Table::add(Variable variable) {
    variable.first = facts;
    facts += static_cast<Fact>(variable.values.size());
    variables.push_back(std::move(variable));
}

void Table::index() {
    const auto require = [](bool sound) {
        if (!sound) fail("the table of hints is damaged");
    };
    variable_of.assign(always + 1, UINT32_MAX);
    for (std::uint32_t id = 0; id < variables.size(); ++id) {
        const Variable& variable = variables[id];
        require(!variable.values.empty() && variable.stages.size() == variable.values.size() &&
                variable.first == variable_of.size());
        require(variable.object != ObjectId::none || variable.form == Variable::Form::menu);
        for (const std::uint32_t code : variable.wrong_codes) require(code < variable.values.size());
        variable_of.resize(variable_of.size() + variable.values.size(), id);
    }
    // Each of the other facts has a rule that defines it, but for the one that is never true.
    const std::size_t first_defined = variable_of.size();
    require(facts >= first_defined && facts - first_defined <= rules.size() + 1);
    variable_of.resize(facts, UINT32_MAX);
    for (const Move& move : moves) require(!move.inputs.empty());
    givers.assign(facts, {});
    for (std::uint32_t id = 0; id < rules.size(); ++id) {
        require(rules[id].move == no_move || rules[id].move < moves.size());
        for (const Fact fact : rules[id].needs) require(fact < facts);
        for (const Fact fact : rules[id].gives) {
            require(fact < facts && (rules[id].move != no_move || fact >= first_defined));
            givers[fact].push_back(id);
        }
    }
    std::vector<bool> is_node(nodes.size() + 2);
    is_node[nothing] = is_node[everything] = true;
    const auto require_node = [&](Node node) { require(node < is_node.size() && is_node[node]); };
    for (std::size_t at = everything + 1; at < nodes.size(); at += 1 + std::size_t{2} * nodes[at]) {
        require(nodes[at] <= (nodes.size() - at - 1) / 2);
        for (std::size_t edge = 0; edge < nodes[at]; ++edge) require_node(nodes[at + 2 + 2 * edge]);
        is_node[at] = true;
    }
    for (const Node top : {safe, doubtful, lost}) require_node(top);
}

bool Table::is_ahead(Fact fact, const Facts& from) const {
    const Variable* variable = variable_for(fact);
    if (variable == nullptr) return fact == won;
    const Fact first = variable->first;
    for (auto now = std::lower_bound(from.begin(), from.end(), first);
         now != from.end() && *now < first + variable->values.size(); ++now) {
        if (variable->stages[*now - first] == variable->stages[fact - first]) return false;
    }
    return true;
}

Facts Table::after(const Rule& rule, const Facts& before) const {
    Facts changed = before;
    for (const Fact given : rule.gives) {
        auto place = std::lower_bound(changed.begin(), changed.end(), given);
        if (const Variable* variable = variable_for(given)) {
            const auto first = std::lower_bound(changed.begin(), place, variable->first);
            place =
                changed.erase(first, std::lower_bound(place, changed.end(), variable->first + variable->values.size()));
        }
        changed.insert(place, given);
    }
    return changed;
}

std::string fingerprint_of(const Content& content) {
    std::string all = fmt::format("{}", content.fingerprint);
    for (const auto& [path, sheet] : content.sheets) all += content.files->read_asset(path);
    for (const std::string& path : content.files->list("assets/")) {
        if (media_form(path) == Type::Form::picture)
            all += fmt::format("\n{} {}", path, content.files->holder(path)->sizes.find(path)->second);
    }
    return fmt::format("{:016x}", stable_hash(all));
}

}  // namespace dogear::hints
