// Every command that the manual or --help shows is run, or is in `not_run` with its reason. A tutorial's own blocks
// are left to tutorials_test.cpp.
#include <filesystem>
#include <regex>

#include "base/text.hpp"
#include "docs/pages.hpp"

namespace dogear {
namespace {

struct NotRun {
    std::string_view start;
    std::string_view reason;
};

constexpr NotRun not_run[] = {
    {"tools/play", "builds the project"},
    {"tools/test", "builds the project"},
    {"tools/build-players", "builds the project"},
    {"dogear export", "needs the players; tests/players runs it"},
    {"tools/dev/bench/players.js", "a timing, which takes a quiet machine"},
    {"cmake -S", "builds the project"},
    {".ci/run", "builds the project"},
    {"tools/dev/fuzz/run", "builds the project"},
    {"cmake --install", "installs it; install_test.cpp does, into a prefix"},
    {"cpack", "writes to the build folder; install_test.cpp has it write elsewhere"},
    {"tools/lint", "takes minutes"},
    {"tools/dev/bench/table.py", "needs the peers"},
    {"tools/dev/bench/busy_room.py", "needs the peers"},
    {"build/dogear_bench", "needs the peers' worlds"},
    {"tools/dev/bench/growth.py", "a timing, which takes a quiet machine"},
    {"build/dogear_frame_bench", "a timing, which takes a quiet machine"},
    {"tools/dev/bench/reload_latency.py", "a timing, which takes a quiet machine"},
    {"tools/dev/bench/lsp_latency.py", "a timing, which takes a quiet machine"},
    {"tools/build-extension", "builds the project"},
    {"build/dogear_busy_room_bench", "a timing, which takes a quiet machine"},
    {"dogear lsp", "waits for an editor; tests/lsp runs it"},
    {"build/tests/dogear_tests", "runs these tests"},
};

// Less any variables set before it, and any comment.
std::string bare_command(const std::string& line) {
    static const std::regex extras(R"(^\s*(\$ )?([A-Z_]+=\S* +)*|\s+#.*)");
    return std::regex_replace(line, extras, "");
}

bool is_command(const Snippet& snippet, const std::string& line) {
    namespace fs = std::filesystem;
    static const std::regex program(
        R"((dogear|cpack|ctest)( .*)?|build/\S*dogear\S*( .*)?|(cmake|sudo|apt|apt-get|git|man|tar|zip|python3|msginit|msgmerge|msgfmt) .*)");
    const std::string command = bare_command(line);
    if (command.empty()) return false;
    if (snippet.language == "sh" || line.starts_with("$ ") || std::regex_match(command, program)) return true;
    std::error_code absent;
    const fs::file_status file = fs::status(source_path(command.substr(0, command.find(' '))), absent);
    return fs::is_regular_file(file) && (file.permissions() & fs::perms::owner_exec) != fs::perms::none;
}

// A copy of the checkout's data, with a game for each name that the pages use for one.
class ShownCommands : public testing::Test {
protected:
    void SetUp() override {
        const CommandResult ran = run(fmt::format(R"(
            for part in game assets docs tests tools .ci; do cp -r "$SAMPLE/$part" .; done
            ln -s '{}' build
            dogear new my_game
            printf 'save 1\nclick pot\nsave 2\nsave quick' > saves.play
            dogear test my_game saves.play --saves dogear/my_game
            for name in GAME the_game; do ln -s my_game $name; done
            for name in DIR old_saves; do ln -s dogear/my_game $name; done
            for name in PLAY PLAY...; do ln -s my_game/plays $name; done
            ln -s DIR/save_1.json SAVE
            for mod in A B my_mod; do mkdir $mod; echo {{}} > $mod/mod.json; done)",
                                                  std::filesystem::path(dogear_program()).parent_path().string()));
        ASSERT_EQ(ran.status, 0) << ran.err;
    }

    CommandResult run(const std::string& commands) const {
        return run_as_shown(commands, folder_.path(), folder_.path());
    }

    void try_page(const std::string& markdown, bool is_tutorial, const std::string& first = "") {
        for (const Snippet& snippet : read_page(markdown).snippets) {
            if (is_tutorial && snippet.form == Snippet::Form::fenced) continue;
            for (const std::string_view line : split(snippet.text, '\n')) {
                if (is_command(snippet, std::string(line)))
                    try_command(bare_command(std::string(line)), snippet.form == Snippet::Form::in_prose, first);
            }
        }
    }

    void try_command(const std::string& command, bool in_prose, const std::string& first = "") {
        if (!tried.insert(first + command).second) return;
        SCOPED_TRACE(command);
        for (const NotRun& excused : not_run) {
            if (!command.starts_with(excused.start)) continue;
            excuses_used.insert(excused.start);
            EXPECT_EQ(run("type " + command.substr(0, command.find(' '))).status, 0) << excused.reason;
            return;
        }
        const std::string line = std::regex_replace(command, std::regex("^build/dogear\\b"), "dogear");
        const CommandResult ran = run(first + (line.starts_with("dogear new") ? "cd $(mktemp -d -p .); " : "") + line);
        // A sentence may name a command and its flags, and leave out the rest.
        std::smatch named;
        if (in_prose && ran.status == 2 &&
            std::regex_match(line, named, std::regex("(dogear(?: [a-z]+)+)((?: --[-a-z]+)*)"))) {
            const std::string help = run(named.str(1) + " --help").out;
            EXPECT_THAT(help, HasSubstr("Usage: " + named.str(1) + " "));
            const std::string flags = named.str(2);
            for (const std::string_view flag : split(flags, ' '))
                EXPECT_THAT(help, HasSubstr(fmt::format("{} ", flag)));
        } else {
            EXPECT_EQ(ran.status, 0) << ran.err;
        }
    }

    // Gives how many commands it came to.
    int try_help(const std::string& command) {
        const std::string help = run(command + " --help").out;
        std::smatch found;
        EXPECT_TRUE(std::regex_search(help, found, std::regex("\nExample:\n  (" + command + "(?: .*)?)\n"))) << help;
        if (!found.empty()) try_command(found.str(1), false);
        const std::string inner = help.substr(0, help.find("\nExample:"))
                                      .substr(std::min(help.find("\nSubcommands:"), help.find("\nExample:")));
        const std::regex name("\n  ([a-z]+) ");
        int count = 1;
        for (std::sregex_iterator each(inner.begin(), inner.end(), name), end; each != end; ++each)
            count += try_help(command + " " + each->str(1));
        return count;
    }

    std::set<std::string> tried;
    std::set<std::string_view> excuses_used;

private:
    const TemporaryFolder folder_;
};

TEST_F(ShownCommands, InTheManual) {
    std::set<std::string> followed;
    for (const Tutorial& tutorial : tutorials()) followed.insert(tutorial.pages.begin(), tutorial.pages.end());
    for (const std::string& page : manual_pages()) {
        SCOPED_TRACE(page);
        try_page(file_text(source_path(page)), followed.contains(page));
    }
    EXPECT_GT(tried.size(), 2 * std::size(not_run));
    for (const NotRun& excused : not_run)
        EXPECT_TRUE(excuses_used.contains(excused.start)) << "no page shows " << excused.start;
}

TEST_F(ShownCommands, InEveryHelp) { EXPECT_GE(try_help("dogear"), 15); }

TEST_F(ShownCommands, InANewGamesReadmeAndTheManPage) {
    try_page(run("cat my_game/README.md").out, false, "cd my_game; ");
    EXPECT_GE(tried.size(), 5U);
    const CommandResult example = run(R"sh(cd $(mktemp -d -p .)
        eval "$(sed -n '/^\.EX/,/^\.EE/{/^\./!p}' ../tools/dev/packaging/dogear.1)")sh");
    EXPECT_EQ(example.status, 0) << example.err;
    EXPECT_THAT(example.err, HasSubstr("1 passed"));
}

}  // namespace
}  // namespace dogear
