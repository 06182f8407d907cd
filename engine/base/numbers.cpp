#include "base/numbers.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace dogear {
namespace {

constexpr int most_decimals_shown = 12;

// The sine of an angle from 0 to 90 degrees, by the Taylor series of the sine or cosine of at most 45.
double sin_of_acute(double degrees) {
    if (degrees == 30) return 0.5;
    if (degrees == 45) return std::sqrt(0.5);
    const bool by_cosine = degrees > 45;
    const double radians = (by_cosine ? 90 - degrees : degrees) * 0.017453292519943295;
    double series = 1;
    for (int power = by_cosine ? 18 : 19; power > 1; power -= 2)
        series = 1 - series * (radians * radians) / (power * (power - 1));
    return by_cosine ? series : series * radians;
}

// Rounds to 14 significant digits, and no more than most_decimals_shown.
std::string rounded_digits(double size) {
    int decimals = most_decimals_shown;
    for (std::int64_t bound = 100; size >= static_cast<double>(bound) && decimals > 1; bound *= 10) --decimals;
    return fmt::format("{:.{}f}", size, decimals);
}

// Adds one to the last of the digits.
void carry_one(std::string& digits) {
    const std::size_t last = digits.find_last_not_of('9');
    const std::size_t nines = last == std::string::npos ? 0 : last + 1;
    digits.replace(nines, std::string::npos, digits.size() - nines, '0');
    if (nines == 0) {
        digits.insert(0, "1");
    } else {
        ++digits[last];
    }
}

}  // namespace

// Every subtraction in these two is exact.
double sin_degrees(double degrees) {
    double angle = std::fmod(std::abs(degrees), 360);
    const bool negative = (angle >= 180) != (degrees < 0);
    if (angle >= 180) angle -= 180;
    const double size = sin_of_acute(angle > 90 ? 180 - angle : angle);
    return negative ? 0 - size : size;
}

double cos_degrees(double degrees) {
    double angle = std::fmod(std::abs(degrees), 360);
    if (angle > 180) angle = 360 - angle;
    return sin_degrees(90 - angle);
}

double whole_power(double base, std::int64_t exponent) {
    double result = 1;
    for (std::int64_t left = exponent < 0 ? -exponent : exponent; left > 0; left /= 2) {
        if (left % 2 == 1) result *= base;
        base *= base;
    }
    return exponent < 0 ? 1 / result : result;
}

double without_float_noise(double number) {
    if (std::trunc(2 * number) == 2 * number) return number;
    // A tiny number with few digits was written that way. One with many is what remains of 0.1 + 0.2 - 0.3.
    const double size = std::abs(number);
    if (size < 1e-6 && fmt::format("{}", size).size() <= most_decimals_shown) return number;
    const double rounded = read_number(rounded_digits(size));
    return number < 0 ? 0 - rounded : rounded;
}

std::string grouped_digits(double number, std::optional<int> decimals, std::string_view separator) {
    // The rounding is done in decimal, so that 2.675 goes up although the nearest double is a little less.
    std::string digits = rounded_digits(std::abs(number));
    const std::size_t point = digits.find('.');
    const std::size_t places = decimals ? static_cast<std::size_t>(*decimals) : digits.find_last_not_of('0') - point;
    digits.erase(point, 1);
    const bool rounds_up = point + places < digits.size() && digits[point + places] >= '5';
    digits.resize(point + places, '0');
    if (rounds_up) carry_one(digits);

    std::string text = number < 0 && digits.find_first_not_of('0') != std::string::npos ? "-" : "";
    const std::size_t whole = digits.size() - places;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        if (i == whole) text += separator == "." ? ',' : '.';
        if (i > 0 && i < whole && (whole - i) % 3 == 0) text += separator;
        text += digits[i];
    }
    return text;
}

}  // namespace dogear
