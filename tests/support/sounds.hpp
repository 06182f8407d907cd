// Makes WAV files for tests.
#pragma once

#include <cstdint>
#include <string>

#include "media/bytes.hpp"

namespace dogear {

// Padding is left to the caller.
inline std::string riff_chunk(const std::string& name, const std::string& body) {
    return name + little_endian_bytes(body.size(), 4) + body;
}

inline std::string wav_format_chunk(int channels, int rate, int bits = 16, int encoding = 1,
                                    const std::string& extension = "") {
    const int frame = channels * bits / 8;
    return riff_chunk("fmt ", little_endian_bytes(encoding, 2) + little_endian_bytes(channels, 2) +
                                  little_endian_bytes(rate, 4) + little_endian_bytes(rate * frame, 4) +
                                  little_endian_bytes(frame, 2) + little_endian_bytes(bits, 2) + extension);
}

// A loop from the frame `first` to the frame `last`, inclusive. With a count of 0 it repeats for ever.
inline std::string wav_loop_chunk(int first, int last, int count = 0) {
    return riff_chunk("smpl", std::string(28, '\0') + little_endian_bytes(1, 8) + std::string(8, '\0') +
                                  little_endian_bytes(first, 4) + little_endian_bytes(last, 8) +
                                  little_endian_bytes(count, 4));
}

inline std::string wav_of_chunks(const std::string& chunks) { return riff_chunk("RIFF", "WAVE" + chunks); }

// 16-bit mono, whose samples are given by a function of the frame's number.
std::string mono_wav(int rate, int frames, const auto& sample_at, const std::string& more_chunks = "") {
    std::string data;
    for (int i = 0; i < frames; ++i) data += little_endian_bytes(static_cast<std::int16_t>(sample_at(i)), 2);
    return wav_of_chunks(wav_format_chunk(1, rate) + riff_chunk("data", data) + more_chunks);
}

}  // namespace dogear
