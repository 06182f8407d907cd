#include "shell/interface/settings_state.hpp"

#include <algorithm>

namespace dogear::shell {
namespace {

void assign_setting(std::string& text, const Value& value) { text = value.text(); }
void assign_setting(bool& flag, const Value& value) { flag = value.truth(); }
void assign_setting(double& number, const Value& value, SettingRange range) {
    number = std::clamp(value.number(), range.least, range.most);
}
void assign_setting(std::vector<std::string>& /*mods*/, const Value& /*value*/) {}

}  // namespace

Record settings_as_state(const Settings& settings) {
    Record state;
    Settings::fields(settings, [&]<class Held>(const char* name, const Held& value, auto... /*range*/) {
        if constexpr (!std::is_same_v<Held, std::vector<std::string>>) state[name].value = value;
    });
    return state;
}

void set_setting(Settings& settings, std::string_view name, const Value& value) {
    Settings::fields(settings, [&](const char* key, auto& held, auto... range) {
        if (name == key) assign_setting(held, value, range...);
    });
}

}  // namespace dogear::shell
