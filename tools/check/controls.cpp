// Warns of controls that do nothing, and of expressions in screens that try to do something.
#include <algorithm>

#include "check/call_graph.hpp"
#include "check/check_context.hpp"
#include "content/screens/built_in_files.hpp"

namespace dogear {
namespace {

// Whether the control, or one inside it, answers the pointer.
bool takes_input(const Content& content, ObjectId id) {
    const Control& control = content.control(id);
    return !content[id].handlers.empty() || among(control.type, control_types::bound | control_types::include) ||
           control.find(Attr::target) != nullptr || control.find(Attr::draggable) != nullptr ||
           std::ranges::any_of(control.children, [&](ObjectId child) { return takes_input(content, child); });
}

void check_controls_answer(CheckContext& context) {
    const Content& content = context.content;
    const std::vector<ObjectId> controls = objects_of(content, kinds::control);
    std::set<ObjectId> dropped;
    for (const ObjectId id : controls) {
        for (const Handler& handler : content[id].handlers) {
            if (handler.trigger == "drop") dropped.insert(handler.item);
        }
    }
    for (const ObjectId id : controls) {
        const Object& object = content[id];
        const Control& control = content.control(id);
        if (is_built_in(*object.where.source) || context.is_in_broken_file(object.id)) continue;
        if (control.type == ControlType::button && !takes_input(content, id) &&
            control.fixed(Attr::enabled) != Value(false))
            context.warn(object.where,
                         fmt::format("this button does nothing; its screen's script has no 'on click {}'", object.id));
        const Attribute* draggable = control.find(Attr::draggable);
        if (draggable != nullptr && draggable->constant != Value(false) && !dropped.contains(id) &&
            control.find(Attr::target) == nullptr) {
            context.warn(
                draggable->where,
                fmt::format("this can be dragged, but not dropped; its screen's script has no 'on drop {} on CONTROL'",
                            object.id));
        }
    }
}

void check_control_animations(CheckContext& context) {
    for (const auto& entry : context.content.controls) {
        const Attribute* picture = entry.second.find(Attr::picture);
        const Attribute* animation = entry.second.find(Attr::animation);
        if (picture != nullptr && animation != nullptr && picture->routine == RoutineId::none &&
            animation->routine == RoutineId::none)
            require_animation(context, {{picture->constant}}, animation->constant.text(), animation->where);
    }
}

// Whether a script that assigns this changes anything but its own locals.
bool is_in_store(const ValueFlow& flow, const Routine& routine, const Expr& place) {
    const auto id = static_cast<RoutineId>(&routine - flow.content.routines.data());
    return !flow.targets(id, place).properties.empty();
}

// Whether the call is made for what it does, and not only for what it gives.
bool command_acts(const ValueFlow& flow, Site call) {
    const Command& command = flow.command(call);
    if (command.variable_write() != nullptr) return is_in_store(flow, *call.routine, call.expr->operands[0]);
    return !command.result || !command.writes.empty() || command.effect != Command::Effect::none;
}

// An expression is run whenever its screen is drawn, on a copy of the state that is then thrown away.
void check_expressions_only_look(CheckContext& context) {
    const Content& content = context.content;
    const ValueFlow& flow = context.flow;
    CallGraph::Routines acting;
    CallGraph::Routines rolling;
    for (const Site& call : flow.calls()) {
        if (command_acts(flow, call)) acting.insert(call.routine);
        if (flow.command(call).uses.chance) rolling.insert(call.routine);
    }
    for (const Routine& routine : content.routines) {
        const auto acts = [&](const Instruction& one) {
            return one.op == Instruction::Op::spawn || (one.target && is_in_store(flow, routine, *one.target));
        };
        if (routine.form == syntax::Definition::Form::function && std::ranges::any_of(routine.code, acts))
            acting.insert(&routine);
    }
    const CallGraph graph(content);
    acting = graph.leading_to(std::move(acting));
    rolling = graph.leading_to(std::move(rolling));

    const auto check_call = [&](Site site) {
        if (!site.expr->is_call()) return;
        const Routine* callee = site.expr->op == Expr::Op::command ? nullptr : &content.routines[site.expr->index];
        if (callee != nullptr ? callee->waits : flow.command(site).must_stand_alone()) return;  // that is an error
        if (callee != nullptr ? acting.contains(callee) : command_acts(flow, site)) {
            context.warn(site.where(),
                         "this call has effects, which are lost: a screen's expressions run on a copy of the game, "
                         "whenever it is drawn; call it from a handler, such as 'on show'");
        } else if (callee != nullptr ? rolling.contains(callee) : flow.command(site).uses.chance) {
            context.warn(site.where(),
                         "this call rolls dice, so the screen can change whenever it is drawn; roll in a handler, "
                         "such as 'on show', and keep the result in 'state'");
        }
    };
    for (const Routine& routine : content.routines) {
        if (routine.form == syntax::Definition::Form::attribute && !is_built_in(*routine.source))
            for_each_site(routine, check_call);
    }
}

}  // namespace

void check_controls(CheckContext& context) {
    if (context.content.controls.empty()) return;
    check_controls_answer(context);
    check_control_animations(context);
    check_expressions_only_look(context);
}

}  // namespace dogear
