// The grammar of expressions, from the loosest operator to the tightest.
#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "script/parser.hpp"

namespace dogear {
namespace {

using syntax::Expression;

Expression begin(Expression::Form form, std::uint32_t offset) {
    Expression expression;
    expression.form = form;
    expression.offset = offset;
    return expression;
}

class ExpressionParser {
public:
    explicit ExpressionParser(Cursor& cursor) : in_(cursor) {}

    Expression expression() { return chain({Operator::either}, &ExpressionParser::conjunction); }

    Expression text(bool interpolates = true) {
        Expression text = begin(Expression::Form::text, in_.offset());
        if (!in_.take("\"")) in_.expected("text in double quotes");
        text.words.emplace_back();
        while (true) {
            const std::size_t plain = std::min(in_.rest().find_first_of("\"\\{\r\n"), in_.rest().size());
            text.words.back().text += in_.rest().substr(0, plain);
            if (text.words.back().text.size() > limit::text_size) {
                refuse(in_.where(text.offset), "this text is past the limit of 16 MiB");
            }
            in_.advance(plain);
            const char special = in_.rest().empty() ? '\n' : in_.rest()[0];
            if (special == '\n' || special == '\r') unclosed(text);
            in_.advance(1);
            if (special == '"') return text;
            if (special == '\\') {
                text.words.back().text += escape();
            } else if (!interpolates) {
                text.words.back().text += special;
            } else {
                text.parts.push_back(interpolation());
                text.words.emplace_back();
            }
        }
    }

private:
    using Rule = Expression (ExpressionParser::*)();

    void go_deeper() {
        if (++depth_ > limit::nesting) {
            refuse(in_.where(in_.offset()), "this expression is past the nesting limit of {} levels", limit::nesting);
        }
    }

    Expression nested(Rule rule) {
        go_deeper();
        Expression inner = (this->*rule)();
        --depth_;
        return inner;
    }

    bool take(Operator op) {
        if (op == Operator::not_in) {
            if (!in_.take_word("not")) return false;
            if (!in_.take_word("in")) in_.expected("'in'");
            return true;
        }
        const std::string_view sign = spelling(op);
        if (is_id_letter(sign[0])) return in_.take_word(sign);
        // `+=` and `-=` belong to the statement.
        return in_.peek() == sign[0] && in_.rest().starts_with(sign) &&
               !in_.rest().substr(sign.size()).starts_with('=') && in_.take(sign);
    }

    std::optional<Operator> take_any(std::initializer_list<Operator> operators) {
        for (const Operator op : operators) {
            if (take(op)) return op;
        }
        return std::nullopt;
    }

    Expression chain(std::initializer_list<Operator> operators, Rule operand) {
        Expression first = (this->*operand)();
        std::optional<Operator> op = take_any(operators);
        if (!op) return first;
        Expression chain = begin(Expression::Form::chain, first.offset);
        chain.parts.push_back(std::move(first));
        for (; op; op = take_any(operators)) {
            chain.operators.push_back(*op);
            chain.parts.push_back((this->*operand)());
        }
        return chain;
    }

    Expression prefixed(Expression::Form form, std::uint32_t offset, Rule operand) {
        Expression outer = begin(form, offset);
        outer.parts.push_back(nested(operand));
        return outer;
    }

    Expression conjunction() { return chain({Operator::both}, &ExpressionParser::negation); }

    Expression negation() {
        const std::uint32_t offset = in_.offset();
        if (in_.take_word("not")) return prefixed(Expression::Form::opposite, offset, &ExpressionParser::negation);
        return comparison();
    }

    Expression comparison() {
        using enum Operator;
        const auto comparisons = {equal, unequal, at_most, at_least, less, greater, in, not_in};
        Expression left = sum();
        const std::optional<Operator> op = take_any(comparisons);
        if (!op) return left;
        Expression compared = begin(Expression::Form::chain, left.offset);
        compared.operators.push_back(*op);
        compared.parts.push_back(std::move(left));
        compared.parts.push_back(sum());
        const std::uint32_t after = in_.offset();
        if (take_any(comparisons)) refuse(in_.where(after), "comparisons cannot be chained; join them with 'and'");
        return compared;
    }

    Expression sum() { return chain({Operator::add, Operator::subtract}, &ExpressionParser::product); }

    Expression product() {
        return chain({Operator::multiply, Operator::divide, Operator::remainder}, &ExpressionParser::signed_term);
    }

    Expression signed_term() {
        const std::uint32_t offset = in_.offset();
        if (in_.take("-")) return prefixed(Expression::Form::negative, offset, &ExpressionParser::signed_term);
        const int depth_before = depth_;
        Expression term = primary();
        while (in_.peek() == '.' || in_.peek() == '[') {
            go_deeper();
            const bool is_field = in_.take(".");
            Expression outer = begin(is_field ? Expression::Form::field : Expression::Form::index, offset);
            outer.parts.push_back(std::move(term));
            if (is_field) {
                outer.words.push_back(in_.word("a property's name"));
            } else {
                bracketed("[", "]", [&] { outer.parts.push_back(expression()); });
            }
            term = std::move(outer);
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
            refuse(in_.where(start), "this '{}' has no matching '{}'", open, close);
        }
        --in_.open_brackets;
    }

    void entries(Expression& whole, std::string_view open, std::string_view close) {
        bracketed(open, close, [&] {
            while (in_.peek() != close[0] && !in_.at_line_end()) {
                if (whole.parts.size() == limit::list_length) {
                    refuse(in_.where(whole.offset), "this list is past the limit of a million values");
                }
                if (whole.form == Expression::Form::record) {
                    whole.words.push_back(in_.word("a field's name"));
                    in_.expect(":");
                }
                whole.parts.push_back(nested(&ExpressionParser::expression));
                if (!in_.take(",")) break;
            }
        });
    }

    Expression primary() {
        const char first = in_.peek();
        Expression term = begin(Expression::Form::literal, in_.offset());
        if (first == '"') return text();
        if (is_digit(first)) {
            term.value = in_.number();
        } else if (first == '(') {
            bracketed("(", ")", [&] { term = nested(&ExpressionParser::expression); });
        } else if (first == '[') {
            term.form = Expression::Form::list;
            entries(term, "[", "]");
        } else if (first == '{') {
            term.form = Expression::Form::record;
            entries(term, "{", "}");
        } else if (in_.take_word("true") || in_.take_word("false")) {
            term.value = first == 't';
        } else if (!in_.take_word("none")) {
            if (is_reserved(in_.peek_word())) in_.expected("a value");
            term = parse_path(in_, "a value");
            if (in_.peek() == '(') {
                term.form = Expression::Form::call;
                entries(term, "(", ")");
            }
        }
        return term;
    }

    char escape() {
        const char letter = in_.rest().empty() ? '\0' : in_.rest()[0];
        if (std::string_view("\"\\n{}").find(letter) == std::string_view::npos) {
            refuse(in_.where(in_.raw_offset() - 1), R"(unknown escape; text knows \", \\, \n and \{{)");
        }
        in_.advance(1);
        return letter == 'n' ? '\n' : letter;
    }

    Expression interpolation() {
        const std::uint32_t start = in_.raw_offset();
        const int brackets = std::exchange(in_.open_brackets, 0);
        Expression inside = nested(&ExpressionParser::expression);
        if (in_.peek() != '}') in_.expected(R"('}' (write \{ for a plain brace))");
        inside.written = in_.since(start);
        in_.advance(1);
        in_.open_brackets = brackets;
        return inside;
    }

    [[noreturn]] void unclosed(const Expression& text) {
        const bool curly = text.words.back().text.find("”") != std::string::npos;
        refuse(in_.where(text.offset), "this text has no closing quote{}",
               curly ? "; curly quotes cannot end text, so use a straight one (\")" : "");
    }

    Cursor& in_;
    int depth_ = 0;
};

}  // namespace

std::string_view spelling(Operator op) {
    constexpr std::array<std::string_view, 16> signs{
        "=", "+", "-", "*", "/", "%", "==", "!=", "<", "<=", ">", ">=", "in", "not in", "and", "or"};
    return signs.at(static_cast<std::size_t>(op));
}

bool is_reserved(std::string_view word) {
    constexpr std::array<std::string_view, 14> words{"and", "or",   "not",  "in",    "true", "false", "none",
                                                     "if",  "elif", "else", "while", "for",  "let",   "return"};
    return std::ranges::find(words, word) != words.end();
}

syntax::Expression parse_expression(Cursor& cursor) { return ExpressionParser(cursor).expression(); }

syntax::Expression parse_text(Cursor& cursor) { return ExpressionParser(cursor).text(); }

std::string parse_plain_text(Cursor& cursor) { return ExpressionParser(cursor).text(false).words[0].text; }

syntax::Expression parse_path(Cursor& cursor, std::string_view what) {
    Expression path = begin(Expression::Form::path, cursor.offset());
    path.words.push_back(cursor.word(what));
    while (cursor.take(".")) {
        if (path.words.size() > limit::nesting) {
            refuse(cursor.where(path.offset), "this path is past the nesting limit of {} levels", limit::nesting);
        }
        path.words.push_back(cursor.word("a name"));
    }
    return path;
}

}  // namespace dogear
