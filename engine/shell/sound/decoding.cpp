#include "shell/sound/decoding.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>

#include "content/media/media_checks.hpp"

namespace dogear::shell {
namespace {

SDL_RWops* reader_of(const std::string& bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

// Streams an Ogg Vorbis file from memory in the device's format, and starts again whenever it ends.
class VorbisLoop {
public:
    explicit VorbisLoop(std::string bytes) : file(std::move(bytes)), reader_(reader_of(file)) {}

    // Returns false if the file is not Ogg Vorbis.
    bool open() {
        const ov_callbacks through_sdl{
            [](void* to, std::size_t size, std::size_t count, void* in) {
                return SDL_RWread(static_cast<SDL_RWops*>(in), to, size, count);
            },
            [](void* in, ogg_int64_t offset, int from) {
                return SDL_RWseek(static_cast<SDL_RWops*>(in), offset, from) < 0 ? -1 : 0;
            },
            nullptr, [](void* in) { return static_cast<long>(SDL_RWtell(static_cast<SDL_RWops*>(in))); }};
        if (!reader_ || ov_open_callbacks(reader_.get(), &vorbis_, nullptr, 0, through_sdl) != 0) return false;
        opened_.reset(&vorbis_);
        const vorbis_info& info = *ov_info(&vorbis_, 0);
        converter_.reset(SDL_NewAudioStream(AUDIO_S16LSB, static_cast<Uint8>(info.channels),
                                            static_cast<int>(info.rate), AUDIO_S16SYS, 2, sample_rate));
        if (!converter_) throw Error(SDL_GetError());
        return true;
    }

    std::size_t next(std::span<std::int16_t> samples) {
        const auto wanted = static_cast<int>(samples.size_bytes());
        std::array<char, 4096> decoded{};
        for (int failures = 0; SDL_AudioStreamAvailable(converter_.get()) < wanted;) {
            int section = 0;
            const long got = ov_read(&vorbis_, decoded.data(), decoded.size(), 0, 2, 1, &section);
            if (got > 0 && SDL_AudioStreamPut(converter_.get(), decoded.data(), static_cast<int>(got)) == 0) {
                failures = 0;
            } else if (++failures > 2 || ov_pcm_seek(&vorbis_, 0) != 0) {
                return 0;
            }
        }
        return static_cast<std::size_t>(std::max(0, SDL_AudioStreamGet(converter_.get(), samples.data(), wanted))) / 2;
    }

    const std::string file;

private:
    Owned<SDL_RWops, SDL_RWclose> reader_;
    OggVorbis_File vorbis_{};
    Owned<OggVorbis_File, ov_clear> opened_;
    Owned<SDL_AudioStream, SDL_FreeAudioStream> converter_;
};

}  // namespace

Music open_music(const std::string& file) {
    require_sound(file);  // SDL_mixer trusts headers, and treats any unknown format as a tracker module
    Music music(Mix_LoadMUS_RW(reader_of(file), 1));
    if (!music) throw Error(Mix_GetError());
    return music;
}

Clip decode_clip(const std::string& file) {
    require_sound(file);
    if (const Music streamed(Mix_LoadMUS_RW(reader_of(file), 1)); streamed) {
        if (const double seconds = Mix_MusicDuration(streamed.get()); seconds > limit::clip_seconds)
            fail("it lasts {:.0f} seconds, and the limit is {}, but for music and Ogg Vorbis ambience", seconds,
                 limit::clip_seconds);
    }
    Chunk chunk(Mix_LoadWAV_RW(reader_of(file), 1));
    if (!chunk) throw Error(Mix_GetError());
    return {std::move(chunk)};
}

SampleStream open_loop(std::string file) {
    require_sound(file);
    const auto vorbis = std::make_shared<VorbisLoop>(std::move(file));
    if (vorbis->open()) return [vorbis](std::span<std::int16_t> samples) { return vorbis->next(samples); };
    // The samples are copied, because freeing an SDL_mixer chunk waits for the audio thread, which runs this stream.
    const Clip clip = decode_clip(vorbis->file);
    const auto* first = reinterpret_cast<const std::int16_t*>(clip.chunk->abuf);
    return [all = std::vector(first, first + clip.bytes() / 2),
            at = std::size_t{0}](std::span<std::int16_t> samples) mutable {
        if (at == all.size()) at = 0;
        const std::size_t count = std::min(samples.size(), all.size() - at);
        std::ranges::copy(std::span(all).subspan(at, count), samples.begin());
        at += count;
        return count;
    };
}

}  // namespace dogear::shell
