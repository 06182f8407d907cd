// Every kind of sound file decodes to the right samples, at the right length, from any position.
#include "media/sound/sound_decoder.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <numbers>
#include <random>

#include "base/diagnostic.hpp"
#include "media/sound/formats.hpp"
#include "media/sound/sound_checks.hpp"
#include "support/games.hpp"
#include "support/sounds.hpp"

namespace dogear {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string test_sound(const std::string& name) { return file_text(source_path("tests/media/sounds/" + name)); }

std::vector<float> read_frames(SoundDecoder& decoder, std::size_t most = 60'000) {
    std::vector<float> samples(most * decoder.info().format.channels);
    samples.resize(decoder.read(samples));
    return samples;
}

std::vector<float> samples_of(const std::string& file) { return read_frames(*open_sound(file)); }

// The root mean square of the difference from the tones that sounds/make wrote, for samples that begin at `start`.
double distance_from_tone(std::span<const float> samples, SoundFormat format, SoundFrames start = 0,
                          std::array<double, 2> pitches = {441, 313}) {
    double sum = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const std::size_t frame = start + i / format.channels;
        const std::size_t channel = i % format.channels;
        const double turns = channel < 2 ? pitches.at(channel) * static_cast<double>(frame) / format.rate : 0;
        sum += std::pow(samples[i] - 0.4 * std::sin(2 * std::numbers::pi * turns), 2);
    }
    return std::sqrt(sum / static_cast<double>(samples.size()));
}

std::string sound_error(const std::string& file) {
    try {
        require_sound(file);
        return "";
    } catch (const Error& error) {
        return error.what();
    }
}

struct ToneFile {
    std::string name;
    SoundFormat format;
    double tolerance;
    SoundFrames padding = 0;  // ffmpeg fills the last block of ADPCM, and counts that as sound
};

std::vector<ToneFile> tone_files() {
    return {
        {"tone.ogg", {2, 22'050}, 0.012},     {"mono.ogg", {1, 8000}, 0.012},    {"surround.ogg", {6, 22'050}, 0.012},
        {"cover.ogg", {2, 22'050}, 0.012},    {"tone.opus", {2, 48'000}, 0.012}, {"tone.flac", {2, 8000}, 1e-4},
        {"piped.flac", {2, 8000}, 1e-6},      {"8-bit.flac", {2, 8000}, 0.004},  {"tone.mp3", {2, 44'100}, 0.018},
        {"variable.mp3", {2, 22'050}, 0.012}, {"ima.wav", {2, 8000}, 0.02, 37},  {"ms.wav", {2, 8000}, 0.012, 216},
        {"a-law.wav", {2, 8000}, 0.006},      {"mu-law.wav", {2, 8000}, 0.006}};
}

TEST(SoundDecoder, EachFormatGivesTheToneWithNothingAddedOrLost) {
    for (const ToneFile& tone : tone_files()) {
        SCOPED_TRACE(tone.name);
        const std::string file = test_sound(tone.name);
        ASSERT_EQ(sound_error(file), "");
        const auto decoder = open_sound(file);
        const SoundFrames frames = tone.format.rate * 2 / 5;
        EXPECT_EQ(decoder->info().format, tone.format);
        EXPECT_EQ(decoder->info().length, frames + tone.padding);
        std::vector<float> samples = read_frames(*decoder);
        EXPECT_EQ(samples.size(), decoder->info().length * tone.format.channels);
        samples.resize(frames * tone.format.channels);
        EXPECT_LT(distance_from_tone(samples, tone.format), tone.tolerance);
    }
}

TEST(SoundDecoder, ASeekGivesWhatReadingThroughDoes) {
    std::mt19937 random(15);
    std::vector<std::pair<std::string, std::string>> files{{"chain", test_sound("tone.ogg") + test_sound("cover.ogg")}};
    for (const ToneFile& tone : tone_files()) files.emplace_back(tone.name, test_sound(tone.name));
    for (const auto& [name, file] : files) {
        const auto decoder = open_sound(file);
        const std::vector<float> whole = read_frames(*decoder);
        const SoundInfo info = decoder->info();
        for (int round = 0; round < 20; ++round) {
            const SoundFrames frame = round == 0 ? 0 : info.length - static_cast<SoundFrames>(random() % info.length);
            decoder->seek(frame);
            const std::vector<float> part = read_frames(*decoder, 300);
            ASSERT_EQ(part.size(), std::min<SoundFrames>(300, info.length - frame) * info.format.channels) << name;
            const double tolerance = name == "tone.opus" ? 0.003 : 1e-6;  // Opus only converges after a seek
            for (std::size_t i = 0; i < part.size(); ++i)
                ASSERT_NEAR(part[i], whole[frame * info.format.channels + i], tolerance) << name << " at " << frame;
        }
    }
}

TEST(SoundDecoder, TagsBeforeAndAfterAreSkipped) {
    const std::string id3 = std::string("ID3\4\0\0\0\0\1\0", 10) + std::string(128, '\xFF');
    const std::string id3v1 = "TAG" + std::string(125, ' ');
    const std::string ape = "APETAGEX" + little_endian_bytes(2000, 4) + little_endian_bytes(32, 8) + std::string(12, 0);
    for (const char* name : {"tone.flac", "tone.mp3", "tone.ogg", "tone.opus"}) {
        const std::string file = test_sound(name);
        const std::string tagged = fmt::format("{}{}{}{}{}", id3, id3, file, ape, id3v1);
        EXPECT_TRUE(samples_of(tagged) == samples_of(file)) << name;
        EXPECT_TRUE(samples_of(file + std::string(999, 0)) == samples_of(file)) << name;
    }
}

TEST(SoundDecoder, JoinedFilesPlayInTurnThoughTheirFormatsDiffer) {
    const std::string file =
        test_sound("tone.ogg") + test_sound("tone.ogg") + test_sound("mono.ogg") + test_sound("tone.opus");
    const auto chain = open_sound(file);
    const SoundFormat format{2, 22'050};
    EXPECT_EQ(chain->info().format, format);
    EXPECT_EQ(chain->info().length, 4 * 8820);
    for (const double right : {313, 313, 441, 313})
        EXPECT_LT(distance_from_tone(read_frames(*chain, 8820), format, 0, {441, right}), 0.03);
    EXPECT_EQ(read_frames(*chain).size(), 0);

    const std::string mp3s = test_sound("tone.mp3") + test_sound("variable.mp3");
    EXPECT_NEAR(open_sound(mp3s)->info().seconds(), 0.8, 1e-4);
}

TEST(SoundDecoder, AFlacIsAsLongAsItsAudioWhateverItsHeaderSays) {
    const std::string right = test_sound("tone.flac");
    for (const char* stated : {"\0\0\0\0", "\0\0\0\x09", "\x7F\0\0\0"}) {
        const std::string wrong = std::string(right).replace(22, 4, stated, 4);
        EXPECT_EQ(sound_error(wrong), "");
        EXPECT_EQ(open_sound(wrong)->info().length, 3200);
        EXPECT_TRUE(samples_of(wrong) == samples_of(right));
    }
}

TEST(SoundDecoder, WavSamplesOfEverySize) {
    const auto bytes = little_endian_bytes;
    const auto single = [&](float value) { return bytes(std::bit_cast<std::uint32_t>(value), 4); };
    const auto twice = [&](double value) { return bytes(std::bit_cast<std::uint64_t>(value), 8); };
    for (const auto& [bits, encoding, data] : {std::tuple{8, 1, bytes(0xC0, 1) + bytes(0, 1)},
                                               {16, 1, bytes(0x4000, 2) + bytes(0x8000, 2)},
                                               {24, 1, bytes(0x400000, 3) + bytes(0x800000, 3)},
                                               {32, 1, bytes(0x40000000, 4) + bytes(0x80000000, 4)},
                                               {32, 3, single(0.5) + single(-1)},
                                               {64, 3, twice(0.5) + twice(-1)}}) {
        const std::string extension = bytes(22, 2) + bytes(bits, 6) + bytes(encoding, 2) + std::string(14, 0);
        for (const std::string& format :
             {wav_format_chunk(1, 8000, bits, encoding), wav_format_chunk(1, 8000, bits, 0xFFFE, extension)})
            EXPECT_THAT(samples_of(wav_of_chunks(format + riff_chunk("data", data))), ElementsAre(0.5, -1)) << bits;
    }
    EXPECT_THAT(samples_of(wav_of_chunks(wav_format_chunk(1, 8000, 32, 3) + riff_chunk("data", single(NAN)))),
                ElementsAre(0));
    const std::string mp3 = test_sound("tone.mp3");
    EXPECT_TRUE(samples_of(wav_of_chunks(wav_format_chunk(2, 44'100, 0, 0x55) + riff_chunk("data", mp3))) ==
                samples_of(mp3));
}

TEST(SoundDecoder, UntidyWavFiles) {
    const std::string format = wav_format_chunk(1, 8000);
    const std::string sound = little_endian_bytes(0x80004000, 4);
    const std::string data = riff_chunk("data", sound);
    const std::string odd = riff_chunk("bext", "odd");
    const auto piped = [&](std::uint32_t whole, std::uint32_t part) {
        return "RIFF" + little_endian_bytes(whole, 4) + "WAVE" + format + "data" + little_endian_bytes(part, 4) + sound;
    };
    const std::vector<std::string> files{wav_of_chunks(format + odd + '\0' + data),
                                         wav_of_chunks(odd + 'x' + format + data),
                                         wav_of_chunks(format + odd + data),
                                         wav_of_chunks(data + format + odd),
                                         piped(0xFFFFFFFF, 0xFFFFFFFF),
                                         piped(0x7FFFF024, 0x7FFFF000),
                                         piped(0, 0),
                                         piped(36, 0),
                                         piped(48, 4),
                                         piped(40, 400)};
    for (const std::string& file : files) EXPECT_THAT(samples_of(file), ElementsAre(0.5, -1));
    EXPECT_EQ(sound_error(piped(436, 400)), "the file is cut short");
}

TEST(SoundDecoder, LoopPoints) {
    const auto loop_of = [](const std::string& file) { return open_sound(file)->info().loop; };
    for (const char* name : {"tone.ogg", "tone.opus", "tone.flac"})
        EXPECT_EQ(loop_of(test_sound(name)), (SoundLoop{1000, 3000})) << name;
    EXPECT_EQ(loop_of(test_sound("mono.ogg")), (SoundLoop{0, 3200}));

    const auto wav = [](const std::string& loop) {
        return mono_wav(
            8000, 100, [](int) { return 0; }, loop);
    };
    EXPECT_EQ(loop_of(wav(wav_loop_chunk(10, 19))), (SoundLoop{10, 20}));
    EXPECT_EQ(loop_of(wav(wav_loop_chunk(10, 500))), (SoundLoop{10, 100}));
    EXPECT_EQ(loop_of(wav(wav_loop_chunk(50, 19))), (SoundLoop{0, 100}));
    EXPECT_EQ(loop_of(wav(wav_loop_chunk(10, 19, 2))), (SoundLoop{0, 100}));

    EXPECT_EQ(loop_from_tags({"loop_end=30", "Loop-Start=7", "TITLE=9", "LOOP"}, 100), (SoundLoop{7, 30}));
    EXPECT_EQ(loop_from_tags({"LOOPSTART=0:01.25", "LOOPEND=1:02:03"}, 100), (SoundLoop{125, 372'300}));
    EXPECT_EQ(loop_from_tags({"LOOPLENGTH=5", "LOOPSTART=7"}, 100), (SoundLoop{7, 12}));
    EXPECT_EQ(loop_from_tags({"LOOPSTART=1.5", "LOOPEND=9.5"}, 8000), SoundLoop{});
}

TEST(SoundDecoder, ABadFileIsRefusedWithItsCause) {
    const auto wav = [](const std::string& format) { return wav_of_chunks(format + riff_chunk("data", "1234")); };
    EXPECT_THAT(sound_error(wav(wav_format_chunk(9, 8000))), HasSubstr("it has 9 channels"));
    EXPECT_THAT(sound_error(wav(wav_format_chunk(1, 8000, 48))), HasSubstr("it has 48 bits a sample"));
    EXPECT_THAT(sound_error(wav(wav_format_chunk(1, 8000, 8, 49))), HasSubstr("its encoding is number 49"));
    EXPECT_THAT(sound_error(wav(wav_format_chunk(1, 8000, 16, 2))), HasSubstr("the file is damaged"));
    EXPECT_EQ(sound_error(test_sound("flac.oga")), "it holds neither Vorbis nor Opus");
    EXPECT_THAT(sound_error("\xFF\xFB" + std::string(900, 'x')), HasSubstr("it is not an Ogg, WAV, FLAC or MP3 sound"));
    for (const ToneFile& tone : tone_files()) {
        const std::string file = test_sound(tone.name);
        if (tone.name == "piped.flac") continue;  // nothing says how long it should be
        EXPECT_EQ(sound_error(file.substr(0, file.size() * 3 / 4)), "the file is cut short") << tone.name;
    }
}

TEST(SoundDecoder, WhatIsLeftOfACutFlacOrMp3StillPlays) {
    for (const char* name : {"tone.flac", "tone.mp3"}) {
        const std::string file = test_sound(name);
        const std::vector<float> whole = samples_of(file);
        const std::vector<float> part = samples_of(file.substr(0, file.size() * 3 / 4));
        ASSERT_THAT(part.size(), testing::AllOf(testing::Gt(whole.size() / 2), testing::Lt(whole.size())));
        EXPECT_TRUE(std::equal(part.begin(), part.end(), whole.begin())) << name;
    }
}

TEST(SoundDecoder, AnMp3WhoseDelayIsLongerThanItsAudioIsEmpty) {
    std::string file = test_sound("variable.mp3");
    const std::size_t notes = file.find("Xing");
    file.replace(notes + 141, 2, "\xFF\xF0");
    file.resize(file.find("\xFF\xF3", notes + 156));
    EXPECT_EQ(open_sound(file)->info().length, 0);
}

TEST(SoundDecoder, ADamagedFileIsRefusedOrPlaysWithinItsLength) {
    std::mt19937 random(15);
    int played = 0;
    for (const ToneFile& tone : tone_files()) {
        for (int round = 0; round < 20; ++round) {
            std::string file = test_sound(tone.name);
            for (const std::size_t reach : {std::size_t{100}, file.size()})
                file[random() % reach] = static_cast<char>(random());
            if (!sound_error(file).empty()) continue;
            const auto decoder = open_sound(file);
            const SoundInfo info = decoder->info();
            decoder->seek(info.length / 2);
            EXPECT_LE(read_frames(*decoder, 4000).size(), (info.length - info.length / 2) * info.format.channels);
            ++played;
        }
    }
    EXPECT_GT(played, 50);
}

}  // namespace
}  // namespace dogear
