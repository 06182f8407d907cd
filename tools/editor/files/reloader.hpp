// Brings a session up to date with its files, unless they are broken.
#pragma once

#include "content/load.hpp"
#include "editor/files/watch.hpp"
#include "session/session.hpp"

namespace dogear::editor {

// The same layers, with each folder listed afresh. Throws a Refusal.
std::vector<Layer> reopened(const GameFiles& files);

struct Reload {
    std::vector<std::string> files;  // that differ from the last good content's
    Diagnostics errors;              // with any, the session is as it was
    std::vector<std::string> notes;  // why an edit may not show
};

class Reloader {
public:
    explicit Reloader(const Content& content);

    // Nothing if no file has changed since the last call. After a good one, cached assets must be dropped.
    std::optional<Reload> poll(Session& session);

    const Folders& folders() const { return folders_; }
    const Stamps& seen() const { return seen_; }

private:
    Folders folders_;
    Stamps seen_;
    Stamps good_;
};

}  // namespace dogear::editor
