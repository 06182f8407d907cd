// The documents that are open in the text editor, and the games that they belong to.
#pragma once

#include "lsp/protocol.hpp"
#include "refactor/game_index.hpp"

namespace dogear::lsp {

struct OpenDocument {
    std::string uri;  // as the client spelt it
    std::int64_t version = 0;
    std::shared_ptr<const Source> source;
};
using OpenDocuments = std::map<std::string, OpenDocument>;  // by path

// The folder of a game, and then of the mod that is being edited, if any.
using GameFolders = std::vector<std::string>;

// Everything needed to load a game as the text editor has it. A copy can be given to another thread.
struct GameSnapshot {
    // Throws a LocatedError.
    std::vector<Layer> layers() const;
    std::optional<LayerFile> file_at(const std::string& path) const;
    std::string path_of(const LayerFile& file) const { return folders[file.layer] + "/" + file.file; }
    std::string uri_of(const std::string& path) const;

    GameFolders folders;
    OpenDocuments documents;
};

class Workspace {
public:
    // It is empty if the file is in no game, or in a mod whose game is not known.
    GameFolders folders_of(const std::string& path) const;
    GameSnapshot snapshot(const GameFolders& folders) const;

    // These load the game again only if a document or a file has changed. They throw a LocatedError.
    const GameIndex& index(const GameFolders& folders);
    // A data file that is being typed is seldom JSON, and then all that it defines is missing. In that case this gives
    // the game with its data files as they were last saved.
    const GameIndex& readable_index(const GameFolders& folders);
    void forget_loaded_games() { loaded_.clear(); }

    OpenDocuments documents;
    std::string game_of_mods;  // the client's setting `game`

private:
    struct Loaded {
        std::size_t stamp = 0;
        std::optional<GameIndex> current;
        std::optional<GameIndex> with_saved_data;
    };
    std::map<GameFolders, Loaded> loaded_;
};

}  // namespace dogear::lsp
