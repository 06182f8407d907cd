#include "saves/matching/effects.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace dogear {
namespace {

using EffectList = std::vector<std::string>;

// By names only, because numbers change from one version of a game to the next.
void spell_effect(std::string& out, const Content& content, const Expr& expr) {
    if (expr.op == Expr::Op::property) {
        out += content.path(expr.object, expr.key);
    } else if (expr.op == Expr::Op::command) {
        out += content.commands[expr.index].name;
    } else if (expr.is_call()) {
        out += content.routines[expr.index].name;
    } else {
        out += content.json(expr.value);
    }
    for (const Operator op : expr.operators) out += spelling(op);
    out += '(';
    for (const Expr& operand : expr.operands) spell_effect(out, content, operand);
    out += ')';
}

bool is_in_a_local(const Expr& place) {
    const bool is_part = place.op == Expr::Op::index;  // a member may be a property of an object that a local holds
    return is_part ? is_in_a_local(place.operands[0]) : place.op == Expr::Op::local;
}

// Rather than only what is seen and heard.
bool changes_the_game(const Command& command) {
    const auto is_incidental = [](Key key) { return has_trait(key, trait::incidental); };
    return command.effect != Command::Effect::none || std::ranges::any_of(command.writes, [&](const PropertyUse& use) {
               return use.keys.empty() || !std::ranges::all_of(use.keys, is_incidental);
           });
}

// Those of the instructions, and of every function that they lead to, each counted once.
EffectList effects_of(const Content& content, std::span<const Instruction> instructions) {
    EffectList effects;
    std::set<std::uint32_t> seen;
    std::vector<std::span<const Instruction>> waiting{instructions};
    const auto add = [&](const std::string& text) {
        effects.push_back(fmt::format("{:08x}", stable_hash(text) >> 32U));
    };
    const auto visit = [&](const Expr& expr) {
        if (expr.op != Expr::Op::command) {
            if (expr.is_call() && seen.insert(expr.index).second)
                waiting.emplace_back(content.routines[expr.index].code);
        } else if (changes_the_game(content.commands[expr.index])) {
            std::string text;
            spell_effect(text, content, expr);
            add(text);
        }
    };
    while (!waiting.empty()) {
        const std::span<const Instruction> code = waiting.back();
        waiting.pop_back();
        for (const Instruction& instruction : code) {
            for_each_expr(instruction, visit);
            if (!instruction.target || is_in_a_local(*instruction.target)) continue;
            std::string text(spelling(instruction.assignment));
            spell_effect(text, content, *instruction.target);
            spell_effect(text, content, instruction.value);
            add(text);
        }
    }
    std::ranges::sort(effects);
    return effects;
}

EffectList only_in(const EffectList& these, const EffectList& not_these) {
    EffectList left;
    std::ranges::set_difference(these, not_these, std::back_inserter(left));
    return left;
}

bool have_one_in_common(const EffectList& first, const EffectList& second) {
    return only_in(first, second).size() < first.size();
}

}  // namespace

void FrameEffects::add(const FrameEffects& other) {
    behind.insert(behind.end(), other.behind.begin(), other.behind.end());
    ahead.insert(ahead.end(), other.ahead.begin(), other.ahead.end());
    std::ranges::sort(behind);
    std::ranges::sort(ahead);
    repeats = repeats || other.repeats;
}

FrameEffects effects_around(const Content& content, const Routine& routine, std::uint32_t at) {
    const std::span<const Instruction> code = routine.code;
    FrameEffects effects{effects_of(content, code.first(at)), effects_of(content, code.subspan(at + 1))};
    for (std::size_t end = at + 1; end < code.size() && !effects.repeats; ++end) {
        const bool closes_loop = code[end].op == Instruction::Op::jump && code[end].jump <= at;
        effects.repeats = closes_loop && !effects_of(content, code.first(end).subspan(code[end].jump)).empty();
    }
    return effects;
}

bool an_effect_crossed(const FrameEffects& before, const FrameEffects& now) {
    return have_one_in_common(only_in(before.behind, now.behind), only_in(now.ahead, before.ahead)) ||
           have_one_in_common(only_in(before.ahead, now.ahead), only_in(now.behind, before.behind));
}

std::size_t effects_changed(const FrameEffects& before, const FrameEffects& now) {
    return only_in(before.behind, now.behind).size() + only_in(now.behind, before.behind).size() +
           only_in(before.ahead, now.ahead).size() + only_in(now.ahead, before.ahead).size();
}

}  // namespace dogear
