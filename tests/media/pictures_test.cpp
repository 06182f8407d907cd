// Every kind of PNG, JPEG and WebP is decoded to the right pixels, and `check` agrees with play about every file.
#include <png.h>

#include <cmath>
#include <random>

#include "check/checking.hpp"
#include "media/picture_files.hpp"
#include "media/pictures/image_files.hpp"
#include "media/pictures/picture_checks.hpp"

namespace dogear {
namespace {

std::uint32_t argb_pixel(unsigned red, unsigned green, unsigned blue, unsigned alpha = 255) {
    const auto part = [&](unsigned value) { return static_cast<std::uint32_t>(std::lround(value * alpha / 255.0)); };
    return alpha << 24U | part(red) << 16U | part(green) << 8U | part(blue);
}

int pixel_distance(std::uint32_t a, std::uint32_t b) {
    int most = 0;
    for (const unsigned shift : {0U, 8U, 16U, 24U})
        most = std::max(most, std::abs(static_cast<int>(a >> shift & 255U) - static_cast<int>(b >> shift & 255U)));
    return most;
}

// The colour in the middle of each quarter, as a letter.
std::string quarter_colours(const Image& image) {
    const std::pair<char, std::uint32_t> known[] = {{'r', 0xFFFF0000}, {'g', 0xFF00FF00}, {'b', 0xFF0000FF},
                                                    {'w', 0xFFFFFFFF}, {'k', 0xFF000000}, {'h', 0xFF808080}};
    std::string letters = "????";
    for (int i = 0; i < 4; ++i) {
        const std::uint32_t pixel = image.row(image.height * (1 + i / 2 * 2) / 4)[image.width * (1 + i % 2 * 2) / 4];
        for (const auto& [letter, colour] : known) letters[i] = pixel_distance(pixel, colour) < 8 ? letter : letters[i];
    }
    return letters;
}

PictureSamples rgbw_quarters(bool with_alpha) {
    std::vector<std::vector<unsigned>> colours{{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 255}};
    for (std::vector<unsigned>& colour : colours) colour.resize(with_alpha ? 4 : 3, 255);
    return quartered_samples(64, 32, colours);
}

// What the PNG specification says that a pixel means.
std::uint32_t png_pixel(const unsigned* at, int channels, const PngOptions& options) {
    if (options.colour_type == PNG_COLOR_TYPE_PALETTE) {
        const unsigned* colour = options.palette.at(static_cast<int>(*at), 0);
        return argb_pixel(colour[0], colour[1], colour[2],
                          *at < options.palette_alpha.size() ? options.palette_alpha[*at] : 255);
    }
    if (std::vector(at, at + channels) == options.transparent) return 0;
    const auto level = [&](int channel) {
        return static_cast<unsigned>(std::lround(at[channel] * 255.0 / ((1 << options.depth) - 1)));
    };
    const unsigned alpha = channels % 2 == 0 ? level(channels - 1) : 255;
    return channels < 3 ? argb_pixel(level(0), level(0), level(0), alpha)
                        : argb_pixel(level(0), level(1), level(2), alpha);
}

void expect_right_png(const PictureSamples& samples, const PngOptions& options) {
    SCOPED_TRACE(fmt::format("type {}, depth {}, interlaced {}, {} by {}", options.colour_type, options.depth,
                             options.interlaced, samples.width, samples.height));
    Image right(samples.width, samples.height);
    for (int y = 0; y < right.height; ++y) {
        for (int x = 0; x < right.width; ++x) right.row(y)[x] = png_pixel(samples.at(x, y), samples.channels, options);
    }
    const std::string file = png_file(samples, options);
    for (const Image& image :
         {decode_image(file), DecodedImage(file).into_image(), DecodedImage(file).crop(right.whole())}) {
        EXPECT_EQ(image.pixels, right.pixels);
        EXPECT_EQ(image.opaque, std::ranges::min(right.pixels) >= 0xFF000000);
    }
    EXPECT_EQ(check_picture(file).size, (Point{1.0 * right.width, 1.0 * right.height}));
}

TEST(PictureFiles, PngOfEveryColourTypeDepthTransparencyAndInterlace) {
    const std::tuple<int, int, std::vector<int>> kinds[] = {{PNG_COLOR_TYPE_GRAY, 1, {1, 2, 4, 8, 16}},
                                                            {PNG_COLOR_TYPE_PALETTE, 1, {1, 2, 4, 8}},
                                                            {PNG_COLOR_TYPE_GRAY_ALPHA, 2, {8, 16}},
                                                            {PNG_COLOR_TYPE_RGB, 3, {8, 16}},
                                                            {PNG_COLOR_TYPE_RGB_ALPHA, 4, {8, 16}}};
    unsigned seed = 0;
    for (const auto& [type, channels, depths] : kinds) {
        for (const int depth : depths) {
            // The small sizes leave some of the seven interlaced passes empty.
            for (const auto& [width, height] : {std::pair{1, 1}, {2, 9}, {9, 1}, {19, 13}}) {
                for (const bool interlaced : {false, true}) {
                    const PictureSamples samples = random_samples(width, height, channels, depth, ++seed);
                    PngOptions options{type, depth, interlaced};
                    if (type == PNG_COLOR_TYPE_PALETTE) options.palette = random_samples(1 << depth, 1, 3, 8, seed);
                    expect_right_png(samples, options);
                    if (type == PNG_COLOR_TYPE_PALETTE)
                        options.palette_alpha = {0, 100};
                    else if (channels % 2 == 1)
                        options.transparent.assign(samples.at(0, 0), samples.at(0, 0) + channels);
                    expect_right_png(samples, options);
                }
            }
        }
    }
}

TEST(PictureFiles, APaletteStaysOneByteAPixelAndTruecolourIsNotCopied) {
    const std::string file =
        png_file(random_samples(30, 20, 1, 8, 1), {PNG_COLOR_TYPE_PALETTE, 8, false, random_samples(256, 1, 3, 8, 2)});
    const DecodedImage sheet(file);
    EXPECT_EQ(sheet.bytes(), 30U * 20);
    EXPECT_EQ(sheet.crop({7, 5, 3, 2}).row(1)[2], decode_image(file).row(6)[9]);

    DecodedImage truecolour(png_file(rgbw_quarters(false)));
    const DecodedImage& left_behind = truecolour;
    EXPECT_EQ(quarter_colours(std::move(truecolour).into_image()), "rgbw");
    EXPECT_EQ(left_behind.bytes(), 0U);
}

TEST(PictureFiles, EveryOrientationInEveryFormat) {
    const char* const shown[] = {"rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb"};
    const PngOptions paletted{
        PNG_COLOR_TYPE_PALETTE, 2, true, {4, 1, 3, {255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255}}};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        const std::string exif = exif_data(orientation, orientation % 2 == 0);
        const Point size = orientation < 5 ? Point{64, 32} : Point{32, 64};
        for (const std::string& file :
             {jpeg_file(rgbw_quarters(false), {.exif = exif}), webp_file(rgbw_quarters(true), true, exif),
              with_png_chunk(png_file(rgbw_quarters(false)), "eXIf", exif, false),
              with_png_chunk(png_file(quartered_samples(64, 32, {{0}, {1}, {2}, {3}}), paletted), "eXIf", exif,
                             true)}) {
            const Image image = DecodedImage(file).into_image();
            EXPECT_EQ(quarter_colours(image), shown[orientation - 1]) << orientation << " " << file.substr(1, 3);
            EXPECT_EQ((Point{1.0 * image.width, 1.0 * image.height}), size);
            EXPECT_EQ(checked_header_size(file), size);
            EXPECT_EQ(check_picture(file).size, size);
        }
    }
}

TEST(PictureFiles, MalformedExifMeansUpright) {
    const std::string exif = exif_data(6, true);
    for (const std::string& broken :
         {exif.substr(0, 5), exif.substr(0, 30), exif_data(9, true), std::string("MM\0*\xFF\xFF\xFF\xFF", 8)})
        EXPECT_EQ(quarter_colours(decode_image(jpeg_file(rgbw_quarters(false), {.exif = broken}))), "rgbw");
}

TEST(PictureFiles, JpegOfEveryKind) {
    const PictureSamples inks =
        quartered_samples(64, 32, {{0, 255, 255, 0}, {255, 0, 255, 0}, {0, 0, 0, 127}, {0, 0, 0, 255}});
    PictureSamples inverted = inks;
    for (unsigned& value : inverted.values) value = 255 - value;
    for (const bool progressive : {false, true}) {
        const auto colours = [](const std::string& file) {
            EXPECT_EQ(check_picture(file).size, (Point{64, 32}));
            return quarter_colours(decode_image(file));
        };
        const std::string plain = jpeg_file(rgbw_quarters(false), {progressive});
        EXPECT_EQ(colours(plain), "rgbw");
        EXPECT_EQ(colours(plain + "ftypmp42 a motion photo's video \xFF\xDA with no end"), "rgbw");
        EXPECT_EQ(colours(jpeg_file(quartered_samples(64, 32, {{0}, {128}, {255}, {0}}), {progressive})), "khwk");
        EXPECT_EQ(colours(jpeg_file(inverted, {progressive})), "rghk");
        EXPECT_EQ(colours(jpeg_file(inverted, {.progressive = progressive, .ycck = true})), "rghk");
        EXPECT_EQ(colours(jpeg_file(inks, {.progressive = progressive, .adobe_marker = false})), "rghk");
    }
}

TEST(PictureFiles, ALargePictureTakesManyStepsInEveryFormat) {
    const PictureSamples rgb = random_samples(600, 400, 3, 8, 1);
    const PictureSamples rgba = random_samples(600, 400, 4, 8, 2);
    const auto in_steps = [](const std::string& file) {
        PictureDecoder decoder(file);
        int steps = 1;
        while (!decoder.decode_some()) ++steps;
        EXPECT_GE(steps, 3) << file.substr(0, 16);
        EXPECT_TRUE(decoder.decode_some());
        return decoder.take().into_image();
    };
    EXPECT_TRUE(in_steps(jpeg_file(rgb)).pixels == in_steps(jpeg_file(rgb, {.progressive = true})).pixels);
    const Image right = in_steps(png_file(rgba, {PNG_COLOR_TYPE_RGB_ALPHA, 8, true}));
    EXPECT_TRUE(in_steps(webp_file(rgba, true)).pixels == right.pixels);
    const auto alpha = [](std::uint32_t pixel) { return pixel >> 24U; };
    EXPECT_TRUE(std::ranges::equal(in_steps(webp_file(rgba, false)).pixels, right.pixels, {}, alpha, alpha));
}

TEST(PictureFiles, AnAnimationShowsItsFirstFrameAndCheckWarns) {
    const std::vector<unsigned> red{255, 0, 0, 255};
    const std::string webp =
        animated_webp_file(quartered_samples(6, 4, {red, red, red, red}), random_samples(6, 4, 4, 8, 1));
    const Image image = decode_image(webp);
    ASSERT_EQ(image.whole(), (Rect{0, 0, 20, 10}));
    EXPECT_FALSE(image.opaque);
    for (int y = 0; y < 10; ++y) {
        for (int x = 0; x < 20; ++x) EXPECT_EQ(image.row(y)[x], x >= 4 && x < 10 && y >= 2 && y < 6 ? 0xFFFF0000 : 0);
    }
    const std::string png = with_png_chunk(png_file(rgbw_quarters(false)), "acTL", {"\0\0\0\2\0\0\0\0", 8}, false);
    for (const std::string& file : {webp, png}) {
        FilesInMemory game = yard_with(R"("background": "a.webp")");
        game["assets/a.webp"] = file;
        EXPECT_THAT(findings(game),
                    Says("assets/a.webp:1:1: warning: only the first frame of this animation is shown"));
    }
}

std::vector<std::string> small_picture_files() {
    const PictureSamples rgb = random_samples(24, 18, 3, 8, 1);
    const PictureSamples rgba = random_samples(12, 8, 4, 8, 2);
    return {png_file(rgba, {PNG_COLOR_TYPE_RGB_ALPHA, 8, true}),
            jpeg_file(rgb),
            jpeg_file(rgb, {.progressive = true}),
            jpeg_file(rgba),
            webp_file(rgba, true),
            webp_file(rgba, false),
            webp_file(rgbw_quarters(true), false, exif_data(6, true)),
            animated_webp_file(rgba, rgba)};
}

// The cause for which a file is refused, or nothing. Play and `check` must give the same one.
std::string picture_refusal(const std::string& file) {
    const auto cause = [&](auto read) -> std::string {
        try {
            read(file);
            return "";
        } catch (const Error& error) {
            return error.what();
        }
    };
    std::string when_played = cause(decode_image);
    EXPECT_EQ(cause(check_picture), when_played) << file.substr(0, 16);
    return when_played;
}

TEST(PictureFiles, EveryCutIsNamed) {
    for (const std::string& file : small_picture_files()) {
        EXPECT_EQ(picture_refusal(file), "");
        for (std::size_t size = 4; size < file.size(); ++size)
            ASSERT_EQ(picture_refusal(file.substr(0, size)), "the file is cut short")
                << size << " " << file.substr(0, 16);
    }
}

TEST(PictureFiles, DamageIsNamed) {
    const std::string jpeg = jpeg_file(random_samples(64, 64, 3, 8, 1));
    EXPECT_THAT(picture_refusal(jpeg.substr(0, jpeg.size() / 2) + "\xFF\xD9"), HasSubstr("the file is damaged"));
    std::string twelve_bits = jpeg;
    twelve_bits[jpeg.find("\xFF\xC0") + 4] = 12;
    EXPECT_THAT(picture_refusal(twelve_bits), HasSubstr("8-bit JPEG"));
    const std::string png = png_file(rgbw_quarters(false), {.transparent = {255, 0, 0}});
    for (const char* chunk : {"IDAT", "tRNS"}) {
        std::string flipped = png;
        flipped[png.find(chunk) + 5] ^= 1;
        EXPECT_THAT(picture_refusal(flipped), HasSubstr("the file is damaged")) << chunk;
    }
    // The checksums are right, but the pixels are not a zlib stream.
    EXPECT_THAT(picture_refusal(with_png_chunk(png, "IDAT", "not zlib", false)), HasSubstr("the file is damaged"));
}

TEST(PictureFiles, CheckAndPlayAgreeAboutRandomDamage) {
    std::mt19937 random(15);
    for (const std::string& file : small_picture_files()) {
        int refused = 0;
        for (int round = 0; round < 300; ++round) {
            std::string damaged = file;
            char& byte = damaged[random() % file.size()];
            byte = static_cast<char>(static_cast<unsigned char>(byte) ^ 1U << random() % 8);
            refused += picture_refusal(damaged).empty() ? 0 : 1;
        }
        EXPECT_GT(refused, 0);
    }
}

TEST(PictureFiles, EncodingKeepsEveryPixel) {
    const Image image = decode_image(png_file(random_samples(70, 50, 4, 8, 1), {PNG_COLOR_TYPE_RGB_ALPHA}));
    EXPECT_TRUE(decode_image(encode_png_with_alpha(image)).pixels == image.pixels);
    Image over_black = image;
    for (std::uint32_t& pixel : over_black.pixels) pixel |= 0xFF000000;
    EXPECT_TRUE(decode_image(encode_png(image)).pixels == over_black.pixels);
    EXPECT_THROW(encode_png(Image(0, 0)), Error);
}

TEST(PictureFiles, CheckNamesEachBrokenFileAmongMany) {
    const std::string png = png_file(rgbw_quarters(false));
    FilesInMemory assets;
    for (int i = 0; i < 60; ++i) assets[fmt::format("assets/p{}.png", i)] = i == 37 ? png.substr(0, 70) : png;
    EXPECT_THAT(findings_with("cat.picture = \"p{n}.png\"", assets),
                Says("assets/p37.png:1:1: error: this cannot be used: the file is cut short"));
}

}  // namespace
}  // namespace dogear
