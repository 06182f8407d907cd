#include "script/syntax.hpp"

#include <array>

#include "base/text.hpp"

namespace dogear {

std::string_view spelling(Operator op) {
    static constexpr std::array<std::string_view, 16> signs{
        "=", "+", "-", "*", "/", "%", "==", "!=", "<", "<=", ">", ">=", "in", "not in", "and", "or"};
    return signs.at(static_cast<std::size_t>(op));
}

namespace syntax {

Value Node::value() const {
    if (is_digit(written()[0])) return read_number(written());
    return written() == "none" ? Value() : Value(written() == "true");
}

std::string Node::piece(std::size_t i) const {
    std::string_view rest = (parts_.empty() ? *this : parts_[2 * i]).written();
    std::string plain;
    for (auto escape = rest.find('\\'); escape != std::string_view::npos; escape = rest.find('\\')) {
        plain.append(rest.substr(0, escape)) += rest[escape + 1] == 'n' ? '\n' : rest[escape + 1];
        rest.remove_prefix(escape + 2);
    }
    plain += rest;
    return plain;
}

std::string_view Node::placeholder_as_written(std::size_t i) const {
    return {parts()[2 * i].written().end() + 1, parts()[2 * i + 2].written().begin() - 1};
}

}  // namespace syntax
}  // namespace dogear
