// `check` reports an author's hint that can never be given, and `strings` lists the others.
#include "authoring/strings.hpp"
#include "checking.hpp"

namespace dogear {
namespace {

FilesInMemory yard_with_hint(const std::string& entry) { return yard_with(R"("hint_lines": {)" + entry + "}"); }

TEST(CheckHintLines, AcceptsAnyStepOfAPlay) {
    for (const char* step : {"use key on cat", "hero hero", "choose 0", "walk 10 20", R"(answer \"open sesame\")"})
        EXPECT_EQ(findings(yard_with_hint(fmt::format(R"("{}": {{"speaker": "cat", "how": "So."}})", step))), "");
}

TEST(CheckHintLines, NamesWhatIsWrong) {
    EXPECT_THAT(findings(yard_with_hint(R"("use kye on cat": {})")), Says("no 'kye' here"));
    EXPECT_THAT(findings(yard_with_hint(R"("click lamp": {})")), Says("no 'lamp' here"));
    EXPECT_THAT(findings(yard_with_hint(R"("cat": {})")), Says("not a step of a play"));
    EXPECT_THAT(findings(yard_with_hint(R"("click cat": {"speaker": "dog"})")), Says("no character 'dog'"));
    EXPECT_THAT(findings(yard_with_hint(R"("click cat": {"waht": "So."})")), Says("waht"));
}

TEST(CheckHintLines, TheWordsAreListedForTranslators) {
    const auto content = content_of(small_game(yard_with_hint(R"("click cat": {"where": "Outside.", "how": "Pat."})")));
    EXPECT_THAT(gettext_template(*content, {}), AllOf(HasSubstr("msgid \"Outside.\""), HasSubstr("msgid \"Pat.\"")));
}

}  // namespace
}  // namespace dogear
