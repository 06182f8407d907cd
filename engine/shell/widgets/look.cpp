#include "shell/widgets/look.hpp"

#include "base/text.hpp"

namespace dogear::shell {
namespace {

Point fractions_of(std::string_view alignment) {
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

// The position of a word in the list of those that its attribute allows.
template <class Enum>
Enum choice_of(Attr attr, const Value& word) {
    const std::string_view words = row_of(attr).type.choices;
    return static_cast<Enum>(std::ranges::count(words.substr(0, words.find(word.text())), ' '));
}

// Converts the values of attributes. `unit` is the number of layout units for each unit that they are written in.
struct LookWriter {
    const Stylist& stylist;
    double unit;

    Length length(const Value& value) const {
        Length read = read_length(value).value_or(Length{});
        if (read.unit == Length::Unit::number) read.amount *= unit;
        return read;
    }

    // A share is of the whole screen.
    Sides sides(const Value& value) const {
        const RectF screen = stylist.ui.paint.screen();
        const auto side = [&](std::size_t i) {
            const Length one = length(value.is(Value::Type::list) ? value.list()[i % value.list().size()] : value);
            return one.amount * (one.unit != Length::Unit::share ? 1 : i % 2 == 0 ? screen.w : screen.h);
        };
        return {side(0), side(1), side(2), side(3)};
    }

    Colour colour(const Value& value) const {
        const Paint paint = read_paint(value).value_or(Paint{});
        const Colour whole = paint.theme_colour ? stylist.ui.theme.named(*paint.theme_colour) : paint.colour;
        return paint.opacity == 0 ? clear : faded(whole, paint.opacity);
    }

    double text_size(const Value& value) const {
        const Length size = length(value);
        const double share = size.unit == Length::Unit::share ? size.amount : 1;
        constexpr double largest = 1000;
        return std::min(largest, size.unit == Length::Unit::number ? size.amount
                                                                   : share * stylist.ui.speech_size() * stylist.scale) *
               stylist.text_scale;
    }

    void write_place(Look& look, Attr attr, const Value& value) const {
        switch (attr) {
            case Attr::layout: look.layout = choice_of<Arrangement>(attr, value); break;
            case Attr::columns: look.columns = static_cast<std::size_t>(value.whole()); break;
            case Attr::rows: look.rows = static_cast<std::size_t>(value.whole()); break;
            case Attr::align: look.align = fractions_of(value.text()); break;
            case Attr::avoid:
                look.avoid.clear();
                for (const Value& other : value.list()) look.avoid.push_back(fractions_of(other.text()));
                break;
            case Attr::justify: look.justify = choice_of<int>(attr, value) * 0.5; break;
            case Attr::at: look.at = value.point() * unit; break;
            case Attr::pin:
                if (!value.is_none()) look.pin = value.point() * stylist.ui.paint.units_per_game_pixel();
                break;
            case Attr::anchor: look.anchor = fractions_of(value.text()); break;
            case Attr::offset: look.offset = value.point() * unit; break;
            case Attr::width: look.width.wanted = length(value); break;
            case Attr::height: look.height.wanted = length(value); break;
            case Attr::min_width: look.width.least = length(value); break;
            case Attr::max_width: look.width.most = length(value); break;
            case Attr::min_height: look.height.least = length(value); break;
            case Attr::max_height: look.height.most = length(value); break;
            case Attr::padding: look.padding = sides(value); break;
            case Attr::margin: look.margin = sides(value); break;
            case Attr::gap: look.gap = value.number() * unit; break;
            case Attr::mirror: look.mirrored = value.truth() && stylist.ui.right_to_left; break;
            default: break;
        }
    }

    void write_appearance(Look& look, Attr attr, const Value& value) const {
        switch (attr) {
            case Attr::background: look.panel.fill = colour(value); break;
            case Attr::background_picture: look.background_picture = value.text(); break;
            case Attr::slices: look.slices = LookWriter{stylist, 1}.sides(value); break;
            case Attr::tiled: look.tiled = value.truth(); break;
            case Attr::border: look.panel.edge = colour(value); break;
            case Attr::border_width: look.panel.edge_width = value.number() * unit; break;
            case Attr::radius: look.panel.radius = value.number() * unit; break;
            case Attr::shadow: look.panel.shadow = value.truth(); break;
            case Attr::tail: look.tail = value.truth(); break;
            case Attr::opacity: look.opacity = value.number(); break;
            case Attr::tint: look.tint = colour(value); break;
            case Attr::fit: look.fit = choice_of<Fit>(attr, value); break;
            case Attr::picture_size: look.picture_size = value.number() * unit; break;
            case Attr::color: look.text.colour = colour(value); break;
            case Attr::outline: look.text.outline = colour(value); break;
            case Attr::font: look.text.font = value.text(); break;
            case Attr::text_size: look.text.size = text_size(value); break;
            case Attr::bold: look.text.bold = value.truth(); break;
            case Attr::italic: look.text.italic = value.truth(); break;
            case Attr::accent: look.accent = colour(value); break;
            case Attr::track: look.track = colour(value); break;
            case Attr::knob_picture: look.knob_picture = value.text(); break;
            case Attr::text_align: look.text_align = choice_of<Align>(attr, value); break;
            case Attr::max_lines: look.max_lines = static_cast<std::size_t>(value.whole()); break;
            case Attr::sound: look.sound = value.text(); break;
            case Attr::hover_sound: look.hover_sound = value.text(); break;
            case Attr::cursor: look.cursor = value.text(); break;
            case Attr::solid: look.solid = value.truth(); break;
            case Attr::focusable: look.focusable = value.truth(); break;
            case Attr::shade: look.shade = colour(value); break;
            case Attr::transition:
                look.fades = value.text() != "none";
                look.slides = std::array<Point, 6>{{{}, {}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}}}.at(
                    choice_of<std::size_t>(attr, value));
                break;
            case Attr::transition_time: look.transition_time = value.number(); break;
            case Attr::room_margin: look.room_margin = sides(value); break;
            case Attr::speech_margin: look.speech_margin = sides(value); break;
            default: write_place(look, attr, value);
        }
    }
};

}  // namespace

InheritedLook Stylist::base() const {
    constexpr double usual_size = 22;
    return {{.size = usual_size * scale * text_scale, .colour = ui.theme.text},
            ui.theme.accent,
            ui.theme.sunk(),
            "",
            ui.right_to_left};
}

void Stylist::find(std::string_view names, std::vector<const Style*>& found) const {
    for (const std::string_view name : split(names, ' ')) {
        if (const auto style = styles.find(name); style != styles.end()) found.push_back(&style->second);
    }
}

void Stylist::apply(Look& look, std::span<const Style* const> applied, Moods moods,
                    const std::function<Value(const Attribute&)>& read) const {
    moods.set(static_cast<std::size_t>(Mood::normal));
    moods.set(static_cast<std::size_t>(Mood::touch), ui.touch_mode());
    for (std::size_t mood = 0; mood < moods.size(); ++mood) {
        for (const Style* style : moods[mood] ? applied : std::span<const Style* const>()) {
            for (const Attribute& attribute : style->moods.at(mood)) {
                if (attribute.attr != Attr::pin && !row_of(attribute.attr).has(AttributeRow::styled)) continue;
                const LookWriter writer{*this, attribute.in_pixels ? picture_scale() : scale};
                writer.write_appearance(look, attribute.attr,
                                        attribute.routine == RoutineId::none ? attribute.constant : read(attribute));
            }
        }
    }
}

}  // namespace dogear::shell
