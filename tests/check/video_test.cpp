// What `check` says of videos and their subtitles.
#include "checking.hpp"

namespace dogear {
namespace {

std::string findings_on_video(const std::string& statement, FilesInMemory files = {}) {
    files.emplace("assets/film.ogv", file_text(source_path("tests/media/videos/bars_420.ogv")));
    return findings_with(statement, files);
}

TEST(CheckVideo, NamesAFileThatCannotBePlayed) {
    const std::string play = R"(play_video("film.ogv"))";
    EXPECT_EQ(findings_on_video(play), "");
    EXPECT_THAT(findings_on_video(R"(play_video("flim.ogv"))"), HasSubstr("did you mean 'film.ogv'?"));
    EXPECT_THAT(findings_on_video(play, {{"assets/film.ogv", "ftypisom"}}),
                Says("'film.ogv' cannot be used: it is not an Ogg Theora video"));
    EXPECT_THAT(findings_on_video(R"(play_video("film.mp4"))"), HasSubstr("a video must be an Ogg Theora file"));
    EXPECT_THAT(findings_on_video("pass"), Says("nothing uses this asset"));
}

TEST(CheckVideo, NamesSubtitlesThatWillNotBeSeen) {
    const std::string play = R"(play_video("film.ogv"))";
    EXPECT_EQ(findings_on_video(play, {{"assets/film.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\nA"}}), "");
    EXPECT_THAT(findings_on_video(play, {{"assets/film.srt", "1\n0:01 --> soon\nA"}}), Says("film.srt:2:1: error"));
    EXPECT_THAT(findings_on_video(play, {{"assets/film.srt", "1\n0:01 --> 0:02\nCaf\xE9"}}),
                Says("film.srt:3:4: error"));
    EXPECT_THAT(findings_on_video(play, {{"assets/film.srt", "1\n0:05 --> 0:06\nA"}}),
                Says("film.srt:2:1: warning: this subtitle is never shown: 'film.ogv' ends after 2 seconds"));
    EXPECT_THAT(findings_on_video(play, {{"assets/film.fr.srt", "1\n0:01 --> 0:02\nA"}}),
                Says("no video uses these subtitles"));
}

}  // namespace
}  // namespace dogear
