// What is heard from the mix, sample by sample, with no device.
#include "shell/sound/mix.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "support/sounds.hpp"

namespace dogear::shell {
namespace {

using testing::Each;
using testing::ElementsAre;

class Mixing : public testing::Test {
protected:
    Mixing() { mix.set_levels({1, 1, 1, 1}); }

    std::unique_ptr<SoundStream> stream(const std::string& file, bool loops = false, double from = 0) const {
        return std::make_unique<SoundStream>(std::make_shared<SoundFile>(SoundFile{file}), mix.rate(), from, loops);
    }
    std::unique_ptr<SoundStream> steady(int value) const {
        return stream(mono_wav(8000, 100, [value](int) { return value; }), true);
    }
    // The left channel.
    std::vector<int> hear(std::size_t frames) {
        std::vector<std::int16_t> samples(frames * 2);
        mix.render(samples);
        std::vector<int> left;
        for (std::size_t i = 0; i < frames; ++i) left.push_back(samples[i * 2]);
        return left;
    }
    static int biggest_step(int before, const std::vector<int>& samples) {
        int step = 0;
        for (const int sample : samples) step = std::max(step, std::abs(sample - std::exchange(before, sample)));
        return step;
    }

    Mix mix{8000};
    const std::string counting = mono_wav(
        8000, 6, [](int i) { return i + 1; }, wav_loop_chunk(2, 4));
};

TEST_F(Mixing, ASoundThatPlaysOnceIgnoresItsLoopPoints) {
    mix.play(SoundRole::effect, stream(counting));
    EXPECT_THAT(hear(8), ElementsAre(1, 2, 3, 4, 5, 6, 0, 0));
    EXPECT_EQ(mix.playing(SoundRole::effect), 0);
}

TEST_F(Mixing, ALoopPlaysItsIntroductionOnce) {
    mix.play(SoundRole::music, stream(counting, true));
    EXPECT_THAT(hear(10), ElementsAre(1, 2, 3, 4, 5, 3, 4, 5, 3, 4));
}

TEST_F(Mixing, StartingLateGivesWhatPlayingThroughDoes) {
    for (const bool loops : {false, true}) {
        mix.play(SoundRole::music, stream(counting, loops));
        const std::vector<int> through = hear(40);
        for (int from = 0; from < 30; ++from) {
            mix = Mix(8000);
            mix.set_levels({1, 1, 1, 1});
            mix.play(SoundRole::music, stream(counting, loops, from / 8000.0));
            EXPECT_EQ(hear(10), std::vector(through.begin() + from, through.begin() + from + 10)) << from;
        }
    }
}

TEST_F(Mixing, AnEmptyLoopEnds) {
    mix.play(SoundRole::ambience, stream(mono_wav(4000, 0, [](int) { return 0; }), true, 3));
    EXPECT_THAT(hear(10), Each(0));
    EXPECT_EQ(mix.playing(SoundRole::ambience), 0);
}

TEST_F(Mixing, TracksAreScaledPannedAddedAndClipped) {
    mix.set_levels({.music = 0.5, .ambience = 0, .effects = 1, .voice = 0.25});
    mix.play(SoundRole::music, steady(1000));
    mix.play(SoundRole::ambience, steady(7000));
    mix.play(SoundRole::voice, steady(40));
    mix.play(SoundRole::effect, steady(4), 0, 0.75);
    std::array<std::int16_t, 2> frame{};
    mix.render(frame);
    EXPECT_THAT(frame, ElementsAre(511, 514));
    for (int i = 0; i < 2; ++i) mix.play(SoundRole::effect, steady(30'000));
    EXPECT_THAT(hear(4), Each(32'767));
}

TEST_F(Mixing, NeitherAStopNorAChangeOfVolumeClicks) {
    mix.play(SoundRole::voice, steady(20'000));
    ASSERT_THAT(hear(4), Each(20'000));
    mix.set_levels({.voice = 0.5});
    EXPECT_LE(biggest_step(20'000, hear(50)), 501);
    ASSERT_THAT(hear(4), Each(10'000));
    mix.stop(SoundRole::voice);
    EXPECT_LE(biggest_step(10'000, hear(50)), 251);
    EXPECT_THAT(hear(4), Each(0));
}

TEST_F(Mixing, AFadedTrackDoesNotComeBackWithItsSuccessorsVolume) {
    mix.set_levels({});
    mix.play(SoundRole::music, steady(20'000));
    hear(4);
    mix.stop(SoundRole::music);
    mix.set_levels({.music = 1});
    EXPECT_THAT(hear(50), Each(0));
}

TEST_F(Mixing, ACrossFadeKeepsItsPower) {
    for (const SoundRole role : {SoundRole::music, SoundRole::ambience}) {
        // One sound on each side, so that each can be measured.
        mix.play(role, steady(10'000), 0, -1);
        hear(4);
        mix.stop(role, 0.5);
        mix.play(role, steady(10'000), 0.5, 1);
        std::vector<std::int16_t> samples(2 * 5000);
        mix.render(samples);
        for (std::size_t i = 0; i < samples.size(); i += 2)
            ASSERT_NEAR(std::hypot(samples[i], samples[i + 1]), 10'000, 300) << i;
        EXPECT_EQ(samples.back(), 10'000);
        EXPECT_EQ(mix.playing(role), 1);
        mix.stop(role);
        hear(100);
    }
}

TEST_F(Mixing, AChannelIsMovedWithoutAClickAndStoppedByItself) {
    mix.play(1, SoundRole::loop, steady(20'000), 0, {.gain = 0});
    mix.play(2, SoundRole::loop, steady(100), 0, {});
    ASSERT_THAT(hear(4), Each(100));
    mix.place(1, {.pan = 0.5, .gain = 1});
    EXPECT_LE(biggest_step(100, hear(800)), 26);
    EXPECT_THAT(hear(4), Each(10'100));
    mix.stop_channel(1);
    hear(50);
    EXPECT_THAT(hear(4), Each(100));
}

TEST_F(Mixing, LongFadesDoNotPileUp) {
    for (int i = 0; i < 200; ++i) {
        mix.stop(SoundRole::effect, 1e6);
        mix.play(SoundRole::effect, steady(100));
        hear(50);
    }
    EXPECT_THAT(hear(4), Each(testing::Le(3400)));
}

TEST_F(Mixing, AResampledLoopIsAPureToneAndASingleSoundKeepsItsLength) {
    for (const auto& [from, to] : {std::pair{44'100, 48'000}, {48'000, 44'100}, {8000, 44'100}, {96'000, 44'100}}) {
        SCOPED_TRACE(from);
        const auto tone = [](int rate) {
            return [rate](int i) { return 20'000 * std::sin(2 * std::numbers::pi * 1000 * i / rate); };
        };
        const std::string file = mono_wav(from, from / 100, tone(from));
        mix = Mix(to);
        mix.set_levels({1, 1, 1, 1});
        mix.play(SoundRole::music, stream(file, true));
        const std::vector<int> heard = hear(6000);
        for (int i = 100; i < 6000; ++i) ASSERT_NEAR(heard[i], tone(to)(i), 300) << i;

        std::vector<float> samples(4000);
        EXPECT_EQ(stream(file)->read(samples), 2 * to / 100);
    }
}

}  // namespace
}  // namespace dogear::shell
