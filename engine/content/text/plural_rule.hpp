// The rule in a catalogue's Plural-Forms header, which says which of a language's forms suits a number.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace dogear {

class PluralRule {
public:
    // English's rule.
    PluralRule() = default;
    // Reads a value such as "nplurals=2; plural=(n != 1);". Throws an Error if it is malformed.
    explicit PluralRule(std::string_view header_value);

    std::size_t forms() const { return forms_; }
    // Always less than forms().
    std::size_t form_for(std::uint64_t n) const;

private:
    std::size_t forms_ = 2;
    std::string formula_ = "n!=1";  // in C's syntax, with no spaces
};

}  // namespace dogear
