#include "base/numbers.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <charconv>
#include <cmath>
#include <numbers>

#include "base/rng.hpp"
#include "base/text.hpp"
#include "base/value.hpp"

namespace dogear {
namespace {

TEST(Numbers, SinesAreExactWhereTheyCanBe) {
    const std::pair<double, double> sines[] = {{0, 0},   {30, 0.5},   {90, 1},   {150, 0.5},
                                               {180, 0}, {210, -0.5}, {270, -1}, {330, -0.5}};
    for (const double turns : {-1e9, -1.0, 0.0, 1.0, 1e9}) {
        for (const auto& [degrees, sine] : sines) {
            EXPECT_EQ(sin_degrees(degrees + 360 * turns), sine) << degrees;
            EXPECT_EQ(cos_degrees(degrees - 90 + 360 * turns), sine) << degrees;
        }
    }
    EXPECT_FALSE(std::signbit(sin_degrees(180)));
    EXPECT_EQ(sin_degrees(45), cos_degrees(45));
}

TEST(Numbers, SinesAgreeWithTheLibraryToTheLastDigits) {
    Rng dice{1};
    for (int run = 0; run < 20'000; ++run) {
        const double degrees = static_cast<double>(dice.roll(-7'200'000, 7'200'000)) / 10'000;
        const long double radians = degrees * std::numbers::pi_v<long double> / 180;
        ASSERT_NEAR(sin_degrees(degrees), static_cast<double>(std::sin(radians)), 5e-16) << degrees;
        ASSERT_NEAR(cos_degrees(degrees), static_cast<double>(std::cos(radians)), 5e-16) << degrees;
    }
}

TEST(Numbers, SumsOfDecimalsLoseTheirNoise) {
    Rng dice{2};
    for (int run = 0; run < 5000; ++run) {
        const auto a = static_cast<double>(dice.roll(-99'999, 99'999));
        const auto b = static_cast<double>(dice.roll(-99'999, 99'999));
        ASSERT_EQ(without_float_noise(a / 100 + b / 100), (a + b) / 100) << a << " " << b;
    }
    EXPECT_EQ(without_float_noise(0.1 + 0.2 - 0.3), 0);
    for (const double kept : {1e-15, 1.25e-7, 9007199254740991.0, 1e300, 123456.789012})
        EXPECT_EQ(without_float_noise(kept), kept);
}

// Saves hold hashes of this text, so it must never change.
TEST(Numbers, AreWrittenAsTheStandardLibraryWritesThem) {
    Rng dice{4};
    for (int run = 0; run < 60'000; ++run) {
        const std::string digits =
            std::to_string(dice.next() >> 1U).substr(0, static_cast<std::size_t>(dice.roll(1, 17)));
        const auto exponent = dice.roll(-8, 24) - std::ssize(digits);
        const double number = run % 4 == 0
                                  ? std::bit_cast<double>(dice.next())
                                  : read_number(fmt::format("{}{}e{}", run % 2 == 0 ? "-" : "", digits, exponent));
        if (!std::isfinite(number) || (std::trunc(2 * number) == 2 * number && std::abs(number) <= limit::whole_number))
            continue;
        std::array<char, 32> expected{};
        std::to_chars(expected.data(), expected.data() + expected.size(), number);
        std::string written;
        append_number(written, number);
        ASSERT_EQ(written, expected.data());
    }
}

TEST(Numbers, GroupsAndRoundsInDecimal) {
    EXPECT_EQ(grouped_digits(1234567, {}, ","), "1,234,567");
    EXPECT_EQ(grouped_digits(-123.25, {}, ","), "-123.25");
    EXPECT_EQ(grouped_digits(999.995, 2, ","), "1,000.00");
    EXPECT_EQ(grouped_digits(2.675, 2, ""), "2.68");
    EXPECT_EQ(grouped_digits(-2.5, 0, ""), "-3");
    EXPECT_EQ(grouped_digits(-0.004, 2, ""), "0.00");
    EXPECT_EQ(grouped_digits(1234.5, 2, "."), "1.234,50");
    EXPECT_EQ(grouped_digits(1e18, 3, " "), "1 000 000 000 000 000 000.000");
    Rng dice{3};
    for (int run = 0; run < 2000; ++run) {
        const std::int64_t thousandths = dice.roll(0, 1'000'000'000);
        const std::int64_t hundredths = (thousandths + 5) / 10;
        ASSERT_EQ(grouped_digits(static_cast<double>(thousandths) / 1000, 2, ""),
                  fmt::format("{}.{:02}", hundredths / 100, hundredths % 100));
    }
}

}  // namespace
}  // namespace dogear
