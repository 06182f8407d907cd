#pragma once

#include <cstdint>

#include "script/syntax.hpp"

namespace dogear {

// A hash of a handler's or function's logic: every statement but speech, without comments or layout.
// A saved script resumes only where this is unchanged. Saves hold it, so what goes into it must never change.
std::uint64_t fingerprint(const syntax::Definition& definition);

}  // namespace dogear
