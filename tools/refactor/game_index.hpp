// Every name in a game, with the places where it is written. This is what renaming and the language server ask.
//
// It adds three things to the ReferenceIndex of tools/analysis: the steps of plays and of `hint_lines`, the texts that
// name an object or a property, and the keys by which a mod patches a child.
#pragma once

#include "analysis/references.hpp"
#include "content/loader/load.hpp"

namespace dogear {

using References = std::vector<Reference>;

// One file of one layer.
struct LayerFile {
    std::size_t layer = 0;
    std::string file;
    auto operator<=>(const LayerFile&) const = default;  // NOLINT(modernize-use-nullptr)
};

bool is_same_symbol(const Symbol& one, const Symbol& other);
// "vase", and in full "rooms.hall.props.vase".
std::string_view symbol_name(const Content& content, const Symbol& symbol);
std::string symbol_path(const Content& content, const Symbol& symbol);
// Whether the word is in the text, and is not just part of a longer one.
bool contains_word(std::string_view text, std::string_view word);

// It works things out when they are first asked for, so one index must not be shared between threads.
class GameIndex {
public:
    // Throws a LocatedError if nothing could be loaded. Other errors are in `diagnostics`.
    explicit GameIndex(std::vector<Layer> layers);
    GameIndex(const GameIndex&) = delete;
    GameIndex& operator=(const GameIndex&) = delete;

    // With the interface, if the game changes that.
    const Content& content() const { return *whole_.content; }
    const std::vector<Layer>& layers() const { return content().files->layers(); }
    const ValueFlow& flow() const { return analysis().flow; }
    const ReferenceIndex& scripts_and_data() const { return analysis().index; }
    const std::shared_ptr<const Content>& playable() const { return game_.content; }
    const Diagnostics& diagnostics() const { return whole_.diagnostics; }

    // Nothing for a source that is built into the engine.
    std::optional<LayerFile> file_of(std::string_view source_path) const;
    // A data file, a script or a play, or null.
    const Source* source(const LayerFile& file) const;
    // Every play in the game's and the mods' folders.
    const std::vector<LayerFile>& plays() const;
    // The bytes of any file in a layer's folder, if it exists. Throws a LocatedError.
    std::optional<std::string> bytes(const LayerFile& file) const;

    // Each object, property and function of this name, wherever it is written. This runs the plays that hold the word.
    References named(std::string_view name) const;
    // The definition of a symbol and all its uses. Outside plays, this is quicker.
    References to(const Symbol& symbol, bool with_plays = true) const;
    // What the word at this place may refer to.
    References at(const Source& source, std::uint32_t offset) const;

private:
    struct Analysis {
        explicit Analysis(const Content& content);
        State start;
        ValueFlow flow;
        ReferenceIndex index;
    };
    const Analysis& analysis() const;
    const References& extras() const;
    const References& in_play(const Source& play) const;

    LoadResult game_;
    LoadResult whole_;
    mutable std::optional<Analysis> analysis_;
    mutable std::optional<References> extras_;
    mutable std::optional<std::vector<LayerFile>> plays_;
    mutable std::map<LayerFile, std::optional<Source>> play_sources_;
    mutable std::map<const Source*, References> play_references_;
};

}  // namespace dogear
