// Reads the versions and copy marks that people and browsers put in the names of mods' files.
#pragma once

#include <string>
#include <string_view>

namespace dogear {

struct VersionedName {
    std::string name;
    std::string version;  // "" if there is none
};

// "cellar-1.2", "cellar v1.2" and "cellar-1.2 (1)" all give "cellar" and "1.2". A bare number, as in "chapter-2", is
// part of the name.
VersionedName split_version(const std::string& file_name);

// Compares number by number, so 1.9 is older than 1.10. A pre-release, such as 2.0-beta, is older than 2.0.
bool is_older_version(std::string_view version, std::string_view than);

// Ignores spaces, the case of A to Z, and the way accents are encoded.
bool is_same_name(const std::string& a, const std::string& b);

}  // namespace dogear
