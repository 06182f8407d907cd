// The parser's errors and limits, and the fingerprints of scripts that saves hold.
#include "script/fingerprint.hpp"
#include "script/parser.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

std::string syntax_errors(const std::string& script) {
    Diagnostics found;
    parse_script(Source("s", script), found);
    return text_of(found);
}

std::uint64_t fingerprint_of(const std::string& script) {
    Diagnostics found;
    const Source source("s", script);
    const auto parsed = parse_script(source, found);
    EXPECT_EQ(text_of(found), "");
    return fingerprint(parsed.at(0));
}

TEST(Syntax, ErrorsGiveLineColumnAndCause) {
    for (const auto& [script, wanted] : std::vector<std::pair<std::string, std::string>>{
             {"on click\n  x = 1\n", "s:1:9: error: expected ':'"},
             {"on click:\n  me \"é\" oops\n", "s:2:10: error: expected the end of the line"},
             {"on click:\n  me \"open\n", "s:2:6: error: this text has no closing quote"},
             {"on click:\n  me “hi”\n", "s:2:6: error: curly quotes"},
             {"on click:\n  if a = 1:\n    b = 2\n", "s:2:8: error: expected ':', but found '='"},
             {"on click:\n    a = 1\n  b = 2\n", "s:3:3: error: this line's indentation matches no block"},
             {"on click:\n\ta = 1\n    b = 2\n", "s:3:5: error: this line's indentation mixes tabs and spaces"},
             {"on click:\non look:\n  a = 1\n", "s:1:9: error: expected an indented block"},
             {"on click:\n  a = (1\n  b = 2\n", "s:2:7: error: this '(' has no matching ')'"},
             {"on click:\n  me \"\\q\"\n", "s:2:7: error: unknown escape"},
             {"on click:\n  a = 1e999\n", "s:2:7: error: this number is too large"},
             {"on click:\n  else:\n    a = 1\n", "s:2:3: error: this 'else' follows no 'if'"},
             {"on click:\n  me \"caf\xE9\"\n", "s:2:10: error: this file is not UTF-8"},
             {"on pour milk into cup:\n  a = 1\n", "s:1:14: error: expected ':', but found 'into'; between an item"},
             {"on click:\n  a = \x1B[2J\n", "s:2:7: error: expected a value, but found '?'"},
             {std::string("# a\0", 4), "s:1:4: error: this file is not UTF-8 text (there is a zero byte here)"},
             {"a = 1\n", "s:1:1: error: expected 'on', 'func' or 'option'"}}) {
        EXPECT_THAT(syntax_errors(script), testing::StartsWith(wanted)) << script;
    }
}

TEST(Syntax, OneRunFindsEveryErrorOnce) {
    const std::string found =
        syntax_errors("on click:\n  a = \n  if b\n    c = 1\n  else:\n    c = 2\n  d = 1\non look:\n  e +\n");
    EXPECT_THAT(found, testing::MatchesRegex("s:2:[^\n]*\ns:3:[^\n]*\ns:9:[^\n]*\n"));
}

TEST(Syntax, AFileMayEndAnywhere) {
    const std::string whole =
        "on use a on b.c nowalk:\n  if x <= -1.5e3 or y != [{k: f(\"{z}\\n\")}][0]:\n    x += 1\n";
    for (std::size_t size = 1; size < whole.find("x += 1") + 5; ++size) {
        EXPECT_THAT(syntax_errors(whole.substr(0, size)), HasSubstr("error")) << size;
    }
}

TEST(Syntax, NestingStopsAtItsLimit) {
    const auto brackets = [](std::size_t depth) {
        return "on click:\n a = " + std::string(depth, '(') + "1" + std::string(depth, ')') + "\n";
    };
    const auto blocks = [](std::size_t depth) {
        std::string script = "on click:\n";
        for (std::size_t level = 1; level <= depth; ++level)
            script += std::string(level, ' ') + (level < depth ? "if a:\n" : "a = 1\n");
        return script;
    };
    EXPECT_EQ(syntax_errors(brackets(100)) + syntax_errors(blocks(100)), "");
    for (const std::string& deep :
         {brackets(101), brackets(100'000), blocks(102), "on click:\n a = " + std::string(100'000, '-') + "1\n"}) {
        EXPECT_THAT(syntax_errors(deep), HasSubstr("limit of 100"));
    }
}

TEST(Fingerprint, OfEveryFormIsWhatOldSavesHold) {
    EXPECT_EQ(fingerprint_of(R"(func f(a, b):
  let r = {k: [1, 2.50, -a, none], j: "x\n\{{a}\"{ b }"}
  if not a == 1 and b >= 2 or a not in r.k:
    r.k[0] -= (r.k)[1] * 3 / 4 % 5
  elif [r][0].j != "" and true:
    bob "Hi"
    return
  else:
    spawn f(a + 1 - b, false)
  for i in r.k:
    while i in [1e3] or a < b or a <= b or a > b:
      break
    continue
  cutscene:
    rooms.a.props.vase.visible = false
    n += len(log)
    wait(9)
  return r
)"),
              0x7a8a7578d8498837U);
}

TEST(Fingerprint, SeesLogicAndNothingElse) {
    const std::uint64_t plain = fingerprint_of("on click:\n  if a > 1:\n    me \"Hi\"\n    b = 2\n  c = 3\n");
    EXPECT_EQ(plain, fingerprint_of(
                         "# note\r\non click:\r\n\tyou \"New\"\r\n\tif (a>1.0):  # why\r\n\t\t\tb=2\r\n\r\n\tc = 3"));
    EXPECT_NE(plain, fingerprint_of("on click:\n  if a >= 1:\n    b = 2\n  c = 3\n"));
    EXPECT_NE(plain, fingerprint_of("on click:\n  if a > 1:\n    b = 2\n    c = 3\n"));
    EXPECT_NE(plain, fingerprint_of("on click:\n  if a > 1:\n    b += 2\n  c = 3\n"));
}

}  // namespace
}  // namespace dogear
