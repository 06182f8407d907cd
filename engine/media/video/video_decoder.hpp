// Decodes the pictures of an Ogg Theora video, in any order. Its sound is read by open_sound(), like any Ogg file's.
//
// Opening a video checks every page and lists its frames, but decodes none. A frame that only repeats the one before is
// not listed, so frames may differ in length.
#pragma once

#include "media/pictures/image.hpp"

namespace dogear {

struct VideoInfo {
    int width = 0;
    int height = 0;
    double pixel_aspect = 1;  // a pixel's width over its height
    double seconds = 0;
    bool has_sound = false;
};

// Whether the bytes begin as an Ogg Theora file does.
bool is_video(std::string_view bytes);
// The length of its pictures or of its sound, whichever is longer. Throws an Error if either cannot be played.
double checked_video_seconds(std::string_view bytes);

class VideoDecoder {
public:
    // Keeps a copy of what it needs. Throws an Error that says what is wrong.
    explicit VideoDecoder(std::string_view bytes);
    VideoDecoder(const VideoDecoder&) = delete;
    VideoDecoder& operator=(const VideoDecoder&) = delete;
    ~VideoDecoder();

    const VideoInfo& info() const { return info_; }
    // The frame that shows at this time. Before the start it is the first, and after the end the last.
    std::size_t frame_at(double seconds) const;
    // The time at which a frame gives way to the next, or the video ends.
    double end_of(std::size_t frame) const;

    // Decodes one of the frames that this one is built on, or itself. Returns true once it is the current frame.
    bool step_toward(std::size_t frame);
    // The frame that was decoded last. step_toward() must have been called.
    Image image();

private:
    struct Codec;
    struct Packet {
        std::size_t offset = 0;  // in `data_`
        std::size_t size = 0;
        std::int64_t number = 0;   // its time, in frames at the video's rate
        std::size_t keyframe = 0;  // the index of the latest packet that needs no other
    };

    // These go through the file once.
    void read_pages(std::string_view bytes);
    void end_packet(std::size_t offset);
    void number_packets(std::size_t first, std::int64_t granule);
    void keep_playable_packets();

    std::unique_ptr<Codec> codec_;
    VideoInfo info_;
    double frames_per_second_ = 1;
    std::string data_;
    std::vector<Packet> packets_;
    std::size_t next_ = 0;  // the packet after the one that was decoded last
};

}  // namespace dogear
