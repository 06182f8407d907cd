#include "shell/paint/picture_loader.hpp"

namespace dogear::shell {

bool PictureLoader::is_busy() const { return gradual_ && spent_ >= std::chrono::milliseconds(10); }

bool PictureLoader::load(const std::string& path, Palette palette, std::optional<DecodedImage>& result) {
    const auto entry = jobs_.try_emplace({path, palette}).first;
    Job& job = entry->second;
    job.wanted = true;
    if ((!job.decoder && !assets_->request(path)) || is_busy()) return false;
    bool paused = false;
    assets_->attempt(path, [&] {
        auto since = std::chrono::steady_clock::now();
        if (!job.decoder) job.decoder.emplace(assets_->content().files->read_asset(path), palette);
        for (bool done = false; !done;) {
            if ((paused = is_busy())) return;
            done = job.decoder->decode_some();
            const auto now = std::chrono::steady_clock::now();
            spent_ += now - std::exchange(since, now);
        }
        result = job.decoder->take();
    });
    if (!paused) jobs_.erase(entry);
    return !paused;
}

void PictureLoader::end_frame() {
    spent_ = {};
    for (auto job = jobs_.begin(); job != jobs_.end();)
        job = std::exchange(job->second.wanted, false) ? std::next(job) : jobs_.erase(job);
}

}  // namespace dogear::shell
