#include "content/files/mod_names.hpp"

#include <gtest/gtest.h>

#include <regex>

#include "base/rng.hpp"

namespace dogear {
namespace {

// The engine does without <regex>, which is large, but a regular expression is the plainest statement of the rule.
TEST(ModNames, AreSplitAsThisPatternWouldSplitThem) {
    const std::regex pattern(R"((.+?))"
                             R"((?:(?:[-_ .]+v(\d+(?:[._]\d+)*)|[-_ ]*(\d+(?:\.\d+)+)))"
                             R"(([-_ .]?(?:alpha|beta|rc)[.]?\d*|[a-z])?)?)"
                             R"((?: ?\(\d+\)|(?: -)? copy(?: \d+)?)*)",
                             std::regex::icase);
    const std::vector<std::string> pieces{"a", "B", "v",   "-V",   "1",  "20",   "1.2", ".3",    "-",       "_", " ",
                                          ".", "(", "(1)", " (2)", "rc", "Beta", ")",   " copy", " - Copy", "é"};
    Rng dice{1};
    for (int run = 0; run < 10'000; ++run) {
        std::string name;
        for (auto length = dice.roll(1, 7); length > 0; --length) name += dice.pick(pieces);
        std::smatch parts;
        ASSERT_TRUE(std::regex_match(name, parts, pattern));
        const VersionedName read = split_version(name);
        ASSERT_EQ(read.name, parts.str(1)) << name;
        ASSERT_EQ(read.version, parts.str(2) + parts.str(3) + parts.str(4)) << name;
    }
}

}  // namespace
}  // namespace dogear
