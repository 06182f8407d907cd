// `choose` gives a number, which a script often uses to look in the list that the answers came from. If an update
// changes that list between the two, the player picks one thing and gets another.
#include <set>

#include "base/text.hpp"
#include "sim/dialogs.hpp"
#include "sim/reconcile/reconcile.hpp"
#include "sim/reconcile/rules.hpp"

namespace dogear {
namespace {

// Whether this is a `choose` with an answer that is not written out in the script.
bool offers_data(const Content& content, const Expr& call) {
    return call.op == Expr::Op::command && content.commands[call.index].role == CommandRole::choose &&
           std::ranges::any_of(call.operands, [](const Expr& answer) { return answer.op != Expr::Op::constant; });
}

// A hash of the lists, records and texts that the action's routines name, or "" if none of them offers data.
std::string menu_data_hash(const World& world) {
    const Content& content = world.content;
    std::vector<const Routine*> routines;
    for (const Frame& frame : world.state.foreground.frames) {
        if (!frame.is_command()) routines.push_back(&frame.code(content));
    }
    if (routines.empty()) return "";
    for (const RoutineId id : world.state.action_routines) routines.push_back(&content[id]);
    const auto has_menu = [&](const Routine* routine) {
        return std::ranges::any_of(routine->code,
                                   [&](const Instruction& one) { return offers_data(content, one.value); });
    };
    if (std::ranges::none_of(routines, has_menu)) return "";

    std::set<std::pair<ObjectId, Key>> named;
    for (const Routine* routine : routines) {
        for (const Instruction& instruction : routine->code) {
            if (instruction.op == Instruction::Op::say) continue;  // speech may change freely
            for_each_expr(instruction, [&](const Expr& expr) {
                if (expr.op == Expr::Op::property && is_custom(expr.key) && expr.object != ObjectId::profile)
                    named.emplace(expr.object, expr.key);
            });
        }
    }
    std::uint64_t hash = 0;  // a sum, because an edit can put the properties in another order
    for (const auto& [id, key] : named) {
        const Value& value = world.get(id, key);
        if (value.type() >= Value::Type::text) hash += stable_hash(content.path(id, key) + content.json(value));
    }
    return fmt::format("{:016x}", hash);
}

// The `choose` that is waiting for the player, if its answers come from data.
const Expr* open_menu_call(const World& world) {
    const std::vector<Frame>& frames = world.state.foreground.frames;
    if (frames.size() < 2 || !runs(frames.back(), CommandRole::choose)) return nullptr;
    const Frame& caller = frames[frames.size() - 2];
    if (caller.is_command()) return nullptr;
    const Expr& call = caller.code(world.content).code[caller.at].value;
    return offers_data(world.content, call) ? &call : nullptr;
}

// What that call would offer if it were made now. None if that fails.
Value answers_now(const World& world, SimContext& context, const Expr& call) {
    Script caller = world.state.foreground;
    caller.frames.pop_back();
    try {
        return evaluate_in_dry_run(world, context, std::move(caller), call.operands);
    } catch (const std::runtime_error&) {  // an Error or a LocatedError
        return {};
    }
}

}  // namespace

void record_menu(const World& world, SimContext& context, Record& facts) {
    if (std::string hash = menu_data_hash(world); !hash.empty()) facts["menu_data"].value = std::move(hash);
    if (const Expr* call = open_menu_call(world)) facts["answers"].value = answers_now(world, context, *call);
}

bool menu_is_stale(const World& world, SimContext& context) {
    const Value& facts = world.state.save_context;
    const Value* hash = facts.is_none() ? nullptr : facts.find("menu_data");
    if (hash != nullptr && *hash != Value(menu_data_hash(world))) return true;
    const Expr* call = open_menu_call(world);
    if (call == nullptr) return false;
    // The answers on screen may have been random, so the saved result of the same dry run is the better comparison.
    const Value* recorded = facts.is_none() ? nullptr : facts.find("answers");
    List on_screen = world.state.foreground.frames.back().values;
    on_screen.resize(call->operands.size());
    return answers_now(world, context, *call) != (recorded != nullptr ? *recorded : Value(std::move(on_screen)));
}

}  // namespace dogear
