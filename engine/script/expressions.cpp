// The grammar of expressions, from the loosest operator to the tightest.
#include <algorithm>
#include <array>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "script/parser.hpp"

namespace dogear {
namespace {

using syntax::Form;
using syntax::Node;

bool is_reserved(std::string_view word) {
    static constexpr std::array<std::string_view, 14> words{"and", "or",   "not",  "in",    "true", "false", "none",
                                                            "if",  "elif", "else", "while", "for",  "let",   "return"};
    return std::ranges::find(words, word) != words.end();
}

// The operator at the cursor, or `set` if there is none.
Operator operator_ahead(Cursor& cursor) {
    using enum Operator;
    const char first = cursor.peek();
    const std::string_view rest = cursor.rest();
    // `+=` and `-=` belong to the statement.
    const auto sign = [&](Operator op, std::size_t size) { return rest.size() > size && rest[size] == '=' ? set : op; };
    const auto word = [&](Operator op, std::string_view letters) { return cursor.peek_word() == letters ? op : set; };
    const bool or_equal = rest.size() > 1 && rest[1] == '=';
    switch (first) {
        case '+': return sign(add, 1);
        case '-': return sign(subtract, 1);
        case '*': return sign(multiply, 1);
        case '/': return sign(divide, 1);
        case '%': return sign(remainder, 1);
        case '=': return or_equal ? sign(equal, 2) : set;
        case '!': return or_equal ? sign(unequal, 2) : set;
        case '<': return or_equal ? sign(at_most, 2) : less;
        case '>': return or_equal ? sign(at_least, 2) : greater;
        case 'i': return word(in, "in");
        case 'n': return word(not_in, "not");
        case 'a': return word(and_, "and");
        case 'o': return word(or_, "or");
        default: return set;
    }
}

class ExpressionParser {
public:
    explicit ExpressionParser(Cursor& cursor) : in_(cursor) {}

    Node expression() { return chain<Operator::or_, Operator::or_, &ExpressionParser::conjunction>(); }

    Node text(bool interpolates = true) {
        const std::uint32_t offset = in_.offset();
        if (!in_.take("\"")) in_.expected("text in double quotes");
        Node whole(Form::text, offset);
        while (true) {
            Node plain = piece(offset, interpolates);
            const bool ends = in_.rest()[0] == '"';
            in_.advance(1);
            if (ends && whole.parts().empty()) return plain;
            whole.add(std::move(plain));
            if (ends) return whole;
            whole.add(interpolation());
        }
    }

private:
    using Rule = Node (ExpressionParser::*)();

    void go_deeper() {
        if (++depth_ > limit::nesting) {
            fail_at(in_.where(in_.offset()), "this expression is past the nesting limit of {} levels", limit::nesting);
        }
    }

    Node nested(Rule rule) {
        go_deeper();
        Node inner = (this->*rule)();
        --depth_;
        return inner;
    }

    // Consumes and returns the next operator if it is from `first` to `last`. Otherwise returns `set`.
    Operator take_operator(Operator first, Operator last) {
        const Operator op = operator_ahead(in_);
        if (op < first || op > last) return Operator::set;
        in_.take(op == Operator::not_in ? "not" : spelling(op));
        if (op == Operator::not_in && !in_.take_word("in")) in_.expected("'in'");
        return op;
    }

    template <Operator first_op, Operator last_op, Rule operand>
    Node chain() {
        Node first = (this->*operand)();
        Operator op = take_operator(first_op, last_op);
        if (op == Operator::set) return first;
        Node whole(Form::chain, first.offset);
        whole.add(std::move(first));
        while (op != Operator::set) {
            Node next = (this->*operand)();
            next.op = op;
            whole.add(std::move(next));
            const std::uint32_t after = in_.offset();
            op = take_operator(first_op, last_op);
            if (first_op == Operator::equal && op != Operator::set)
                fail_at(in_.where(after), "comparisons cannot be chained; join them with 'and'");
        }
        return whole;
    }

    Node conjunction() { return chain<Operator::and_, Operator::and_, &ExpressionParser::negation>(); }

    Node negation() {
        const std::uint32_t offset = in_.offset();
        if (in_.take_word("not")) return {Form::not_, offset, nested(&ExpressionParser::negation)};
        return chain<Operator::equal, Operator::not_in, &ExpressionParser::sum>();
    }

    Node sum() { return chain<Operator::add, Operator::subtract, &ExpressionParser::product>(); }

    Node product() { return chain<Operator::multiply, Operator::remainder, &ExpressionParser::signed_term>(); }

    Node signed_term() {
        const std::uint32_t offset = in_.offset();
        if (in_.take("-")) return {Form::negative, offset, nested(&ExpressionParser::signed_term)};
        const int depth_before = depth_;
        Node term = primary();
        while (in_.peek() == '.' || in_.peek() == '[') {
            go_deeper();
            if (in_.take(".")) {
                term = {Form::field, offset, std::move(term), in_.name("a property's name")};
            } else {
                bracketed("[", "]", [&] { term = {Form::index, offset, std::move(term), expression()}; });
            }
        }
        depth_ = depth_before;
        return term;
    }

    template <class Inside>
    void bracketed(std::string_view open, std::string_view close, Inside inside) {
        const std::uint32_t start = in_.offset();
        in_.expect(open);
        ++in_.open_brackets;
        inside();
        if (!in_.take(close)) {
            // If the line had ended, the missing bracket is the likely fault, not whatever the next line holds.
            if (in_.since(start).find('\n') == std::string_view::npos) in_.expected(fmt::format("'{}'", close));
            in_.go_to(start);
            fail_at(in_.where(start), "this '{}' has no matching '{}'", open, close);
        }
        --in_.open_brackets;
    }

    // Adds what is between the brackets to a list, record or call.
    Node entries(Node whole, std::string_view brackets) {
        bracketed(brackets.substr(0, 1), brackets.substr(1), [&] {
            for (std::size_t count = 0; in_.peek() != brackets[1] && !in_.at_line_end(); ++count) {
                if (count == limit::list_length)
                    fail_at(in_.where(whole.offset), "this list is past the limit of a million values");
                if (whole.form == Form::record) {
                    whole.add(in_.name("a field's name"));
                    in_.expect(":");
                }
                whole.add(nested(&ExpressionParser::expression));
                if (!in_.take(",")) break;
            }
        });
        return whole;
    }

    Node primary() {
        const char first = in_.peek();
        const std::uint32_t offset = in_.raw_offset();
        if (first == '"') return text();
        if (first == '[') return entries({Form::list, offset}, "[]");
        if (first == '{') return entries({Form::record, offset}, "{}");
        if (first == '(') {
            Node inside;
            bracketed("(", ")", [&] { inside = nested(&ExpressionParser::expression); });
            return inside;
        }
        if (is_digit(first)) {
            in_.number();
        } else if (!is_reserved(in_.peek_word())) {
            Node path = parse_path(in_, "a value");
            if (in_.peek() != '(') return path;
            return entries({Form::call, offset, std::move(path)}, "()");
        } else if (!in_.take_word("true") && !in_.take_word("false") && !in_.take_word("none")) {
            in_.expected("a value");
        }
        return {Form::literal, offset, in_.since(offset)};
    }

    // Reads plain text up to the closing quote, or to the brace that opens a placeholder.
    Node piece(std::uint32_t text_offset, bool interpolates) {
        const std::uint32_t start = in_.raw_offset();
        const auto is_special = [&](char c) {
            return c == '"' || c == '\\' || c == '\r' || c == '\n' || (c == '{' && interpolates);
        };
        while (true) {
            const std::string_view rest = in_.rest();
            in_.advance(static_cast<std::size_t>(std::ranges::find_if(rest, is_special) - rest.begin()));
            const char special = in_.rest().empty() ? '\n' : in_.rest()[0];
            if (special == '\n' || special == '\r') unclosed(text_offset, in_.since(start));
            if (special != '\\') return {Form::text, text_offset, in_.since(start)};
            if (in_.rest().size() < 2 || std::string_view("\"\\n{}").find(in_.rest()[1]) == std::string_view::npos)
                fail_at(in_.where(in_.raw_offset()), R"(unknown escape; text knows \", \\, \n and \{{)");
            in_.advance(2);
        }
    }

    Node interpolation() {
        const int brackets = std::exchange(in_.open_brackets, 0);
        Node inside = nested(&ExpressionParser::expression);
        if (in_.peek() != '}') in_.expected(R"('}' (write \{ for a plain brace))");
        in_.advance(1);
        in_.open_brackets = brackets;
        return inside;
    }

    [[noreturn]] void unclosed(std::uint32_t offset, std::string_view last_piece) {
        const bool curly = last_piece.find("”") != std::string_view::npos;
        fail_at(in_.where(offset), "this text has no closing quote{}",
                curly ? "; curly quotes cannot end text, so use a straight one (\")" : "");
    }

    Cursor& in_;
    int depth_ = 0;
};

}  // namespace

Node parse_expression(Cursor& cursor) { return ExpressionParser(cursor).expression(); }

Node parse_text(Cursor& cursor) { return ExpressionParser(cursor).text(); }

std::string parse_plain_text(Cursor& cursor) { return ExpressionParser(cursor).text(false).piece(0); }

Node parse_path(Cursor& cursor, std::string_view what) {
    Node first = cursor.name(what);
    if (cursor.peek() != '.') return first;
    Node path(Form::path, first.offset, first);
    while (cursor.take(".")) {
        if (path.parts().size() > limit::nesting)
            fail_at(cursor.where(path.offset), "this path is past the nesting limit of {} levels", limit::nesting);
        path.add(cursor.name("a name"));
    }
    return path;
}

Node parse_new_name(Cursor& cursor, std::string_view what) {
    if (is_reserved(cursor.peek_word())) cursor.expected(what);
    return cursor.name(what);
}

}  // namespace dogear
