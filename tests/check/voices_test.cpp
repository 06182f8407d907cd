// `dogear check` on voice clips, their cue files, and a language's own pictures.
#include "check/checking.hpp"
#include "content/voices/voice_clips.hpp"
#include "media/pictures/image_files.hpp"
#include "support/sounds.hpp"

namespace dogear {
namespace {

using testing::AllOf;

const std::string short_wav = mono_wav(4000, 400, [](int) { return 0; });

std::string stem_of(const std::string& name, const std::string& wording) {
    return fmt::format("voices/{}_{}", name, LineToVoice{"", wording}.with_open_blanks().key());
}
const std::string locked = stem_of("hero/it_is_locked", "It is locked.");
const std::string say_locked = "hero \"It is locked.\"";

// The findings for these lines, in a game that has those files under assets/ and the clip of "It is locked."
std::string voice_findings(const std::string& lines, const std::vector<std::string>& clips = {},
                           FilesInMemory files = {}) {
    files["assets/" + locked + ".wav"] = short_wav;
    for (const std::string& clip : clips) files["assets/" + clip] = short_wav;
    return findings_with(lines, files);
}

TEST(CheckVoices, ItIsQuietAboutAGameThatHasNoneOrNamesItsOwn) {
    EXPECT_EQ(findings_with(say_locked), "");
    EXPECT_EQ(voice_findings("hero \"A.\" voice \"" + locked + ".wav\"\n    hero \"B.\""), "");
}

TEST(CheckVoices, ALineKeepsItsClipWhereverItMoves) {
    EXPECT_EQ(voice_findings(say_locked + "\n    hero \"...\""), "");
    EXPECT_EQ(
        voice_findings("n = 1", {},
                       {{"game/rooms/hall.script", "on look, click door:\n    player \"It is [b]locked[/b].\"\n"}}),
        "");
}

TEST(CheckVoices, TheEnginesOwnReplyMayHaveAClipUntilTheGameReplacesIt) {
    const std::string reply = stem_of("hero/reach", std::string(unreachable_reply)) + ".wav";
    EXPECT_EQ(voice_findings(say_locked, {reply}), "");
    EXPECT_THAT(voice_findings(say_locked + "\non unreachable:\n    pass", {reply}), Says("no line has its words"));
}

TEST(CheckVoices, MissingClipsAreListedWithTheirNames) {
    EXPECT_THAT(voice_findings(say_locked + "\n    hero \"Où est l'été?\""),
                Says("game/game.script:3:10: warning: this line has no voice clip; record it as assets/" +
                     stem_of("hero/ou_est_lete", "Où est l'été?") + ".ogg"));
    const std::string narration = say_locked + "\n    narrator \"One.\"\n    narrator \"Two.\"";
    EXPECT_THAT(voice_findings(narration), Says("none of the 2 lines of narrator has a voice clip"));
    const auto voicing = [&](const std::string& list) {
        return voice_findings(narration, {},
                              {{"game/game.json", edited(small_game().at("game/game.json"), "\"id\"",
                                                         "\"voiced\": " + list + ", \"id\"")}});
    };
    EXPECT_EQ(voicing(R"(["hero"])"), "");
    EXPECT_THAT(voicing(R"(["hreo"])"), Says("no speaker named 'hreo'; did you mean 'hero'?"));
}

TEST(CheckVoices, AnEditedLineIsOutOfDateAndARemovedOneLeavesAnOrphan) {
    for (const char* edit : {"It is locked!", "It's locked.", "It is locked, and I have no key for it."})
        EXPECT_THAT(voice_findings(fmt::format("hero \"{}\"", edit)),
                    Says(locked + ".wav is out of date, because this line has changed"))
            << edit;
    EXPECT_THAT(voice_findings("n = 1"),
                Says(locked + ".wav:1:1: warning: this voice clip is never played: no line has its words"));
    EXPECT_THAT(voice_findings("cat \"It is locked.\""), HasSubstr("its line is said by cat"));
    EXPECT_THAT(voice_findings(say_locked, {locked + ".ogg"}), Says(locked + ".ogg is played in its place"));
    EXPECT_THAT(voice_findings("hero \"It is locked.\" +"), Not(HasSubstr("clip")));
}

TEST(CheckVoices, BlanksAndSeveralSpeakersNeedAClipForEachCase) {
    const std::string weather = say_locked + "\n    let sky = pick([\"wet\", \"dry\"])\n    hero \"It is {sky}.\"";
    EXPECT_THAT(voice_findings(weather, {stem_of("hero/a", "It is wet.") + ".wav"}), Says("hero/it_is_dry_"));
    EXPECT_EQ(voice_findings(weather, {stem_of("hero/a", "It is {x}.") + ".wav"}), "");
    EXPECT_THAT(voice_findings(say_locked + "\n    n += 1\n    hero \"I have {n}.\"\n    hero \"{n}\""),
                Says(stem_of("hero/i_have", "I have {n}.")));
    EXPECT_THAT(voice_findings("switch_to(cat)\n    player \"It is locked.\""), Says("voices/cat/it_is_locked_"));
}

TEST(CheckVoices, EachDubbedLanguageIsChecked) {
    const std::string dub = "languages/fr/" + locked;
    const std::string mark = LineToVoice{"", "Fermé."}.mark({});
    const auto in_french = [&](const std::string& translation, const std::vector<std::string>& clips,
                               const std::string& more = "") {
        return voice_findings(say_locked + more, clips,
                              {{"game/languages/fr.po", "msgid \"It is locked.\"\nmsgstr \"" + translation + "\"\n"}});
    };
    EXPECT_EQ(in_french("Fermé.", {}), "");
    EXPECT_EQ(in_french("Fermé.", {dub + "-" + mark + ".wav"}), "");
    EXPECT_EQ(in_french("Verrouillé.", {dub + ".wav"}), "");
    EXPECT_THAT(in_french("Verrouillé.", {dub + "-" + mark + ".wav"}),
                Says("because this line's translation has changed"));
    EXPECT_THAT(in_french("Fermé.", {dub + ".wav", stem_of("hero/oh", "Oh.") + ".wav"}, "\n    hero \"Oh.\""),
                Says("no voice clip in fr; record it as assets/languages/fr/voices/hero/oh_"));
    EXPECT_THAT(voice_findings(say_locked, {dub + ".wav"}), Says("there is no game/languages/fr.po"));
}

TEST(CheckVoices, BrokenClipsAndCuesAreReported) {
    const auto with_cues = [](const std::string& name, const std::string& text) {
        return voice_findings(say_locked, {}, {{"assets/" + name, text}});
    };
    EXPECT_EQ(with_cues(locked + ".json", R"({"mouthCues": [{"start": 0, "end": 0.1, "value": "A"}]})"), "");
    EXPECT_EQ(with_cues(locked + ".txt", "It is locked."), "");
    EXPECT_THAT(with_cues(locked + ".tsv", "0\tX\n0.1\tZ"), Says(".tsv:2:1: error: expected a mouth shape"));
    EXPECT_THAT(with_cues(locked + ".tsv", "0\tA\n2\tX"), Says("these cues last 2.00 seconds and their clip 0.10"));
    EXPECT_THAT(with_cues("voices/hero/old_0123456789.json", "{}"), Says("there is no voice clip of this name"));
    EXPECT_THAT(findings_with(say_locked, {{"assets/" + locked + ".ogg", "?"}}), Says("error: this cannot be used"));
    EXPECT_EQ(findings_with("hero \"A.\" voice \"a.wav\"",
                            {{"assets/a.wav", short_wav},
                             {"assets/a.json", R"({"mouthCues": [{"start": 0, "end": 0.1, "value": "A"}]})"}}),
              "");
}

TEST(CheckLanguagePictures, EachMustStandInForAnOriginal) {
    const auto png = [](int width) { return encode_png_with_alpha(Image(width, 4)); };
    const auto sheet = [](const std::string& image) {
        return R"({"image": ")" + image + R"(", "frame_size": [4, 4], "animations": {"idle": {"frames": [0, 1]}}})";
    };
    const auto with = [&](const FilesInMemory& own) {
        FilesInMemory files{{"game/languages/fr.po", ""},
                            {"assets/sign.png", png(4)},
                            {"assets/neon.png", png(8)},
                            {"assets/neon.json", sheet("neon.png")}};
        for (const auto& file : own) files["assets/languages/" + file.first] = file.second;
        return findings_with("hall.lamp.picture = pick([\"sign.png\", \"neon.json\"])", files);
    };
    EXPECT_EQ(with({{"fr/sign.png", png(4)}, {"fr/neon.png", png(8)}}), "");
    EXPECT_EQ(with({{"fr/neon.json", sheet("wide.png")}, {"fr/wide.png", png(12)}}), "");
    EXPECT_THAT(with({{"fr/sign.png", png(6)}}), Says("warning: this is 6×4 and its original is 4×4"));
    EXPECT_THAT(with({{"fr/sing.png", png(4)}}), Says("did you mean 'languages/fr/sign.png'?"));
    EXPECT_THAT(with({{"de/sign.png", png(4)}}), Says("there is no game/languages/de.po"));
    EXPECT_THAT(with({{"fr/sign.png", "?"}}), Says("error: this cannot be used"));
    EXPECT_THAT(with({{"fr/neon.png", png(12)}}), AllOf(Says("error"), HasSubstr("put a sheet of its own beside it")));
    EXPECT_THAT(with({{"fr/neon.json", sheet("small.png")}, {"fr/small.png", png(4)}}), Says("frame 1 lies outside"));
}

}  // namespace
}  // namespace dogear
