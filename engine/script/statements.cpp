// The grammar of definitions, statements and indented blocks.
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "script/parser.hpp"

namespace dogear {
namespace {

using syntax::Definition;
using syntax::Form;
using syntax::Node;

Node speech_call_or_assignment(Cursor& in, std::uint32_t offset) {
    Node first = parse_expression(in);
    if (first.form == Form::call) return {Form::run, offset, std::move(first)};
    if (first.form == Form::text)
        fail_at(in.where(offset), "speech needs a speaker before it, such as player or narrator");
    if (first.form != Form::path && first.form != Form::field && first.form != Form::index)
        fail_at(in.where(offset), "this line works out a value and does nothing with it");
    const std::uint32_t after_speaker = in.offset();
    std::optional<Node> emotion;
    if (!in.peek_word().empty() && is_id(in.peek_word())) emotion = in.name("an emotion");
    if (in.peek() == '"') {
        Node line{Form::say, offset, std::move(first), parse_text(in)};
        if (in.take_word("voice")) line.add(parse_text(in));
        if (emotion) line.add(std::move(*emotion));
        return line;
    }
    in.go_to(after_speaker);
    const Operator op = in.take("+=") ? Operator::add : in.take("-=") ? Operator::subtract : Operator::set;
    if (op == Operator::set && !in.take("=")) in.expected("speech in double quotes, '(', '=', '+=' or '-='");
    Node assignment = {Form::assign, offset, std::move(first), parse_expression(in)};
    assignment.op = op;
    return assignment;
}

class ScriptParser {
public:
    ScriptParser(const Source& source, Diagnostics& diagnostics) : in_(source), diagnostics_(diagnostics) {}

    std::vector<Definition> file() {
        collect_errors(diagnostics_, [&] {
            for (indent_ = in_.next_line(); indent_ && !too_many_errors(diagnostics_);)
                attempt("", [&] { definition(); });
        });
        return std::move(definitions_);
    }

private:
    // Reads one line and the block under it. After an error, skips the rest of both.
    template <class Read>
    void attempt(std::string_view indent, Read read) {
        const std::uint32_t start = in_.raw_offset();
        const int depth = depth_;
        if (collect_errors(diagnostics_, read)) return;
        depth_ = depth;
        if (line_start_ > start && line_start_ == in_.raw_offset() && (!indent_ || indent_->size() <= indent.size()))
            return;
        do {
            in_.abandon_line();
            indent_ = in_.next_line();
        } while (indent_ &&
                 (indent_->size() > indent.size() || in_.peek_word() == "elif" || in_.peek_word() == "else"));
    }

    void end_line() {
        in_.expect_line_end();
        indent_ = in_.next_line();
        line_start_ = in_.raw_offset();
    }

    void definition() {
        Definition made;
        made.offset = in_.offset();
        if (!indent_->empty()) fail_at(in_.where(made.offset), "this line is indented, but no block is open here");
        if (in_.take_word("on")) {
            handler(made);
        } else if (in_.take_word("func")) {
            function_header(made);
            made.body = block("");
        } else if (in_.take_word("option")) {
            option(made);
        } else {
            in_.expected("'on', 'func' or 'option' at the start of a line that is not indented");
        }
        definitions_.push_back(std::move(made));
    }

    void handler(Definition& made) {
        made.name = in_.name("a verb or an event");
        if (made.name.is_word("press") && in_.peek() == '"') return key_handler(made);
        constexpr std::size_t most_verbs = 16;
        std::vector<Node> other_verbs;
        while (other_verbs.size() < most_verbs && in_.take(",")) other_verbs.push_back(in_.name("a verb"));
        if (in_.peek() != ':' && !in_.at_line_end() && in_.peek_word() != "nowalk")
            made.target = parse_path(in_, "a target or ':'");
        if (made.target && in_.take_word("on")) made.item = std::exchange(made.target, parse_path(in_, "a target"));
        made.nowalk = in_.take_word("nowalk");
        if (const auto joins = in_.peek_word(); !joins.empty() && !made.item && !made.nowalk) {
            fail_at(in_.where(in_.offset()), "expected ':', but found '{}'; between an item and its target, write 'on'",
                    joins.substr(0, 60));
        }
        made.body = block("");
        for (const Node& verb : other_verbs) definitions_.emplace_back(made).name = verb;
    }

    void key_handler(Definition& made) {
        constexpr std::size_t most_keys = 128;
        made.text = parse_text(in_);
        std::vector<Node> other_keys;
        while (other_keys.size() < most_keys && in_.take(",")) other_keys.push_back(parse_text(in_));
        made.body = block("");
        for (const Node& key : other_keys) definitions_.emplace_back(made).text = key;
    }

    void function_header(Definition& made) {
        made.form = Definition::Form::function;
        made.name = parse_new_name(in_, "the function's name");
        in_.expect("(");
        while (in_.peek() != ')') {
            made.parameters.push_back(parse_new_name(in_, "a parameter's name"));
            if (!in_.take(",")) break;
        }
        in_.expect(")");
    }

    void option(Definition& made) {
        made.form = Definition::Form::option;
        made.name = in_.name("the option's id");
        try {
            option_header(made);
            made.body = block("", true);
        } catch (const LocatedError&) {
            // The option is still declared, so that each use of it is not one more error.
            definitions_.push_back({made.form, made.offset, made.name});
            throw;
        }
    }

    void option_header(Definition& made) {
        made.text = parse_text(in_);
        if (in_.take_word("voice")) made.voice = parse_text(in_);
        while (true) {
            if (in_.take_word("off")) {
                made.off = true;
            } else if (in_.take_word("once")) {
                made.once = true;
            } else if (in_.take_word("silent")) {
                made.silent = true;
            } else {
                break;
            }
        }
        if (in_.take_word("if")) made.condition = parse_expression(in_);
    }

    // An option may have no lines, because choosing it already says something.
    Node block(std::string_view outer, bool may_be_empty = false) {
        const SourceLocation colon = in_.where(in_.offset());
        if (in_.peek() == '=') fail_at(colon, "expected ':', but found '='; to compare, write '=='");
        in_.expect(":");
        if (depth_ > limit::nesting) fail_at(colon, "blocks are past the nesting limit of {} levels", limit::nesting);
        end_line();
        if (!indent_ || indent_->size() <= outer.size()) {
            if (indent_ && !outer.starts_with(*indent_)) bad_indentation(outer);
            if (!may_be_empty) fail_at(colon, "expected an indented block under this line");
            return {};
        }
        const std::string_view own = *indent_;
        if (!own.starts_with(outer)) bad_indentation(outer);
        ++depth_;
        Node whole(Form::block, colon.offset);
        while (indent_ && (indent_->size() > outer.size() || !outer.starts_with(*indent_)) &&
               !too_many_errors(diagnostics_)) {
            attempt(own, [&] {
                if (*indent_ != own) bad_indentation(own);
                // `pass` fills a block. Like speech it is not logic, so one can replace the other under a save.
                if (in_.take_keyword("pass", [&] { return in_.at_line_end(); })) return end_line();
                whole.add(statement(own));
            });
        }
        --depth_;
        return whole;
    }

    [[noreturn]] void bad_indentation(std::string_view wanted) {
        const bool mixed = !indent_->starts_with(wanted) && !wanted.starts_with(*indent_);
        fail_at(in_.where(in_.offset()), "{}",
                mixed ? "this line's indentation mixes tabs and spaces differently from the lines above it"
                      : "this line's indentation matches no block above it");
    }

    Node statement(std::string_view indent) {
        const std::uint32_t offset = in_.offset();
        if (in_.take_word("if")) {
            Node whole(Form::if_, offset);
            do {
                whole.add(parse_expression(in_));
                whole.add(block(indent));
            } while (indent_ == indent && in_.take_word("elif"));
            if (indent_ == indent && in_.take_word("else")) whole.add(block(indent));
            return whole;
        }
        if (in_.take_word("while")) return {Form::while_, offset, parse_expression(in_), block(indent)};
        if (in_.take_word("for")) {
            Node name = parse_new_name(in_, "a name");
            if (!in_.take_word("in")) in_.expected("'in'");
            return {Form::for_, offset, std::move(name), parse_expression(in_), block(indent)};
        }
        if (in_.take_keyword("cutscene", [&] { return in_.peek() == ':'; }))
            return {Form::cutscene, offset, block(indent)};
        if (in_.take_keyword("together", [&] { return in_.peek() == ':'; }))
            return {Form::together, offset, block(indent)};
        Node simple = parse_simple_statement(in_);
        end_line();
        return simple;
    }

    Cursor in_;
    std::vector<Definition> definitions_;
    Diagnostics& diagnostics_;
    std::optional<std::string_view> indent_;  // of the line at the cursor; nothing at the end of the file
    std::uint32_t line_start_ = 0;
    int depth_ = 0;
};

}  // namespace

Node parse_simple_statement(Cursor& cursor) {
    const std::uint32_t offset = cursor.offset();
    const auto line_ends = [&] { return cursor.at_line_end(); };
    const std::string_view first = cursor.peek_word();
    if (first == "elif" || first == "else") fail_at(cursor.where(offset), "this '{}' follows no 'if'", first);
    if (cursor.take_word("let")) {
        Node name = parse_new_name(cursor, "a name");
        cursor.expect("=");
        return {Form::let, offset, std::move(name), parse_expression(cursor)};
    }
    if (cursor.take_word("return"))
        return line_ends() ? Node(Form::return_, offset) : Node(Form::return_, offset, parse_expression(cursor));
    if (cursor.take_keyword("spawn", [&] { return !cursor.peek_word().empty(); })) {
        Node call = parse_expression(cursor);
        if (call.form != Form::call) fail_at(cursor.where(call.offset), "'spawn' needs a call, such as spawn patrol()");
        return {Form::spawn, offset, std::move(call)};
    }
    if (cursor.take_keyword("break", line_ends)) return {Form::break_, offset};
    if (cursor.take_keyword("continue", line_ends)) return {Form::continue_, offset};
    return speech_call_or_assignment(cursor, offset);
}

std::vector<Definition> parse_script(const Source& source, Diagnostics& diagnostics) {
    if (!collect_errors(diagnostics, [&] { require_utf8(source); })) return {};
    return ScriptParser(source, diagnostics).file();
}

}  // namespace dogear
