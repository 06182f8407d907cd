#include "solve/execution/screen_input.hpp"

#include <algorithm>
#include <cmath>

#include "sim/screens/screen_inputs.hpp"
#include "solve/slicing/screen_structure.hpp"

namespace dogear::solver {
namespace {

// It finds controls as screen_response does. ActionRun gives up if `step` refuses what this has allowed.
class ScreenInputMaker {
public:
    ScreenInputMaker(const Model& model, AccessRecorder& recorder, const World& world, SimContext& context,
                     const Action& action)
        : model_(model),
          content_(model.content),
          recorder_(recorder),
          world_(world),
          reader_(world, context),
          entries_(action.entries) {}

    std::optional<Input> operator()(const input::Click& click) {
        const std::optional<PlacedControl> placed = find(click.control.id);
        if (!placed || (click.item != ObjectId::none && !out_of_reach(world_, click.item).empty())) return std::nullopt;
        if (click.item == ObjectId::none) read(*placed, Attr::binds);
        return input::Click{placed->ref, click.item};
    }

    std::optional<Input> operator()(const input::Drop& drop) {
        const std::optional<PlacedControl> dragged = find(drop.dragged.id);
        const std::optional<PlacedControl> onto = dragged ? find(drop.onto.id) : std::nullopt;
        if (!onto || dragged->ref == onto->ref || !read(*dragged, Attr::draggable, false).truth()) return std::nullopt;
        return input::Drop{dragged->ref, onto->ref};
    }

    std::optional<Input> operator()(const input::Fill& fill) {
        const std::optional<PlacedControl> placed = find(fill.control.id);
        if (!placed) return std::nullopt;
        const bool is_field = content_.control(fill.control.id).type == ControlType::field;
        const Value value = is_field ? text_for(*placed) : number_for(*placed);
        return value.is_none() ? std::nullopt : std::optional<Input>(input::Fill{placed->ref, value});
    }

    std::optional<Input> operator()(const auto& /*not_for_a_control*/) { return std::nullopt; }

private:
    // An expression that is outside the slice is not run.
    Value read(const PlacedControl& placed, Attr attr, const Value& otherwise = {}) {
        const Attribute* attribute = content_.control(placed.ref.id).find(attr);
        if (attribute == nullptr) return otherwise;
        if (attribute->routine == RoutineId::none) return attribute->constant;
        return model_.slice.needs(attribute->routine, 0) ? recorder_.read_attribute(reader_, *attribute, placed.locals)
                                                         : otherwise;
    }

    std::size_t choose(double count, ObjectId control) { return recorder_.choose(count, content_[control].where); }

    std::optional<PlacedControl> find(ObjectId id) {
        std::optional<PlacedControl> placed = place(id);
        return placed && placed->enabled ? placed : std::nullopt;
    }

    std::optional<PlacedControl> place(ObjectId id) {
        const Control& control = content_.control(id);
        std::optional<PlacedControl> placed =
            control.type == ControlType::screen ? holder_of(id) : place(control.parent);
        if (!placed) return std::nullopt;
        placed->ref.id = id;
        if (!read(*placed, Attr::when, true).truth() || (control.type == ControlType::list && !enter_list(*placed)))
            return std::nullopt;
        for (const RoutineId let : control.lets) {
            const Attribute of_any_type{.attr = Attr::binds, .routine = let};
            placed->locals.push_back(
                model_.slice.needs(let, 0) ? recorder_.read_attribute(reader_, of_any_type, placed->locals) : Value());
        }
        placed->enabled = placed->enabled && read(*placed, Attr::enabled, true).truth();
        return placed;
    }

    std::optional<PlacedControl> holder_of(ObjectId screen) {
        const std::vector<ObjectId> called = called_screens(world_);
        if (called.empty() ? world_.get(screen, Key::shown).truth() : called.back() == screen) return PlacedControl{};
        for (const ObjectId includer : includers_of(content_, screen)) {
            if (const std::optional<PlacedControl> holder = place(includer))
                return PlacedControl{.enabled = holder->enabled};
        }
        return std::nullopt;
    }

    bool enter_list(PlacedControl& placed) {
        const EntryChoice& choice = entries_.front();
        entries_ = entries_.subspan(1);
        const Value whole = read(placed, Attr::each, List());
        const List& entries = whole.list();
        auto index = static_cast<std::size_t>(choice.by == EntryChoice::By::value
                                                  ? std::ranges::find(entries, choice.which) - entries.begin()
                                                  : choice.which.whole());
        if (choice.by == EntryChoice::By::any_from && index < entries.size())
            index += choose(static_cast<double>(entries.size() - index), placed.ref.id);
        if (model_.slice.reads_one_entry(attribute_routine(content_, placed.ref.id, Attr::each)))
            record_entry(*listed_property(content_, placed.ref.id), choice, index);
        if (index >= entries.size()) return false;
        placed.ref.entries.push_back(index);
        placed.locals.insert(placed.locals.end(), {entries[index], index});
        return true;
    }

    // Of a list that is split into several variables, records only those that decide this one entry.
    void record_entry(const Expr& listed, const EntryChoice& choice, std::size_t index) {
        if (listed.key == Key::inventory) {
            if (world_.player() != ObjectId::none) world_.quantity(choice.which.object(), world_.player());
            return;
        }
        for (const VarId id : model_.vars.of({listed.object, listed.key})) {
            const Variable& var = model_.vars[id];
            const bool by_value = choice.by == EntryChoice::By::value;
            if (var.form == Variable::Form::field   ? by_value || var.part == Value(index)
                : var.form == Variable::Form::entry ? var.part == choice.which
                                                    : var.form != Variable::Form::length)
                recorder_.record_read(id);
        }
    }

    Value number_for(const PlacedControl& slider) {
        const SliderRange usual;
        const SliderRange range{read(slider, Attr::min, usual.min).number(),
                                read(slider, Attr::max, usual.max).number(),
                                read(slider, Attr::step, usual.step).number()};
        const double stops = model_.slice.entered_value_matters(slider.ref.id)
                                 ? std::max(0.0, std::ceil((range.max - range.min) / range.step)) + 1
                                 : 1;
        const double value = range.nearest(range.min + static_cast<double>(choose(stops, slider.ref.id)) * range.step);
        return range.nearest(value) == value ? Value(value) : Value();
    }

    // Where scripts only compare the text with constants and measure it, one text of each class stands for all.
    Value text_for(const PlacedControl& field) {
        const auto most = static_cast<std::size_t>(read(field, Attr::max_length, usual_field_length).whole());
        read(field, Attr::binds);
        if (!model_.slice.typed_text_matters(field.ref.id)) return "";
        const Attribute& binds = *content_.control(field.ref.id).find(Attr::binds);
        const Expr& bound = content_[binds.routine].code[0].value;
        const auto id = bound.op == Expr::Op::property
                            ? model_.vars.part_of({bound.object, bound.key}, Variable::Form::whole)
                            : std::nullopt;
        const std::optional<SequenceClamp> no_clamp;
        const std::optional<SequenceClamp>& clamp = id ? model_.vars[*id].sequence : no_clamp;
        if (clamp && clamp->is_text && !clamp->is_cut) {
            // A field takes a longer text than usual while it holds one.
            if (most >= clamp->longest || world_.get(bound.object, bound.key).characters() <= most) {
                const List texts = clamp->texts_up_to(most);
                return texts[choose(static_cast<double>(texts.size()), field.ref.id)];
            }
        }
        recorder_.give_up("typed text may decide a win; compare it only with constants", binds.where);
        return {};
    }

    const Model& model_;
    const Content& content_;
    AccessRecorder& recorder_;
    World world_;
    ScreenReader reader_;
    std::span<const EntryChoice> entries_;  // those not yet used
};

}  // namespace

bool is_screen_input(const Input& input) {
    return std::holds_alternative<input::Click>(input) || std::holds_alternative<input::Drop>(input) ||
           std::holds_alternative<input::Fill>(input) || std::holds_alternative<input::KeyPress>(input);
}

std::optional<Input> screen_input(const Model& model, AccessRecorder& recorder, const World& world, SimContext& context,
                                  const Action& action) {
    if (const auto* press = std::get_if<input::KeyPress>(&action.input))
        return key_handler(world, press->key) != RoutineId::none ? std::optional(action.input) : std::nullopt;
    try {
        return std::visit(ScreenInputMaker(model, recorder, world, context, action), action.input);
    } catch (const LocatedError&) {
        return std::nullopt;  // `step` refuses an input if an expression fails while it is judged
    }
}

}  // namespace dogear::solver
