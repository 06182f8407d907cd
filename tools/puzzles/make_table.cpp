// This is the only file of hints that knows the solver's insides. It needs its variables, its rules and its sets.
#include "puzzles/make_table.hpp"

#include <unordered_map>

#include "session/play_recorder.hpp"
#include "sim/interpreter/script_runner.hpp"
#include "solve/search/search.hpp"

namespace dogear::hints {
namespace {

using solver::StateSet;
using solver::VarId;

class TableMaker {
public:
    TableMaker(solver::Search& search, bool finished)
        : search_(search), finished_(finished), model_(search.model), content_(model_.content), mdd_(*search.mdd) {}

    Table make() {
        table_.fingerprint = fingerprint_of(content_);
        for (VarId id = 0; id < model_.vars.size(); ++id) add_variable(id);
        for (std::size_t action = 0; action < search_.actions.size(); ++action) add_rules(action);
        if (finished_) add_sets();
        add_constants();
        table_.facts_suffice = facts_suffice();
        table_.index();
        find_stages(table_);
        return std::move(table_);
    }

private:
    // The solver also learns rules in made-up states. One that never applies would look like another way to do a thing.
    void add_rules(std::size_t action) {
        const solver::Transitions& known = search_.transitions[action];
        if (known.rules.empty()) return;
        const StateSet met = finished_ ? mdd_.project(search_.reached, known.support) : solver::full_set;
        for (const solver::Rule& rule : known.rules) {
            if (!finished_ || mdd_.intersect(met, search_.guard_of(rule)) != solver::empty_set) add_rule(action, rule);
        }
    }

    // The solver writes a value that cannot matter as true or false.
    Value menu_pattern(const Value& menu) const {
        if (!menu.is(Value::Type::list)) return {};
        List frames;
        for (const Value& frame : menu.list()) {
            const List& kept = frame.list();
            const auto routine = static_cast<RoutineId>(kept[0].whole());
            const auto command = static_cast<std::uint32_t>(kept[1].whole());
            List pattern{command != Frame::no_command ? Value(content_.commands[command].name)
                         : routine != RoutineId::none ? Value(content_[routine].name)
                                                      : Value(""),
                         kept[2]};
            for (const Value& value : std::span(kept).subspan(3))
                pattern.push_back(value.is(Value::Type::boolean) ? Value() : value);
            frames.emplace_back(std::move(pattern));
        }
        return frames;
    }

    // A wrong code stands for others, so it stays the same when its last entry is spoilt.
    static bool is_wrong_code(const solver::SequenceClamp& clamp, const Value& code) {
        const bool is_text = code.is(Value::Type::text);
        if (!is_text && !code.is(Value::Type::list)) return false;
        List entries = is_text ? characters_of(code) : code.list();
        if (entries.empty()) return false;
        entries.back() = "\1";
        std::string text;
        for (const Value& entry : is_text ? entries : List()) text += entry.text();
        return clamp(is_text ? Value(text) : Value(entries)) == code;
    }

    // Where people stand is left out. The search for a hint finds that out by trying.
    void add_variable(VarId id) {
        using From = solver::Variable::Form;
        using Form = Variable::Form;
        static const std::map<From, Form> forms{{From::menu, Form::menu},     {From::whole, Form::whole},
                                                {From::stacks, Form::stacks}, {From::field, Form::field},
                                                {From::entry, Form::entry},   {From::length, Form::length}};
        const solver::Variable& from = model_.vars[id];
        first_fact_.push_back(forms.contains(from.form) ? table_.facts : always);
        if (!forms.contains(from.form)) return;
        Variable variable{.form = forms.at(from.form),
                          .object = from.ref.object,
                          .key = from.ref.key,
                          .part = from.part,
                          .values = from.values,
                          .stages = std::vector<std::uint32_t>(from.values.size()),
                          .direction = from.clamp.direction,
                          .bound = from.clamp.bound,
                          .period = from.clamp.period};
        for (std::uint32_t index = 0; index < from.values.size(); ++index) {
            if (from.form == From::menu) variable.values[index] = menu_pattern(from.values[index]);
            if (from.sequence && is_wrong_code(*from.sequence, from.values[index]))
                variable.wrong_codes.push_back(index);
        }
        table_.add(std::move(variable));
    }

    Fact fact_for(solver::Assignment given) const {
        return first_fact_[given.var] == always ? always : first_fact_[given.var] + given.index;
    }

    // Each fact that the set's first variable may have, with what is left of the set.
    std::set<std::pair<Fact, StateSet>> branches_of(StateSet set) const {
        std::set<std::pair<Fact, StateSet>> branches;
        const VarId id = mdd_.first_tested(set);
        for (solver::ValueIndex index = 0; index < model_.vars[id].values.size(); ++index) {
            if (const StateSet rest = mdd_.below(set, index); rest != solver::empty_set)
                branches.emplace(fact_for({id, index}), rest);
        }
        return branches;
    }

    Fact define_condition(StateSet set) {
        if (set == solver::full_set) return always;
        if (const auto known = conditions_.find(set); known != conditions_.end()) return known->second;
        const Fact defined = conditions_[set] = table_.facts++;
        if (set == solver::empty_set) return defined;
        for (const auto& [fact, rest] : branches_of(set)) keep({no_move, {fact, define_condition(rest)}, {defined}});
        return defined;
    }

    void keep(Rule rule) {
        for (Facts* facts : {&rule.needs, &rule.gives}) {
            std::erase(*facts, always);
            std::ranges::sort(*facts);
        }
        if (rule.needs.empty()) rule.needs = {always};
        if (kept_.emplace(rule.move, rule.needs, rule.gives).second) table_.rules.push_back(std::move(rule));
    }

    // An action may leave open where to walk or what to type, and a rule does not say how the game ends. To find those
    // out, the action is taken once, in a state where the rule holds.
    Move move_of(const solver::Action& action, const solver::Rule& rule) {
        Move move{{action.input}, false, action.option};
        if (std::holds_alternative<input::Tick>(action.input)) move.inputs = {input::Tick{}};
        if (!is_left_open(action) && !rule.wins) return move;
        const std::optional<solver::Valuation> example = example_for(rule);
        if (!example) return {};
        solver::ActionRun run(model_, search_.context, model_.vars.decode(*example), *example, rule.rolls);
        run.take(action, std::nullopt, true);
        if (is_left_open(action)) move.inputs = run.inputs;
        move.ending = World{content_, run.state}.get(ObjectId::game, Key::ending).text();
        return move;
    }

    // An unfinished search may have no room left for more diagrams, so its state is made up.
    std::optional<solver::Valuation> example_for(const solver::Rule& rule) {
        if (finished_)
            return mdd_.one_outside(mdd_.intersect(search_.reached, search_.guard_of(rule)), solver::empty_set);
        solver::Valuation made_up = search_.initial_states[0].valuation;
        for (const solver::Assignment need : rule.required) made_up[need.var] = need.index;
        return made_up;
    }

    static bool is_left_open(const solver::Action& action) {
        return std::holds_alternative<input::WalkTo>(action.input) ||
               std::holds_alternative<input::Fill>(action.input) || std::holds_alternative<input::Answer>(action.input);
    }

    // The first answer of one menu has nothing to do with that of another, so each is a move of its own.
    std::uint32_t number_for(Move move, const solver::Rule& rule) {
        const bool is_answer = move.option == ObjectId::none && std::holds_alternative<input::Choose>(move.inputs[0]);
        const auto menu = std::ranges::find(rule.required, solver::Variables::menu, &solver::Assignment::var);
        Table alone{.facts = is_answer && menu != rule.required.end() ? menu->index : 0, .moves = {move}};
        const auto [place, is_new] =
            moves_.emplace(encode_table(content_, alone), static_cast<std::uint32_t>(table_.moves.size()));
        if (is_new) table_.moves.push_back(std::move(move));
        return place->second;
    }

    // "In the hall, as Nell" becomes "with Nell in the hall, as Nell". Estimates that ignore what is undone would
    // otherwise let one hero act wherever another stands.
    void tie_room_to_hero(solver::Assignments& needs) const {
        const auto need_of = [&](ObjectId id, Key key) {
            return std::ranges::find_if(needs, [&](solver::Assignment one) {
                return model_.vars[one.var].ref == PropertyRef{id, key};
            });
        };
        const auto value_at = [&](auto need) -> const Value& { return model_.vars[need->var].values[need->index]; };
        const auto room = need_of(ObjectId::game, Key::room);
        const auto player = need_of(ObjectId::game, Key::player);
        if (room == needs.end() || player == needs.end() || value_at(player).is_none()) return;
        const ObjectId hero = value_at(player).object();
        if (const auto own = need_of(hero, Key::room); own != needs.end()) {
            if (value_at(own) == value_at(room)) needs.erase(room);
            return;
        }
        for (const VarId id : model_.vars.of({hero, Key::room})) {
            const auto same = model_.vars[id].indices.find(value_at(room));
            if (same != model_.vars[id].indices.end()) *room = {id, same->second};
        }
    }

    void add_rule(std::size_t number, const solver::Rule& from) {
        search_.budget.check_time();
        const solver::Action& action = search_.actions[number];
        if (action.settles) return;  // the real game always knows where the hero is
        Move move = move_of(action, from);
        if (move.inputs.empty()) return;
        Rule rule{number_for(std::move(move), from), {define_condition(from.condition)}};
        // The solver also rolls for what the player picks, and for where someone turns out to stand.
        if (!from.rolls.empty() && !is_left_open(action) && !from.uncertain && action.entries.empty())
            table_.moves[rule.move].by_chance = true;
        table_.has_waits = table_.has_waits || std::holds_alternative<input::Tick>(action.input);
        solver::Assignments needs = from.required;
        tie_room_to_hero(needs);
        for (const solver::Assignment need : needs) rule.needs.push_back(fact_for(need));
        for (solver::Assignment write : from.writes) {
            if (write == solver::Assignment{solver::Variables::menu, solver::Variables::unsettled})
                write.index = solver::Variables::no_menu;
            rule.gives.push_back(fact_for(write));
        }
        if (from.wins) rule.gives = {won};
        keep(std::move(rule));
    }

    Node add_node(StateSet set) {
        if (set <= solver::full_set) return set == solver::full_set ? everything : nothing;
        if (const auto known = nodes_.find(set); known != nodes_.end()) return known->second;
        std::vector<std::uint32_t> edges;
        for (const auto& [fact, rest] : branches_of(set)) edges.insert(edges.end(), {fact, add_node(rest)});
        const auto node = static_cast<Node>(table_.nodes.size());
        table_.nodes.push_back(static_cast<std::uint32_t>(edges.size() / 2));
        table_.nodes.insert(table_.nodes.end(), edges.begin(), edges.end());
        return nodes_[set] = node;
    }

    void add_sets() {
        StateSet lost = mdd_.subtract(search_.reached, search_.leading_to(search_.winning()));
        // A script error undoes a whole conversation, which may be the way out of one that looks lost.
        if (search_.error_in_dialog)
            lost = mdd_.intersect(lost, mdd_.matching({{solver::Variables::menu, solver::Variables::no_menu}}));
        const StateSet safe = search_.sure_to_win();
        const StateSet doubtful = mdd_.subtract(mdd_.subtract(search_.reached, safe), lost);
        // A proof that would make a download of many megabytes is left out. Hints then play on to a win instead.
        constexpr std::size_t most_numbers = 900'000;
        if (3 * (mdd_.nodes_in(safe) + mdd_.nodes_in(doubtful) + mdd_.nodes_in(lost)) > most_numbers) return;
        const std::array tops{add_node(safe), add_node(doubtful), add_node(lost)};
        if (table_.nodes.size() > most_numbers) return void(table_.nodes = Table().nodes);
        std::tie(table_.safe, table_.doubtful, table_.lost) = std::tuple_cat(tops);
        table_.proved = !model_.options.guesses;
    }

    bool facts_suffice() const {
        for (VarId id = 0; id < model_.vars.size(); ++id) {
            if (first_fact_[id] == always && model_.vars[id].form != solver::Variable::Form::location) return false;
            if (model_.vars[id].clamp.saturates) return false;  // "plenty" stands for many amounts
        }
        return !model_.options.guesses && model_.slice.unsupported.empty() && model_.slice.tracked_rooms.empty();
    }

    void add_constants() {
        const World start{content_, model_.start};
        for (const PropertyRef ref : model_.slice.properties) {
            const bool is_stored = is_custom(ref.key) || property(ref.key).saved();
            if (is_stored && model_.vars.of(ref).empty() &&
                start.get(ref.object, ref.key) == content_.default_value(ref.object, ref.key))
                table_.constants.emplace_back(ref.object, ref.key);
        }
    }

    solver::Search& search_;
    bool finished_;
    const solver::Model& model_;
    const Content& content_;
    solver::Mdd& mdd_;
    Table table_;
    std::vector<Fact> first_fact_;  // by the solver's variable; `always` for one that is left out
    std::map<StateSet, Fact> conditions_;
    std::unordered_map<StateSet, Node> nodes_;
    std::map<std::string, std::uint32_t> moves_;
    std::set<std::tuple<std::uint32_t, Facts, Facts>> kept_;
};

}  // namespace

MadeTable make_table(const std::shared_ptr<const Content>& content, SolveOptions options) {
    MadeTable made;
    options.inspect = [&](solver::Search& search, bool finished) {
        search.budget.allow_share(2);  // the search may have used up its time
        const Table table = TableMaker(search, finished).make();
        if (table.proved || !table.givers[won].empty()) made.text = encode_table(*content, table);
    };
    made.why_not = solve(content, options).explanation;
    // A reason with a line is something in the game that stopped the search, and not a limit.
    options.guesses = !made.why_not.empty() && !made.why_not[0].file.empty();
    if (options.guesses) solve(content, options);
    return made;
}

}  // namespace dogear::hints
