// Keeps a decoder for each video that is on screen. A frame is asked for by its time, so a load, an undo or a skip
// needs no case of its own.
//
// Like pictures, videos can be decoded gradually, for a few milliseconds of each frame. After a jump, nothing is given
// until the right frame is ready. On a machine that is too slow, the picture falls behind, and catches up at the next
// keyframe; the game and the sound keep their time.
#pragma once

#include <chrono>

#include "content/media/subtitles.hpp"
#include "media/video/video_decoder.hpp"
#include "shell/assets.hpp"

namespace dogear::shell {

struct VideoFrame {
    ImagePtr image;        // null if the video is missing or broken, or the frame is pending
    bool pending = false;  // the file is being downloaded, or earlier frames are being decoded
    double next_change_in = HUGE_VAL;
    VideoInfo info{};
    std::vector<Subtitle> subtitles{};  // those that show at this time
};

class VideoCache {
public:
    VideoCache(std::shared_ptr<Assets> assets, bool gradual) : assets_(std::move(assets)), gradual_(gradual) {}

    // `began` tells two playings of one file apart. With none, the video is a loop, which has no subtitles.
    VideoFrame frame(const std::string& path, std::optional<std::int64_t> began, double seconds);
    // Renews the allowance of time, and closes the videos that are no longer asked for.
    void end_frame();
    // Whether this frame has used all its time.
    bool is_busy() const;

private:
    struct Playback {
        std::unique_ptr<VideoDecoder> decoder;
        std::vector<Subtitle> subtitles;
        ImagePtr image;
        std::optional<std::size_t> frame;  // that `image` is, unless it is one on the way there
        double asked_for = 0;              // the time, at the latest call
        int frames_unused = 0;
    };

    void open(Playback& playback, const std::string& path, bool has_subtitles);
    void decode(Playback& playback, std::size_t frame);

    std::shared_ptr<Assets> assets_;
    bool gradual_;
    std::map<std::pair<std::string, std::optional<std::int64_t>>, Playback> playbacks_;
    std::chrono::steady_clock::duration spent_{};
};

}  // namespace dogear::shell
