// Mouths follow cue files, loudness or text, and sheets show them with whatever shapes they have.
#include "shell/sound/lip_sync.hpp"

#include "listener.hpp"
#include "shell/stage/mouths.hpp"

namespace dogear::shell {
namespace {

char letter_of(Mouth mouth) { return std::string_view("?ABCDEFGHX.").at(static_cast<std::size_t>(mouth)); }

// A tone whose loudness is given by a digit for each fifteenth of a second.
std::string shaped_wav(const std::string& digits) {
    constexpr int slice = listening_rate / 15;
    return mono_wav(listening_rate, slice * static_cast<int>(digits.size()), [&](int i) {
        return (digits[static_cast<std::size_t>(i / slice)] - '0') * (i % 20 < 10 ? 1000 : -1000);
    });
}

TEST(LipSync, TheMouthIsAsWideAsTheClipIsLoudInWhateverOrderItIsAsked) {
    const std::string file = shaped_wav("002599509000052" + std::string(20, '0') + "19");
    const std::string expected = "XXBCDDCADXXXXCB" + std::string(20, 'X') + "BD.";
    LoudnessMeter meter(file);
    std::mt19937 random(1);
    for (std::size_t slice = 0; slice < expected.size(); ++slice) {
        const double seconds = static_cast<double>(slice) / 15 + 0.01;
        EXPECT_EQ(letter_of(LoudnessMeter(file).mouth_at(seconds)), expected[slice]) << slice;
        meter.mouth_at(static_cast<double>(random() % 300) / 100);
        EXPECT_EQ(letter_of(meter.mouth_at(seconds)), expected[slice]) << slice;
    }
}

TEST(LipSync, TextGivesShapesInAnyAlphabet) {
    const auto shapes = [](const std::string& text) {
        std::string letters;
        for (const Mouth mouth : mouths_of_text(text)) letters += letter_of(mouth);
        return letters;
    };
    EXPECT_EQ(shapes("Mama, follow me!"), "ADADXXXGEHEFAC");
    EXPECT_EQ(shapes("ÉTÉ"), "CBC");
    EXPECT_EQ(shapes("Oh"), "EB");
    EXPECT_EQ(shapes("I"), "CA");
    EXPECT_EQ(shapes("..."), "X");
    EXPECT_THAT(shapes("はい、そうです"), testing::MatchesRegex("[CDE]BXXX([CDE]B)+[CDE]?"));
}

std::string sheet_with(const std::vector<std::string>& animations) {
    std::string listed;
    for (const std::string& name : animations)
        listed += fmt::format(R"({}"{}": {{"frames": [0]}})", listed.empty() ? "" : ", ", name);
    return R"({"image": "a.png", "frame_size": [1, 1], "animations": {)" + listed + "}}";
}

// The cycle for each shape from A to X, by its last letter: 'k' is talk, and '-' is idle.
std::string cycles_of(const std::vector<std::string>& animations, const char* facing = "right",
                      const char* emotion = "") {
    const auto content = content_of(small_game({{"assets/a.json", sheet_with(animations)}}));
    const State state = new_state(*content, 0);
    std::string letters;
    for (std::size_t shape = 1; shape <= mouth_letters.size(); ++shape) {
        const std::string cycle =
            speaking_cycle({*content, state}, {.mouth = static_cast<Mouth>(shape)}, "a.json", emotion, facing);
        letters += cycle == "idle" ? '-' : cycle.back();
    }
    return letters;
}

TEST(LipSync, ASheetShowsTheNearestShapeThatItHas) {
    EXPECT_EQ(
        cycles_of({"mouth_a", "mouth_b", "mouth_c", "mouth_d", "mouth_e", "mouth_f", "Mouth G", "mouth_h", "mouth_x"}),
        "abcdefghx");
    EXPECT_EQ(cycles_of({"mouth_a", "mouth_b", "mouth_c", "mouth_d", "mouth_e", "mouth_f"}), "abcdefbca");
    EXPECT_EQ(cycles_of({"idle", "mouth_d"}), "-ddddddd-");
    EXPECT_EQ(cycles_of({"idle", "talk"}), "kkkkkkkk-");
}

TEST(LipSync, AMouthNeverTurnsACharacterRoundOrLosesItsEmotion) {
    const std::vector<std::string> sheet{"talk_up", "talk_angry", "mouth_c_right", "mouth_x_right", "mouth_d_sad"};
    EXPECT_EQ(cycles_of(sheet, "down_left"), "xcccccccx");
    EXPECT_EQ(cycles_of(sheet, "up"), "kkkkkkkk-");
    EXPECT_EQ(cycles_of(sheet, "right", "angry"), "kkkkkkkk-");
    EXPECT_EQ(cycles_of(sheet, "right", "sad"), "-ddddddd-");
    EXPECT_EQ(cycles_of(sheet, "right", "bored"), "xcccccccx");
}

// The hero's mouth on each of the next tenths of a second.
std::string mouths_seen(ShellDriver& driver, int tenths) {
    std::string seen;
    for (int i = 0; i < tenths; ++i) {
        driver.ticks(6);
        driver.render();
        seen += driver.shell.play.lines.empty() ? ' ' : letter_of(driver.shell.play.lines[0].line.mouth);
    }
    return seen;
}

TEST(LipSync, CuesComeBeforeLoudnessAndLoudnessBeforeText) {
    const auto seen = [](const FilesInMemory& files, const std::string& first = "n = 1", double volume = 1) {
        ShellDriver driver(content_of(small_game(files)));
        driver.audio->clip_seconds = 0.6;
        driver.shell.settings.voice_volume = volume;
        driver.begin().run(first);
        driver.run(R"(hero "Mama.")");
        const std::string mouths = mouths_seen(driver, 7);
        return mouths + fmt::format(" {}", driver.logged.size());
    };
    const std::string clip = clip_path("hero", "Mama.");
    const std::string cues = clip_path("hero", "Mama.", "", "tsv");
    const std::string sound = shaped_wav("999000555");
    // The text's four shapes last five ticks each, and are looked at every six, so one in six is missed.
    EXPECT_EQ(seen({}), "DADAADA 0");
    EXPECT_EQ(seen({{clip, sound}}), "DXXCC.. 0");
    EXPECT_EQ(seen({{clip, sound}, {cues, "0.00\tX\n0.15\tF\n0.35\tG\n0.55\tX\n"}}), "XFFGG.. 0");
    EXPECT_EQ(seen({{clip, sound}, {cues, "0.00\tQ\n"}}), "DXXCC.. 1");
    EXPECT_EQ(seen({{clip, "broken"}}), "DADAADA 1");
    EXPECT_EQ(seen({{clip, sound}}, "n = 1", 0), "DADAADA 0");
    EXPECT_EQ(seen({{clip, sound}}, "hero.lip_sync = false"), "??????? 0");
}

TEST(LipSync, TheMouthRestsForAPauseInTheLine) {
    ShellDriver driver(content_of(small_game()));
    driver.begin().run(R"(hero "Ma[pause=1] [b]mam[/b]a.")");
    EXPECT_THAT(mouths_seen(driver, 14), testing::MatchesRegex("[AD]+X{10}[AD]+"));
}

TEST(LipSync, ALineKeepsTheWindowAwakeOnlyWhileAMouthCanBeSeenToMove) {
    const auto content =
        content_of(small_game({{"assets/a.json", sheet_with({"idle", "mouth_c"})},
                               {"assets/a.png", file_text(source_path("tests/games/showcase/assets/key.png"))},
                               {"game/game.script", "func hum():\n    hero \"La[pause=2] la.\"\n    wait(50)\n"}}));
    for (const std::string picture : {"a.json", "", "a.png"}) {
        ShellDriver driver(content);
        driver.begin().ticks(60);
        driver.run(fmt::format(R"(hero.picture = "{}")", picture));
        driver.run("spawn hum()");
        ASSERT_EQ(mouths_seen(driver, 12).back(), 'X');
        EXPECT_EQ(driver.shell.next_change_in() < 0.09, picture != "a.png") << picture;
        mouths_seen(driver, 30);
        EXPECT_GT(driver.shell.next_change_in(), 1);
    }
}

TEST(LipSync, ASpeakerShowsTheMouthOfItsLinesEmotionAndDoesNotFidgetInAPause) {
    const std::string sheet = R"({"image": "a.png", "frame_size": [1, 1], "animations": {"idle": {"frames": [0]},
        "mouth_d": {"frames": [1]}, "mouth_d_angry": {"frames": [2]}, "yawn": {"frames": [3], "fps": 1}}})";
    for (const std::string who : {"hero", "hall.lamp"}) {
        ShellDriver driver(content_of(small_game({{"assets/a.json", sheet}})));
        driver.begin().run(who + R"(.picture = "a.json")");
        driver.run(who + R"(.fidgets = ["yawn"])");
        driver.run(who + R"( angry "Ah[pause=40]")");
        std::set<std::size_t> frames;
        for (int moment = 0; moment < 79; ++moment) {
            const Scene scene = scene_of(driver.session.world(), driver.shell.play.view,
                                         driver.shell.ui().paint.pictures, false, &driver.shell.sound.voices);
            frames.insert(scene.find(scene.lines.at(0).speaker)->frame);
            driver.ticks(30);
        }
        EXPECT_THAT(frames, testing::ElementsAre(0, 2)) << who;
    }
}

TEST(LipSync, TheShowcasesCrierLooksTheSameAfterALoadAtAnyMoment) {
    for (const std::string line : {"Oyez, oyez!", "The market is open.", "Mind the step."}) {
        ShellDriver driver(showcase());
        driver.audio->clip_seconds = 1.5;
        driver.begin().run("goto(square)");
        driver.settle();
        driver.run(fmt::format("crier \"{}\"", line));
        std::set<std::vector<std::uint32_t>> faces;
        const auto face = [&] {
            driver.render();
            const World world = driver.session.world();
            const Scene scene = scene_of(world, driver.shell.play.view, driver.shell.ui().paint.pictures, false,
                                         &driver.shell.sound.voices);
            const Image& image = *scene.find(world.content.find(Kind::character, "crier"))->sprite.image;
            return std::vector<std::uint32_t>(image.pixels.begin(), image.pixels.end());
        };
        for (int moment = 0; moment < 6; ++moment) {
            driver.ticks(11);
            const std::vector<std::uint32_t> saved = face();
            faces.insert(saved);
            driver.press(Button::quick_save);
            driver.press(Button::quick_load);
            driver.shell.refresh();
            EXPECT_EQ(face(), saved) << line << moment;
        }
        EXPECT_GE(faces.size(), 3U) << line;
    }
}

}  // namespace
}  // namespace dogear::shell
