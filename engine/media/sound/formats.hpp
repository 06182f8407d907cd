// The decoder for each format, and what they share. Outside this folder, use open_sound().
#pragma once

#include <functional>
#include <vector>

#include "media/sound/sound_decoder.hpp"

namespace dogear {

std::unique_ptr<SoundDecoder> open_wav(std::string_view bytes);
std::unique_ptr<SoundDecoder> open_flac(std::string_view bytes);
std::unique_ptr<SoundDecoder> open_mp3(std::string_view bytes);
std::unique_ptr<SoundDecoder> open_ogg(std::string_view bytes);
// These two take one link of an Ogg file.
std::unique_ptr<SoundDecoder> open_vorbis(std::string_view bytes);
std::unique_ptr<SoundDecoder> open_opus(std::string_view bytes);

// Plays sounds one after another, as one sound. They may differ in format. Each is opened when it is reached.
using ChainLink = std::function<std::unique_ptr<SoundDecoder>()>;
std::unique_ptr<SoundDecoder> open_chain(std::vector<ChainLink> links);

// Throws an Error if the number of channels or the rate is out of range.
SoundFormat playable_format(std::int64_t channels, std::int64_t rate);

// Finds loop points among Vorbis comments, each of which is NAME=value. The end is 0 if they do not give one.
SoundLoop loop_from_tags(const std::vector<std::string_view>& tags, int rate);

// The same, for the comment structure of libvorbis or opusfile.
SoundLoop loop_from_comments(const auto& comments, int rate) {
    std::vector<std::string_view> tags;
    tags.reserve(comments.comments);
    for (int i = 0; i < comments.comments; ++i)
        tags.emplace_back(comments.user_comments[i], comments.comment_lengths[i]);
    return loop_from_tags(tags, rate);
}

}  // namespace dogear
