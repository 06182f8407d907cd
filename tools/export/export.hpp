// `dogear export`: joins a game to a prebuilt player, so that an author needs no compiler.
//
// The game's files become a pack (content/files/game_pack.hpp). For a desktop it is appended to the player's program.
// For the web it is cut into bundles by room (bundles.hpp), which the page downloads as they are needed. All is first
// written to a staging folder, and reaches its destination only when it is whole.
#pragma once

#include <future>

#include "content/content.hpp"

namespace httplib {
class Server;
}

namespace dogear {

enum class Platform : std::uint8_t { web, windows, linux_desktop };

struct ExportSummary {
    std::size_t files = 0;
    std::uintmax_t bytes = 0;
    Diagnostics warnings;

    // "Exported 4 files, 1.2 MB, to OUT"
    std::string text(const std::string& out) const;
};

// What an export is called unless the author chooses: "my_game-web".
std::string export_name(const Content& content, Platform platform);

// The folder of a prebuilt player. Throws an Error that says how to build it, if it is missing or out of date.
std::string find_player(Platform platform);

// Writes a folder, or a zip if `out` ends in .zip. The game must have passed `check`. Throws an Error or a
// LocatedError. With no table of hints (see hints/table.hpp), the game has no Hint button.
ExportSummary export_game(const Content& content, Platform platform, const std::string& player, const std::string& out,
                          const std::string& hint_table = "");

// Serves a folder on this computer alone, from a thread of its own, for as long as it lives.
class FolderServer {
public:
    // With port 0, it takes 8000 or the next free one. Browsers keep saves by port, so it should not change from run to
    // run. Throws an Error.
    FolderServer(const std::string& folder, int port);
    FolderServer(const FolderServer&) = delete;
    FolderServer& operator=(const FolderServer&) = delete;
    ~FolderServer();

    const std::string& url() const { return url_; }
    // Blocks until the program is stopped.
    void wait() const { listening_.wait(); }

private:
    std::unique_ptr<httplib::Server> server_;
    std::string url_;
    std::future<void> listening_;
};

}  // namespace dogear
