// Reading SubRip and WebVTT.
#include "content/media/subtitles.hpp"

#include "support/games.hpp"

namespace dogear {
namespace {

// Each cue as "begins-ends wording|", and then any errors.
std::string subtitles_read_from(const std::string& text) {
    const Source source("a.srt", text);
    Diagnostics faults;
    std::string found;
    for (const Subtitle& cue : read_subtitles(source, faults))
        found += fmt::format("{}-{} {}|", cue.begins, cue.ends, cue.wording);
    return found + text_of(faults);
}

TEST(Subtitles, SubRipAsWindowsProgramsWriteIt) {
    EXPECT_EQ(subtitles_read_from(
                  "\xEF\xBB\xBF"
                  "1\r\n00:00:01,500 --> 01:02:03,250\r\n{\\an8}<I>One,</I>\r\n<font color=\"red\">two.</font>\r\n"
                  " \r\n\r\n2\r\n00:00:04,000-->00:00:05,000 X1:1\r\nThree."),
              "1.5-3723.25 [i]One,[/i]\ntwo.|4-5 Three.|");
}

TEST(Subtitles, WebVttWithItsNotesSettingsAndEntities) {
    EXPECT_EQ(subtitles_read_from("WEBVTT - a title\n\nNOTE of\ntwo lines\n\nSTYLE\n::cue { color: red }\n\n"
                                  "first\n00:01.000 --> 00:02.000 line:0\n<v Ada>Fish &amp; <b>chips</b> &lt;3</v>\n\n"
                                  "00:03.000 --> 00:04.000\n"),
              "1-2 Fish & [b]chips[/b] <3|");
}

TEST(Subtitles, TextStaysText) {
    EXPECT_EQ(subtitles_read_from("0:01 --> 0:02\n[page] {n} 1 < 2 > 0 & \\"), R"(1-2 \[page] \{n} 1 < 2 > 0 & \\|)");
}

TEST(Subtitles, ABrokenCueIsNamedAndTheRestAreKept) {
    const std::pair<const char*, const char*> faults[] = {
        {"1\n00:00:0x,000 --> 00:00:02,000\nA", ":2:1: error: '00:00:0x,000' is not a time such as 00:01:02,500"},
        {"0:02 --> 0:01\nA", ":1:1: error: this subtitle must end later than it begins"},
        {"0:01 -->\nA", ":1:1: error: '' is not a time"},
        {"1\n0:01 -> 0:02\nA", ":1:1: error: this subtitle has no times"},
        {"0:01 --> 0:02\nA\n0:02 --> 0:03\nB", ":3:1: error: there must be a blank line"},
    };
    for (const auto& [cue, message] : faults) {
        EXPECT_THAT(subtitles_read_from(std::string(cue) + "\n\n0:08 --> 0:09\nKept"),
                    HasSubstr(std::string("8-9 Kept|a.srt") + message));
    }
}

}  // namespace
}  // namespace dogear
