#include "base/easing.hpp"

#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace dogear {

std::optional<Easing> easing_named(std::string_view name) {
    const auto names = split(easing_names, ' ');
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Easing>(found - names.begin()));
}

std::string_view name_of(Easing easing) { return split(easing_names, ' ')[static_cast<std::size_t>(easing)]; }

double eased(Easing easing, double share) {
    const double left = 1 - share;
    switch (easing) {
        case Easing::linear: return share;
        case Easing::ease_in: return share * share;
        case Easing::ease_out: return 1 - left * left;
        case Easing::back: return 1 - left * left * (1 - 2.7 * share);
        case Easing::bounce:
            return 1 - std::abs(cos_degrees(630 * share * share)) * left * left * (1 + 2 * share) * (1 - share * 0.7);
        case Easing::elastic: return 1 - cos_degrees(1170 * share) * left * left * left;
        case Easing::ease_in_out: break;
    }
    return share * share * (3 - 2 * share);
}

}  // namespace dogear
