#include "script/fingerprint.hpp"

#include "base/json_stream.hpp"
#include "base/text.hpp"

namespace dogear {
namespace {

template <class Enum>
void mark(std::string& out, char first_letter, Enum which) {
    out += static_cast<char>(first_letter + static_cast<char>(which));
}

void spell(std::string& out, const syntax::Expression& expression) {
    mark(out, 'a', expression.form);
    if (expression.form == syntax::Expression::Form::literal) append_json(out, expression.value);
    for (const syntax::Word& word : expression.words) append_json_text(out, word.text);
    for (const Operator op : expression.operators) out += spelling(op);
    out += '(';
    for (const syntax::Expression& part : expression.parts) spell(out, part);
    out += ')';
}

void spell(std::string& out, const syntax::Block& block) {
    out += '{';
    for (const syntax::Statement& statement : block) {
        if (statement.form == syntax::Statement::Form::say) continue;
        mark(out, 'A', statement.form);
        out += statement.name.text;
        out += spelling(statement.op);
        for (const syntax::Expression& part : statement.parts) spell(out, part);
        for (const syntax::Block& inner : statement.blocks) spell(out, inner);
    }
    out += '}';
}

}  // namespace

std::uint64_t fingerprint(const syntax::Definition& definition) {
    std::string logic;
    for (const syntax::Word& parameter : definition.parameters) append_json_text(logic, parameter.text);
    spell(logic, definition.body);
    return stable_hash(logic);
}

bool same_logic(const syntax::Expression& a, const syntax::Expression& b) {
    std::string first;
    std::string second;
    spell(first, a);
    spell(second, b);
    return first == second;
}

}  // namespace dogear
