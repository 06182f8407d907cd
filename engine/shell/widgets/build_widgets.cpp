#include "shell/widgets/build_widgets.hpp"

#include "base/text.hpp"
#include "content/text/wording.hpp"
#include "shell/paint/icons.hpp"
#include "shell/stage/scene.hpp"
#include "sim/interaction/pointer.hpp"
#include "sim/interpreter/script_runner.hpp"

namespace dogear::shell {
namespace {

using Shows = Widget::Shows;

constexpr std::size_t long_list = 200;  // past this, all rows are one height, and only those in view are made
constexpr std::string_view thumbnail_prefix = "save:";

bool reads_clock(const Content& content, const Routine& routine, std::map<const Routine*, bool>& known) {
    const auto [entry, is_new] = known.try_emplace(&routine, false);
    if (!is_new) return entry->second;
    bool found = false;
    const auto visit = [&](const Expr& expr) {
        found = found || (expr.op == Expr::Op::command
                              ? content.commands[expr.index].uses.clock
                              : expr.is_call() && reads_clock(content, content.routines[expr.index], known));
    };
    for (const Instruction& instruction : routine.code) for_each_expr(instruction, visit);
    for (const Expr& value : routine.offer.values) for_each_expr(value, visit);
    return entry->second = found;
}

Arrangement usual_arrangement(ControlType type) {
    if (type == ControlType::grid) return Arrangement::grid;
    if (type == ControlType::stack || type == ControlType::include) return Arrangement::stack;
    return type == ControlType::row || among(type, (control_types::worded & ~control_types::list))
               ? Arrangement::row
               : Arrangement::column;
}

Widget part_for(const Widget& whole, Shows shows) {
    Widget part{.shows = shows, .type = whole.type};
    static_cast<InheritedLook&>(part.look) = whole.look;
    part.look.text_align = whole.look.text_align;
    part.look.max_lines = whole.look.max_lines;
    part.look.picture_size = whole.look.picture_size;
    part.look.tint = whole.look.tint;
    return part;
}

// Builds the widgets of one screen.
class TreeBuilder {
public:
    explicit TreeBuilder(WidgetBuilder& shared)
        : shared_(shared), content_(shared.world.content), reader_(shared.reader) {}

    // What a widget takes from the one round it.
    struct Surroundings {
        const PlacedControl& placed;
        const InheritedLook& look;
        Moods moods{};  // a button's contents are hovered and pressed with it
        bool included = false;
    };

    void add(ObjectId id, const Surroundings& outer, std::vector<Widget>& to) {
        try {
            note_clock(content_.control(id));
            const std::optional<PlacedControl> placed = reader_.place(id, outer.placed);
            if (!placed) return;
            Widget widget =
                content_.control(id).type == ControlType::list ? list(*placed, outer) : control(*placed, outer);
            if (widget.type != ControlType::include || !widget.children.empty()) to.push_back(std::move(widget));
        } catch (const LocatedError& error) {
            shared_.report(error.diagnostic);
        }
    }

    // A list's own look is for the list, and its entries have only their styles.
    Look look_of(const PlacedControl& placed, const Surroundings& outer, Moods moods,
                 std::string_view entry_style = "") {
        const Control& control = content_.control(placed.ref.id);
        const bool is_entry = !entry_style.empty();
        std::vector<const Style*> styles;
        if (!outer.included) shared_.stylist.find(is_entry ? entry_style : name_of(control.type), styles);
        if (!is_entry &&
            among(control.type, control_types::pressed & ~control_types::list & ~bit(ControlType::button))) {
            const std::vector<Handler>& handlers = content_[placed.ref.id].handlers;
            if (can_be_pressed(placed.ref.id)) shared_.stylist.find("pressable", styles);
            if (control.type != ControlType::picture && std::ranges::count(handlers, "drop", &Handler::trigger) > 0)
                shared_.stylist.find("drop_target", styles);
        }
        if (const Attribute* named = control.find(is_entry ? Attr::entry_style : Attr::style))
            shared_.stylist.find(reader_.read(*named, placed.locals).text(), styles);
        if (!is_entry) styles.push_back(&control.own);
        Look look;
        static_cast<InheritedLook&>(look) = outer.look;
        look.layout = is_entry ? Arrangement::row : usual_arrangement(control.type);
        shared_.stylist.apply(look, styles, moods,
                              [&](const Attribute& attribute) { return reader_.read(attribute, placed.locals); });
        if (look.columns > 0 && look.layout == Arrangement::column) look.layout = Arrangement::grid;
        return look;
    }

private:
    Value read(const PlacedControl& placed, Attr attr, const Value& otherwise = {}) {
        return reader_.read_or(placed.ref.id, attr, placed.locals, otherwise);
    }

    // Text that follows the clock seldom changes with each tick, but a position or a colour may.
    void note_clock(const Control& control) {
        constexpr double for_text = 0.1;
        const auto note = [&](RoutineId id, double seconds) {
            if (id != RoutineId::none && reads_clock(content_, content_[id], shared_.memory.reads_clock))
                shared_.next_change_in = std::min(shared_.next_change_in, seconds);
        };
        for (const Attribute& attribute : control.own[Mood::normal])
            note(attribute.routine, attribute.attr == Attr::text ? for_text : 0);
        for (const RoutineId let : control.lets) note(let, 0);
    }

    Text words(const PlacedControl& placed, Attr attr) {
        const Attribute* attribute = content_.control(placed.ref.id).find(attr);
        if (attribute == nullptr) return {};
        const ShownText shown = reader_.read_text(*attribute, placed.locals);
        const std::string& wording = shown.wording.text();
        return read(placed, Attr::translate, true).truth() ? shared_.ui.language.line(wording, shown.values)
                                                           : shared_.ui.localize(wording, shown.values);
    }

    void read_line(Widget& widget, const Value& line, SourceLocation where) {
        at(where, [&] {
            const auto field = [&](const char* name) -> const Value& { return element(line, name); };
            const Catalogue& language = shared_.ui.language;
            const std::string& wording = field("wording").text();
            const std::string& speaker = field("speaker").text();
            for (const Value& value : field("values").list()) value.text();
            widget.text = language.line(wording, field("values").list(), speaker);
            // The answers of `choose` arrive as finished text, which may have a translation as such.
            if (language.translate(wording, speaker) == wording && wording == plain_wording(string_of(widget.text)))
                widget.text = plain(language.translate_text(string_of(widget.text)));
            widget.playback = shared_.playback(line);
        });
    }

    void read_picture(Widget& widget, const PlacedControl& placed) {
        const Value path = read(placed, Attr::picture, "");
        widget.picture_scale = shared_.stylist.picture_scale();
        if (path.text().starts_with(thumbnail_prefix) && content_.is_interface()) {
            widget.thumbnail = path.text().substr(thumbnail_prefix.size());
        } else if (!path.text().empty()) {
            widget.sprite =
                animated_sprite(shared_.world, shared_.ui.paint, path.text(),
                                read(placed, Attr::animation, "idle").text(), read(placed, Attr::emotion, "").text());
        }
        if (const Value icon = read(placed, Attr::icon); !icon.is_none() && !widget.sprite.image) {
            const bool turns = widget.look.mirrored && (icon.text() == "left" || icon.text() == "right");
            widget.icon = icon_named(!turns ? icon.text() : icon.text() == "left" ? "right" : "left");
        }
    }

    void read_uses(Widget& widget, const PlacedControl& placed) {
        const ObjectId id = placed.ref.id;
        widget.tooltip = words(placed, Attr::tooltip);
        if (!placed.enabled) return;
        widget.target = read(placed, Attr::target).object();
        widget.draggable = read(placed, Attr::draggable, false).truth();
        widget.takes_focus = read(placed, Attr::focus, false).truth();
        widget.always = read(placed, Attr::always, false).truth();
        const std::optional<WidgetKey>& carried = shared_.memory.carried;
        widget.pressable = among(widget.type, control_types::bound | bit(ControlType::button)) || widget.draggable ||
                           widget.target != ObjectId::none || click_handler(content_, id) != RoutineId::none ||
                           (!content_.is_interface() && hears_hover(shared_.world, id)) ||
                           click_handler(content_, id, shared_.held_item) != RoutineId::none ||
                           (carried && drop_handler(content_, carried->control, id) != RoutineId::none);
    }

    void read_binding(Widget& widget, const PlacedControl& placed) {
        widget.bound = read(placed, Attr::binds);
        const Value::Type wanted = widget.type == ControlType::field    ? Value::Type::text
                                   : widget.type == ControlType::slider ? Value::Type::number
                                                                        : Value::Type::boolean;
        if (!widget.bound.is(wanted)) {
            fail_at(content_.control(placed.ref.id).find(Attr::binds)->where, "{} binds {}, not {}",
                    with_article(name_of(widget.type)), describe(wanted), describe(content_, widget.bound));
        }
        if (widget.type == ControlType::slider) widget.range = slider_range(reader_, placed);
        if (widget.type == ControlType::field) widget.max_length = field_length(reader_, placed);
    }

    Moods moods_of(const Widget& widget, const PlacedControl& placed, Moods outer) {
        const auto set = [&](Mood mood, bool on) { outer.set(static_cast<std::size_t>(mood), on); };
        const WidgetMemory& memory = shared_.memory;
        if (widget.pressable) {
            set(Mood::hover, memory.hot == widget.key);
            set(Mood::pressed, memory.hot == widget.key && shared_.ui.pointer.down && !memory.carried);
        }
        const bool is_on = widget.type == ControlType::checkbox && widget.bound.truth();
        if (is_on || memory.carried == widget.key || memory.typing == widget.key ||
            read(placed, Attr::chosen, false).truth())
            set(Mood::chosen, true);
        set(Mood::disabled, !placed.enabled);
        return outer;
    }

    // Gives a control that holds no others what it shows, as parts if there is more than one thing.
    void fill_leaf(Widget& widget, const PlacedControl& placed) {
        if (widget.type == ControlType::field) {
            widget.shows = Shows::typing;
            widget.text = words(placed, Attr::hint);
            return;
        }
        const Attribute* says = content_.control(placed.ref.id).find(Attr::says);
        if (says != nullptr) read_line(widget, reader_.read(*says, placed.locals), says->where);
        if (says == nullptr) widget.text = words(placed, Attr::text);
        if (among(widget.type, control_types::bound)) return add_bound_parts(widget, placed);

        read_picture(widget, placed);
        const bool pictured = widget.sprite.image || !widget.icon.empty() || !widget.thumbnail.empty();
        if (!pictured || widget.text.empty()) {
            widget.shows =
                pictured || (widget.type == ControlType::picture && widget.text.empty()) ? Shows::picture : Shows::text;
            return;
        }
        Widget picture = part_for(widget, Shows::picture);
        picture.sprite = widget.sprite;
        picture.icon = widget.icon;
        picture.thumbnail = widget.thumbnail;
        picture.picture_scale = widget.picture_scale;
        widget.children.push_back(std::move(picture));
        add_text_part(widget, widget.text).look.width.wanted.unit =
            widget.look.layout == Arrangement::row ? Length::Unit::fill : Length::Unit::automatic;
    }

    static Widget& add_text_part(Widget& whole, const Text& text) {
        Widget& part = whole.children.emplace_back(part_for(whole, Shows::text));
        part.text = text;
        part.playback = whole.playback;
        return part;
    }

    void add_bound_parts(Widget& widget, const PlacedControl& placed) {
        const bool slides = widget.type == ControlType::slider;
        if (!widget.text.empty()) add_text_part(widget, widget.text).look.width.wanted.unit = Length::Unit::fill;
        Widget& part = widget.children.emplace_back(part_for(widget, slides ? Shows::slider_track : Shows::tick_box));
        part.bound = widget.bound;
        part.range = widget.range;
        part.picture_scale = shared_.stylist.picture_scale();
        if (!slides) return;
        part.look.width.wanted.unit = Length::Unit::fill;
        if (const Text amount = words(placed, Attr::hint); !amount.empty()) {
            Look& look = add_text_part(widget, amount).look;
            look.text.size *= 0.85;
            look.text_align = Align::end;
            look.width.least = {Length::Unit::number, look.text.size * 2.8};
        }
    }

    // A control, or an entry of a list.
    Widget control(const PlacedControl& placed, const Surroundings& outer) {
        const Control& control = content_.control(placed.ref.id);
        Widget widget{.type = control.type, .key = WidgetKey::of(placed.ref)};
        if (control.type != ControlType::screen) read_uses(widget, placed);
        if (among(control.type, control_types::bound)) read_binding(widget, placed);
        const Moods moods = moods_of(widget, placed, outer.moods);
        const bool is_entry = control.type == ControlType::list;
        widget.look = look_of(placed, outer, moods,
                              !is_entry                       ? ""
                              : can_be_pressed(placed.ref.id) ? "button"
                                                              : "label");
        widget.picture_scale = shared_.stylist.picture_scale();
        if (control.type == ControlType::pane) widget.scroll = shared_.memory.scroll_of(widget.key);

        const bool shares_moods = widget.pressable || is_entry || control.type == ControlType::button;
        const Surroundings inner{placed, widget.look, shares_moods ? moods : outer.moods,
                                 control.included != ObjectId::none};
        if (inner.included) add(control.included, inner, widget.children);
        for (const ObjectId child : control.children) add(child, inner, widget.children);
        if (control.children.empty() && among(control.type, control_types::worded | control_types::field))
            fill_leaf(widget, placed);
        return widget;
    }

    // It goes by the file and not by the moment, so that a disabled entry still looks like a button.
    bool can_be_pressed(ObjectId id) const {
        const Control& control = content_.control(id);
        return !content_[id].handlers.empty() || control.find(Attr::draggable) != nullptr ||
               control.find(Attr::target) != nullptr;
    }

    Widget list(const PlacedControl& placed, const Surroundings& outer) {
        const Control& control = content_.control(placed.ref.id);
        Widget widget{
            .type = ControlType::list, .key = WidgetKey::of(placed.ref), .look = look_of(placed, outer, outer.moods)};
        widget.picture_scale = shared_.stylist.picture_scale();
        const Value entries = reader_.entries_of(placed);
        widget.entries = entries.list().size();
        std::size_t end = widget.entries;
        if (widget.look.layout != Arrangement::stack) {
            widget.scroll = shared_.memory.scroll_of(widget.key);
            if (const Value wanted = read(placed, Attr::scroll_to); !wanted.is_none())
                widget.scroll_to = wanted.whole();
            widget.is_long = widget.entries > long_list;
        }
        if (widget.is_long) {
            const ScrollState& scroll = *widget.scroll;
            const RectF screen = shared_.ui.paint.screen();
            const double pitch = std::max(scroll.pitch, 4.0);
            const std::size_t last_row = (widget.entries - 1) / scroll.columns;
            widget.first_entry =
                std::min(last_row, static_cast<std::size_t>(std::max(0.0, scroll.offset / pitch - 1))) * scroll.columns;
            const auto rows = static_cast<std::size_t>((widget.scrolls_sideways() ? screen.w : screen.h) / pitch) + 3;
            end = std::min(end, widget.first_entry + rows * scroll.columns);
        }
        // Entries that are nothing but one control are not wrapped, so that it can place itself.
        const bool bare = control.children.size() == 1 && !can_be_pressed(placed.ref.id) &&
                          control.find(Attr::entry_style) == nullptr && control.find(Attr::tooltip) == nullptr &&
                          control.find(Attr::chosen) == nullptr;
        for (std::size_t index = widget.first_entry; index < end; ++index) {
            const PlacedControl entry = reader_.place_entry(placed, entries, index);
            if (bare) {
                add(control.children[0], {entry, widget.look, outer.moods}, widget.children);
            } else {
                widget.children.push_back(this->control(entry, {placed, widget.look, outer.moods}));
            }
        }
        // Nobody can scroll speech, so its screen must shrink to show it all.
        if (!widget.is_long && is_being_spoken(widget)) {
            widget.scroll = nullptr;
            widget.scroll_to.reset();
        }
        return widget;
    }

    static bool is_being_spoken(const Widget& widget) {
        return widget.playback || std::ranges::any_of(widget.children, is_being_spoken);
    }

    WidgetBuilder& shared_;
    const Content& content_;
    ScreenReader& reader_;
};

}  // namespace

std::optional<Widget> WidgetBuilder::screen(ObjectId id) {
    std::vector<Widget> made;
    TreeBuilder(*this).add(id, {{}, stylist.base()}, made);
    return made.empty() ? std::nullopt : std::optional(std::move(made[0]));
}

Look WidgetBuilder::look_of_screen(ObjectId id) {
    try {
        if (const std::optional<PlacedControl> placed = reader.place(id))
            return TreeBuilder(*this).look_of(*placed, {{}, stylist.base()}, {});
    } catch (const LocatedError& error) {
        report(error.diagnostic);
    }
    return {};
}

Widget styled_label(const Stylist& stylist, std::string_view style, Text text) {
    Widget label{.shows = Shows::text, .text = std::move(text), .picture_scale = stylist.picture_scale()};
    static_cast<InheritedLook&>(label.look) = stylist.base();
    std::vector<const Style*> styles;
    stylist.find(style, styles);
    stylist.apply(label.look, styles, {}, {});
    return label;
}

}  // namespace dogear::shell
