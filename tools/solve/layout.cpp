// Chooses the cells for each property that matters, from how the needed clauses use it.
#include "solve/uses.hpp"

namespace dogear::solver {
namespace {

bool can_change(const Slice& slice, PropertyRef fact) {
    const Object& object = slice.content[fact.object];
    if (slice.is_written(fact) || std::ranges::count(object.visit_keys, fact.key) > 0) return true;
    if (is_custom(fact.key)) return false;
    if (object.kind == Kind::character && (fact.key == Key::position || fact.key == Key::room))
        return roams(slice.flow, fact.object);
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

bool add_parts(Layout& layout, PropertyRef fact, const Uses& use, const Value& now, const Value& standard) {
    using Form = Cell::Form;
    const bool counts_entries = use.searched || use.taken_from;
    const bool is_bag = now.is(Value::Type::list) && !use.unsplit && !use.by_field && !use.read_whole &&
                        (counts_entries ? use.added.loose == 0 : use.measured);
    const List fields = is_bag ? List{} : fields_of(use, now, standard);
    if (!is_bag && fields.empty()) return false;
    for (const Value& field : fields) {
        const bool by_name = field.is(Value::Type::text) && !use.indexed && !use.read_whole;
        const auto uses = by_name ? use.fields.find(field.text()) : use.fields.end();
        layout.cells.push_back({Form::field, fact, field,
                                uses != use.fields.end()
                                    ? uses->second.clamp(*now.find(field.text()), *standard.find(field.text()))
                                    : Clamp{}});
    }
    if (is_bag && counts_entries) {
        Values entries = use.added.known;
        for (const Value& entry : now.list()) entries.insert(entry);
        for (const Value& entry : standard.list()) entries.insert(entry);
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
    std::map<PropertyRef, Uses> uses = survey_uses(slice);
    Layout layout{{{Form::menu}}};
    for (const PropertyRef fact : slice.facts) {
        if (!can_change(slice, fact)) continue;
        const Uses& use = uses[fact];
        const Value& now = World{content, start}.get(fact.object, fact.key);
        const Value& standard = content.standard(fact.object, fact.key);
        if (is_custom(fact.key) && add_parts(layout, fact, use, now, standard)) continue;
        Cell cell{Form::whole, fact};
        if (fact.key == Key::stacks) cell.form = Form::stacks;
        if (fact.key == Key::position && content[fact.object].kind == Kind::character && roams(slice.flow, fact.object))
            cell.form = Form::spot;
        const bool counted = !is_custom(fact.key) && property(fact.key).access == Access::tracked;
        if (is_custom(fact.key) || counted) cell.clamp = use.clamp(now, standard, counted);
        layout.cells.push_back(std::move(cell));
    }
    constexpr std::size_t most_cells = 4000;  // the sets of states recurse once for each
    if (layout.cells.size() > most_cells) throw Stuck{"more than 4,000 values can affect a win"};
    return layout;
}

}  // namespace dogear::solver
