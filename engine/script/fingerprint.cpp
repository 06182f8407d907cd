#include "script/fingerprint.hpp"

#include "base/json_stream.hpp"
#include "base/text.hpp"

namespace dogear {
namespace {

using syntax::Form;
using syntax::Node;

char letter(char first_letter, Form first, Form form) {
    return static_cast<char>(first_letter + static_cast<int>(form) - static_cast<int>(first));
}

void serialize_words(std::string& out, std::span<const Node> words) {
    for (const Node& word : words) append_json_text(out, word.written());
}

// Serializes an expression: a letter for its form, then its words and operators, then its operands in brackets.
void serialize_expression(std::string& out, const Node& expression) {
    out += letter('a', Form::literal, expression.form);
    std::span<const Node> operands = expression.parts();
    switch (expression.form) {
        case Form::literal: append_json(out, expression.value()); break;
        case Form::text:
            for (std::size_t i = 0; i <= expression.placeholders(); ++i) append_json_text(out, expression.piece(i));
            break;
        case Form::path:
            serialize_words(out, expression.words());
            operands = {};
            break;
        case Form::field:
            serialize_words(out, operands.last(1));
            operands = operands.first(1);
            break;
        case Form::call:
            serialize_words(out, operands[0].words());
            operands = operands.subspan(1);
            break;
        case Form::record:
            for (std::size_t i = 0; i < operands.size(); i += 2) append_json_text(out, operands[i].written());
            break;
        case Form::chain:
            for (const Node& operand : operands.subspan(1)) out += spelling(operand.op);
            break;
        default: break;
    }
    const bool every_other = expression.form == Form::text || expression.form == Form::record;
    out += '(';
    for (std::size_t i = 0; i < operands.size(); ++i) {
        if (!every_other || i % 2 == 1) serialize_expression(out, operands[i]);
    }
    out += ')';
}

void serialize_block(std::string& out, const Node& block) {
    out += '{';
    for (const Node& statement : block.parts()) {
        if (statement.form == Form::say) continue;
        out += letter('A', Form::say, statement.form);
        const bool declares = statement.form == Form::let || statement.form == Form::for_;
        if (declares) out += statement[0].written();
        out += spelling(statement.op);
        for (const Node& part : statement.parts().subspan(declares ? 1 : 0)) {
            if (part.form != Form::block) serialize_expression(out, part);
        }
        for (const Node& part : statement.parts()) {
            if (part.form == Form::block) serialize_block(out, part);
        }
    }
    out += '}';
}

}  // namespace

std::uint64_t fingerprint(const syntax::Definition& definition) {
    std::string logic;
    serialize_words(logic, definition.parameters);
    serialize_block(logic, definition.body);
    return stable_hash(logic);
}

}  // namespace dogear
