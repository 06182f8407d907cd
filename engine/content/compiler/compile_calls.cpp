// Compiles calls of functions and commands.
#include "base/text.hpp"
#include "content/compiler/compiler.hpp"
#include "content/screens/built_in_files.hpp"

namespace dogear {
namespace {

RoutineId function_of(const Content& content, ObjectId owner, std::string_view name) {
    return content.routine_named(function_name(content, owner, name));
}

std::vector<std::string_view> callable_names(const Content& content, ObjectId owner) {
    std::vector<std::string_view> known;
    for (const Command& command : content.commands) {
        if (command.visibility != Command::Visibility::inner) known.push_back(command.name);
    }
    for (const Routine& other : content.routines) {
        if (other.form == syntax::Definition::Form::function && (other.owner == owner || other.owner == ObjectId::game))
            known.push_back(std::string_view(other.name).substr(other.name.find_last_of(" .") + 1));
    }
    return known;
}

}  // namespace

std::string function_name(const Content& content, ObjectId owner, std::string_view name) {
    return owner == ObjectId::game ? fmt::format("func {}", name)
                                   : fmt::format("func {}.{}", content.path(owner), name);
}

Expr Compiler::call(const syntax::Node& written) {
    const auto words = written[0].words();
    const std::string_view name = words.back().written();
    const SourceLocation where = scope_.where(words.back().offset);
    if (words.size() > 1) {
        const Expr owner = path(words.first(words.size() - 1), Wanted::object(kinds::all));
        const RoutineId id =
            owner.op == Expr::Op::constant ? function_of(content_, owner.value.object(), name) : RoutineId::none;
        if (id == RoutineId::none) fail_at(where, "that object's script has no function named '{}'", name);
        return call_routine(written, id, Expr::Op::routine);
    }
    const auto is_the_command = [&](const Command& command) {
        return command.name == name && command.visibility != Command::Visibility::inner;
    };
    const bool command_comes_first =
        scope_.changes_built_in_screen() && std::ranges::any_of(content_.commands, is_the_command);
    for (const ObjectId owner : {routine_.owner, ObjectId::game}) {
        const bool out_of_sight = owner == ObjectId::game && (command_comes_first || is_built_in(scope_.source));
        const RoutineId id = out_of_sight ? RoutineId::none : function_of(content_, owner, name);
        if (id != RoutineId::none) return call_routine(written, id, Expr::Op::routine);
    }
    if (name == "original") {
        if (routine_.original == RoutineId::none)
            fail_at(where, "there is no original() here: this replaces nothing in the game or an earlier mod");
        return call_routine(written, routine_.original, Expr::Op::original);
    }
    for (const Command& command : content_.commands) {
        if (is_the_command(command)) return call_command(written, command);
    }
    fail_unknown_name(where, fmt::format("no function or command named '{}'", name), name,
                      callable_names(content_, routine_.owner));
}

Expr Compiler::call_routine(const syntax::Node& written, RoutineId id, Expr::Op op) {
    Expr expr{.op = op, .offset = written.offset, .index = static_cast<std::uint32_t>(id)};
    const syntax::Node& name = written[0].words().back();
    if (op == Expr::Op::routine)
        scope_.mention(Symbol::named(SymbolKind::function, name.written(), content_[id].owner), name);
    expr.operands = expressions(written.parts().subspan(1), Wanted::anything());
    const std::size_t wanted = content_[id].parameters;
    if (op == Expr::Op::original && expr.operands.empty() && wanted == routine_.parameters) {
        // original() with no arguments is passed the arguments of the calling routine.
        for (std::uint32_t slot = 0; slot < wanted; ++slot)
            expr.operands.push_back({.op = Expr::Op::local, .index = slot});
    }
    if (expr.operands.size() != wanted) {
        fail_at(scope_.where(written.offset), "{}() takes {} argument{}, but is given {}", name.written(), wanted,
                wanted == 1 ? "" : "s", expr.operands.size());
    }
    if (op == Expr::Op::original && routine_.mirrors_original) std::swap(expr.operands[0], expr.operands[1]);
    return expr;
}

Expr Compiler::call_command(const syntax::Node& written, const Command& command) {
    const auto& parameters = command.parameters;
    const std::size_t given = written.parts().size() - 1;
    if (given > parameters.size() || (given < parameters.size() && !parameters[given].optional)) {
        fail_at(scope_.where(written.offset), "too {} arguments: it is {}", given > parameters.size() ? "many" : "few",
                signature(command));
    }
    const auto index = static_cast<std::uint32_t>(&command - content_.commands.data());
    Expr expr{.op = Expr::Op::command, .offset = written.offset, .index = index};
    expr.operands = std::vector<Expr>(given);
    for (std::size_t i = 0; i < given; ++i) {
        const Parameter& parameter = parameters[i];
        const syntax::Node& argument = written[i + 1];
        if (parameter.changed) {
            expr.operands[i] = assignment_target(argument);
        } else if (parameter.type.form == Type::Form::marker) {
            expr.operands[i] = marker(argument, expr.operands[i - 1]);
        } else {
            expr.operands[i] = expression(argument, Wanted::for_type(parameter.type));
        }
        expect_type(parameter.type, expr.operands[i], fmt::format("{}'s {}", command.name, parameter.name));
    }
    return expr;
}

// A bare name is a marker of the room given before it, not of this file's room.
Expr Compiler::marker(const syntax::Node& written, const Expr& room) {
    const bool bare = written.form == syntax::Form::path && written.words().size() == 1 && !local(written);
    if (!bare) return expression(written, Wanted::for_type(type::marker));
    const std::string_view name = written.written();
    const bool known_room = room.op == Expr::Op::constant && room.kinds == kinds::room;
    Expr found{.offset = written.offset};
    const ObjectId given = known_room ? room.value.object() : ObjectId::none;
    const std::span<const ObjectId> rooms = known_room ? std::span(&given, 1) : std::span(content_.all(Kind::room));
    for (const ObjectId candidate : rooms) {
        const ObjectId id = content_.child(candidate, Kind::marker, name);
        if (id == ObjectId::none) continue;
        found.value = known_room ? Value(id) : Value(name);
        scope_.mention(Symbol::of(id), written, known_room ? MentionRole::use : MentionRole::possible_use);
    }
    if (!found.value.is_none()) return found;
    if (content_.custom_key(name) != Key::none) return expression(written, Wanted::plain_value());
    std::vector<std::string_view> known;
    for (const ObjectId candidate : rooms) {
        for (const ObjectId child : content_[candidate].children) {
            if (content_[child].kind == Kind::marker) known.emplace_back(content_[child].id);
        }
    }
    fail_unknown_name(
        scope_.where(written.offset),
        fmt::format("no marker named '{}' in {}", name, known_room ? content_.path(room.value.object()) : "any room"),
        name, known);
}

}  // namespace dogear
