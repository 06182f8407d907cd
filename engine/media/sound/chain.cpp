// Plays a file that is several sounds joined end to end.
#include <algorithm>
#include <optional>

#include "media/sound/formats.hpp"
#include "media/sound/resampler.hpp"

namespace dogear {
namespace {

class ChainDecoder : public SoundDecoder {
public:
    // The chain has the first link's rate and loop points, and as many channels as any link.
    explicit ChainDecoder(std::vector<ChainLink> links) : links_(std::move(links)) {
        SoundInfo whole;
        for (const ChainLink& link : links_) {
            const SoundInfo part = link()->info();
            if (starts_.empty()) {
                whole.format = part.format;
                whole.loop = {part.loop.start, part.loop.end == part.length ? 0 : part.loop.end};
            }
            starts_.push_back(whole.length);
            whole.format.channels = std::max(whole.format.channels, part.format.channels);
            whole.length += part.length * whole.format.rate / part.format.rate;
        }
        describe(whole);
        block_.resize(std::size_t{1024} * whole.format.channels);
    }

private:
    void enter(std::size_t link, SoundFrames frame) {
        next_link_ = link + 1;
        playing_ = links_[link]();
        const SoundFormat format = playing_->info().format;
        playing_->seek(frame * format.rate / info().format.rate);
        resampler_.emplace(format, info().format, [this](std::span<float> to) { return playing_->read(to); });
    }

    std::span<const float> next_block() override {
        while (true) {
            const std::size_t got = resampler_ ? resampler_->read(block_) : 0;
            if (got > 0 || next_link_ == links_.size()) return {block_.data(), got};
            enter(next_link_, 0);
        }
    }

    SoundFrames seek_block(SoundFrames frame) override {
        const auto link = static_cast<std::size_t>(std::ranges::upper_bound(starts_, frame) - starts_.begin() - 1);
        enter(link, frame - starts_[link]);
        return frame;
    }

    std::vector<ChainLink> links_;
    std::vector<SoundFrames> starts_;
    std::size_t next_link_ = 0;
    std::unique_ptr<SoundDecoder> playing_;
    std::optional<Resampler> resampler_;
    std::vector<float> block_;
};

}  // namespace

std::unique_ptr<SoundDecoder> open_chain(std::vector<ChainLink> links) {
    if (links.size() == 1) return links[0]();
    return std::make_unique<ChainDecoder>(std::move(links));
}

}  // namespace dogear
