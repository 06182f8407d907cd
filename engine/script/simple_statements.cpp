// The grammar of a statement that has no block, which a play or the console can also type.
#include "script/parser.hpp"

namespace dogear {
namespace {

using syntax::Form;
using syntax::Node;

Node speech_call_or_assignment(Cursor& in, std::uint32_t offset) {
    Node first = parse_expression(in);
    if (first.form == Form::call) return {Form::run, offset, std::move(first)};
    if (first.form == Form::text)
        refuse(in.where(offset), "speech needs a speaker before it, such as player or narrator");
    if (first.form != Form::path && first.form != Form::field && first.form != Form::index)
        refuse(in.where(offset), "this line works out a value and does nothing with it");
    if (in.peek() == '"') {
        Node text = parse_text(in);
        if (in.take_word("voice")) return {Form::say, offset, std::move(first), std::move(text), parse_text(in)};
        return {Form::say, offset, std::move(first), std::move(text)};
    }
    const Operator op = in.take("+=") ? Operator::add : in.take("-=") ? Operator::subtract : Operator::set;
    if (op == Operator::set && !in.take("=")) in.expected("speech in double quotes, '(', '=', '+=' or '-='");
    Node assignment = {Form::assign, offset, std::move(first), parse_expression(in)};
    assignment.op = op;
    return assignment;
}

}  // namespace

Node parse_simple_statement(Cursor& cursor) {
    const std::uint32_t offset = cursor.offset();
    const auto line_ends = [&] { return cursor.at_line_end(); };
    const std::string_view first = cursor.peek_word();
    if (first == "elif" || first == "else") refuse(cursor.where(offset), "this '{}' follows no 'if'", first);
    if (cursor.take_word("let")) {
        Node name = parse_new_name(cursor, "a name");
        cursor.expect("=");
        return {Form::let, offset, std::move(name), parse_expression(cursor)};
    }
    if (cursor.take_word("return"))
        return line_ends() ? Node(Form::give_back, offset) : Node(Form::give_back, offset, parse_expression(cursor));
    if (cursor.take_keyword("spawn", [&] { return !cursor.peek_word().empty(); })) {
        Node call = parse_expression(cursor);
        if (call.form != Form::call) refuse(cursor.where(call.offset), "'spawn' needs a call, such as spawn patrol()");
        return {Form::spawn, offset, std::move(call)};
    }
    if (cursor.take_keyword("break", line_ends)) return {Form::leave_loop, offset};
    if (cursor.take_keyword("continue", line_ends)) return {Form::next_round, offset};
    return speech_call_or_assignment(cursor, offset);
}

}  // namespace dogear
