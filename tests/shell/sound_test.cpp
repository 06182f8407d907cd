// Music, ambience, voices and effects play when they should, and the mixer puts them out.
#include <SDL.h>

#include <cstring>
#include <filesystem>

#include "desktop.hpp"
#include "shell/sound/mixer.hpp"
#include "shell_driver.hpp"
#include "support/sounds.hpp"

namespace dogear::shell {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

std::shared_ptr<const Content> with_scene(const std::string& body) {
    return showcase("", {{"game/game.script", "func scene():\n    cutscene:\n        wait(1)\n" + body}});
}

TEST(Sound, MusicThatStartsAndStopsInASkippedSceneIsNeverHeard) {
    ShellDriver driver(
        with_scene("        play_music(\"fanfare.ogg\", 0)\n        play_sound(\"knock_2.ogg\")\n"
                   "        wait(1)\n        stop_music(0)\n"));
    driver.begin().run("scene()");
    driver.ticks(5);
    driver.audio->played.clear();
    driver.press(Button::back);
    driver.ticks(120);
    EXPECT_THAT(driver.audio->played, IsEmpty());
    EXPECT_THAT(driver.audio->effects, IsEmpty());
    EXPECT_EQ(driver.audio->playing["music"], "");
}

TEST(Sound, MusicThatASkippedSceneLeavesOnPlays) {
    ShellDriver driver(with_scene("        play_music(\"fanfare.ogg\", 0)\n        wait(3)\n"));
    driver.begin().run("scene()");
    driver.press(Button::back);
    driver.ticks(2);
    EXPECT_EQ(driver.audio->played.back(), "music fanfare.ogg from 3");
    EXPECT_GT(driver.audio->levels.music, 0);
}

TEST(Sound, AfterALoadFromTheTitleOnlyTheSavedSoundPlays) {
    const auto disk = std::make_shared<MemoryDisk>();
    ShellDriver first(showcase(), {}, disk);
    first.begin().ticks(7 * 60);
    first.press(Button::quick_save);

    ShellDriver second(showcase(), {}, disk);
    second.ticks(60);
    EXPECT_THAT(std::exchange(second.audio->played, {}), ElementsAre("music fanfare.ogg from 0"));
    second.press(Button::quick_load);
    EXPECT_EQ(second.audio->playing["music"], "");
    second.ticks(2);
    EXPECT_THAT(second.audio->played, UnorderedElementsAre("music stroll.ogg from 7", "ambience breeze.ogg from 0"));
}

TEST(Sound, UndoLeavesTheSameMusicPlaying) {
    ShellDriver driver(showcase());
    driver.begin().click("rooms.garden.props.key");
    driver.settle();
    driver.audio->played.clear();
    driver.press(Button::undo);
    driver.ticks(60);
    EXPECT_TRUE(driver.holds("not has_item(items.key)"));
    EXPECT_THAT(driver.audio->played, IsEmpty());
}

TEST(Sound, EffectsVaryAndComeFromTheirPlace) {
    ShellDriver driver(showcase());
    driver.begin();
    driver.run(R"(play_sound(["knock_1.ogg", "knock_2.ogg"], [20, 300]))");
    driver.run(R"(play_sound(["knock_1.ogg", "knock_2.ogg"], [620, 300]))");
    driver.ticks(1);
    ASSERT_EQ(driver.audio->effects.size(), 2U);
    EXPECT_NE(driver.audio->effects[0].first, driver.audio->effects[1].first);
    EXPECT_LT(driver.audio->effects[0].second, -0.5);
    EXPECT_GT(driver.audio->effects[1].second, 0.5);
}

TEST(Sound, ALineLastsAsLongAsItsVoiceAndResumesInIt) {
    ShellDriver driver(showcase());
    driver.audio->clip_seconds = 6;
    driver.begin().run(R"(ada "Hi." voice "voice.ogg")");
    driver.ticks(4 * 60);
    driver.press(Button::quick_save);
    driver.press(Button::quick_load);
    driver.ticks(2 * 60);
    EXPECT_THAT(driver.audio->played, Contains("voice voice.ogg from 4"));
    EXPECT_EQ(situation(driver.session.world()), Situation::busy);
    driver.ticks(30);
    EXPECT_EQ(situation(driver.session.world()), Situation::free);
    EXPECT_EQ(driver.audio->playing["voice"], "");
}

// 16-bit PCM that rises through zero once in every 20 samples.
std::string wav_file(int channels, int rate, int samples) {
    std::string data;
    for (int i = 0; i < samples * channels; ++i) data += little_endian_bytes(i / channels % 20 < 10 ? 9000 : -9000, 2);
    return wav_of_chunks(wav_format_chunk(channels, rate) + riff_chunk("data", data));
}

// The showcase as a browser has it: no sound can be read until `arrived` is set.
std::shared_ptr<Assets> downloaded_assets(const bool& arrived) {
    Layer layer = open_layer(source_path("tests/games/showcase"));
    layer.request = [&arrived](const std::string&) { return arrived; };
    const auto content = load_content(std::make_shared<const GameFiles>(std::vector{layer}), commands()).content;
    return std::make_shared<Assets>(content, [](const Diagnostic& one) { ADD_FAILURE() << one.text(); });
}

// The left channel of what the real mixer puts out, from its first sound on, by way of SDL's disk driver.
std::vector<std::int16_t> mixed_output(double seconds, const std::function<void(Mixer&)>& start, bool opened = true) {
    const TemporaryFolder folder;
    const std::string file = folder.path() + "/out.raw";
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
    SDL_setenv("SDL_DISKAUDIOFILE", file.c_str(), 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "2", 1);
    Mixer mixer;
    mixer.set_assets(std::make_shared<Assets>(showcase("", {{"assets/hum.wav", wav_file(1, 4000, 1000)}}),
                                              [](const Diagnostic& one) { ADD_FAILURE() << one.text(); }));
    mixer.set_levels({1, 1, 1, 1});
    if (opened) mixer.open();
    start(mixer);
    std::vector<std::int16_t> left;
    wait_until("sound", [&] {
        const std::string bytes = std::filesystem::exists(file) ? file_text(file) : "";
        left.clear();
        for (std::size_t at = 0; at + 4 <= bytes.size(); at += 4) {
            std::int16_t sample = 0;
            std::memcpy(&sample, &bytes[at], 2);
            if (sample != 0 || !left.empty()) left.push_back(sample);
        }
        return static_cast<double>(left.size()) > seconds * 44'100;
    });
    return left;
}

double pitch_at(const std::vector<std::int16_t>& samples, double seconds) {
    const auto from = static_cast<std::size_t>(seconds * 44'100);
    int rises = 0;
    for (std::size_t i = from; i < from + 8820; ++i) rises += samples.at(i) < 0 && samples.at(i + 1) >= 0 ? 1 : 0;
    return rises * 5;
}

TEST(Sound, ALoopResumedPartWayWrapsToItsStart) {
    // The tune is 262, 330, 392 and 330 Hz, a second each.
    const auto samples = mixed_output(3, [](Mixer& mixer) { mixer.music("stroll.ogg", 6.2, true, 0); });
    EXPECT_NEAR(pitch_at(samples, 0.2), 392, 10);
    EXPECT_NEAR(pitch_at(samples, 1.2), 330, 10);
    EXPECT_NEAR(pitch_at(samples, 2.2), 262, 10);
}

TEST(Sound, AmbienceIsStreamedRoundAndRound) {
    const auto samples = mixed_output(3, [](Mixer& mixer) { mixer.ambience("breeze.ogg", 0.5); });
    EXPECT_NEAR(pitch_at(samples, 0.4), 110, 10);
    EXPECT_NEAR(pitch_at(samples, 2.4), 110, 10);
}

TEST(Sound, AmbienceInAnotherFormatLoopsToo) {
    EXPECT_NEAR(pitch_at(mixed_output(1, [](Mixer& mixer) { mixer.ambience("hum.wav", 0.5); }), 0.7), 200, 10);
}

// What the real mixer says of the file as music, as ambience, as an effect and as a voice.
std::vector<std::string> complaints_of(const std::string& file) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    const auto content = showcase("", {{"assets/a", file}, {"assets/b", file}, {"assets/c", file}, {"assets/d", file}});
    std::vector<std::string> logged;
    Mixer mixer;
    mixer.set_assets(std::make_shared<Assets>(content, [&](const Diagnostic& one) { logged.push_back(one.text()); }));
    mixer.open();
    mixer.music("a", 0, true, 0);
    mixer.ambience("b", 0.5);
    mixer.effect("c", 0);
    mixer.start(1, SoundRole::voice, "d", 0, {});
    wait_until("the mixer", [&] { return mixer.voice_length(1).has_value(); });
    return logged;
}

TEST(Sound, ABrokenFileIsSilenceAndAWarningWithItsCause) {
    using testing::AllOf;
    using testing::Each;
    using testing::SizeIs;
    const std::string tune = file_text(source_path("tests/games/showcase/assets/stroll.ogg"));
    for (const auto& [file, cause] : {std::pair{wav_file(0, 8000, 9), "it has 0 channels"},
                                      {wav_file(1, 0, 9), "it has 0 samples a second"},
                                      {wav_file(1, 1, 99'999), "it has 1 samples a second"},
                                      {"fLaC" + std::string(40, '\0'), "it has 0 samples a second"},
                                      {tune.substr(0, tune.size() - 9), "the file is cut short"},
                                      {std::string(2000, 'x'), "it is not an Ogg, WAV, FLAC or MP3 sound"}})
        EXPECT_THAT(complaints_of(file), AllOf(SizeIs(4), Each(HasSubstr(cause))));
    EXPECT_THAT(complaints_of(wav_file(1, 4000, 4000 * 301)), IsEmpty());
    EXPECT_THAT(complaints_of(tune + "TAG"), IsEmpty());
}

TEST(Sound, AVoiceStartsPartWayAndGivesItsLength) {
    const auto samples = mixed_output(0.3, [](Mixer& mixer) {
        mixer.start(1, SoundRole::voice, "voice.ogg", 0.7, {});
        wait_until("the clip's length", [&] { return mixer.voice_length(1).has_value(); });
        EXPECT_NEAR(mixer.voice_length(1).value_or(0), 1, 0.05);
    });
    EXPECT_NEAR(pitch_at(samples, 0.02), 247, 10);
}

TEST(Sound, AnEffectFromBeforeTheDeviceIsOpenIsHeard) {
    const auto start = [](Mixer& mixer) {
        const auto before = std::chrono::steady_clock::now();
        mixer.effect("hum.wav", 0);
        mixer.open();
        mixer.update(before);
    };
    EXPECT_NEAR(pitch_at(mixed_output(0.3, start, false), 0), 200, 10);
}

std::chrono::steady_clock::time_point seconds_from_now(int seconds) {
    return std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
}

TEST(Sound, MusicThatArrivesLateStartsWhereItWouldHaveReached) {
    bool arrived = false;
    const auto samples = mixed_output(0.5, [&](Mixer& mixer) {
        mixer.set_assets(downloaded_assets(arrived));
        mixer.music("fanfare.ogg", 0, true, 0);
        mixer.music("stroll.ogg", 0, true, 0);
        mixer.effect("knock_2.ogg", 0);
        mixer.update();
        EXPECT_TRUE(mixer.waiting());
        arrived = true;
        mixer.update(seconds_from_now(2));
        EXPECT_FALSE(mixer.waiting());
    });
    EXPECT_NEAR(pitch_at(samples, 0.1), 392, 10);
}

TEST(Sound, AVoiceWaitsForItsFileAndAnEffectGivesUp) {
    bool arrived = false;
    const auto samples = mixed_output(1, [&](Mixer& mixer) {
        mixer.set_assets(downloaded_assets(arrived));
        mixer.effect("knock_2.ogg", 0);
        EXPECT_TRUE(mixer.waiting());
        mixer.update(seconds_from_now(1));
        EXPECT_FALSE(mixer.waiting());

        mixer.start(1, SoundRole::voice, "voice.ogg", 0, {});
        mixer.update(seconds_from_now(4));
        EXPECT_EQ(mixer.voice_length(1), std::nullopt);
        arrived = true;
        mixer.update(seconds_from_now(5));
        wait_until("the clip's length", [&] { return mixer.voice_length(1).has_value(); });
        EXPECT_NEAR(mixer.voice_length(1).value_or(0), 1, 0.05);
    });
    EXPECT_NEAR(pitch_at(samples, 0.72), 247, 10);
}

}  // namespace
}  // namespace dogear::shell
