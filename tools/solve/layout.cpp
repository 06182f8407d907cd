// Chooses the cells for each property that matters, from how the needed clauses use it.
#include <algorithm>
#include <numeric>

#include "solve/cells.hpp"

namespace dogear::solver {
namespace {

// All that is asked of a number.
struct Asked {
    bool exact = false;
    double lowest = 0;
    double highest = 0;
    std::int64_t period = 1;
    bool capped_above = false;  // by min()
    bool capped_below = false;

    void compare_with(const Guess& other) {
        exact = exact || (other.loose & any_number) != 0;
        for (const Value& value : other.known) {
            if (!value.is(Value::Type::number)) continue;
            lowest = std::min(lowest, value.number());
            highest = std::max(highest, value.number());
        }
    }
    void merge(const Asked& other) {
        constexpr std::int64_t longest_period = 1000;
        period = std::lcm(period, other.period);
        exact = exact || other.exact || period > longest_period;
        if (exact) period = 1;
        lowest = std::min(lowest, other.lowest);
        highest = std::max(highest, other.highest);
        capped_above = capped_above || other.capped_above;
        capped_below = capped_below || other.capped_below;
    }
    Clamp clamp(bool grows, bool shrinks, bool whole) const {
        if (exact || grows == shrinks || (period > 1 && !whole) || (grows ? capped_below : capped_above)) return {};
        return {grows ? 1.0 : -1.0, grows ? highest : -lowest, static_cast<double>(period)};
    }
};

struct Uses {
    Asked value;
    bool grows = false;
    bool shrinks = false;
    bool whole_numbers = true;

    // As a list or record.
    bool unsplit = false;  // it is replaced whole, or reached through a reference
    bool by_field = false;
    bool read_whole = false;
    bool searched = false;
    bool measured = false;
    bool added_to = false;
    bool taken_from = false;
    Asked length;
    Guess added;
    Guess fields_set;
    std::vector<std::pair<const Expr*, Touch>> touches;
};

class Survey {
public:
    explicit Survey(const Slice& slice) : slice_(slice), guesses_(slice.guesses) {
        for (std::size_t number = 0; number < slice.clauses.all.size(); ++number) {
            if (slice.needed[number]) survey(slice.clauses.all[number]);
        }
    }

    std::map<Fact, Uses> uses;

private:
    using Which = Touch::Which;
    static constexpr Asked anything{.exact = true};

    Guess guess(const Expr& expr) const { return guesses_.of(in_, expr); }
    Uses* custom(const Expr& expr) {
        return expr.op == Expr::Op::property && is_custom(expr.key) ? &uses[{expr.object, expr.key}] : nullptr;
    }
    void touch(const Expr& whole, const Expr& when, Which which, Value part = {}) {
        custom(whole)->touches.push_back({&when, {{whole.object, whole.key}, which, std::move(part)}});
    }

    void survey(const Clause& clause) {
        in_ = clause.routine;
        const Instruction& instruction = slice_.content[in_].code[clause.at];
        const bool stores =
            instruction.target &&
            clause.role == (instruction.op == Instruction::Op::call ? Clause::Role::result : Clause::Role::statement);
        if (stores) store(instruction);
        for (const Expr* expr : clause.exprs) {
            const auto is_it = [expr](const Expr& step) { return &step == expr; };
            if (!stores || std::ranges::none_of(instruction.target->operands, is_it)) read(*expr, anything);
        }
    }

    void store(const Instruction& instruction) {
        const Expr& target = *instruction.target;
        const Guess value = guess(instruction.value);
        if (!target.operands.empty() && custom(target.operands[0]) != nullptr &&
            guesses_.facts_named(in_, target).empty()) {
            const bool named = target.op == Expr::Op::member;
            Uses& whole = *custom(target.operands[0]);
            whole.by_field = true;
            whole.fields_set.merge(named ? Guess{{target.value}} : guess(target.operands[1]));
            touch(target.operands[0], named ? instruction.value : target.operands[1],
                  named ? Which::fixed : Which::by_value, target.value);
            whole.unsplit = whole.unsplit || (named && instruction.op == Instruction::Op::call);
            if (!named) read(target.operands[1], anything);
            return;
        }
        for (const Expr& step : target.operands) read(step, anything);
        for (const Fact fact : guesses_.targets(in_, target).facts) {
            Uses& use = uses[fact];
            use.unsplit = true;
            use.whole_numbers =
                use.whole_numbers && value.loose == 0 && std::ranges::all_of(value.known, &Value::is_whole);
            if (instruction.assignment == Operator::set) continue;
            const bool adds = instruction.assignment == Operator::add;
            use.value.exact =
                use.value.exact || !value.numbers_known() || (!adds && instruction.assignment != Operator::subtract);
            for (const Value& step : value.known) {
                if (step.is(Value::Type::number) && step.number() != 0)
                    ((step.number() > 0) == adds ? use.grows : use.shrinks) = true;
            }
        }
    }

    void read(const Expr& expr, const Asked& asked) {
        for (const Fact fact : guesses_.facts_named(in_, expr)) {
            Uses& use = uses[fact];
            use.value.merge(asked);
            use.read_whole = true;
            use.unsplit = use.unsplit || expr.op == Expr::Op::member;
            if (custom(expr) != nullptr) touch(expr, expr, Which::all);
        }
        if (read_part(expr) || read_shifted(expr, asked) || read_comparison(expr) || read_command(expr, asked)) return;
        for (const Expr& operand : expr.operands) read(operand, anything);
    }

    bool read_part(const Expr& expr) {
        if ((expr.op != Expr::Op::member && expr.op != Expr::Op::index) || custom(expr.operands[0]) == nullptr)
            return false;
        custom(expr.operands[0])->by_field = true;
        if (expr.op == Expr::Op::member) {
            touch(expr.operands[0], expr.operands[0], Which::fixed, expr.value);
        } else {
            touch(expr.operands[0], expr.operands[1], Which::by_value);
            read(expr.operands[1], anything);
        }
        return true;
    }

    // What is asked of `n - 1` is asked of n, a little further along.
    bool read_shifted(const Expr& expr, Asked asked) {
        if (expr.op != Expr::Op::chain || expr.operators.size() != 1 || expr.operators[0] > Operator::subtract)
            return false;
        const Guess by = guess(expr.operands[1]);
        if (!by.numbers_known() || by.known.size() != 1) return false;
        asked.lowest -= std::abs(by.known.begin()->number());
        asked.highest += std::abs(by.known.begin()->number());
        read(expr.operands[0], asked);
        read(expr.operands[1], anything);
        return true;
    }

    bool read_comparison(const Expr& expr) {
        if (expr.op != Expr::Op::chain || expr.operators.size() != 1) return false;
        const Operator op = expr.operators[0];
        const Expr& left = expr.operands[0];
        const Expr& right = expr.operands[1];
        Asked of_left;
        Asked of_right = anything;
        if (op >= Operator::equal && op <= Operator::at_least) {
            of_left.compare_with(guess(right));
            of_right = {};
            of_right.compare_with(guess(left));
        } else if (op == Operator::in || op == Operator::not_in) {
            of_left.compare_with(guess(right).entries());
            if (Uses* whole = custom(right)) {
                whole->searched = true;
                touch(right, left, Which::sought);
                read(left, of_left);
                return true;
            }
        } else if (const Guess by = guess(right); op == Operator::remainder && by.numbers_known()) {
            for (const Value& period : by.known)
                of_left.merge(period.is_whole() && period.whole() > 0 && period.whole() <= 1000
                                  ? Asked{.period = period.whole()}
                                  : anything);
        } else {
            return false;
        }
        read(left, of_left);
        read(right, of_right);
        return true;
    }

    bool read_command(const Expr& call, const Asked& asked) {
        const std::string_view name = guesses_.command(call);
        if (name == "min" || name == "max") {
            for (std::size_t i = 0; i < 2; ++i) {
                Asked capped{.capped_above = name == "min", .capped_below = name == "max"};
                capped.compare_with(guess(call.operands[1 - i]));
                read(call.operands[i], capped);
            }
            return true;
        }
        if (name != "len" && name != "append" && name != "remove") return false;
        Uses* list = custom(call.operands[0]);
        if (list == nullptr) {
            for (const Fact fact : name == "len" ? std::vector<Fact>() : guesses_.targets(in_, call.operands[0]).facts)
                uses[fact].unsplit = true;
            return false;
        }
        touch(call.operands[0], call.operands.back(), Which::length);
        if (name == "len") {
            list->measured = true;
            list->length.merge(asked);
            return true;
        }
        (name == "append" ? list->added_to : list->taken_from) = true;
        if (name == "append") list->added.merge(guess(call.operands[1]));
        touch(call.operands[0], call.operands[1], Which::by_value);
        read(call.operands[1], anything);
        return true;
    }

    const Slice& slice_;
    const Guesses& guesses_;
    RoutineId in_ = RoutineId::none;
};

bool can_change(const Slice& slice, Fact fact) {
    const Object& object = slice.content[fact.object];
    if (slice.is_written(fact) || std::ranges::count(object.visit_keys, fact.key) > 0) return true;
    if (is_custom(fact.key)) return false;
    if (object.kind == Kind::character && (fact.key == Key::position || fact.key == Key::room))
        return roams(slice.guesses, fact.object);
    return fact.key == Key::player || fact.key == Key::stacks || property(fact.key).access == Access::tracked;
}

// Gives the fields of a list or record that keeps its shape, or nothing.
List fields_of(const Uses& use, const Value& now, const Value& standard) {
    if (use.unsplit || use.added_to || use.taken_from || now.type() != standard.type()) return {};
    List fields;
    if (now.is(Value::Type::list) && now.list().size() == standard.list().size()) {
        for (std::size_t i = 0; i < now.list().size(); ++i) fields.emplace_back(i);
    }
    if (!now.is(Value::Type::record) || now.record().size() != standard.record().size()) return fields;
    for (const auto& field : now.record()) fields.emplace_back(field.first);
    const auto is_field = [&](const Value& name) { return std::ranges::count(fields, name) > 0; };
    return use.fields_set.loose == 0 && std::ranges::all_of(use.fields_set.known, is_field) ? fields : List{};
}

bool add_parts(Layout& layout, Fact fact, const Uses& use, const Value& now, const Value& standard) {
    using Form = Cell::Form;
    const bool counts_entries = use.searched || use.taken_from;
    const bool is_bag = now.is(Value::Type::list) && !use.unsplit && !use.by_field && !use.read_whole &&
                        (counts_entries ? use.added.loose == 0 : use.measured);
    const List fields = is_bag ? List{} : fields_of(use, now, standard);
    if (!is_bag && fields.empty()) return false;
    for (const Value& field : fields) layout.cells.push_back({Form::field, fact, field});
    if (is_bag && counts_entries) {
        Values entries = use.added.known;
        entries.insert(now.list().begin(), now.list().end());
        entries.insert(standard.list().begin(), standard.list().end());
        for (const Value& entry : entries)
            layout.cells.push_back({Form::entry, fact, entry, {use.taken_from ? 0.0 : 1.0}});
    }
    if (is_bag && use.measured)
        layout.cells.push_back({Form::length, fact, {}, use.length.clamp(true, use.taken_from, true)});
    for (auto [expr, touch] : use.touches) {
        // A search of a list with fields looks at every one.
        if (!is_bag && touch.which == Touch::Which::sought && now.is(Value::Type::list))
            touch.which = Touch::Which::all;
        layout.touches.emplace(expr, std::move(touch));
    }
    return true;
}

}  // namespace

Layout lay_out(const Slice& slice, const State& start) {
    using Form = Cell::Form;
    const Content& content = slice.content;
    Survey survey(slice);
    Layout layout{{{Form::menu}}};
    for (const Fact fact : slice.facts) {
        if (!can_change(slice, fact)) continue;
        const Uses& use = survey.uses[fact];
        const Value& now = World{content, start}.get(fact.object, fact.key);
        const Value& standard = content.standard(fact.object, fact.key);
        if (is_custom(fact.key) && add_parts(layout, fact, use, now, standard)) continue;
        Cell cell{Form::whole, fact};
        if (fact.key == Key::stacks) cell.form = Form::stacks;
        if (fact.key == Key::position && content[fact.object].kind == Kind::character &&
            roams(slice.guesses, fact.object))
            cell.form = Form::spot;
        const bool counted = !is_custom(fact.key) && property(fact.key).access == Access::tracked;
        if (now.is(Value::Type::number) && (is_custom(fact.key) || counted))
            cell.clamp = use.value.clamp(use.grows || counted, use.shrinks,
                                         use.whole_numbers && now.is_whole() && standard.is_whole());
        layout.cells.push_back(std::move(cell));
    }
    constexpr std::size_t most_cells = 4000;  // the sets of states recurse once for each
    if (layout.cells.size() > most_cells) throw Stuck{"more than 4,000 values can affect a win"};
    return layout;
}

}  // namespace dogear::solver
