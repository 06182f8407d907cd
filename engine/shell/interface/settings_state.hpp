// The player's settings as the interface sees them: properties of the screen `settings`, which controls can bind.
#pragma once

#include "base/value.hpp"
#include "shell/settings.hpp"

namespace dogear::shell {

// All but the list of mods.
Record settings_as_state(const Settings& settings);
// Sets one of those, keeping a number within its range.
void set_setting(Settings& settings, std::string_view name, const Value& value);

}  // namespace dogear::shell
