// Says each kind of input as a sentence. It names only what is at hand when the step is taken.
#include <cmath>

#include "shell/hints/hint_texts.hpp"
#include "shell/play/verbs.hpp"
#include "shell/words.hpp"
#include "sim/screens/screen_reader.hpp"

namespace dogear::shell {
namespace {

struct SentenceWriter {
    using Runs = std::vector<TextRun>;
    World before;
    World after;
    const Catalogue& language;

    Value name(ObjectId id) const { return before.get(id, Key::name); }
    static Value joined(const Runs& runs) { return HintText{runs}.plain_text(); }

    // A plain click has no verb of its own, so it is called by what it does, unless that verb would do something else.
    std::string verb_for(const input::Act& act) const {
        if (response_to(before, act).hands_over) return "give";
        if (act.verb != "click") return act.verb;
        const Content& content = before.content;
        const bool takes_it = content[act.target].kind != Kind::item && !after.get(act.target, Key::visible).truth() &&
                              after.inventory(before.player()).size() > before.inventory(before.player()).size();
        const char* verb = content[act.target].kind == Kind::character ? "talk" : takes_it ? "pick_up" : "use";
        return response_to(before, {verb, act.target}).specific ? act.verb : verb;
    }

    Runs operator()(const input::Act& act) const {
        if (act.verb == "double_click") return language.line(words::hint_double_click, {name(act.target)});
        if (act.verb == "middle_click") return language.line(words::hint_middle_click, {name(act.target)});
        if (act.verb == "click" && after.room() != before.room() && before.content[act.target].kind == Kind::hotspot)
            return language.line(words::hint_leave, {name(act.target)});
        const Verb verb = verb_named(before.content, verb_for(act));
        if (act.item == ObjectId::none) return language.line(words::hint_act, {verb.name, name(act.target)});
        return language.line(words::hint_act_with_item, {verb.name, name(act.item), verb.joins, name(act.target)});
    }

    Runs operator()(const input::WalkTo& walk) const {
        const double width = before.get(before.room(), Key::size).point().x;
        if (before.hero() != ObjectId::none && walk.where == before.position(before.hero()))
            return language.line(words::hint_stop);
        ObjectId nearest = ObjectId::none;
        double least = width / 10;
        for (const ObjectId id : targets(before)) {
            if (!among(before.content[id].kind, kinds::prop | kinds::hotspot)) continue;
            const Point apart = before.spot(id) - walk.where;
            if (const double distance = std::sqrt(apart.x * apart.x + apart.y * apart.y); distance < least) {
                least = distance;
                nearest = id;
            }
        }
        if (nearest != ObjectId::none) return language.line(words::hint_walk_to, {name(nearest)});
        return language.line(walk.where.x < width / 3       ? words::hint_walk_left
                             : walk.where.x > width * 2 / 3 ? words::hint_walk_right
                                                            : words::hint_walk_middle);
    }

    Runs operator()(const input::Choose& choose) const {
        SimContext context;
        for (const Choice& choice : menu(before, context)) {
            if (choice.id != choose.id) continue;
            const std::string speaker = before.player() == ObjectId::none ? "" : before.content[before.player()].id;
            return language.line(words::hint_choose,
                                 {joined(language.line(choice.wording.text(), choice.values.list(), speaker))});
        }
        return language.line(words::hint_choose, {choose.id});
    }

    // What a control shows, or else its name.
    Value label(const ControlRef& control) const {
        const Content& content = before.content;
        SimContext context;
        ScreenReader reader(before, context);
        std::string shown;
        try {
            reader.for_each_control(content[control.id].parent, [&](const PlacedControl& placed) {
                for (const Attr attr : {Attr::text, Attr::tooltip}) {
                    const Attribute* attribute = content.control(placed.ref.id).find(attr);
                    if (placed.ref != control || attribute == nullptr || !shown.empty()) continue;
                    const ShownText text = reader.read_text(*attribute, placed.locals);
                    shown = joined(language.line(text.wording.text(), text.values)).text();
                }
            });
        } catch (const LocatedError&) {
            // The screen itself reports that.
        }
        if (!shown.empty()) return shown;
        const std::string own = language.translate_text(name(control.id).text());
        return control.entries.empty() ? own : fmt::format("{} {}", own, control.entries.back() + 1);
    }

    // What is to be typed must stay as it is, so these values are not translated.
    Runs exactly(std::string_view wording, const List& values) const {
        return fill(language.translate(wording), wording, values);
    }

    Runs operator()(const input::Click& click) const {
        if (click.item == ObjectId::none) return exactly(words::hint_press, {label(click.control)});
        return language.line(words::hint_act_with_item,
                             {words::use, name(click.item), words::joins_on, label(click.control)});
    }
    Runs operator()(const input::Drop& drop) const {
        return exactly(words::hint_drag, {label(drop.dragged), label(drop.onto)});
    }
    Runs operator()(const input::Fill& entry) const {
        if (entry.value.is(Value::Type::text)) return exactly(words::hint_type, {entry.value});
        return exactly(words::hint_set, {label(entry.control), before.content.json(entry.value)});
    }
    Runs operator()(const input::Answer& answer) const { return exactly(words::hint_type, {answer.text}); }
    Runs operator()(const input::KeyPress& press) const { return exactly(words::hint_key, {press.key}); }
    Runs operator()(const input::SwitchHero& change) const {
        return language.line(words::hint_switch, {name(change.who)});
    }
    Runs operator()(const input::Tick& wait) const {
        const Ticks seconds = (wait.most + ticks_per_second - 1) / ticks_per_second;
        return seconds < 2 ? language.line(words::hint_wait_a_moment)
                           : exactly(words::hint_wait, {std::to_string(seconds)});
    }
    Runs operator()(const auto& /*no_move*/) const { return {}; }
};

}  // namespace

std::vector<TextRun> sentence_for(const Content& content, const hints::Step& step, const Catalogue& language) {
    return std::visit(SentenceWriter{{content, step.before}, {content, step.after}, language}, step.input);
}

}  // namespace dogear::shell
