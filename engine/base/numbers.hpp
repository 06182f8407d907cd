// Arithmetic and formatting whose results are the same, bit for bit, on every platform. The standard library's
// trigonometry and powers are not, so these use only the operations that IEEE 754 defines exactly.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace dogear {

// Both are exact wherever the true result is 0, a half or 1.
double sin_degrees(double degrees);
double cos_degrees(double degrees);

// The result may be infinite.
double whole_power(double base, std::int64_t exponent);

// The number without the rounding error that arithmetic leaves in its last digits: 1.1 + 2.2 gives 3.3.
double without_float_noise(double number);

// "1,234.50". Halves round away from zero. Without `decimals`, there are as many as the number needs. The decimal mark
// is a comma if the separator is a full stop.
std::string grouped_digits(double number, std::optional<int> decimals, std::string_view separator);

}  // namespace dogear
