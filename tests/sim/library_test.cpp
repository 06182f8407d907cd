// The commands for text, lists, numbers and finding objects.
#include "base/rng.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

std::string library_error(const std::string& statement) { return failure_of(small_game(), "do " + statement); }

TEST(Library, Text) {
    EXPECT_TRUE(plays(small_game(), R"(
expect upper("straße") == "STRASSE" and lower("ΟΔΟΣ") == "οδος" and trim(" a b\n") == "a b"
expect replace("aaa", "aa", "b") == "ba" and replace("a.b", ".", "") == "ab" and replace("", "a", "b") == ""
expect split("a,,b,", ",") == ["a", "", "b", ""] and split("né", "") == ["n", "é"] and split("", ",") == [""]
expect join([1, "a", true, key], "-") == "1-a-true-{key}" and join([], "-") == ""
expect starts_with("né", "n") and ends_with("né", "é") and not ends_with("é", "né") and starts_with("", "")
expect "añb"[1] == "ñ" and "añb"[2] == "b" and slice("añb猫", 1, 3) == "ñb" and slice("añb猫", -1) == "猫"
expect index_of("猫猫x", "x") == 2 and index_of("abc", "z") == none
expect number(" 12.5") == 12.5 and number("twelve") == none
expect "{pad(9, 2)}:{pad(5, 2)}" == "09:05" and pad(-5, 4) == "-005" and pad("é", 3) == "  é" and pad(123, 2) == "123"
expect pad(7, 3, "·") == "··7" and format_number(1234.5, 2) == "1,234.50" and format_number(1e6, 0, " ") == "1 000 000"
expect "{1.1 + 2.2} {[0.1 + 0.2, {a: 0.7 + 0.1}]}" == "3.3 [0.3,\{\"a\":0.8}]")"));
}

TEST(Library, ListsAndNumbers) {
    EXPECT_TRUE(plays(small_game(), R"(
expect range(3) == [0, 1, 2] and range(-1, 2) == [-1, 0, 1] and range(2, 2) == [] and range(-4) == []
expect sorted([10, 9, -1]) == [-1, 9, 10] and sorted(["b", "a"]) == ["a", "b"] and sorted([items.key, coin]) == [coin, items.key]
expect sorted([[2, "a"], [1, "z"], [1, "b"], []]) == [[], [1, "b"], [1, "z"], [2, "a"]] and reversed([1, 2]) == [2, 1]
expect slice([1, 2, 3], 1, 99) == [2, 3] and slice([1, 2, 3], 2, 1) == [] and slice([1, 2, 3], 0, -1) == [1, 2]
expect index_of([5, 6, 6], 6) == 1 and index_of([], 1) == none and sum([1, 2.5]) == 3.5 and sum([]) == 0
expect ceil(1.2) == 2 and "{ceil(-0.5)}" == "0" and clamp(7, 0, 5) == 5 and clamp(-1, 0, 5) == 0 and clamp(3, 0, -1) == 0
expect pow(2, 10) == 1024 and pow(-2, -3) == -0.125 and pow(0, 0) == 1 and sqrt(16) == 4 and sin(30) == 0.5 and cos(90) == 0
do insert(log, 0, "b")
do insert(log, 0, "a")
do insert(log, 2, "c")
do word = remove_at(log, 1)
expect log == ["a", "c"] and word == "b"
roll 2
roll 2
do log = shuffled(["x", "y", "z"])
expect log == ["z", "x", "y"]
do n = seconds()
tick 90
expect round(60 * (seconds() - n)) == 90)"));
}

TEST(Library, ALoopOverTextCanBeSavedMidway) {
    const auto game = small_game({{"game/rooms/hall.script", R"(on click lamp:
    for letter in "añ猫":
        hero "{letter}"
        append(log, letter)
)"}});
    EXPECT_TRUE(plays(game, "click lamp\nexpect log == [\"a\", \"ñ\", \"猫\"]"));
}

TEST(Library, MistakesAreExplained) {
    const std::pair<const char*, const char*> mistakes[] = {
        {R"(word = "ab"[2])", "index 2 is outside this text, which has 2 characters"},
        {R"(word[0] = "a")", "a character of text cannot be changed"},
        {R"(replace("a", "", "b"))", "cannot be empty"},
        {R"(sorted([1, "a"]))", "cannot compare the number 1 with the text \"a\""},
        {"sorted([mood])", "cannot put a record in order"},
        {"slice(5, 0, 1)", "must be a list or text"},
        {R"(index_of("a", 1))", "only for text in text"},
        {"sqrt(-1)", "no square root"},
        {"pow(10, 400)", "too large"},
        {"pow(0, -1)", "negative power"},
        {"sum([1e308, 1e308])", "too large"},
        {R"(pad(1, 3, "ab"))", "one character"},
        {"insert(log, 1, 0)", "index 1 is outside this list"},
        {"remove_at(log, 0)", "index 0 is outside this list"},
        {"choose(log)", "nothing to choose"},
        {R"(children(hall, "thing"))", "no kind of object called 'thing'"},
        {"range(-9007199254740992, 9007199254740992)", "limit of a million values"},
        {R"(replace(pad("", 10000), " ", pad("", 10000)))", "limit of 1 MiB"},
        {R"(join(range(200), pad("", 10000)))", "limit of 1 MiB"}};
    for (const auto& [statement, message] : mistakes) EXPECT_THAT(library_error(statement), HasSubstr(message));
}

TEST(Library, PiecesOfRandomTextFitTogetherAgain) {
    const std::vector<std::string> letters{"a", "b", "ab", "é", "猫", "😀", " ", "aaaaaaaaaaaaaaaaa"};
    Rng dice{1};
    const auto text = [&](int least, int most) {
        std::string made;
        for (auto length = dice.roll(least, most); length > 0; --length) made += dice.pick(letters);
        return made;
    };
    std::string play;
    for (int run = 0; run < 150; ++run) {
        play += fmt::format(R"(expect join(split("{0}", "{1}"), "{1}") == "{0}"
expect join(split("{0}", "{1}"), "x") == replace("{0}", "{1}", "x")
expect slice("{0}", 0, {2}) + slice("{0}", {2}) == "{0}"
expect slice("{0}", {2}) == join(slice(split("{0}", ""), {2}), "")
expect starts_with(slice("{0}{1}", index_of("{0}{1}", "{1}")), "{1}")
expect sorted(shuffled(split("{0}", ""))) == sorted(reversed(split("{0}", "")))
)",
                            text(0, 8), text(1, 2), dice.roll(-9, 9));
    }
    EXPECT_TRUE(passes(run_play(content_of(small_game()), play, std::make_shared<MemoryDisk>(), {})));
}

TEST(Library, MatchesAcceptsEveryLanguageOfTheGameAndItsMods) {
    const auto game = small_game({{"game/languages/es.po", "msgid \"herring\"\nmsgstr \"arenque\"\n"},
                                  {"game/languages/fr.po", "#, fuzzy\nmsgid \"herring\"\nmsgstr \"hareng\"\n"}});
    const FilesInMemory mod{{"game/languages/pl.po", "msgid \"herring\"\nmsgstr \"śledź\"\n"}};
    EXPECT_TRUE(passes(run_play(content_of(game, {mod}), R"(
expect matches(" HÉRRING ", "herring") and matches("Arenque", "herring") and matches("sledz", "herring")
expect not matches("hareng", "herring") and not matches("", "herring") and not matches("arenque", "cod"))")));
}

TEST(Library, FindsTheNearestObjectOfAName) {
    const auto game = small_game({{"game/rooms/yard.json", R"({"props": {"lamp": {}, "key": {}, "well": {}}})"},
                                  {"game/rooms/yard.script", "func look_up(name):\n    return find(name)\n"}});
    EXPECT_TRUE(plays(game, R"(
expect find("lamp") == hall.lamp and yard.look_up("lamp") == yard.lamp and find("well") == yard.well
expect find("key") == items.key and yard.look_up("key") == yard.key and find("yard") == yard
expect find("rooms.yard.props.lamp") == yard.lamp and find("yard.lamp") == yard.lamp
expect find("") == none and find("yard.") == none and find("lamb") == none and find("hall.well") == none
expect children(yard) == [yard.lamp, yard.key, yard.well] and children(hall, "hotspot") == [hall.door]
expect children(game, "room") == [hall, yard] and children(hero) == []
expect kind_of(hall.floor) == "walkable_area" and children(hall, kind_of(hall.floor)) == [hall.floor]
do goto(yard)
expect find("lamp") == yard.lamp)"));
}

TEST(Library, ChooseTakesAListOfAnyLength) {
    const auto game = small_game({{"game/rooms/hall.script", R"(on click lamp:
    let answers = split("abcdefghijkl", "")
    n = choose(answers, "Never mind")
)"}});
    EXPECT_TRUE(plays(game,
                      "click lamp\nexpect len(choices()) == 13\nchoose 11\nexpect n == 11\n"
                      "click lamp\nchoose 12\nexpect n == 12"));
}

TEST(Library, AnAuthorsFunctionHidesACommand) {
    const auto game =
        small_game({{"game/game.script", "func find(a, b):\n    return a + b\nfunc sum():\n    return 7\n"}});
    EXPECT_TRUE(plays(game, "expect find(1, 2) == 3 and sum() == 7"));
}

}  // namespace
}  // namespace dogear
