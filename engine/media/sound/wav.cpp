// Decodes WAV. Plain samples are read where they lie. A-law, mu-law and ADPCM are handed to SDL a few blocks at a
// time, each time as a small, tidy WAV file.
#include <SDL_audio.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "base/owned.hpp"
#include "media/bytes.hpp"
#include "media/sound/formats.hpp"

namespace dogear {
namespace {

enum class WavEncoding : std::uint32_t {
    integers = 1,
    ms_adpcm = 2,
    floats = 3,
    a_law = 6,
    mu_law = 7,
    ima_adpcm = 0x11,
    mp3 = 0x55,
    extensible = 0xFFFE,
};

struct WavChunks {
    std::string_view format;
    std::string_view data;
    std::string_view fact;
    std::string_view sampler;
};

bool is_usual_wav_chunk(std::string_view name) {
    constexpr std::array<std::string_view, 9> usual{"fmt ", "data", "fact", "smpl", "LIST",
                                                    "cue ", "bext", "id3 ", "JUNK"};
    return std::ranges::find(usual, name) != usual.end();
}

WavChunks find_wav_chunks(std::string_view bytes) {
    // A program that writes to a pipe cannot go back to fill in sizes. It leaves 0, or about 2 or 4 GB.
    constexpr std::uint32_t unknown_size = 0x7FFF0000;
    const std::uint64_t stated_end = std::uint64_t{8} + little_endian(bytes, 4, 4);
    WavChunks chunks;
    for (std::size_t at = 12; at + 8 <= bytes.size();) {
        const std::string_view name = bytes.substr(at, 4);
        const std::uint32_t size = little_endian(bytes, at + 4, 4);
        at += 8;
        std::string_view body = bytes.substr(at, size);
        if (name == "data" && chunks.data.data() == nullptr) {
            if (size >= unknown_size || (size == 0 && (stated_end <= at || stated_end >= unknown_size))) {
                body = bytes.substr(at);
            } else if (body.size() < size && stated_end > bytes.size()) {
                fail("the file is cut short");
            }
            chunks.data = body;
        }
        if (name == "fmt " && chunks.format.empty()) chunks.format = body;
        if (name == "fact") chunks.fact = body;
        if (name == "smpl") chunks.sampler = body;
        at += body.size();
        // A chunk of odd size should be followed by a byte of padding, but some programs leave it out.
        if (size % 2 == 1 && !is_usual_wav_chunk(bytes.substr(at, 4))) ++at;
    }
    if (chunks.format.size() < 16 || chunks.data.data() == nullptr)
        fail("the file is {}", stated_end > bytes.size() ? "cut short" : "damaged");
    return chunks;
}

// The first loop that runs forwards and for ever.
SoundLoop wav_loop(std::string_view sampler) {
    for (std::size_t at = 36; at + 24 <= sampler.size(); at += 24) {
        if (little_endian(sampler, at + 4, 4) == 0 && little_endian(sampler, at + 20, 4) == 0) {
            const SoundFrames last = little_endian(sampler, at + 12, 4);
            return {little_endian(sampler, at + 8, 4), last > 0 ? last + 1 : 0};
        }
    }
    return {};
}

SoundFormat wav_format(const WavChunks& chunks) {
    return playable_format(little_endian(chunks.format, 2, 2), little_endian(chunks.format, 4, 4));
}

template <std::size_t Size, bool IsFloat>
void convert_wav_samples(const char* from, std::span<float> samples) {
    for (float& sample : samples) {
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < Size; ++i) bits |= std::uint64_t{static_cast<unsigned char>(*from++)} << 8 * i;
        if constexpr (IsFloat) {
            const double value =
                Size == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits)) : std::bit_cast<double>(bits);
            sample = std::isnan(value) ? 0 : static_cast<float>(std::clamp(value, -16.0, 16.0));
        } else {
            if (Size == 1) bits ^= 0x80U;  // only 8-bit samples are unsigned
            sample = static_cast<float>(static_cast<std::int32_t>(bits << (32 - 8 * Size))) * 0x1p-31F;
        }
    }
}

class PcmDecoder : public SoundDecoder {
public:
    PcmDecoder(const WavChunks& chunks, bool is_float) : data_(chunks.data) {
        const SoundFormat format = wav_format(chunks);
        const std::uint32_t bits = little_endian(chunks.format, 14, 2);
        size_ = (bits + 7) / 8;
        // Some programs store 24 bits in 4 bytes, and say so only by the size of a frame.
        if (size_ == 3 && little_endian(chunks.format, 12, 2) == 4U * format.channels) size_ = 4;
        constexpr std::array integers{convert_wav_samples<1, false>, convert_wav_samples<2, false>,
                                      convert_wav_samples<3, false>, convert_wav_samples<4, false>};
        if (!is_float && size_ >= 1 && size_ <= 4) convert_ = integers.at(size_ - 1);
        if (is_float && bits == 32) convert_ = convert_wav_samples<4, true>;
        if (is_float && bits == 64) convert_ = convert_wav_samples<8, true>;
        if (convert_ == nullptr)
            fail("it has {} bits a sample, and a WAV sound may have {}", bits,
                 is_float ? "floats of 32 or 64" : "8 to 32");
        frame_size_ = size_ * format.channels;
        describe({format, static_cast<SoundFrames>(data_.size() / frame_size_), wav_loop(chunks.sampler)});
    }

private:
    std::span<const float> next_block() override {
        const std::size_t frames = std::min<std::size_t>(1024, (data_.size() - at_) / frame_size_);
        block_.resize(frames * info().format.channels);
        convert_(data_.data() + at_, block_);
        at_ += frames * frame_size_;
        return block_;
    }

    SoundFrames seek_block(SoundFrames frame) override {
        at_ = static_cast<std::size_t>(frame) * frame_size_;
        return frame;
    }

    std::string_view data_;
    std::size_t size_ = 0;  // of a sample
    std::size_t frame_size_ = 0;
    void (*convert_)(const char*, std::span<float>) = nullptr;
    std::size_t at_ = 0;
    std::vector<float> block_;
};

std::string wav_chunk(std::string_view name, std::string_view body) {
    std::string chunk(name);
    chunk.append(little_endian_bytes(body.size(), 4)).append(body);
    if (body.size() % 2 == 1) chunk += '\0';
    return chunk;
}

// The data is a row of blocks of one size, each of which can be decoded by itself.
class CompressedWavDecoder : public SoundDecoder {
public:
    explicit CompressedWavDecoder(const WavChunks& chunks)
        : format_(wav_chunk("fmt ", chunks.format)),
          data_(chunks.data),
          block_size_(little_endian(chunks.format, 12, 2)) {
        const SoundFormat format = wav_format(chunks);
        if (block_size_ == 0) fail("the file is damaged");
        if (!decode(data_.substr(0, block_size_), 1)) fail("the file is damaged: {}", SDL_GetError());
        block_frames_ = std::ssize(samples_) / format.channels;
        if (block_frames_ == 0) fail("the file is damaged");
        blocks_ = (data_.size() + block_size_ - 1) / block_size_;
        // The last block may be short, at two samples a byte; or it may be padded, and then the fact chunk says so.
        const auto missing = static_cast<SoundFrames>((blocks_ * block_size_ - data_.size()) * 2 / format.channels);
        SoundFrames length = static_cast<SoundFrames>(blocks_) * block_frames_ - std::min(missing, block_frames_);
        const SoundFrames stated = chunks.fact.size() >= 4 ? little_endian(chunks.fact, 0, 4) : 0;
        if (stated > 0 && stated < length && stated > length - block_frames_) length = stated;
        describe({format, length, wav_loop(chunks.sampler)});
    }

private:
    bool decode(std::string_view data, std::size_t blocks) {
        std::string whole_blocks(data);
        whole_blocks.resize(blocks * block_size_);
        const std::string file = wav_chunk("RIFF", "WAVE" + format_ + wav_chunk("data", whole_blocks));
        SDL_AudioSpec spec;
        Uint8* decoded = nullptr;
        Uint32 size = 0;
        if (SDL_LoadWAV_RW(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), 1, &spec, &decoded, &size) ==
            nullptr)
            return false;
        const Owned<Uint8, SDL_FreeWAV> freed(decoded);
        samples_.resize(size / 2);
        convert_wav_samples<2, false>(reinterpret_cast<const char*>(decoded), samples_);
        return true;
    }

    std::span<const float> next_block() override {
        const std::size_t count = std::min(1024 / block_size_ + 1, blocks_ - next_);
        if (count == 0) return {};
        // A damaged block is silence.
        if (!decode(data_.substr(next_ * block_size_, count * block_size_), count))
            samples_.assign(count * static_cast<std::size_t>(block_frames_) * info().format.channels, 0);
        next_ += count;
        return samples_;
    }

    SoundFrames seek_block(SoundFrames frame) override {
        next_ = static_cast<std::size_t>(frame / block_frames_);
        return frame - frame % block_frames_;
    }

    std::string format_;
    std::string_view data_;
    std::size_t block_size_;
    SoundFrames block_frames_ = 0;
    std::size_t blocks_ = 0;
    std::size_t next_ = 0;
    std::vector<float> samples_;
};

}  // namespace

std::unique_ptr<SoundDecoder> open_wav(std::string_view bytes) {
    const WavChunks chunks = find_wav_chunks(bytes);
    std::uint32_t code = little_endian(chunks.format, 0, 2);
    if (WavEncoding{code} == WavEncoding::extensible) code = little_endian(chunks.format, 24, 2);
    switch (WavEncoding{code}) {
        case WavEncoding::integers: return std::make_unique<PcmDecoder>(chunks, false);
        case WavEncoding::floats: return std::make_unique<PcmDecoder>(chunks, true);
        case WavEncoding::a_law:
        case WavEncoding::mu_law:
        case WavEncoding::ms_adpcm:
        case WavEncoding::ima_adpcm: return std::make_unique<CompressedWavDecoder>(chunks);
        case WavEncoding::mp3: return open_mp3(chunks.data);
        default:
            fail("its encoding is number {}, and a WAV sound may be PCM, float, A-law, mu-law, ADPCM or MP3", code);
    }
}

}  // namespace dogear
