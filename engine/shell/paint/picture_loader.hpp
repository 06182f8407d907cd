// Decodes pictures, either at once or gradually.
//
// Gradually means for only a few milliseconds of each frame, after waiting for the file to be downloaded if it must be.
// The caller asks again on every frame until the picture is there. That needs no thread, so it is the same in a
// browser.
#pragma once

#include <chrono>

#include "media/pictures/image_files.hpp"
#include "shell/assets.hpp"

namespace dogear::shell {

class PictureLoader {
public:
    PictureLoader(std::shared_ptr<Assets> assets, bool gradual) : assets_(std::move(assets)), gradual_(gradual) {}

    // Goes on with a picture. Returns true when it has ended, with `result` set unless the file is missing or broken.
    bool load(const std::string& path, Palette palette, std::optional<DecodedImage>& result);
    // Renews the allowance of time, and gives up the pictures that are no longer asked for.
    void end_frame();
    // Whether this frame has used all its time, rather than only waited for downloads.
    bool is_busy() const;

private:
    struct Job {
        std::optional<PictureDecoder> decoder;
        bool wanted = true;
    };

    std::shared_ptr<Assets> assets_;
    bool gradual_;
    std::map<std::pair<std::string, Palette>, Job> jobs_;
    std::chrono::steady_clock::duration spent_{};
};

}  // namespace dogear::shell
