#include "shell/paint/video_cache.hpp"

#include <cmath>
#include <utility>

namespace dogear::shell {

bool VideoCache::is_busy() const { return gradual_ && spent_ >= std::chrono::milliseconds(20); }

void VideoCache::open(Playback& playback, const std::string& path, bool has_subtitles) {
    const GameFiles& files = *assets_->content().files;
    playback.decoder = std::make_unique<VideoDecoder>(files.read_asset(path));
    if (!has_subtitles) return;
    Diagnostics faults;
    playback.subtitles = load_subtitles(files, path, faults).cues;
    if (!faults.empty()) assets_->warn_once(subtitles_path(files, path), faults[0]);
}

// Each video gets at least one step, so that none is starved by another.
void VideoCache::decode(Playback& playback, std::size_t frame) {
    const auto start = std::chrono::steady_clock::now();
    const auto spent_before = spent_;
    bool reached = playback.decoder->step_toward(frame);
    for (; !reached && !is_busy(); spent_ = spent_before + (std::chrono::steady_clock::now() - start))
        reached = playback.decoder->step_toward(frame);
    playback.frame = reached ? std::optional(frame) : std::nullopt;
    if (reached || playback.image) playback.image = std::make_shared<Image>(playback.decoder->image());
}

VideoFrame VideoCache::frame(const std::string& path, std::optional<std::int64_t> began, double seconds) {
    constexpr double longest_step = 1;  // any longer, or backward, is a jump
    if (!assets_->request(path)) return {.pending = true};
    Playback& playback = playbacks_[{path, began}];
    playback.frames_unused = 0;
    const double step = seconds - std::exchange(playback.asked_for, seconds);
    VideoFrame result;
    assets_->attempt(path, [&] {
        if (!playback.decoder) open(playback, path, began.has_value());
        const VideoDecoder& decoder = *playback.decoder;
        const double length = decoder.info().seconds;
        const double time = began ? seconds : seconds - length * std::floor(seconds / length + 1e-9);
        const std::size_t due = decoder.frame_at(time);
        if (playback.frame != due) {
            if (step < 0 || step > longest_step) playback.image.reset();
            decode(playback, due);
        }
        result = {playback.image, !playback.image, 0, decoder.info()};
        if (playback.frame) result.next_change_in = time < length ? decoder.end_of(due) - time : HUGE_VAL;
        for (const Subtitle& cue : playback.subtitles) {
            if (time >= cue.begins && time < cue.ends) result.subtitles.push_back(cue);
            if (const double next = time < cue.begins ? cue.begins : cue.ends; next > time)
                result.next_change_in = std::min(result.next_change_in, next - time);
        }
    });
    return result;
}

void VideoCache::end_frame() {
    constexpr int frames_kept = 4;  // a save's thumbnail is a frame that may lack the video
    spent_ = {};
    for (auto entry = playbacks_.begin(); entry != playbacks_.end();)
        entry = ++entry->second.frames_unused > frames_kept ? playbacks_.erase(entry) : std::next(entry);
}

}  // namespace dogear::shell
