// Reads the tags LOOPSTART, LOOPLENGTH and LOOPEND, by which Ogg and FLAC files give their loop points.
#include <cctype>
#include <cmath>
#include <optional>
#include <string>

#include "media/sound/formats.hpp"

namespace dogear {
namespace {

// In capitals, and without the separator of LOOP_START or LOOP-START.
std::string plain_tag_name(std::string_view name) {
    std::string plain;
    for (const char letter : name) {
        if (letter != '_' && letter != '-')
            plain += static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    }
    return plain;
}

// The value is a number of frames, or a time such as 1:02.5. One that is negative or enormous gives -1.
SoundFrames frames_in_tag(std::string_view value, int rate) {
    double minutes = 0;
    double number = 0;
    double decimal_place = 0;  // 0 until the point
    for (const char letter : value) {
        if (letter == ':') {
            minutes = minutes * 60 + number;
            number = 0;
        } else if (letter == '.') {
            decimal_place = 1;
        } else if (letter >= '0' && letter <= '9') {
            decimal_place /= 10;
            number = decimal_place > 0 ? number + (letter - '0') * decimal_place : number * 10 + (letter - '0');
        } else if (letter == '-') {
            return -1;
        } else if (letter != ' ' && letter != '+') {
            break;
        }
    }
    const double frames = value.find(':') == std::string_view::npos ? number : (minutes * 60 + number) * rate;
    return frames < 1e15 ? std::llround(frames) : -1;
}

}  // namespace

SoundLoop loop_from_tags(const std::vector<std::string_view>& tags, int rate) {
    constexpr std::size_t longest_name = 11;
    SoundLoop loop;
    std::optional<SoundFrames> length;
    for (const std::string_view tag : tags) {
        const std::size_t equals = tag.find('=');
        if (equals > longest_name) continue;
        const std::string name = plain_tag_name(tag.substr(0, equals));
        if (!name.starts_with("LOOP")) continue;
        const SoundFrames value = frames_in_tag(tag.substr(equals + 1), rate);
        if (name == "LOOPSTART") loop.start = value;
        if (name == "LOOPLENGTH") length = value;
        if (name == "LOOPEND") {
            loop.end = value;
            length.reset();
        }
    }
    if (length) loop.end = loop.start + *length;
    // A tiny loop is a mistake, such as seconds given for frames. It would buzz, and seek thousands of times a second.
    return loop.end > 0 && loop.end - loop.start < rate / 100 ? SoundLoop{} : loop;
}

}  // namespace dogear
