// docs/recipes.md lists the files of tests/games/recipes, which is a game that works.
#include <filesystem>

#include "docs/pages.hpp"

namespace dogear {
namespace {

std::string in_recipes(const std::string& path) { return source_path("tests/games/recipes/" + path); }

TEST(Recipes, EachListingIsAFileOfTheGameAndEachScreenIsListed) {
    std::set<std::string> listed;
    for (const Snippet& snippet : read_page(file_text(source_path("docs/recipes.md"))).snippets) {
        if (snippet.form != Snippet::Form::fenced) continue;
        ASSERT_NE(snippet.file, "") << "no file is named for:\n" << snippet.text;
        EXPECT_EQ(snippet.text, file_text(in_recipes(snippet.file))) << snippet.file;
        listed.insert(snippet.file);
    }
    for (const std::string folder : {"game/screens/", "game/interface/", "game/scripts/"}) {
        for (const auto& file : std::filesystem::directory_iterator(in_recipes(folder)))
            EXPECT_THAT(listed, testing::Contains(folder + file.path().filename().string()));
    }
}

TEST(Recipes, TheGameChecksClean) {
    const CommandResult checked = run_dogear(fmt::format("check '{}'", in_recipes("")));
    EXPECT_EQ(checked.status, 0);
    EXPECT_EQ(checked.err, "");
}

TEST(Recipes, ThePlaysPassWithASaveAtEveryTick) {
    const CommandResult played = run_dogear(
        fmt::format("test '{}' '{}' --save-everywhere --skip-everywhere", in_recipes(""), in_recipes("plays")));
    EXPECT_EQ(played.status, 0) << played.err;
    EXPECT_THAT(played.err, HasSubstr("9 passed, 0 failed"));
}

}  // namespace
}  // namespace dogear
