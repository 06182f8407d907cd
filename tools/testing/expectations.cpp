// The `expect` step of a play, and the message that it gives when it fails.
#include <algorithm>

#include "base/text.hpp"
#include "content/loader/load.hpp"
#include "script/parser.hpp"
#include "sim/screens/screen_reader.hpp"
#include "testing/play_runner.hpp"

namespace dogear {
namespace {

constexpr std::size_t most_listed = 20;

// Writes the expression out with each operand replaced by the value that it had.
std::string with_values(Session& session, const State& before, const Routine& whole, const Expr& expr) {
    const auto part = [&](const Expr& inner) {
        const std::string text = with_values(session, before, whole, inner);
        return inner.op == Expr::Op::chain ? "(" + text + ")" : text;
    };
    if (expr.op == Expr::Op::not_) return "not " + part(expr.operands[0]);
    if (expr.op == Expr::Op::chain) {
        std::string text = part(expr.operands[0]);
        for (std::size_t i = 0; i < expr.operators.size(); ++i)
            text += fmt::format(" {} {}", spelling(expr.operators[i]), part(expr.operands[i + 1]));
        return text;
    }
    auto alone = std::make_shared<Routine>();
    alone->source = whole.source;
    alone->code.push_back({.op = Instruction::Op::return_, .value = expr});
    State copy = before;
    Events ignored;
    try {
        constexpr std::size_t enough = 2000;
        return repair_utf8(
            session.content()
                .json(run_at_once(session.content(), copy, typed_frame(alone), ignored, session.context()))
                .substr(0, enough));
    } catch (const LocatedError&) {
        return "...";  // a part that `and` or `or` never reached
    }
}

}  // namespace

void PlayRunner::expect(Cursor& in) {
    const std::uint32_t start = in.offset();
    if (in.take_word("said") && in.peek() == '"') {
        const std::string wanted = parse_plain_text(in);
        in.expect_line_end();
        collect_events();
        if (said_.contains(wanted)) return;
        std::vector<std::string> said(said_.size());
        for (const auto& [line, order] : said_) said[order] = script_text(line);
        fail("expected someone to have said {}, but heard {}", script_text(wanted),
             said.empty() ? "nothing" : join(std::span(said).last(std::min(said.size(), most_listed)), ", "));
    }
    in.go_to(start);
    if (in.take_word("shown") && in.peek() == '"') {
        const std::string wanted = parse_plain_text(in);
        in.expect_line_end();
        std::vector<std::string> shown = shown_texts(session_->world(), session_->context());
        if (std::ranges::count(shown, wanted) > 0) return;
        shown.resize(std::min(shown.size(), most_listed));
        std::ranges::transform(shown, shown.begin(), script_text);
        fail("expected {} to be on screen, but found {}", script_text(wanted),
             shown.empty() ? "no text" : join(shown, ", "));
    }
    in.go_to(start);
    if (in.take_word("state") && in.peek() == '"') {
        const std::string wanted = parse_plain_text(in);
        in.expect_line_end();
        const std::string found = state_digest(*content_, session_->state());
        if (found != wanted) fail("expected the state {}, but the game has gone another way, to {}", wanted, found);
        return;
    }
    const auto expression = compile_expression(*content_, line_, start);
    const State before = session_->state();
    if (session_->evaluate(expression) == Value(true)) return;
    fail("expected {}, but found {}", expression->name.substr(3, expression->name.find_last_not_of(" \t\r") - 2),
         with_values(*session_, before, *expression, expression->code[0].value));
}

}  // namespace dogear
