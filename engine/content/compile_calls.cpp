#include <algorithm>

#include "base/text.hpp"
#include "content/compiler.hpp"

namespace dogear {
namespace {

RoutineId function_of(const Content& content, ObjectId owner, const std::string& name) {
    return content.routine_named(function_name(content, owner, name));
}

}  // namespace

std::string function_name(const Content& content, ObjectId owner, std::string_view name) {
    return owner == ObjectId::game ? fmt::format("func {}", name)
                                   : fmt::format("func {}.{}", content.path(owner), name);
}

Expr Compiler::call(const syntax::Expression& written) {
    const syntax::Word& name = written.words.back();
    const Where where = scope_.where(name.offset);
    if (written.words.size() > 1) {
        const Expr owner = path(std::span(written.words).first(written.words.size() - 1), Wanted::object(kinds::all));
        const RoutineId id =
            owner.op == Expr::Op::constant ? function_of(content_, owner.value.object(), name.text) : RoutineId::none;
        if (id == RoutineId::none) refuse(where, "that object's script has no function named '{}'", name.text);
        return call_routine(written, id, Expr::Op::routine);
    }
    for (const ObjectId owner : {routine_.owner, ObjectId::game}) {
        const RoutineId id = function_of(content_, owner, name.text);
        if (id != RoutineId::none) return call_routine(written, id, Expr::Op::routine);
    }
    if (name.text == "original") {
        if (routine_.original == RoutineId::none)
            refuse(where, "there is no original() here: this replaces nothing in the game or an earlier mod");
        return call_routine(written, routine_.original, Expr::Op::original);
    }
    std::vector<std::string_view> known;
    for (const Command& command : content_.commands) {
        if (command.standing == Command::Standing::inner) continue;
        if (command.name == name.text) return call_command(written, command);
        known.push_back(command.name);
    }
    for (const Routine& other : content_.routines) {
        if (other.form == syntax::Definition::Form::function &&
            (other.owner == routine_.owner || other.owner == ObjectId::game)) {
            known.push_back(std::string_view(other.name).substr(other.name.find_last_of(" .") + 1));
        }
    }
    refuse(where, "no function or command named '{}'{}", name.text, did_you_mean(name.text, known));
}

Expr Compiler::call_routine(const syntax::Expression& written, RoutineId id, Expr::Op op) {
    Expr expr;
    expr.op = op;
    expr.offset = written.offset;
    expr.index = static_cast<std::uint32_t>(id);
    for (const syntax::Expression& argument : written.parts) expr.operands.push_back(expression(argument));
    const std::size_t wanted = content_[id].parameters;
    if (op == Expr::Op::original && written.parts.empty() && wanted == routine_.parameters) {
        // With no arguments, it is given the ones that this routine was.
        for (std::uint32_t slot = 0; slot < wanted; ++slot) {
            Expr& argument = expr.operands.emplace_back();
            argument.op = Expr::Op::local;
            argument.index = slot;
        }
    }
    if (expr.operands.size() != wanted) {
        refuse(scope_.where(written.offset), "{}() takes {} argument{}, but is given {}", written.words.back().text,
               wanted, wanted == 1 ? "" : "s", expr.operands.size());
    }
    return expr;
}

Expr Compiler::call_command(const syntax::Expression& written, const Command& command) {
    const auto& parameters = command.parameters;
    const std::size_t given = written.parts.size();
    if (given > parameters.size() || (given < parameters.size() && !parameters[given].optional)) {
        refuse(scope_.where(written.offset), "too {} arguments: it is {}", given > parameters.size() ? "many" : "few",
               signature(command));
    }
    Expr expr;
    expr.op = Expr::Op::command;
    expr.offset = written.offset;
    expr.index = static_cast<std::uint32_t>(&command - content_.commands.data());
    for (std::size_t i = 0; i < given; ++i) {
        const Parameter& parameter = parameters[i];
        const syntax::Expression& argument = written.parts[i];
        if (parameter.changed) {
            expr.operands.push_back(place(argument));
        } else if (parameter.type.form == Type::Form::marker) {
            expr.operands.push_back(marker(argument, expr.operands.back()));
        } else {
            expr.operands.push_back(expression(argument, Wanted::for_type(parameter.type)));
        }
        expect_type(parameter.type, expr.operands.back(), fmt::format("{}'s {}", command.name, parameter.name));
    }
    return expr;
}

// A bare name is a marker of the room given before it, not of this file's room.
Expr Compiler::marker(const syntax::Expression& written, const Expr& room) {
    const bool bare =
        written.form == syntax::Expression::Form::path && written.words.size() == 1 && !local(written.words[0]);
    if (!bare) return expression(written, Wanted::for_type(type::marker));
    const std::string& name = written.words[0].text;
    const bool known_room = room.op == Expr::Op::constant && room.kinds == kinds::room;
    Expr found;
    found.offset = written.offset;
    std::vector<std::string_view> known;
    for (const ObjectId candidate : known_room ? std::vector{room.value.object()} : content_.all(Kind::room)) {
        const ObjectId id = content_.child(candidate, Kind::marker, name);
        if (id != ObjectId::none) {
            found.value = known_room ? Value(id) : Value(name);
            return found;
        }
        for (const ObjectId child : content_[candidate].children) {
            if (content_[child].kind == Kind::marker) known.emplace_back(content_[child].id);
        }
    }
    if (content_.custom_key(name) != Key::none) return expression(written, Wanted::plain_value());
    refuse(scope_.where(written.offset), "no marker named '{}' in {}{}", name,
           known_room ? content_.path(room.value.object()) : "any room", did_you_mean(name, known));
}

}  // namespace dogear
