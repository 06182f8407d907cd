#include "content/text/plural_rule.hpp"

#include <array>

#include "base/text.hpp"

namespace dogear {
namespace {

// Works out a formula as it reads it, by precedence climbing. Both sides of every operator are read, so one run finds
// any mistake.
class PluralFormula {
public:
    PluralFormula(std::string_view formula, std::uint64_t n) : rest_(formula), n_(n) {}

    std::uint64_t whole() {
        const std::uint64_t value = conditional();
        if (!rest_.empty()) unexpected();
        return value;
    }

private:
    struct Binary {
        std::string_view sign;
        int level = 0;
    };
    static constexpr std::array<Binary, 13> operators{{{"||", 1},
                                                       {"&&", 2},
                                                       {"==", 3},
                                                       {"!=", 3},
                                                       {"<=", 4},
                                                       {">=", 4},
                                                       {"<", 4},
                                                       {">", 4},
                                                       {"+", 5},
                                                       {"-", 5},
                                                       {"*", 6},
                                                       {"/", 6},
                                                       {"%", 6}}};

    static std::uint64_t combined(std::string_view sign, std::uint64_t a, std::uint64_t b) {
        switch (sign[0]) {
            case '+': return a + b;
            case '-': return a - b;
            case '*': return a * b;
            case '/': return b == 0 ? 0 : a / b;
            case '%': return b == 0 ? 0 : a % b;
            case '|': return a != 0 || b != 0 ? 1 : 0;
            case '&': return a != 0 && b != 0 ? 1 : 0;
            case '!': return a != b ? 1 : 0;
            default: return (a == b ? sign.back() == '=' : sign[0] == (a < b ? '<' : '>')) ? 1 : 0;
        }
    }

    [[noreturn]] void unexpected() const {
        if (rest_.empty()) fail("its formula ends too soon");
        fail("its formula cannot be read from '{}'", printable(repair_utf8(rest_.substr(0, 12))));
    }
    bool take(std::string_view sign) {
        if (!rest_.starts_with(sign)) return false;
        rest_.remove_prefix(sign.size());
        return true;
    }

    std::uint64_t conditional() {
        const std::uint64_t condition = binary(1);
        if (!take("?")) return condition;
        const std::uint64_t if_so = conditional();
        if (!take(":")) unexpected();
        const std::uint64_t otherwise = conditional();
        return condition != 0 ? if_so : otherwise;
    }

    std::uint64_t binary(int least_level) {
        std::uint64_t value = operand();
        while (true) {
            const auto next =
                std::ranges::find_if(operators, [&](const Binary& op) { return rest_.starts_with(op.sign); });
            if (next == operators.end() || next->level < least_level) return value;
            take(next->sign);
            value = combined(next->sign, value, binary(next->level + 1));
        }
    }

    std::uint64_t operand() {
        if (take("n")) return n_;
        if (take("!")) return operand() == 0 ? 1 : 0;
        std::uint64_t value = 0;
        if (take("(")) {
            value = conditional();
            if (!take(")")) unexpected();
            return value;
        }
        if (rest_.empty() || !is_digit(rest_[0])) unexpected();
        for (; !rest_.empty() && is_digit(rest_[0]); rest_.remove_prefix(1))
            value = value * 10 + static_cast<std::uint64_t>(rest_[0] - '0');
        return value;
    }

    std::string_view rest_;
    std::uint64_t n_;
};

}  // namespace

PluralRule::PluralRule(std::string_view header_value) : forms_(0), formula_() {
    constexpr std::size_t longest = 500;  // which also bounds how deeply it nests
    constexpr std::size_t most_forms = 20;
    std::string packed(header_value);
    std::erase_if(packed, [](char c) { return c == ' ' || c == '\t'; });
    if (packed.size() > longest) fail("it is longer than {} characters", longest);
    for (const std::string_view part : split(packed, ';')) {
        if (part.starts_with("plural=")) formula_ = part.substr(7);
        if (part.starts_with("nplurals=") && part.find_first_not_of("0123456789", 9) == std::string_view::npos)
            forms_ = static_cast<std::size_t>(std::min<std::uint64_t>(PluralFormula(part.substr(9), 0).whole(), 1000));
    }
    if (forms_ == 0 || forms_ > most_forms || formula_.empty())
        fail("it should be like \"nplurals=2; plural=(n != 1);\"");
    form_for(0);
}

std::size_t PluralRule::form_for(std::uint64_t n) const {
    return static_cast<std::size_t>(std::min<std::uint64_t>(PluralFormula(formula_, n).whole(), forms_ - 1));
}

}  // namespace dogear
