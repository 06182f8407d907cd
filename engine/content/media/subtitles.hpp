// Reads a video's subtitles, from a SubRip (.srt) or WebVTT (.vtt) file of the same name.
#pragma once

#include "content/files/game_files.hpp"

namespace dogear {

struct Subtitle {
    double begins = 0;  // in seconds
    double ends = 0;
    std::string wording;       // see content/text/wording.hpp
    std::uint32_t offset = 0;  // of its times, in the file
};

struct Subtitles {
    std::shared_ptr<const Source> source;  // null if there is no file, or it cannot be read
    std::vector<Subtitle> cues;
};

// These go by the extension, in either letter case.
bool is_video_path(std::string_view path);
bool is_subtitles_path(std::string_view path);
// Throws an Error unless it is a video's.
void require_video_path(std::string_view path);

// The path under assets/ of a video's subtitles, or "" if it has none.
std::string subtitles_path(const GameFiles& files, std::string_view video);
// A broken cue is reported and left out.
Subtitles load_subtitles(const GameFiles& files, std::string_view video, Diagnostics& diagnostics);
std::vector<Subtitle> read_subtitles(const Source& source, Diagnostics& diagnostics);

}  // namespace dogear
