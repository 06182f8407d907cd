// An expression in a screen's file is compiled from a copy of its JSON text, without the escapes. This finds the place
// in the file itself of a name in such a copy, so that a tool can edit the file.
#pragma once

#include "content/content.hpp"

namespace dogear {

class AttributePlaces {
public:
    explicit AttributePlaces(const Content& content);
    // A range in any other source is given back as it is.
    SourceRange in_file(SourceRange range) const;

private:
    // The opening quote of a text, in its copy and in its file.
    struct Quote {
        std::uint32_t in_copy = 0;
        SourceLocation in_file;
    };
    std::map<const Source*, Quote> quotes_;  // by copy
};

}  // namespace dogear
