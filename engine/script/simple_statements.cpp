// The grammar of a statement that has no block, which a play or the console can also type.
#include "script/parser.hpp"

namespace dogear {
namespace {

using syntax::Form;
using syntax::Node;

Node speech_call_or_assignment(Cursor& in, std::uint32_t offset) {
    const Node first = parse_expression(in);
    if (first.form == Form::call) return in.tree.make(Form::run, offset, {first});
    if (first.form == Form::text)
        refuse(in.where(offset), "speech needs a speaker before it, such as player or narrator");
    if (first.form != Form::path && first.form != Form::field && first.form != Form::index)
        refuse(in.where(offset), "this line works out a value and does nothing with it");
    if (in.peek() == '"') {
        const Node text = parse_text(in);
        if (in.take_word("voice")) return in.tree.make(Form::say, offset, {first, text, parse_text(in)});
        return in.tree.make(Form::say, offset, {first, text});
    }
    const Operator op = in.take("+=") ? Operator::add : in.take("-=") ? Operator::subtract : Operator::set;
    if (op == Operator::set && !in.take("=")) in.expected("speech in double quotes, '(', '=', '+=' or '-='");
    Node assignment = in.tree.make(Form::assign, offset, {first, parse_expression(in)});
    assignment.op = op;
    return assignment;
}

}  // namespace

Node parse_simple_statement(Cursor& cursor) {
    const std::uint32_t offset = cursor.offset();
    const auto made = [&](Form form, std::initializer_list<Node> parts) {
        return cursor.tree.make(form, offset, parts);
    };
    const auto line_ends = [&] { return cursor.at_line_end(); };
    const std::string_view first = cursor.peek_word();
    if (first == "elif" || first == "else") refuse(cursor.where(offset), "this '{}' follows no 'if'", first);
    if (cursor.take_word("let")) {
        const Node name = parse_new_name(cursor, "a name");
        cursor.expect("=");
        return made(Form::let, {name, parse_expression(cursor)});
    }
    if (cursor.take_word("return"))
        return line_ends() ? made(Form::give_back, {}) : made(Form::give_back, {parse_expression(cursor)});
    if (cursor.take_keyword("spawn", [&] { return !cursor.peek_word().empty(); })) {
        const Node call = parse_expression(cursor);
        if (call.form != Form::call) refuse(cursor.where(call.offset), "'spawn' needs a call, such as spawn patrol()");
        return made(Form::spawn, {call});
    }
    if (cursor.take_keyword("break", line_ends)) return made(Form::leave_loop, {});
    if (cursor.take_keyword("continue", line_ends)) return made(Form::next_round, {});
    return speech_call_or_assignment(cursor, offset);
}

}  // namespace dogear
