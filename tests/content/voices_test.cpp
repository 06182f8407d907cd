// Matching lines to voice clips, and reading Rhubarb's cue files.
#include <random>

#include "content/voices/mouth_cues.hpp"
#include "content/voices/voice_clips.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

std::string key_of(const std::string& wording, List values = {}) {
    return LineToVoice{"hero", wording, std::move(values)}.key();
}

TEST(VoiceClips, AKeyNeverChangesAndDependsOnlyOnTheWords) {
    // Recordings are named by this number.
    EXPECT_EQ(key_of("Locked."), "1a852e7ade");
    EXPECT_EQ(key_of(" [i]Un  café[/i],\nmerci. "), key_of("Un cafe\xCC\x81, merci."));
    EXPECT_EQ(key_of("Hello, {who}.", {"Bo"}), key_of("Hello, Bo."));
    EXPECT_EQ(LineToVoice({"", "I have {n}."}).with_open_blanks().key(),
              LineToVoice({"", "I have {score}."}).with_open_blanks().key());
    EXPECT_NE(key_of("Really?"), key_of("Really."));
}

TEST(VoiceClips, TheMostExactClipIsFound) {
    const LineToVoice line{"Hero", "Hello, {who}.", {"Bo"}};
    const std::string exact = "voices/hero/a_" + line.key();
    const std::string general = "voices/Hero/b_" + line.with_open_blanks().key();
    // From the last resort to the first choice.
    const std::vector<std::string> clips{general + ".ogg",
                                         exact + ".wav",
                                         exact + ".OPUS",
                                         "languages/fr/" + general + ".mp3",
                                         "languages/fr/" + exact + "-0000.ogg",
                                         "languages/fr/" + exact + "-" + line.mark({}) + ".wav"};
    FilesInMemory game =
        small_game({{"assets/voices/cat/a_" + line.key() + ".ogg", ""}, {"assets/languages/de/" + exact + ".ogg", ""}});
    EXPECT_EQ(content_of(game)->voices->find(line, "fr", {}), "");
    for (const std::string& clip : clips) {
        game["assets/" + clip] = "";
        EXPECT_EQ(content_of(game)->voices->find(line, "fr", {}), clip);
    }
    EXPECT_EQ(content_of(game, {{{"assets/" + exact + ".wav", ""}}})->voices->find(line, "", {}), exact + ".wav")
        << "a mod's";
}

TEST(VoiceClips, AModsClipDoesNotTakeTheGamesCuesAndASheetIsNoCueFile) {
    const FilesInMemory game =
        small_game({{"assets/a.ogg", ""},
                    {"assets/a.tsv", ""},
                    {"assets/dog.ogg", ""},
                    {"assets/dog.json", R"({"image": "a.png", "frame_size": [1, 1], "animations": {}})"}});
    EXPECT_EQ(cue_file_of(*content_of(game), "a.ogg"), "a.tsv");
    EXPECT_EQ(cue_file_of(*content_of(game), "dog.ogg"), "");
    EXPECT_EQ(cue_file_of(*content_of(game, {{{"assets/a.ogg", "new"}}}), "a.ogg"), "");
    EXPECT_EQ(cue_file_of(*content_of(game, {{{"assets/a.tsv", "new"}}}), "a.ogg"), "a.tsv");
}

const std::string cue_table = "0.00\tX\n0.05\tD\n0.27\tB\n0.47\tX\n";
const std::string cue_json = R"({"metadata": {"soundFile": "C:\\hi.wav", "duration": 0.47}, "mouthCues": [
    {"start": 0.00, "end": 0.05, "value": "X"}, {"start": 0.05, "end": 0.27, "value": "D"}, {"start": 0.27, "end": 0.47, "value": "B"}]})";
const std::string cue_xml = R"(<?xml version="1.0" encoding="utf-8"?>
<rhubarbResult><metadata><duration>0.47</duration></metadata><mouthCues>
  <mouthCue start="0.00" end="0.05">X</mouthCue>
  <mouthCue end = '0.27' start='0.05'> D </mouthCue>
  <!-- <mouthCue start="0.27" end="0.30">H</mouthCue> -->
  <mouthCue start="0.27" end="0.47">B</mouthCue>
</mouthCues></rhubarbResult>)";

TEST(MouthCues, EachFormatGivesTheSameCues) {
    const std::vector<MouthCue> expected{{0, Mouth::x}, {0.05, Mouth::d}, {0.27, Mouth::b}, {0.47, Mouth::x}};
    for (const std::string& text : {cue_table, cue_json, cue_xml,
                                    std::string("\xEF\xBB\xBF"
                                                "0 x\r\n\r\n0.05  d\t\r\n0.27\tB\r\n0.47\tX")})
        EXPECT_EQ(read_mouth_cues(Source("a.tsv", text)), expected) << text;
    EXPECT_EQ(read_mouth_cues(Source("a.tsv", "0,00;X;\n\"0.05\",\"D\"\n0,27\t\tB\n0.47, X\n")), expected);
    EXPECT_EQ(read_mouth_cues(Source("a.json", "// By hand.\n" + cue_json)), expected);
    EXPECT_EQ(read_mouth_cues(Source("a.txt", cue_table)), expected);
    EXPECT_THAT(read_mouth_cues(Source("a.txt", "Hi there.")), IsEmpty());
    EXPECT_EQ(mouth_at(expected, 0.05), Mouth::d);
    EXPECT_EQ(mouth_at(expected, 0.46), Mouth::b);
    EXPECT_EQ(mouth_at(expected, 0.47), Mouth::done);
}

std::string cue_error(const std::string& text) {
    Diagnostics errors;
    collect_errors(errors, [&] { read_mouth_cues(Source("a.tsv", text)); });
    return text_of(errors);
}

TEST(MouthCues, AFaultIsNamedWithItsLine) {
    EXPECT_THAT(cue_error("0\tX\n0.1\tMBP\n"),
                HasSubstr("a.tsv:2:1: error: expected a mouth shape, from A to H or X, but found 'MBP'"));
    EXPECT_THAT(cue_error("0\tX\n0.3\tA\n0.2\tB"), HasSubstr("a.tsv:3:1: error: the cues must be in order"));
    EXPECT_THAT(cue_error("soon\tX"), HasSubstr("expected a time in seconds"));
    EXPECT_THAT(cue_error(""), HasSubstr("no mouth cues"));
    EXPECT_THAT(cue_error("{}"), HasSubstr("mouthCues"));
    EXPECT_THAT(cue_error(cue_xml.substr(0, cue_xml.find("</mouthCue>"))), HasSubstr("cut short"));
}

TEST(MouthCues, ADamagedFileIsRefusedOrGivesCuesInOrder) {
    std::mt19937 random(1);
    for (int run = 0; run < 600; ++run) {
        std::string text = std::array{cue_table, cue_json, cue_xml}.at(run % 3);
        text.replace(random() % text.size(), random() % 3, 1, text[random() % text.size()]);
        Diagnostics errors;
        collect_errors(errors, [&] {
            EXPECT_TRUE(std::ranges::is_sorted(read_mouth_cues(Source("a.tsv", text)), {}, &MouthCue::seconds)) << text;
        });
    }
}

}  // namespace
}  // namespace dogear
