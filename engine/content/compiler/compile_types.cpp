// Finds the type errors that can be seen before a script runs.
#include "content/compiler/compiler.hpp"

namespace dogear {
namespace {

bool gives_truth(Operator op) { return op >= Operator::equal; }

Value::Type value_type(Type::Form form) {
    using Form = Type::Form;
    switch (form) {
        case Form::boolean: return Value::Type::boolean;
        case Form::number:
        case Form::whole: return Value::Type::number;
        case Form::text:
        case Form::choice:
        case Form::colour:
        case Form::picture:
        case Form::sound: return Value::Type::text;
        case Form::point:
        case Form::polygon:
        case Form::list: return Value::Type::list;
        case Form::object: return Value::Type::object;
        default: return Value::Type::none;  // values of several types fit
    }
}

}  // namespace

std::optional<Value::Type> Compiler::type_of(const Expr& expr) const {
    switch (expr.op) {
        case Expr::Op::constant: return expr.value.type();
        case Expr::Op::text: return Value::Type::text;
        case Expr::Op::list: return Value::Type::list;
        case Expr::Op::record: return Value::Type::record;
        case Expr::Op::negative: return Value::Type::number;
        case Expr::Op::not_: return Value::Type::boolean;
        case Expr::Op::chain: return gives_truth(expr.operators[0]) ? Value::Type::boolean : type_of(expr.operands[0]);
        default: break;
    }
    const Value* default_value = default_of(content_, expr);
    if (default_value == nullptr || default_value->is_none()) return std::nullopt;
    return default_value->type();
}

// A wrong type is an error to `check`, but does not keep the game from running: that line may never be reached.
void Compiler::expect_type(const Type& type, const Expr& expr, std::string_view subject) {
    if (expr.op != Expr::Op::constant) {
        const auto found = type_of(expr);
        if (found && value_type(type.form) != Value::Type::none && *found != value_type(type.form)) {
            recoverable_error(expr.offset,
                              fmt::format("{} must be {}, not {}", subject, describe(type), describe(*found)));
        }
        return;
    }
    try {
        check_type(content_, type, expr.value);
    } catch (const Error& error) {
        return recoverable_error(expr.offset, fmt::format("{} {}", subject, error.what()));
    }
    const Type& each = type.entry != nullptr ? *type.entry : type;
    if (each.form != Type::Form::picture && each.form != Type::Form::sound) return;
    for_each_expr(expr, [&](const Expr& path) {
        if (!path.value.is(Value::Type::text) || path.value.text().empty()) return;
        const SourceRange range = range_of_name(scope_.where(path.offset), path.value.text());
        output_.asset_uses.push_back({path.value.text(), each.form, scope_.where(expr.offset), range});
    });
}

void Compiler::expect_assignable(const Expr& target, Operator op, const Expr& value) {
    if (target.op == Expr::Op::property && !is_custom(target.key)) {
        if (op == Operator::set) expect_type(property(target.key).type, value, content_.name_of(target.key));
        return;
    }
    if (target.op == Expr::Op::member && target.key != Key::none && target.custom == Key::none &&
        target.operands[0].kinds != 0 && op == Operator::set) {
        return expect_type(property(target.key).type, value, target.value.text());
    }
    const Value* default_value = default_of(content_, target);
    const auto type = type_of(value);
    if (default_value == nullptr || !type || *type == default_value->type() ||
        (default_value->is_none() && type == Value::Type::object))
        return;
    recoverable_error(
        value.offset,
        fmt::format("this holds {}, so it cannot be given {}",
                    default_value->is_none() ? "an object or none" : describe(default_value->type()), describe(*type)));
}

void Compiler::recoverable_error(std::uint32_t offset, std::string message) {
    report(output_.diagnostics, scope_.where(offset), std::move(message), Severity::recoverable_error);
}

}  // namespace dogear
