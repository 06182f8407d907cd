// Easing curves, which say how far a tween has got at each share of its time.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace dogear {

enum class Easing : std::uint8_t { ease_in_out, linear, ease_in, ease_out, back, bounce, elastic };
// Their names, in the same order.
constexpr std::string_view easing_names = "ease_in_out linear ease_in ease_out back bounce elastic";

std::optional<Easing> easing_named(std::string_view name);
std::string_view name_of(Easing easing);

// Goes from 0 to 1 as `share` does. `back` and `elastic` pass 1 on the way.
double eased(Easing easing, double share);

}  // namespace dogear
