// Commands for numbers. Each gives the same bits on every platform.
#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"
#include "sim/commands/table.hpp"

namespace dogear {
namespace {

template <double (*function)(double)>
Value of_one_number(const Content& /*content*/, const List& given) {
    return function(given[0].number());
}

double absolute(double number) { return std::abs(number); }
double rounded_down(double number) { return std::floor(number); }
double rounded_up(double number) { return std::ceil(number); }
double rounded_to_nearest(double number) { return std::round(number); }
double square_root(double number) { return std::sqrt(number); }

void check_root(const Content& /*content*/, const List& given) {
    if (given[0].number() < 0) fail("a negative number, {}, has no square root", given[0].number());
}

void check_power(const Content& /*content*/, const List& given) {
    if (given[0].number() == 0 && given[1].number() < 0) fail("cannot raise 0 to a negative power");
}

Value power_of(const Content& /*content*/, const List& given) {
    return finite_result(whole_power(given[0].number(), given[1].whole()));
}

Value clamped_number(const Content& /*content*/, const List& given) {
    return std::max(given[1].number(), std::min(given[0].number(), given[2].number()));
}

}  // namespace

CommandTable maths_commands() {
    using namespace declare;
    const Parameter a{"a", type::number};
    const Parameter b{"b", type::number};
    const Parameter degrees{"degrees", type::number};
    return {
        {.name = "min",
         .parameters = {a, b},
         .result = type::number,
         .formula = Formula::least,
         .help = "The smaller.",
         .example = "score = min(score, 100)",
         .run = [](Call& call) { call.give(std::min(call[0].number(), call[1].number())); }},
        {.name = "max",
         .parameters = {a, b},
         .result = type::number,
         .formula = Formula::greatest,
         .help = "The larger.",
         .example = "score = max(score, 0)",
         .run = [](Call& call) { call.give(std::max(call[0].number(), call[1].number())); }},
        {.name = "clamp",
         .parameters = {a, {"low", type::number}, {"high", type::number}},
         .result = type::number,
         .compute = clamped_number,
         .help = "The nearest number that is from low to high. If high is the smaller, it gives low.",
         .example = "score = clamp(score, 0, 100)",
         .run = run_computed},
        {.name = "abs",
         .parameters = {a},
         .result = type::number,
         .compute = of_one_number<absolute>,
         .help = "The number without its sign.",
         .example = "let gap = abs(score - 50)",
         .run = run_computed},
        {.name = "floor",
         .parameters = {a},
         .result = type::number,
         .formula = Formula::rounded,
         .compute = of_one_number<rounded_down>,
         .help = "Rounded down.",
         .example = "let tens = floor(score / 10)",
         .run = run_computed},
        {.name = "ceil",
         .parameters = {a},
         .result = type::number,
         .formula = Formula::rounded,
         .compute = of_one_number<rounded_up>,
         .help = "Rounded up.",
         .example = "let pages = ceil(len(solved) / 8)",
         .run = run_computed},
        {.name = "round",
         .parameters = {a},
         .result = type::number,
         .formula = Formula::rounded,
         .compute = of_one_number<rounded_to_nearest>,
         .help = "Rounded to the nearest whole number.",
         .example = "let half = round(score / 2)",
         .run = run_computed},
        {.name = "sqrt",
         .parameters = {a},
         .result = type::number,
         .compute = of_one_number<square_root>,
         .check = check_root,
         .help = "The square root.",
         .example = "let side = sqrt(score)",
         .run = run_computed},
        {.name = "pow",
         .parameters = {a, {"exponent", type::integer}},
         .result = type::number,
         .compute = power_of,
         .check = check_power,
         .help = "The number raised to a whole power.",
         .example = "let prize = pow(2, len(solved))",
         .run = run_computed},
        {.name = "sin",
         .parameters = {degrees},
         .result = type::number,
         .compute = of_one_number<sin_degrees>,
         .help = "The sine.",
         .example = "let y = 100 * sin(30)",
         .run = run_computed},
        {.name = "cos",
         .parameters = {degrees},
         .result = type::number,
         .compute = of_one_number<cos_degrees>,
         .help = "The cosine.",
         .example = "let x = 100 * cos(30)",
         .run = run_computed},
        {.name = "seconds",
         .result = type::number,
         .uses = {.clock = true},
         .help = "The game time since the game began, in seconds. A save holds it.",
         .example = "let minutes = floor(seconds() / 60)",
         .run = [](Call& call) { call.give(static_cast<double>(call.sim.now.tick) / ticks_per_second); }},
    };
}

}  // namespace dogear
