#pragma once

#include "testing/play_runner.hpp"

namespace dogear {

std::string junit_xml(std::string_view suite, std::span<const PlayResult> results);

}  // namespace dogear
