// Follows the authors' pages in an empty folder, block by block:
//   ```sh       is run, and must succeed
//   ```console  its `$` line is run, and must print the other lines
//   ```diff     is made to the file named just before it
//   any other   is saved as the file named just before it, in a folder that the page must have made
#include "base/files.hpp"
#include "base/text.hpp"
#include "docs/pages.hpp"

namespace dogear {

std::vector<Tutorial> tutorials() {
    return {{"FirstRoom", {"docs/first-room.md"}, R"sh(test -z "$(dogear check my_game.zip 2>&1)")sh"},
            {"MakeAMod", {"docs/mods.md"}, R"sh(diff -r cellar "$SAMPLE/docs/example-mod"
                test -z "$(dogear check "$SAMPLE" --mod cellar 2>&1)")sh"},
            {"DataScriptsAndTesting", {"docs/data.md", "docs/scripts.md", "docs/testing.md"}, R"(
                printf 'click cutlass\nexpect said "It does 3 damage, and I have 10 health."' > armed.play
                dogear test . armed.play)"},
            {"Languages", {"docs/languages.md"}, "grep 'Fermée à clé.' my_game/game/languages/fr.po"},
            {"Voices", {"docs/voices.md"}, "grep locked_1a852e7ade.ogg actors/hero.csv && test -f actors/hero.fr.html"},
            {"CheckingAndPacking", {"docs/checking.md"}, "test -f release.zip"}};
}

void PrintTo(const Tutorial& tutorial, std::ostream* out) { *out << tutorial.name; }  // NOLINT: GoogleTest's name

namespace {

class Following : public testing::TestWithParam<Tutorial> {
protected:
    void take_step(const Snippet& block) {
        SCOPED_TRACE(block.text);
        const std::string& text = block.text;
        if (block.language == "sh") {
            const CommandResult ran = run_as_shown(text + "pwd", here_, home_.path());
            ASSERT_EQ(ran.status, 0) << ran.out << ran.err;
            here_ = split(ran.out, '\n').end()[-2];
        } else if (block.language == "console") {
            const CommandResult ran = run_as_shown(text.substr(2, text.find('\n') - 1), here_, home_.path());
            EXPECT_THAT(ran.out + ran.err, HasSubstr(text.substr(text.find('\n') + 1)));
        } else {
            ASSERT_NE(block.file, "") << "no file is named";
            const std::string file = here_ + "/" + block.file;
            write_file(file, block.language == "diff" ? patched(file_text(file), text) : text);
        }
    }

private:
    static std::string patched(const std::string& text, const std::string& diff) {
        std::string before;
        std::string after;
        for (const std::string_view line : split(diff, '\n')) {
            if (line.empty()) continue;
            if (line[0] != '+') before.append(line.substr(1)) += '\n';
            if (line[0] != '-') after.append(line.substr(1)) += '\n';
        }
        return edited(text, before, after);
    }

    const TemporaryFolder home_;
    std::string here_ = home_.path();
};

TEST_P(Following, EveryStepWorks) {
    for (const std::string& page : GetParam().pages) {
        for (const Snippet& snippet : read_page(file_text(source_path(page))).snippets) {
            if (snippet.form != Snippet::Form::fenced) continue;
            ASSERT_NO_FATAL_FAILURE(take_step(snippet));
        }
    }
    take_step({.text = GetParam().afterwards + "\n", .language = "sh"});
}

INSTANTIATE_TEST_SUITE_P(Tutorial, Following, testing::ValuesIn(tutorials()), testing::PrintToStringParamName());

}  // namespace
}  // namespace dogear
