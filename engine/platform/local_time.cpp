#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "platform/system.hpp"

namespace dogear {

std::string local_date_text(std::int64_t seconds) {
    constexpr std::int64_t year_3000 = 32'503'680'000;  // Windows goes little further
    const auto time = static_cast<std::time_t>(std::clamp<std::int64_t>(seconds, 0, year_3000));
    const std::tm* local = std::localtime(&time);
    if (local == nullptr) return "";
    return fmt::format("{}-{:02}-{:02} {:02}:{:02}", local->tm_year + 1900, local->tm_mon + 1, local->tm_mday,
                       local->tm_hour, local->tm_min);
}

}  // namespace dogear
