// Every language of a game at once, for scripts that accept a typed answer in any of them. Which language the player
// has chosen plays no part, so a save or a play gives the same result in each.
#pragma once

#include <mutex>

#include "content/text/catalogue.hpp"

namespace dogear {

class AllCatalogues {
public:
    explicit AllCatalogues(std::shared_ptr<const GameFiles> files) : files_(std::move(files)) {}

    // Reads the files the first time. Most games never need them all.
    const std::vector<Catalogue>& get() const;
    // Each translation of a text that has no placeholders.
    std::vector<std::string> translations_of(std::string_view text) const;

private:
    std::shared_ptr<const GameFiles> files_;
    mutable std::mutex lock_;
    mutable std::optional<std::vector<Catalogue>> catalogues_;
};

// Gives the content its catalogues. They are read now if one of its scripts will need them, so that play does not stop
// to read files.
void attach_catalogues(Content& content);

}  // namespace dogear
