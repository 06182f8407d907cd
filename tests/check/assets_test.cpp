// `dogear check` reports assets that are missing, broken, unused or named in the wrong letter case.
#include "check/checking.hpp"
#include "content/media/media_checks.hpp"
#include "media/pictures/image.hpp"

namespace dogear {
namespace {

using namespace std::string_literals;

std::string square_png() { return file_text(source_path("assets/interface/icon.png")); }  // 128 pixels a side
std::string short_ogg() { return file_text(source_path("assets/sounds/click.ogg")); }

std::string background_findings(const std::string& path, FilesInMemory assets) {
    assets.merge(yard_with(R"("background": ")" + path + "\""));
    return findings(assets);
}

TEST(CheckAssets, MissingOnesAreNamedWithASuggestion) {
    const FilesInMemory assets{{"assets/Été/my yard.png", square_png()}};
    EXPECT_EQ(background_findings("Été/my yard.png", assets), "");
    EXPECT_THAT(background_findings("Été/My Yard.PNG", assets),
                Says("yard.json:1:16: error: there is no file 'Été/My Yard.PNG' in assets/ in that letter case; did "
                     "you mean 'Été/my yard.png'?"));
    for (const char* slip : {"assets/Été/my yard.png", "Été/my yrad.png"})
        EXPECT_THAT(background_findings(slip, assets), HasSubstr("did you mean 'Été/my yard.png'?"));
    for (const char* outside : {"../game/game.json", "a/../../b.png", "/b.png", "C:\\\\b.png"})
        EXPECT_THAT(background_findings(outside, {}), Says("leaves the game's folder"));
    EXPECT_THAT(findings_with("let path = \"a.ogg\"\n    play_sound(path)"),
                Says("2:16: error: there is no file 'a.ogg'"));
    EXPECT_THAT(findings_with("hero \"Hi\" voice \"hi.ogg\""), Says("there is no file 'hi.ogg'"));
}

TEST(CheckAssets, BrokenOnesAreNamed) {
    EXPECT_THAT(background_findings("a.png", {{"assets/a.png", short_ogg()}}), Says("not a PNG, JPEG or WebP"));
    EXPECT_EQ(background_findings("a.png", {{"assets/a.png", encode_png(Image(16384, 2))}}), "");
    EXPECT_THAT(background_findings("a.png", {{"assets/a.png", encode_png(Image(16385, 2))}}),
                Says("it is 16385 by 2 pixels, and the limit is 16384 on a side"));
    EXPECT_THAT(findings_with("play_sound(\"a.ogg\")", {{"assets/a.ogg", square_png()}}), Says("not an Ogg"));
    EXPECT_THROW(require_font(square_png()), Error);
    EXPECT_THAT(findings({{"game/languages/fr.po", "msgid"}}), Says("fr.po:1:6: error: expected text"));
}

TEST(CheckAssets, EveryCutAndAFlippedBitAreFound) {
    const std::string png = square_png();
    const std::string ogg = short_ogg();
    EXPECT_EQ(check_picture(png).size, (Point{128, 128}));
    EXPECT_NO_THROW(require_sound(ogg));
    for (std::size_t size = 0; size < png.size(); size += 7)
        EXPECT_THROW(check_picture(png.substr(0, size)), Error) << size;
    for (std::size_t size = 0; size < ogg.size(); size += 7)
        EXPECT_THROW(require_sound(ogg.substr(0, size)), Error) << size;
    const auto flipped = [](std::string bytes) {
        bytes[bytes.size() - 30] ^= 1;
        return bytes;
    };
    EXPECT_THROW(check_picture(flipped(png)), Error);
    EXPECT_THROW(require_sound(flipped(ogg)), Error);
}

FilesInMemory cat_with_sheet(const std::string& frames, const std::string& image = "cat.png") {
    return {
        {"game/characters/cat.json", R"({"picture": "cat.json"})"},
        {"assets/" + image, square_png()},
        {"assets/cat.json",
         R"({"image": "cat.png", "frame_size": [64, 64], "animations": {"purr_left": {"frames": )" + frames + "}}}"}};
}

TEST(CheckAssets, Sheets) {
    EXPECT_EQ(findings(cat_with_sheet("[0, 3]")), "");
    EXPECT_THAT(findings(cat_with_sheet("[4]")), Says("'purr_left' has frame 4, but 'cat.png' holds 4 frames"));
    EXPECT_THAT(findings(cat_with_sheet("[0,]")), Says("assets/cat.json:1:"));
    EXPECT_THAT(findings(cat_with_sheet("[0]", "Cat.png")), Says("did you mean 'Cat.png'?"));
}

TEST(CheckAssets, Animations) {
    FilesInMemory cat = cat_with_sheet("[0]");
    EXPECT_EQ(
        findings_with("animate(cat, \"purr\")\n    animate(player, \"has_no_art\")\n    cat.animation = \"\"", cat),
        "");
    EXPECT_THAT(findings_with("animate(cat, \"pur\")", cat),
                Says("2:18: error: no animation named 'pur' in cat.json; did you mean 'purr'?"));
    EXPECT_THAT(findings_with("cat.animation = \"bark\"", cat), Says("no animation named 'bark'"));
    cat["assets/dog.json"] = edited(cat["assets/cat.json"], "purr_left", "bark");
    EXPECT_EQ(findings_with("cat.picture = \"dog.json\"\n    animate(cat, \"bark\")", cat), "");
    cat["game/characters/cat.json"] = R"({"picture": "dog.json", "portrait": "cat.json", "animation": "purr"})";
    EXPECT_THAT(findings(cat), Says("cat.json:1:62: error: no animation named 'purr' in dog.json"));
}

TEST(CheckAssets, UnusedOnes) {
    const FilesInMemory assets{{"assets/step1.ogg", short_ogg()}, {"assets/art.svg", ""}, {"assets/Thumbs.db", ""}};
    EXPECT_THAT(findings(assets), Says("assets/step1.ogg:1:1: warning: nothing uses this asset"));
    EXPECT_THAT(findings_with("play_sound(\"bark{n}.ogg\")", assets), Says("nothing uses"));
    for (const char* use :
         {"play_sound(\"step{n}.ogg\")", "play_sound(\"step\" + word)", "play_sound(pick([\"step1.ogg\"]))",
          "word = \"step1\"\n    word += \".ogg\"\n    play_sound(word)"})
        EXPECT_EQ(findings_with(use, assets), "") << use;
}

TEST(CheckAssets, APictureGivenThroughAReferenceCounts) {
    const std::string lines = "for thing in [cat]:\n        thing.picture = \"a.png\"";
    EXPECT_EQ(findings_with(lines, {{"assets/a.png", square_png()}}), "");
    EXPECT_THAT(findings_with(lines), Says("there is no file 'a.png'"));
}

TEST(CheckAssets, FileNamesInTheWrongLetterCase) {
    EXPECT_THAT(
        findings({{"game/rooms/hall.Script", ""}}),
        Says("hall.Script:1:1: error: this name is in the wrong letter case; did you mean 'game/rooms/hall.script'?"));
    EXPECT_THAT(findings({{"game/Items/Saw.json", "{}"}}), Says("did you mean 'game/items/Saw.json'?"));
    EXPECT_THAT(findings({{"game/rooms/Hall.script", ""}}), Says("did you mean 'game/rooms/hall.script'?"));
    EXPECT_THAT(findings({{"assets/a.txt", ""}}, {{{"assets/A.txt", ""}}}),
                Says("mod1/assets/A.txt:1:1: warning: this name differs"));
    const TemporaryFolder folder;
    write_files(folder.path(), clean_game({{"Assets/a.png", ""}}));
    EXPECT_THAT(text_of(check_game(open_game(folder.path()))), Says("did you mean 'assets'?"));
    write_files(folder.path() + "/other", {{"game/Game.json", "{}"}});
    EXPECT_THAT(text_of(check_game(open_game(folder.path() + "/other"))), Says("did you mean 'game/game.json'?"));
}

}  // namespace
}  // namespace dogear
