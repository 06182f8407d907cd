#include "content/screens/keys.hpp"

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace dogear {

std::string key_name(std::string_view written) {
    std::string name = written == " " ? "space" : to_lower(written);
    const std::vector<std::string_view> known = split(named_keys, ' ');
    if (count_characters(name) != 1 && std::ranges::count(known, std::string_view(name)) == 0) {
        const std::string hint = name == "esc"      ? did_you_mean("escape")
                                 : name == "return" ? did_you_mean("enter")
                                                    : did_you_mean(name, known);
        fail("there is no key named '{}'{}", written.substr(0, 40),
             hint.empty() ? R"(; write one character, or a name such as "space" or "f1")" : hint);
    }
    return name;
}

}  // namespace dogear
