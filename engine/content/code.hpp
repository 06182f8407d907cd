// Compiled scripts. Expressions are trees with their names resolved. Statements are a flat list of instructions with
// jumps, so that the position of a running script is one number.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "content/properties.hpp"
#include "script/syntax.hpp"

namespace dogear {

enum class RoutineId : std::uint32_t { none = UINT32_MAX };

struct Expr {
    enum class Op : std::uint8_t {
        constant,  // value; a list that holds text keeps its entries as operands too, for their offsets
        local,     // the frame's value at index
        property,  // of object, by key
        member,    // the property, child or field of operands[0] that `value` names; `index` is that name's offset
        index,     // operands[0][operands[1]]
        list,
        record,  // value lists the fields' names
        text,    // value lists the pieces around the operands
        negative,
        not_,
        chain,     // operands with operators between
        routine,   // a call of the routine at index
        original,  // the same, to the routine that a mod replaced
        command,   // a call of the command at index
    };
    Op op = Op::constant;
    Kinds kinds = 0;  // the kinds of object that it can give, where that is known
    std::uint32_t offset = 0;
    std::uint32_t index = 0;
    ObjectId object = ObjectId::none;
    Key key = Key::none;     // for a member: the built-in property of its name, if any
    Key custom = Key::none;  // for a member: the custom property of its name, if any
    Value value;
    std::vector<Expr> operands;
    std::vector<Operator> operators;

    bool is_call() const { return op == Op::routine || op == Op::original || op == Op::command; }
};

// A spoken line or a dialog option's text. The wording keeps each {expression}, for translators: see wording.hpp.
struct Speech {
    Value wording;
    std::vector<Expr> values;
    Value voice;
    std::uint32_t offset = 0;
    Value emotion{};  // for this line alone, or none
    std::uint32_t emotion_offset = 0;
};

struct Instruction {
    enum class Op : std::uint8_t {
        say,     // value is the speaker
        assign,  // target (assignment) value
        call,    // value, with the result going to any target
        spawn,   // value; inside `together`, `slot` is 1 more than the local that holds the block's number
        branch,  // go to jump unless value is true
        jump,
        each,       // put the next entry of the list in local `slot` into target, or go to jump
        cutscene,   // a cutscene begins
        block_end,  // does nothing; ends a block, so that a run of speech never spans two
        return_,    // value
    };
    Op op = Op::block_end;
    Operator assignment = Operator::set;
    bool in_cutscene = false;
    std::uint32_t offset = 0;
    std::uint32_t jump = 0;
    std::uint32_t slot = 0;
    std::uint32_t logic = 0;  // how many instructions before it are not speech: the position that a save holds
    std::shared_ptr<Expr> target;
    Expr value;
    std::shared_ptr<Speech> speech;
};

// A handler, function or dialog option, or an expression in a screen's file.
struct Routine {
    std::string name;  // as saves hold it: "on click rooms.hall.props.vase", "func solve"
    syntax::Definition::Form form = syntax::Definition::Form::handler;
    ObjectId owner = ObjectId::game;  // the object whose script defines it
    std::shared_ptr<const Source> source;
    std::uint32_t offset = 0;
    std::size_t layer = 0;  // 0 for the game, then each mod
    RoutineId original = RoutineId::none;
    std::uint64_t fingerprint = 0;

    std::size_t parameters = 0;
    std::vector<std::string> locals;  // parameters first
    std::vector<Instruction> code;
    bool waits = false;
    bool nowalk = false;
    bool mirrors_original = false;  // it replaces a handler for the same two items in the other order

    Speech offer;  // an option's text on the menu, or a control's
    std::shared_ptr<Expr> condition;
    bool once = false;
    std::uint32_t body_start = 0;  // the first instruction after the player has said that text

    SourceLocation where(std::uint32_t at) const { return {source.get(), at}; }
};

// Calls visit(expr) for an expression and everything inside it.
template <class Visit>
void for_each_expr(const Expr& expr, Visit&& visit) {
    visit(expr);
    for (const Expr& operand : expr.operands) for_each_expr(operand, visit);
}

template <class Visit>
void for_each_expr(const Instruction& instruction, Visit&& visit) {
    if (instruction.target) for_each_expr(*instruction.target, visit);
    for_each_expr(instruction.value, visit);
    if (!instruction.speech) return;
    for (const Expr& value : instruction.speech->values) for_each_expr(value, visit);
}

}  // namespace dogear
