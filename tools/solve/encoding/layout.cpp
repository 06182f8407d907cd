// Chooses the variables for each property in the slice, from how the scripts use it (see uses.hpp).
//
// Most properties are one variable. But a list of ten flags would then have 1,024 values, so a list or record is split
// where its uses allow: into one variable for each field if its shape never changes, or, if its order is never read,
// into one for each entry that it may hold and one for its length. A number that only grows or only shrinks is given a
// Clamp, so that it has few values, and a text or list that is only built up and compared is given a SequenceClamp.
#include "solve/encoding/uses.hpp"

namespace dogear::solver {
namespace {

bool can_change(const Slice& slice, PropertyRef ref) {
    const Object& object = slice.content[ref.object];
    if (slice.is_written(ref) || std::ranges::count(object.visit_keys, ref.key) > 0) return true;
    if (is_custom(ref.key)) return false;
    if (object.kind == Kind::character && (ref.key == Key::position || ref.key == Key::room))
        return is_in_party(slice.flow, ref.object);
    return ref.key == Key::player || ref.key == Key::stacks || property(ref.key).access == Access::tracked;
}

// The indices or field names of a list or record that keeps its shape, or none if it may not.
List fields_of(const Uses& use, const Value& now, const Value& by_default) {
    if (use.unsplit || use.added_to || use.taken_from || now.type() != by_default.type()) return {};
    List fields;
    if (now.is(Value::Type::list) && now.list().size() == by_default.list().size()) {
        for (std::size_t i = 0; i < now.list().size(); ++i) fields.emplace_back(i);
    }
    if (!now.is(Value::Type::record) || now.record().size() != by_default.record().size()) return fields;
    for (const auto& field : now.record()) fields.emplace_back(field.first);
    const auto is_field = [&](const Value& name) { return std::ranges::count(fields, name) > 0; };
    return use.fields_set.loose == 0 && std::ranges::all_of(use.fields_set.known, is_field) ? fields : List{};
}

// Splits a list or record into several variables, if its uses allow. A bag is a list whose order is never read.
bool add_parts(Layout& layout, PropertyRef ref, const Uses& use, const Value& now, const Value& by_default) {
    using Form = Variable::Form;
    const bool counts_entries = use.searched || use.taken_from;
    const bool is_bag = now.is(Value::Type::list) && !use.unsplit && !use.by_field && !use.read_whole &&
                        (counts_entries ? use.added.loose == 0 : use.measured);
    const List fields = is_bag ? List{} : fields_of(use, now, by_default);
    if (!is_bag && fields.empty()) return false;
    for (const Value& field : fields) {
        const bool by_name = field.is(Value::Type::text) && !use.indexed && !use.read_whole;
        const auto uses = by_name ? use.fields.find(field.text()) : use.fields.end();
        layout.vars.push_back({Form::field, ref, field,
                               uses != use.fields.end()
                                   ? uses->second.clamp(*now.find(field.text()), *by_default.find(field.text()))
                                   : Clamp{}});
    }
    if (is_bag && counts_entries) {
        Values entries = use.added.known;
        for (const Value& entry : now.list()) entries.insert(entry);
        for (const Value& entry : by_default.list()) entries.insert(entry);
        for (const Value& entry : entries)
            layout.vars.push_back({Form::entry, ref, entry, {use.taken_from ? 0.0 : 1.0}});
    }
    if (is_bag && use.measured)
        layout.vars.push_back({Form::length, ref, {}, use.length.clamp(true, use.taken_from, true)});
    for (auto [expr, part_use] : use.part_uses) {
        // A search of a list with fields looks at every one.
        if (!is_bag && part_use.which == PartUse::Which::sought && now.is(Value::Type::list))
            part_use.which = PartUse::Which::all;
        layout.part_uses.emplace(expr, std::move(part_use));
    }
    return true;
}

std::optional<SequenceClamp> sequence_clamp(const Uses& use, const Value& by_default) {
    const bool is_text = by_default.is(Value::Type::text);
    if ((!is_text && !by_default.is(Value::Type::list)) || use.value.exact_sequence || use.value.held ||
        use.value.normalised || use.by_field || use.searched || use.taken_from)
        return std::nullopt;
    const Clamp length = use.length.clamp(true, false, true);
    const bool is_bounded = length.direction != 0 && length.period == 1 && length.bound < limit::list_length;
    return SequenceClamp::make(is_text, use.value.sequences, use.cut,
                               is_bounded ? static_cast<std::size_t>(length.bound) + 1 : SIZE_MAX);
}

// Each text that the answer is compared with, the forms of it that only some of the comparisons accept, and wrong ones.
List answers_for(const Content& content, const Observed& observed) {
    const std::optional<SequenceClamp> clamp = SequenceClamp::make(true, observed.sequences, false, 1);
    if (observed.exact_sequence || !clamp) return {};
    Values answers{"", clamp->wrong_text()};
    for (const Value& right : observed.sequences) {
        if (!right.is(Value::Type::text)) continue;
        List forms{right};
        if (observed.normalised) forms.emplace_back(right.text() + " ");
        for (const Command& command : observed.normalised ? content.commands : Commands()) {
            for (const Value& form : normalises_text(command) ? forms : List())
                answers.insert(computed_result(content, command, {form}));
        }
        for (const Value& form : forms) answers.insert(form);
    }
    return {answers.begin(), answers.end()};
}

}  // namespace

Layout choose_layout(const Slice& slice, const State& start) {
    using Form = Variable::Form;
    const Content& content = slice.content;
    auto [uses, prompts] = analyse_uses(slice);
    Layout layout{{{Form::menu}}};
    layout.vars.resize(Variables::of_process(slice.processes.size()), {Form::process});
    for (const auto& [prompt, observed] : prompts) layout.answers[prompt] = answers_for(content, observed);
    for (const PropertyRef ref : slice.properties) {
        if (!can_change(slice, ref)) continue;
        const Uses& use = uses[ref];
        const Value& now = World{content, start}.get(ref.object, ref.key);
        const Value& by_default = content.default_value(ref.object, ref.key);
        if (is_custom(ref.key) && add_parts(layout, ref, use, now, by_default)) continue;
        Variable var{Form::whole, ref};
        if (ref.key == Key::stacks) var.form = Form::stacks;
        if (is_party_position(slice.flow, ref)) var.form = Form::location;
        const bool counted = !is_custom(ref.key) && property(ref.key).access == Access::tracked;
        if (is_custom(ref.key) || counted) var.clamp = use.clamp(now, by_default, counted);
        if (is_custom(ref.key) && var.clamp.direction == 0 && now.is_whole() && by_default.is_whole())
            var.last_resort = use.saturating_clamp();
        // Heroes hand over all that they hold.
        if (ref.key == Key::stacks && slice.flow.heroes().size() == 1) var.last_resort = use.saturating_clamp();
        if (is_custom(ref.key) && slice.flow.of(ref).loose != 0) var.sequence = sequence_clamp(use, by_default);
        layout.vars.push_back(std::move(var));
    }
    constexpr std::size_t most_vars = 4000;  // operations on the diagrams recurse once for each
    if (layout.vars.size() > most_vars) throw NoProof{"more than 4,000 values can affect a win"};
    return layout;
}

}  // namespace dogear::solver
