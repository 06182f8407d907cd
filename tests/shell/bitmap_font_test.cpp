// Bitmap fonts: reading their three formats, drawing them, checking them, and waiting for them.
#include "check/checking.hpp"
#include "content/media/font_pages.hpp"
#include "export/bundles.hpp"
#include "media/pictures/image_files.hpp"
#include "painting.hpp"

namespace dogear::shell {
namespace {

// 'a' is a 2 by 2 block on the first page, and 'b' a single pixel on the second.
constexpr std::string_view two_letters = R"(info face="Two letters" size=-4 padding=0,0,0,0
common lineHeight=4 base=3 pages=2 packed=0
page id=0 file="two 0.png"
page id=1 file="pages\two_1.png"
chars count=2
char id=97   x=0 y=0 width=2 height=2 xoffset=0 yoffset=1 xadvance=3 page=0 letter="""
char id=98   x=1 y=1 width=1 height=1 xoffset=1 yoffset=0 xadvance=3 page=1
kerning first=97 second=98 amount=-1
)";

constexpr std::string_view two_letters_xml = R"(<?xml version="1.0"?>
<font><info face="Two letters" size="4"/><common lineHeight="4" base="3"/>
<pages><page id="0" file="two 0.png" /><page id='1' file='pages/two_1.png'/></pages>
<chars count="2"><char id="97" x="0" y="0" width="2" height="2"
    xoffset="0" yoffset="1" xadvance="3" page="0"/>
<char id="98" x="1" y="1" width="1" height="1" xoffset="1" yoffset="0" xadvance="3" page="1"/></chars>
<kernings><kerning first="97" second="98" amount="-1"/></kernings></font>)";

std::string two_letters_binary() {
    const auto shorts = [](std::initializer_list<int> numbers) {
        std::string bytes;
        for (const int number : numbers) bytes += {static_cast<char>(number), static_cast<char>(number >> 8)};
        return bytes;
    };
    const auto block = [&](char type, const std::string& body) {
        return type + shorts({static_cast<int>(body.size()), 0}) + body;
    };
    return "BMF\3" + block(1, shorts({-4, 0, 0, 0, 0, 0, 0, 0})) + block(2, shorts({4, 3, 2, 2, 2, 0, 0}) + '\0') +
           block(3, std::string("two 0.png") + '\0' + "pages/two_1.png" + '\0') +
           block(4, shorts({97, 0, 0, 0, 2, 2, 0, 1, 3, 0x0F00, 98, 0, 1, 1, 1, 1, 1, 0, 3, 0x0F01})) +
           block(5, shorts({97, 0, 98, 0, -1}));
}

FilesInMemory two_letter_files(std::string_view font = two_letters) {
    Image white(2, 2);
    std::ranges::fill(white.pixels, 0xFFFFFFFF);
    return {{"assets/f/two.fnt", std::string(font)},
            {"assets/f/two 0.png", encode_png(white)},
            {"assets/f/pages/two_1.png", encode_png(white)}};
}

// The text is drawn one game pixel in from the corner.
std::string lettering(Easel& easel, const Text& text, TextStyle style, Rect part, std::size_t revealed = SIZE_MAX) {
    const auto draw = [&] {
        style.size *= easel.paint.units_per_game_pixel();
        const Label label = easel.paint.measure(text, style);
        const RectF corner = easel.units(1, 1, 0, 0);
        easel.paint.draw_text(label, {corner.x, corner.y, label.size.x, label.size.y}, revealed);
    };
    return sketch_of(easel.picture(1, true, draw), part);
}

TEST(BitmapFonts, AllThreeFormatsGivePagesOffsetsAndKerning) {
    for (const std::string& font : {std::string(two_letters), std::string(two_letters_xml), two_letters_binary()}) {
        Easel easel(two_letter_files(font));
        EXPECT_EQ(lettering(easel, plain("aba"), {.size = 4, .font = "f/two.fnt"}, {1, 1, 8, 3}),
                  "...#.... ##...##. ##...##. ");
        EXPECT_THAT(easel.logged, IsEmpty());
    }
}

TEST(BitmapFonts, TakeColoursOutlinesBoldAndWholeScales) {
    Easel easel(two_letter_files(), R"("fonts": ["f/two.fnt"])");
    constexpr Colour red{255, 0, 0};
    EXPECT_EQ(lettering(easel, {{"a"}, {.text = "a", .colour = red}}, {.size = 1}, {1, 2, 6, 1}), "##.rr. ");
    EXPECT_EQ(lettering(easel, plain("a"), {.size = 5.9, .outline = red}, {0, 1, 5, 4}), "rrrr. r##r. r##r. rrrr. ");
    EXPECT_EQ(lettering(easel, plain("aa"), {.size = 4, .bold = true}, {1, 2, 8, 1}), "###.###. ");
    EXPECT_EQ(lettering(easel, plain("aa"), {.size = 6.1}, {1, 3, 12, 1}), "####..####.. ");
    // Off the grid too, no pixel is blurred.
    const Image image = easel.picture(3, false, [&] {
        easel.paint.draw_text(plain("abba"), {7.3, 9.1, 300, 80}, {23.7});
    });
    EXPECT_THAT(std::set(image.pixels.begin(), image.pixels.end()), testing::ElementsAre(0xFF000000, 0xFFFFFFFF));
}

TEST(BitmapFonts, WrapRevealAndFallBack) {
    Easel easel;
    const TextStyle style{.size = 9, .outline = {255, 0, 0}, .font = tiny_font};
    const Rect corner{0, 0, 60, 12};
    EXPECT_EQ(lettering(easel, plain("Hola Mundo"), style, corner, 3), lettering(easel, plain("Hola"), style, corner));
    EXPECT_NE(lettering(easel, plain("Hola Mundo"), style, corner, 6), lettering(easel, plain("Hola"), style, corner));
    const Label label = easel.paint.measure(plain("añ Жa"), {.size = 24, .font = tiny_font}, 45);
    ASSERT_EQ(label.layout->rows.size(), 2U);
    EXPECT_EQ(label.layout->row_height, 10);
    EXPECT_NE(label.layout->rows[1].glyphs.at(0).face.font, nullptr);
    EXPECT_NE(label.layout->rows[1].glyphs.at(1).face.bitmap, nullptr);
}

TEST(BitmapFonts, AreWaitedForUntilTheirPagesArrive) {
    std::set<std::string> arrived;
    Layer layer = layer_in_memory(pixel_game());
    layer.request = [&](const std::string& path) { return arrived.contains(path); };
    Easel easel(open_game(std::vector{layer}).content);
    easel.paint.begin(640, 400);
    for (const char* next : {"assets/fonts/tiny.fnt", "assets/fonts/tiny.png"}) {
        easel.paint.measure(plain("a"), {.font = tiny_font});
        EXPECT_TRUE(easel.paint.pictures.take_missing());
        arrived.insert(next);
    }
    EXPECT_NE(easel.paint.measure(plain("a"), {.font = tiny_font}).layout->rows[0].glyphs[0].face.bitmap, nullptr);
    EXPECT_FALSE(easel.paint.pictures.take_missing());
}

TEST(BitmapFonts, GoInTheFirstBundleWithTheirPages) {
    const auto content = content_of(pixel_game());
    const std::vector<ShippedFile> files = shipped_files(*content);
    const BundlePlan plan = plan_bundles(*content, files, 100);
    std::vector<std::string> first;
    for (const std::size_t file : plan.bundles[0]) first.push_back(files[file].path);
    EXPECT_THAT(first, testing::IsSupersetOf({"assets/fonts/tiny.fnt", "assets/fonts/tiny.png"}));
}

TEST(BitmapFonts, CheckNamesTheLineAndCause) {
    const auto found = [](const FilesInMemory& files) {
        FilesInMemory mod = files;
        mod["game/game.json"] = R"({"fonts": ["f/two.fnt"]})";
        return findings({}, {mod});
    };
    const auto with = [&](std::string_view old_part, std::string_view new_part) {
        FilesInMemory files =
            two_letter_files(edited(edited(std::string(two_letters), "pages\\", ""), old_part, new_part));
        files["assets/f/two_1.png"] = files.extract("assets/f/pages/two_1.png").mapped();
        return found(files);
    };
    EXPECT_EQ(found(two_letter_files()), "");
    EXPECT_THAT(with("two 0", "gone"), Says("two.fnt:3:1: error: its page is missing: there is no file 'f/gone.png'"));
    EXPECT_THAT(with("two 0.png", "two.fnt"), Says("two.fnt:3:1: error: its page 'f/two.fnt' cannot be used"));
    EXPECT_THAT(with("two 0.png", "../../x.png"), Says("two.fnt:3:1: error: the path"));
    EXPECT_THAT(with("x=1", "x=2"), Says("two.fnt:7:1: error: character 98 lies outside 'two_1.png'"));
    EXPECT_THAT(with("x=1", "x=one"), Says("two.fnt:7:1: error: 'x' must be a whole number, not 'one'"));
    EXPECT_THAT(with("page=1", "page=2"), Says("there is no such page"));
    EXPECT_THAT(with("packed=0", "packed=1"), Says("two.fnt:2:1: error: its characters are packed"));
    EXPECT_THAT(with("count=2", "count=9"), Says("cut short"));
    EXPECT_THAT(with("common", "comon"), Says("it is not a font in BMFont's"));
    EXPECT_THAT(findings(two_letter_files()), Says("two.fnt:1:1: warning: nothing uses this asset"));
}

TEST(BitmapFonts, ADamagedOneIsDrawnOrPassedOverWithOneWarning) {
    Chance chance{std::mt19937(4)};
    const std::array fonts{std::string(two_letters), std::string(two_letters_xml), two_letters_binary()};
    std::size_t refused = 0;
    for (std::size_t round = 0; round < 150; ++round) {
        std::string font = fonts[round % 3];
        const auto at = static_cast<std::size_t>(chance.whole(0, static_cast<int>(font.size()) - 1));
        font[at] = static_cast<char>(chance.coin() ? chance.whole('0', '9') : chance.whole(0, 255));
        if (round % 5 == 0) font.resize(at);
        Easel easel(two_letter_files(font));
        const auto draw = [&] { easel.paint.draw_text(plain("abc"), easel.paint.screen(), {.font = "f/two.fnt"}); };
        easel.list(1, round % 2 == 0, draw);
        easel.list(1, false, draw);
        EXPECT_LE(easel.logged.size(), 1U);
        refused += easel.logged.size();
    }
    EXPECT_GT(refused, 30U);
}

}  // namespace
}  // namespace dogear::shell
