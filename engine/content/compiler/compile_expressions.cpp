// Compiles expressions, and folds those that are constant.
#include <algorithm>

#include "content/compiler/compiler.hpp"

namespace dogear {
namespace {

using syntax::Node;

Expr make(Expr::Op op, std::uint32_t offset, Value value = {}) {
    return {.op = op, .offset = offset, .value = std::move(value)};
}

bool is_constant(const Expr& expr) { return expr.op == Expr::Op::constant; }

}  // namespace

std::optional<Expr> Compiler::local(const Node& name, bool even_if_ended) const {
    const auto innermost = std::ranges::find(visible_.rbegin(), visible_.rend(), name.written(), &Local::name);
    const auto first = std::ranges::find(routine_.locals, name.written());
    const bool in_scope = innermost != visible_.rend();
    if (first == routine_.locals.end() || (!in_scope && !even_if_ended)) return std::nullopt;
    Expr expr = make(Expr::Op::local, name.offset);
    expr.index = in_scope ? innermost->slot : static_cast<std::uint32_t>(first - routine_.locals.begin());
    if (routine_.form == syntax::Definition::Form::handler && expr.index < routine_.parameters) {
        const bool of_a_verb = routine_.locals[0] == "target";
        expr.kinds = name.is_word("item") ? kinds::item : of_a_verb ? kinds::target : 0;
    }
    return expr;
}

Expr Compiler::path(std::span<const Node> words, Wanted wanted) {
    std::optional<Expr> expr = local(words[0]);
    if (!expr || is_full_path(content_, words)) {
        // A local outlasts its block where its name can mean nothing else, as when both branches of an `if` set it.
        expr = local(words[0], true);
        try {
            if (!expr || is_known_name(scope_, words[0])) return resolve_path(scope_, words, wanted);
        } catch (const LocatedError&) {
            if (!expr) throw;
        }
    }
    return resolve_members(scope_, std::move(*expr), words.subspan(1));
}

Expr Compiler::expression(const Node& written, Wanted wanted) {
    const auto operation = [&](Expr::Op op) {
        Expr expr = make(op, written.offset);
        expr.operands = expressions(written.parts(), Wanted::plain_value());
        return expr;
    };
    switch (written.form) {
        case syntax::Form::text: return text(written);
        case syntax::Form::path: return path(written.words(), wanted);
        case syntax::Form::field: return fields(written);
        case syntax::Form::index: return operation(Expr::Op::index);
        case syntax::Form::call: return call(written);
        case syntax::Form::list: return list(written, wanted);
        case syntax::Form::record: return record(written);
        case syntax::Form::negative: {
            Expr expr = operation(Expr::Op::negative);
            const Expr& operand = expr.operands[0];
            if (!is_constant(operand) || !operand.value.is(Value::Type::number)) return expr;
            return make(Expr::Op::constant, written.offset, -operand.value.number());
        }
        case syntax::Form::not_: {
            Expr expr = operation(Expr::Op::not_);
            expect_type(type::boolean, expr.operands[0], "what follows 'not'");
            return expr;
        }
        case syntax::Form::chain: return chain(written);
        default: return make(Expr::Op::constant, written.offset, written.value());
    }
}

std::vector<Expr> Compiler::expressions(std::span<const Node> written, Wanted wanted) {
    std::vector<Expr> made(written.size());
    for (std::size_t i = 0; i < written.size(); ++i) made[i] = expression(written[i], wanted);
    return made;
}

std::vector<Expr> Compiler::placeholders(const Node& written) {
    std::vector<Expr> made(written.placeholders());
    for (std::size_t i = 0; i < made.size(); ++i) made[i] = expression(written.placeholder(i));
    return made;
}

// Compiles a chain such as x.a.b. Its names are resolved together, since each can settle what its neighbour means.
Expr Compiler::fields(const Node& written) {
    std::vector<Node> names;
    const Node* holder = &written;
    for (; holder->form == syntax::Form::field; holder = &(*holder)[0]) names.insert(names.begin(), (*holder)[1]);
    return resolve_members(scope_, expression(*holder), names);
}

Expr Compiler::text(const Node& written) {
    if (written.placeholders() == 0) return make(Expr::Op::constant, written.offset, written.piece(0));
    List pieces(written.placeholders() + 1);
    for (std::size_t i = 0; i < pieces.size(); ++i) pieces[i] = written.piece(i);
    Expr expr = make(Expr::Op::text, written.offset, std::move(pieces));
    expr.operands = placeholders(written);
    return expr;
}

Expr Compiler::list(const Node& written, Wanted wanted) {
    Expr expr = make(Expr::Op::list, written.offset);
    expr.operands = expressions(written.parts(), {wanted.kinds != 0 ? wanted.kinds : kinds::all, true});
    if (!std::ranges::all_of(expr.operands, is_constant)) return expr;
    List entries(expr.operands.size());
    std::ranges::transform(expr.operands, entries.begin(), &Expr::value);
    Value whole(std::move(entries));
    if (whole.depth() > limit::value_depth) return expr;
    Expr folded = make(Expr::Op::constant, written.offset, std::move(whole));
    const auto holds_text = [](const Expr& entry) {
        return entry.value.is(Value::Type::text) || !entry.operands.empty();
    };
    if (std::ranges::any_of(expr.operands, holds_text)) folded.operands = std::move(expr.operands);
    return folded;
}

Expr Compiler::record(const Node& written) {
    Expr expr = make(Expr::Op::record, written.offset);
    expr.operands = std::vector<Expr>(written.parts().size() / 2);
    List names(expr.operands.size());
    std::set<std::string_view> seen;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Node& name = written[2 * i];
        if (!seen.insert(name.written()).second)
            recoverable_error(name.offset, fmt::format("the field '{}' is repeated", name.written()));
        names[i] = name.written();
        expr.operands[i] = expression(written[2 * i + 1]);
    }
    if (!names.empty()) expr.value = std::move(names);
    return expr;
}

Expr Compiler::chain(const Node& written) {
    Expr expr = make(Expr::Op::chain, written.offset);
    expr.operators = std::vector<Operator>(written.parts().size() - 1);
    std::ranges::transform(written.parts().subspan(1), expr.operators.begin(), &Node::op);
    const Operator op = expr.operators[0];
    if (op == Operator::equal || op == Operator::unequal || op == Operator::in || op == Operator::not_in) {
        compare(written, expr);
        return expr;
    }
    expr.operands = expressions(written.parts(), Wanted::plain_value());
    if (op == Operator::and_ || op == Operator::or_) {
        for (const Expr& operand : expr.operands) expect_type(type::boolean, operand, "a condition");
    }
    return expr;
}

// Each side of a comparison settles an ambiguous name on the other: in `item == key`, `key` is the item, not a prop.
void Compiler::compare(const Node& written, Expr& made) {
    const auto beside = [&](std::size_t side, const Expr& other) {
        const auto type = type_of(other);
        const bool plain = other.kinds == 0 && type && type != Value::Type::none && type != Value::Type::list;
        const Kinds kinds = other.key == Key::inventory ? kinds::item : other.kinds;
        return expression(written[side], plain ? Wanted::plain_value() : Wanted{kinds == 0 ? kinds::all : kinds, true});
    };
    Diagnostics unclear;
    made.operands = std::vector<Expr>(2);
    if (written[0].form != syntax::Form::path) {
        made.operands[0] = expression(written[0]);
    } else {
        collect_errors(unclear, [&] { made.operands[0] = expression(written[0]); });
    }
    made.operands[1] = beside(1, made.operands[0]);
    if (!unclear.empty()) made.operands[0] = beside(0, made.operands[1]);
}

Expr Compiler::assignment_target(const Node& written) {
    Expr target = expression(written, Wanted::plain_value());
    const Expr* root = &target;
    bool through_member = false;
    while (root->op == Expr::Op::index || root->op == Expr::Op::member) {
        through_member = through_member || root->op == Expr::Op::member;
        root = root->operands.data();
    }
    if (through_member || root->op == Expr::Op::local) return target;
    const SourceLocation where = scope_.where(written.offset);
    if (root->op != Expr::Op::property) fail_at(where, "this cannot be changed: it is not a variable or a property");
    if (!is_custom(root->key) && !property(root->key).assignable(content_[root->object].kind)) {
        fail_at(where, "{} cannot be assigned. {}", content_.path(root->object, root->key), property(root->key).help);
    }
    return target;
}

}  // namespace dogear
