// Follows the authors' pages in an empty folder, block by block:
//   ```sh       is run, and must succeed
//   ```console  its `$` line is run, and must print the other lines
//   ```diff     is made to the file named just before it
//   any other   is saved as the file named just before it
#include <filesystem>
#include <regex>

#include "base/files.hpp"
#include "base/text.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

class Tutorial : public testing::Test {
protected:
    void follow(const std::string& page) {
        const std::string text = file_text(source_path("docs/" + page));
        std::string prose;
        std::optional<std::string> block;
        std::string language;
        for (const std::string_view line : split(text, '\n')) {
            if (!line.starts_with("```")) {
                (block ? *block : prose).append(line) += '\n';
            } else if (!block) {
                language = line.substr(3);
                block = "";
            } else {
                SCOPED_TRACE(*block);
                ASSERT_NO_FATAL_FAILURE(take_step(prose, language, *block));
                block.reset();
                prose.clear();
            }
        }
    }

    const TemporaryFolder folder;

private:
    void take_step(const std::string& prose, const std::string& language, const std::string& block) {
        if (language == "sh") {
            made_folders_ = made_folders_ || block.starts_with("dogear new") || block.starts_with("mkdir");
            const Ran ran = run(block + "pwd");
            ASSERT_EQ(ran.status, 0) << ran.err;
            here_ = split(ran.out, '\n').end()[-2];
        } else if (language == "console") {
            const Ran ran = run(block.substr(2, block.find('\n') - 1));
            EXPECT_THAT(ran.out + ran.err, HasSubstr(block.substr(block.find('\n') + 1)));
        } else {
            std::smatch named;
            ASSERT_TRUE(std::regex_search(prose, named, std::regex("`([^`\n]+)`:\n\n$"))) << "no file is named";
            // A page that sets up the folders must set up all of them: a plain editor makes none.
            const std::filesystem::path file = here_ + "/" + named.str(1);
            if (!made_folders_) std::filesystem::create_directories(file.parent_path());
            write_file(file, language == "diff" ? patched(named[1], block) : block);
        }
    }

    std::string patched(const std::string& file, const std::string& diff) const {
        std::string before;
        std::string after;
        for (const std::string_view line : split(diff, '\n')) {
            if (line.empty()) continue;
            if (line[0] != '+') before.append(line.substr(1)) += '\n';
            if (line[0] != '-') after.append(line.substr(1)) += '\n';
        }
        return edited(file_text(here_ + "/" + file), before, after);
    }

    Ran run(const std::string& commands) const {
        return run_command(fmt::format(R"(set -e; cd '{0}'; SAMPLE='{1}'
export XDG_DATA_HOME='{0}/data' SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
dogear() {{
    case $1 in
        play) timeout 0.5 '{2}' "$@" --saves '{0}/saves' || [ $? = 124 ] ;;
        *) '{2}' "$@" ;;
    esac
}}
{3})",
                                       here_, source_path("."), dogear_program(), commands));
    }

    std::string here_ = folder.path();
    bool made_folders_ = false;
};

TEST_F(Tutorial, FirstRoom) {
    follow("first-room.md");
    const Ran checked = run_dogear(fmt::format("check {}/my_game/my_game.zip", folder.path()));
    EXPECT_EQ(checked.err, "");
}

TEST_F(Tutorial, MakeAModGivesTheExampleMod) {
    follow("mods.md");
    const std::string example = source_path("docs/example-mod");
    const Ran compared = run_command(fmt::format("diff -r {}/cellar '{}'", folder.path(), example));
    EXPECT_EQ(compared.status, 0) << compared.out;
    EXPECT_EQ(run_dogear(fmt::format("check '{}' --mod '{}'", source_path("."), example)).err, "");
}

TEST_F(Tutorial, DataScriptsAndTestingMakeOneGame) {
    for (const char* page : {"data.md", "scripts.md", "testing.md"}) follow(page);
    write_files(folder.path(),
                {{"armed.play", "click cutlass\nexpect said \"It does 3 damage, and I have 10 health.\""}});
    EXPECT_EQ(run_dogear(fmt::format("test {0} {0}/armed.play", folder.path())).status, 0);
}

TEST_F(Tutorial, Languages) {
    follow("languages.md");
    EXPECT_THAT(file_text(folder.path() + "/my_game/game/languages/fr.po"), HasSubstr("Fermée à clé."));
}

TEST_F(Tutorial, CheckingAndPacking) {
    follow("checking.md");
    EXPECT_TRUE(std::filesystem::exists(folder.path() + "/release.zip"));
}

}  // namespace
}  // namespace dogear
