// A game's pictures, sounds and fonts. One that is missing or broken gets one message, and play goes on without it.
#pragma once

#include <functional>
#include <mutex>

#include "content/content.hpp"

namespace dogear::shell {

// Any thread may use it.
class Assets {
public:
    using Complain = std::function<void(const Diagnostic&)>;
    Assets(std::shared_ptr<const Content> content, Complain complain)
        : content_(std::move(content)), complain_(std::move(complain)) {}

    // Hands a file's bytes to `decode`, which may throw a Problem.
    void read(const std::string& path, const std::function<void(std::string bytes)>& decode);
    // For later work on what was read. Once either has failed, neither runs for that file again.
    void attempt(const std::string& path, const std::function<void()>& work);
    void complain_once(const std::string& path, Diagnostic why);
    const Content& content() const { return *content_; }

private:
    std::shared_ptr<const Content> content_;
    Complain complain_;
    std::mutex mutex_;
    std::set<std::string> broken_;
};

// What is installed beside the program: "fonts" or "sample". It need not exist.
std::string installed_path(std::string_view name);

}  // namespace dogear::shell
