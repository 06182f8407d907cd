// Decoding Ogg Theora. videos/make_videos.py made the files: colour bars, over a grey of ten times the frame's number.
#include <random>

#include "media/ogg_page.hpp"
#include "media/pictures/picture_checks.hpp"
#include "media/video/video_decoder.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

std::string video_file(const std::string& name) {
    return file_text(source_path("tests/media/videos/" + name + ".ogv"));
}

Image video_image_at(VideoDecoder& video, double seconds) {
    while (!video.step_toward(video.frame_at(seconds))) continue;
    return video.image();
}

long number_shown_in(const Image& image) { return std::lround((image.row(28)[25] & 0xFFU) / 10.0); }

std::string video_fault(const std::string& bytes) {
    try {
        checked_video_seconds(bytes);
        return "";
    } catch (const Error& error) {
        return error.what();
    }
}

TEST(Video, EachChromaFormatGivesTheRightColoursFromTheRightPartOfTheFrame) {
    for (const std::string format : {"420", "422", "444"}) {
        SCOPED_TRACE(format);
        VideoDecoder video(video_file("bars_" + format));
        EXPECT_EQ(video.info().seconds, 2);
        EXPECT_EQ(video.info().has_sound, format == "420");
        EXPECT_EQ(video.info().pixel_aspect, format == "444" ? 2 : 1);
        const Image image = video_image_at(video, 1);
        ASSERT_EQ(image.whole(), (Rect{0, 0, 51, 34}));
        for (const auto& [x, y, colour] : {std::tuple{14, 8, 0xFF0000U},
                                           {19, 8, 0x00FF00U},
                                           {31, 13, 0x00FF00U},
                                           {36, 3, 0x0000FFU},
                                           {50, 18, 0x787878U}}) {
            for (const unsigned shift : {0U, 8U, 16U})
                EXPECT_NEAR(image.row(y)[x] >> shift & 0xFFU, colour >> shift & 0xFFU, 12) << x << ", " << y;
        }
        EXPECT_GT(image.row(0)[8] >> 8U & 0xFFU, 200U);
        EXPECT_LT(image.row(1)[8] >> 8U & 0xFFU, 100U);
    }
}

TEST(Video, AJumpGivesTheSamePixelsAsPlayingThrough) {
    VideoDecoder video(video_file("bars_420"));
    std::vector<Image> played;
    for (int frame = 0; frame < 24; ++frame) {
        played.push_back(video_image_at(video, frame / 12.0));
        EXPECT_EQ(number_shown_in(played.back()), frame);
    }
    std::mt19937 dice(1);
    for (int jump = 0; jump < 100; ++jump) {
        const std::size_t frame = dice() % 24;
        int steps = 1;
        while (!video.step_toward(frame)) ++steps;
        EXPECT_LE(steps, 8);
        EXPECT_TRUE(video.image().pixels == played[frame].pixels) << frame;
    }
    EXPECT_EQ(video.frame_at(-1), 0U);
    EXPECT_EQ(video.frame_at(1e300), 23U);
}

TEST(Video, FramesThatRepeatKeepTheirTimeWhetherTheyAreEmptyOrLeftOut) {
    for (const char* name : {"empty_repeats", "absent_repeats"}) {
        VideoDecoder video(video_file(name));
        EXPECT_EQ(video.info().seconds, 2) << name;
        for (int frame = 0; frame < 24; ++frame)
            EXPECT_EQ(number_shown_in(video_image_at(video, frame / 12.0)), frame > 2 && frame < 7 ? 2 : frame) << name;
        EXPECT_EQ(video.end_of(2), 7 / 12.0) << name;
    }
}

TEST(Video, ItsFirstFrameServesAsAPicture) {
    const std::string bytes = video_file("bars_422");
    VideoDecoder video(bytes);
    EXPECT_EQ(checked_header_size(bytes), (Point{51, 34}));
    EXPECT_TRUE(decode_image(bytes).pixels == video_image_at(video, 0).pixels);
}

TEST(Video, AFileThatIsDamagedCutShortJoinedOrNoVideoIsRefused) {
    const std::string whole = video_file("bars_420");
    EXPECT_EQ(video_fault(whole), "");
    EXPECT_THAT(video_fault(whole + whole), HasSubstr("joined end to end"));
    EXPECT_EQ(video_fault(file_text(source_path("tests/games/showcase/assets/voice.ogg"))),
              "it is not an Ogg Theora video");
    for (std::size_t at = read_ogg_page(whole).size; at < whole.size(); at += read_ogg_page(whole.substr(at)).size)
        EXPECT_EQ(video_fault(whole.substr(0, at)), "the file is cut short") << at;
    for (std::size_t at = 0; at < whole.size(); at += 97) {
        std::string changed = whole;
        ++changed[at];
        EXPECT_NE(video_fault(changed), "") << at;
        EXPECT_NE(video_fault(whole.substr(0, at)), "") << at;
    }
}

}  // namespace
}  // namespace dogear
