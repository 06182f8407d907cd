#include <algorithm>

#include "content/compiler.hpp"

namespace dogear {
namespace {

using Written = syntax::Expression;

Expr make(Expr::Op op, std::uint32_t offset, Value value = {}) {
    Expr expr;
    expr.op = op;
    expr.offset = offset;
    expr.value = std::move(value);
    return expr;
}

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
        default: return Value::Type::none;  // more than one would do
    }
}

}  // namespace

std::optional<Expr> Compiler::local(const syntax::Word& name, bool even_if_ended) const {
    const auto found = locals_.find(name.text);
    if (found == locals_.end() || (found->second.visible == 0 && !even_if_ended)) return std::nullopt;
    Expr expr = make(Expr::Op::local, name.offset);
    expr.index = found->second.slots[std::max<std::size_t>(found->second.visible, 1) - 1];
    if (routine_.form == syntax::Definition::Form::handler && expr.index < routine_.parameters) {
        expr.kinds = name.text == "item" ? kinds::item : kinds::target;
    }
    return expr;
}

Expr Compiler::path(std::span<const syntax::Word> words, Wanted wanted) {
    std::optional<Expr> expr = local(words[0]);
    if (!expr || is_full_path(content_, words)) {
        try {
            return resolve_path(scope_, words, wanted);
        } catch (const Refusal&) {
            // A local outlasts its block where its name can mean nothing else, as when both branches of an `if` set it.
            expr = local(words[0], true);
            if (!expr) throw;
        }
    }
    for (const syntax::Word& word : words.subspan(1)) expr = resolve_member(scope_, std::move(*expr), word);
    return std::move(*expr);
}

Expr Compiler::expression(const Written& written, Wanted wanted) {
    switch (written.form) {
        case Written::Form::literal: return make(Expr::Op::constant, written.offset, written.value);
        case Written::Form::path: return path(written.words, wanted);
        case Written::Form::field: return resolve_member(scope_, expression(written.parts[0]), written.words[0]);
        case Written::Form::call: return call(written);
        case Written::Form::chain: return chain(written);
        default: return gathered(written, wanted);
    }
}

// The forms that are just their parts, put together.
Expr Compiler::gathered(const Written& written, Wanted wanted) {
    using Form = Written::Form;
    const bool holds_anything =
        written.form == Form::list || written.form == Form::record || written.form == Form::text;
    Wanted part_wanted = holds_anything ? Wanted::anything() : Wanted::plain_value();
    if (written.form == Form::list && wanted.kinds != 0) part_wanted.kinds = wanted.kinds;
    Expr expr = make(Expr::Op::list, written.offset);
    expr.operands.reserve(written.parts.size());
    for (const Written& part : written.parts) expr.operands.push_back(expression(part, part_wanted));
    List words;
    for (const syntax::Word& word : written.words) words.emplace_back(word.text);
    const bool constant =
        std::ranges::all_of(expr.operands, [](const Expr& part) { return part.op == Expr::Op::constant; });

    if (written.form == Form::text && expr.operands.empty()) return make(Expr::Op::constant, written.offset, words[0]);
    if (written.form == Form::negative && constant && expr.operands[0].value.is(Value::Type::number)) {
        return make(Expr::Op::constant, written.offset, -expr.operands[0].value.number());
    }
    if (written.form == Form::list && constant) {
        List entries;
        entries.reserve(expr.operands.size());
        for (const Expr& part : expr.operands) entries.push_back(part.value);
        Value list(std::move(entries));
        if (list.depth() <= limit::value_depth) return make(Expr::Op::constant, written.offset, std::move(list));
    }
    switch (written.form) {
        case Form::text: expr.op = Expr::Op::text; break;
        case Form::record: expr.op = Expr::Op::record; break;
        case Form::index: expr.op = Expr::Op::index; break;
        case Form::negative: expr.op = Expr::Op::negative; break;
        case Form::opposite:
            expr.op = Expr::Op::opposite;
            expect_type(type::boolean, expr.operands[0], "what follows 'not'");
            break;
        default: break;
    }
    if (!words.empty()) expr.value = std::move(words);
    return expr;
}

Expr Compiler::chain(const Written& written) {
    Expr expr = make(Expr::Op::chain, written.offset);
    expr.operators = written.operators;
    const Operator op = written.operators[0];
    if (op == Operator::equal || op == Operator::unequal || op == Operator::in || op == Operator::not_in) {
        // One side says which kind the other means: in `item == key`, the item and not the prop.
        const auto beside = [&](std::size_t side, const Expr& other) {
            const bool inventory = other.key == Key::inventory;
            const bool plain = other.kinds == 0 && type_of(other) && type_of(other) != Value::Type::none &&
                               type_of(other) != Value::Type::list;
            const Kinds kinds = inventory ? kinds::item : other.kinds;
            return expression(written.parts[side],
                              plain ? Wanted::plain_value() : Wanted{kinds == 0 ? kinds::all : kinds, true});
        };
        Diagnostics unclear;
        expr.operands.resize(2);
        if (written.parts[0].form != Written::Form::path) {
            expr.operands[0] = expression(written.parts[0]);
        } else {
            collect(unclear, [&] { expr.operands[0] = expression(written.parts[0]); });
        }
        expr.operands[1] = beside(1, expr.operands[0]);
        if (!unclear.empty()) expr.operands[0] = beside(0, expr.operands[1]);
        return expr;
    }
    for (const Written& part : written.parts) {
        expr.operands.push_back(expression(part, Wanted::plain_value()));
        if (op == Operator::both || op == Operator::either)
            expect_type(type::boolean, expr.operands.back(), "a condition");
    }
    return expr;
}

Expr Compiler::place(const Written& written) {
    Expr target = expression(written, Wanted::plain_value());
    const Expr* root = &target;
    bool through_member = false;
    while (root->op == Expr::Op::index || root->op == Expr::Op::member) {
        through_member = through_member || root->op == Expr::Op::member;
        root = root->operands.data();
    }
    if (through_member || root->op == Expr::Op::local) return target;
    const Where where = scope_.where(written.offset);
    if (root->op != Expr::Op::property) refuse(where, "this cannot be changed: it is not a variable or a property");
    if (!is_custom(root->key) && !property(root->key).assignable(content_[root->object].kind)) {
        refuse(where, "{} cannot be assigned. {}", content_.path(root->object, root->key), property(root->key).help);
    }
    return target;
}

std::optional<Value::Type> Compiler::type_of(const Expr& expr) const {
    switch (expr.op) {
        case Expr::Op::constant: return expr.value.type();
        case Expr::Op::text: return Value::Type::text;
        case Expr::Op::list: return Value::Type::list;
        case Expr::Op::record: return Value::Type::record;
        case Expr::Op::negative: return Value::Type::number;
        case Expr::Op::opposite: return Value::Type::boolean;
        case Expr::Op::chain: return gives_truth(expr.operators[0]) ? Value::Type::boolean : type_of(expr.operands[0]);
        default: break;
    }
    const Value* standard = standard_of(content_, expr);
    if (standard == nullptr || standard->is_none()) return std::nullopt;
    return standard->type();
}

// A wrong type is an error to `check`, but does not keep the game from running: that line may never be reached.
void Compiler::expect_type(const Type& type, const Expr& expr, std::string_view subject) {
    if (expr.op != Expr::Op::constant) {
        const auto found = type_of(expr);
        if (found && value_type(type.form) != Value::Type::none && *found != value_type(type.form)) {
            flaw(expr.offset, fmt::format("{} must be {}, not {}", subject, describe(type), describe(*found)));
        }
        return;
    }
    try {
        check_type(content_, type, expr.value);
    } catch (const Problem& problem) {
        return flaw(expr.offset, fmt::format("{} {}", subject, problem.what()));
    }
    const Type& each = type.entry != nullptr ? *type.entry : type;
    if (each.form != Type::Form::picture && each.form != Type::Form::sound) return;
    for (const Value& path : expr.value.is(Value::Type::list) ? expr.value.list() : List{expr.value}) {
        if (!path.text().empty()) findings_.asset_uses.push_back({path.text(), each.form, scope_.where(expr.offset)});
    }
}

void Compiler::flaw(std::uint32_t offset, std::string message) {
    findings_.diagnostics.emplace_back(scope_.where(offset), std::move(message), Severity::flaw);
}

}  // namespace dogear
