// The grammar of lines and indented blocks.
#include "base/limits.hpp"
#include "base/text.hpp"
#include "script/parser.hpp"

namespace dogear {
namespace {

using syntax::Block;
using syntax::Definition;
using syntax::Statement;

syntax::Word new_name(Cursor& in, std::string_view what) {
    if (is_reserved(in.peek_word())) in.expected(what);
    return in.word(what);
}

// `spawn`, `cutscene`, `break` and `continue` are keywords only where a name would make no sense.
template <class Test>
bool take_keyword(Cursor& in, std::string_view word, Test what_follows_fits) {
    const std::uint32_t start = in.offset();
    if (in.take_word(word) && what_follows_fits()) return true;
    in.go_to(start);
    return false;
}

void speech_call_or_assignment(Cursor& in, Statement& statement) {
    using Form = syntax::Expression::Form;
    statement.parts.push_back(parse_expression(in));
    const Form first = statement.parts[0].form;
    const bool is_place = first == Form::path || first == Form::field || first == Form::index;
    if (is_place && in.peek() == '"') {
        statement.form = Statement::Form::say;
        statement.parts.push_back(parse_text(in));
        if (in.take_word("voice")) statement.parts.push_back(parse_text(in));
    } else if (is_place) {
        statement.form = Statement::Form::assign;
        if (in.take("+=")) {
            statement.op = Operator::add;
        } else if (in.take("-=")) {
            statement.op = Operator::subtract;
        } else if (!in.take("=")) {
            in.expected("speech in double quotes, '(', '=', '+=' or '-='");
        }
        statement.parts.push_back(parse_expression(in));
    } else if (first == Form::text) {
        refuse(in.where(statement.offset), "speech needs a speaker before it, such as player or narrator");
    } else if (first != Form::call) {
        refuse(in.where(statement.offset), "this line works out a value and does nothing with it");
    }
}

class ScriptParser {
public:
    ScriptParser(const Source& source, Diagnostics& diagnostics) : in_(source), diagnostics_(diagnostics) {}

    std::vector<Definition> file() {
        std::vector<Definition> definitions;
        collect(diagnostics_, [&] {
            for (indent_ = in_.next_line(); indent_ && !hopeless();) {
                attempt("", [&] {
                    Definition made = definition(definitions);
                    for (const syntax::Word& verb : made.other_verbs) definitions.emplace_back(made).name = verb;
                    definitions.push_back(std::move(made));
                });
            }
        });
        return definitions;
    }

private:
    bool hopeless() const { return too_many_errors(diagnostics_); }

    // Reads one line and the block under it. After an error, skips the rest of both.
    template <class Read>
    void attempt(std::string_view indent, Read read) {
        const std::uint32_t start = in_.raw_offset();
        const int depth = depth_;
        if (collect(diagnostics_, read)) return;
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

    Definition definition(std::vector<Definition>& others) {
        Definition made;
        made.offset = in_.offset();
        if (!indent_->empty()) refuse(in_.where(made.offset), "this line is indented, but no block is open here");
        if (in_.take_word("on")) {
            handler_header(made);
        } else if (in_.take_word("func")) {
            function_header(made);
        } else if (in_.take_word("option")) {
            try {
                option_header(made);
                made.body = block("", true);
                return made;
            } catch (const Refusal&) {
                // It still exists, so that each use of it is not one more error.
                if (!made.name.text.empty()) others.push_back({made.form, made.offset, made.name});
                throw;
            }
        } else {
            in_.expected("'on', 'func' or 'option' at the start of a line that is not indented");
        }
        made.body = block("");
        return made;
    }

    void handler_header(Definition& made) {
        const auto at_end = [&] { return in_.peek() == ':' || in_.at_line_end() || in_.peek_word() == "nowalk"; };
        made.name = in_.word("a verb or an event");
        constexpr std::size_t most_verbs = 16;
        while (made.other_verbs.size() < most_verbs && in_.take(",")) made.other_verbs.push_back(in_.word("a verb"));
        if (!at_end()) made.target = parse_path(in_, "a target or ':'");
        if (made.target && in_.take_word("on")) {
            made.item = std::move(made.target);
            made.target = parse_path(in_, "a target");
        }
        made.nowalk = in_.take_word("nowalk");
    }

    void function_header(Definition& made) {
        made.form = Definition::Form::function;
        made.name = new_name(in_, "the function's name");
        in_.expect("(");
        while (in_.peek() != ')') {
            made.parameters.push_back(new_name(in_, "a parameter's name"));
            if (!in_.take(",")) break;
        }
        in_.expect(")");
    }

    void option_header(Definition& made) {
        made.form = Definition::Form::option;
        made.name = in_.word("the option's id");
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
    Block block(std::string_view outer, bool may_be_empty = false) {
        const Where colon = in_.where(in_.offset());
        if (in_.peek() == '=') refuse(colon, "expected ':', but found '='; to compare, write '=='");
        in_.expect(":");
        if (depth_ > limit::nesting) refuse(colon, "blocks are past the nesting limit of {} levels", limit::nesting);
        end_line();
        Block lines;
        if (!indent_ || indent_->size() <= outer.size()) {
            if (indent_ && !outer.starts_with(*indent_)) bad_indentation(outer);
            if (!may_be_empty) refuse(colon, "expected an indented block under this line");
            return lines;
        }
        const std::string_view own = *indent_;
        if (!own.starts_with(outer)) bad_indentation(outer);
        ++depth_;
        while (indent_ && (indent_->size() > outer.size() || !outer.starts_with(*indent_)) && !hopeless()) {
            attempt(own, [&] {
                if (*indent_ != own) bad_indentation(own);
                // `pass` fills a block. Like speech it is not logic, so one can replace the other under a save.
                if (take_keyword(in_, "pass", [&] { return in_.at_line_end(); })) return end_line();
                lines.push_back(statement(own));
            });
        }
        --depth_;
        return lines;
    }

    [[noreturn]] void bad_indentation(std::string_view wanted) {
        const bool mixed = !indent_->starts_with(wanted) && !wanted.starts_with(*indent_);
        refuse(in_.where(in_.offset()), "{}",
               mixed ? "this line's indentation mixes tabs and spaces differently from the lines above it"
                     : "this line's indentation matches no block above it");
    }

    Statement statement(std::string_view indent) {
        Statement made;
        made.offset = in_.offset();
        if (in_.take_word("if")) {
            made.form = Statement::Form::branch;
            do {
                made.parts.push_back(parse_expression(in_));
                made.blocks.push_back(block(indent));
            } while (indent_ == indent && in_.take_word("elif"));
            if (indent_ == indent && in_.take_word("else")) made.blocks.push_back(block(indent));
            return made;
        }
        if (in_.take_word("while")) {
            made.form = Statement::Form::repeat;
            made.parts.push_back(parse_expression(in_));
        } else if (in_.take_word("for")) {
            made.form = Statement::Form::each;
            made.name = new_name(in_, "a name");
            if (!in_.take_word("in")) in_.expected("'in'");
            made.parts.push_back(parse_expression(in_));
        } else if (take_keyword(in_, "cutscene", [&] { return in_.peek() == ':'; })) {
            made.form = Statement::Form::cutscene;
        } else {
            made = parse_simple_statement(in_);
            end_line();
            return made;
        }
        made.blocks.push_back(block(indent));
        return made;
    }

    Cursor in_;
    Diagnostics& diagnostics_;
    std::optional<std::string_view> indent_;  // of the line at the cursor; nothing at the end of the file
    std::uint32_t line_start_ = 0;
    int depth_ = 0;
};

}  // namespace

Statement parse_simple_statement(Cursor& cursor) {
    Statement made;
    made.offset = cursor.offset();
    const auto line_ends = [&] { return cursor.at_line_end(); };
    const std::string_view first = cursor.peek_word();
    if (first == "elif" || first == "else") refuse(cursor.where(made.offset), "this '{}' follows no 'if'", first);
    if (cursor.take_word("let")) {
        made.form = Statement::Form::let;
        made.name = new_name(cursor, "a name");
        cursor.expect("=");
        made.parts.push_back(parse_expression(cursor));
    } else if (cursor.take_word("return")) {
        made.form = Statement::Form::give_back;
        if (!line_ends()) made.parts.push_back(parse_expression(cursor));
    } else if (take_keyword(cursor, "spawn", [&] { return !cursor.peek_word().empty(); })) {
        made.form = Statement::Form::spawn;
        made.parts.push_back(parse_expression(cursor));
        if (made.parts[0].form != syntax::Expression::Form::call) {
            refuse(cursor.where(made.parts[0].offset), "'spawn' needs a call, such as spawn patrol()");
        }
    } else if (take_keyword(cursor, "break", line_ends)) {
        made.form = Statement::Form::leave_loop;
    } else if (take_keyword(cursor, "continue", line_ends)) {
        made.form = Statement::Form::next_round;
    } else {
        speech_call_or_assignment(cursor, made);
    }
    return made;
}

std::vector<Definition> parse_script(const Source& source, Diagnostics& diagnostics) {
    if (!collect(diagnostics, [&] { require_utf8(source); })) return {};
    return ScriptParser(source, diagnostics).file();
}

}  // namespace dogear
