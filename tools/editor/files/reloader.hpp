// Hot reload: loads the game again when its files change, and hands the new content to the running session. While the
// files have errors, the session keeps the last content that loaded.
#pragma once

#include "content/loader/load.hpp"
#include "editor/files/file_watcher.hpp"
#include "session/session.hpp"

namespace dogear::editor {

// Returns the same layers, with each folder's list of files read again. Throws a LocatedError.
std::vector<Layer> rescan_layers(const GameFiles& files);

struct ReloadResult {
    std::vector<std::string> files;  // those changed since the last successful load
    Diagnostics errors;              // if there are any, the session is unchanged
    std::vector<std::string> notes;  // reasons why an edit may have no visible effect
};

class Reloader {
public:
    explicit Reloader(const Content& content);

    // Returns nullopt if no file has changed since the last call. After a successful reload, the caller must drop any
    // cached assets.
    std::optional<ReloadResult> poll(Session& session);

    const Folders& folders() const { return folders_; }
    const FileStamps& seen() const { return seen_; }

private:
    Folders folders_;
    FileStamps seen_;  // at the last attempt to load
    FileStamps good_;  // at the last successful load
};

}  // namespace dogear::editor
