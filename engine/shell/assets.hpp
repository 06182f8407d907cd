// Reads a game's picture, sound and font files. A missing or broken file gets one warning, and play goes on without it.
#pragma once

#include <functional>
#include <mutex>
#include <set>

#include "content/content.hpp"
#include "content/files/game_files.hpp"

namespace dogear::shell {

// This class is thread-safe.
class Assets {
public:
    using DiagnosticSink = std::function<void(const Diagnostic&)>;
    Assets(std::shared_ptr<const Content> content, DiagnosticSink log_diagnostic)
        : content_(std::move(content)), log_diagnostic_(std::move(log_diagnostic)) {}

    // In a browser, a file must be downloaded before it is read. This asks for it, and is false until it has arrived.
    bool request(const std::string& path) const { return content_->files->request_asset(path); }
    // Passes a file's bytes to `decode`. If reading or decoding throws, the file is reported and marked as broken.
    void read(const std::string& path, const std::function<void(std::string bytes)>& decode);
    // Runs further work on a file, with the same error handling. Both functions skip a file that is marked as broken.
    void attempt(const std::string& path, const std::function<void()>& work);
    void warn_once(const std::string& path, Diagnostic why);
    const Content& content() const { return *content_; }

private:
    std::shared_ptr<const Content> content_;
    DiagnosticSink log_diagnostic_;
    std::mutex mutex_;
    std::set<std::string> broken_;
};

// The path of a folder that is installed with the program, such as "fonts". It need not exist.
std::string installed_path(std::string_view name);

}  // namespace dogear::shell
