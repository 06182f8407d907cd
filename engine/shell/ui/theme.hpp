// The interface's colours and options, which a game may override with its `theme` property.
#pragma once

#include "content/content.hpp"
#include "media/pictures/image.hpp"

namespace dogear::shell {

struct Theme {
    explicit Theme(const Content& content);

    Colour panel{0x1d, 0x23, 0x30};
    Colour edge{0x5b, 0x68, 0x87};
    Colour text{0xf2, 0xf0, 0xe8};
    Colour dim{0x9a, 0xa3, 0xb5};
    Colour accent{0xff, 0xc8, 0x57};
    Colour shade{0x08, 0x08, 0x12, 0xa0};
    std::optional<double> text_size;  // the size of speech, in the game's pixels
    bool bar_at_bottom = false;
    bool pixel_grid = false;

    Colour raised() const { return mixed(panel, text, 0.09); }
    Colour sunk() const { return mixed(panel, black, 0.3); }
    // By its position in theme_colour_names.
    Colour named(std::size_t index) const;
};

// Parses the value of a colour property. Anything that is not a colour gives white.
Colour colour_of(const Value& value);
// Returns a text field of a record, or "" if the record is null or has no such field.
std::string text_field(const Value* record, std::string_view name);

}  // namespace dogear::shell
