// The checks look at content that loading has already found fault with, so they may take nothing for granted.
#include <random>
#include <regex>

#include "authoring/strings.hpp"
#include "check/checking.hpp"

namespace dogear {
namespace {

FilesInMemory game_with_everything() {
    FilesInMemory files = example_game(
        {{"assets/a.png", file_text(source_path("assets/interface/icon.png"))},
         {"assets/a.json", R"({"image": "a.png", "frame_size": [64, 64], "animations": {"wave": {"frames": [0, 1]}}})"},
         {"game/characters/will.json",
          R"({"picture": "a.json", "animation": "wave", "follow": "popsy", "cursor": "talk",
                                           "inventory": ["coin"], "state": {"mood": "calm"}})"},
         {"game/languages/fr.po", "msgctxt \"built text\"\nmsgid \"A {1}\"\nmsgstr \"B {1}\"\n"}});
    files["game/game.json"] = edited(
        files["game/game.json"], "{",
        R"({"renamed": {"rooms.a": "rooms.kitchen"}, "endings": {"free": {"title": "T"}}, "verbs": {"tie": {}},)");
    files["game/game.script"] += R"(func more(thing):
    animate(will, "wave")
    thing.picture = "a" + ".json"
    thing.animation = "wave"
    place(popsy, kitchen, doorway)
    start_timer("fuse", 1)
    notify("A {thing.name}")
on timeout fuse:
    more(player)
)";
    return files;
}

TEST(CheckDamage, NoSwapOfWordsMakesItThrow) {
    const FilesInMemory whole = game_with_everything();
    ASSERT_EQ(text_of(check_game(load_files(whole))), "");
    struct Token {
        std::string file;
        std::size_t at = 0;
        std::string text;
    };
    std::vector<Token> tokens;
    const std::regex token(R"("[^"\n]*"|\w+|\[[0-9, -]*\])");
    for (const auto& [file, text] : whole) {
        if (file.ends_with(".png")) continue;
        for (std::sregex_iterator found(text.begin(), text.end(), token), end; found != end; ++found)
            tokens.push_back({file, static_cast<std::size_t>(found->position()), found->str()});
    }
    std::mt19937 dice(3);
    constexpr int rounds = 1000;
    int playable = 0;
    for (int round = 0; round < rounds; ++round) {
        FilesInMemory files = whole;
        const Token& old = tokens[dice() % tokens.size()];
        const char* const oddities[] = {"null", "[]", "{}", "\"\"", "none"};
        files[old.file].replace(old.at, old.text.size(),
                                dice() % 4 == 0 ? oddities[dice() % 5] : tokens[dice() % tokens.size()].text);
        SCOPED_TRACE(files[old.file]);
        const LoadResult loaded =
            round % 2 == 0 ? load_files(files) : load_files(whole, {whole, {{old.file, files[old.file]}}});
        ASSERT_NO_THROW(json_report(check_game(loaded)));
        if (has_errors(loaded.diagnostics)) continue;
        ++playable;
        ASSERT_NO_THROW(gettext_template(*loaded.content, {}));
    }
    EXPECT_GT(std::min(playable, rounds - playable), rounds / 20);
}

}  // namespace
}  // namespace dogear
