#include "shell/ui/theme.hpp"

namespace dogear::shell {

Colour colour_of(const Value& value) { return read_colour(value.text()).value_or(Colour{}); }

std::string text_field(const Value* record, std::string_view name) {
    const Value* field = record != nullptr ? record->find(name) : nullptr;
    return field != nullptr ? field->text() : "";
}

Theme::Theme(const Content& content) {
    const Value& given = content.default_value(ObjectId::game, Key::theme);
    for (const auto& [name, colour] : {std::pair{"panel", &panel},
                                       {"edge", &edge},
                                       {"text", &text},
                                       {"dim", &dim},
                                       {"accent", &accent},
                                       {"shade", &shade}})
        *colour = read_colour(text_field(&given, name)).value_or(*colour);
    if (const Value* size = given.find("text_size")) text_size = size->number();
    bar_at_bottom = text_field(&given, "bar") == "bottom";
    if (const Value* on_grid = given.find("pixel_grid")) pixel_grid = on_grid->truth();
}

Colour Theme::named(std::size_t index) const {
    const std::array<Colour, theme_colour_names.size()> colours{
        panel, edge, text, dim, accent, shade, raised(), sunk(), mixed(panel, accent, 0.25)};
    return colours.at(index);
}

}  // namespace dogear::shell
