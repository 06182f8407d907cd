#include "testing/monkey.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "sim/interaction/possible_actions.hpp"
#include "sim/screens/screen_inputs.hpp"
#include "testing/generated_play.hpp"

namespace dogear {
namespace {

bool has_screens_or_keys(const Content& content) {
    const auto hears_keys = [](const Object& object) {
        return std::ranges::any_of(object.handlers,
                                   [](const Handler& one) { return one.trigger.starts_with("press "); });
    };
    return !content.all(Kind::screen).empty() || std::ranges::any_of(content.objects, hears_keys);
}

// None for a key.
ObjectId control_of(const Input& input) {
    if (const auto* click = std::get_if<input::Click>(&input)) return click->control.id;
    if (const auto* drop = std::get_if<input::Drop>(&input)) return drop->onto.id;
    const auto* fill = std::get_if<input::Fill>(&input);
    return fill != nullptr ? fill->control.id : ObjectId::none;
}

// Chooses each random step.
class Monkey {
public:
    Monkey(const Content& content, std::uint64_t seed) : rng{seed}, has_screen_inputs_(has_screens_or_keys(content)) {}

    std::string next_step(Session& session) {
        if (!session.playing()) return "new_game";
        const World world = session.world();
        const Situation now = situation(world);
        if (now == Situation::ended) return chance(2) && session.can_undo() ? "undo" : "new_game";
        if (chance(25)) {
            used_slots.push_back(rng.pick(slot_names(world.content)));
            return "save " + used_slots.back();
        }
        // It mostly loads the latest save, because otherwise it would seldom get far.
        if (chance(80) && !used_slots.empty()) return "load " + (chance(20) ? rng.pick(used_slots) : used_slots.back());
        if (chance(60) && session.can_undo()) return "undo";
        if (now == Situation::busy || (now == Situation::walking && !chance(4))) return while_busy(world);
        if (chance(30)) return fmt::format("tick {}", rng.roll(1, 300));
        const std::optional<Input> input = action(session, now);
        return input ? (chance(5) ? "start " : "") + step_for(world, *input) : while_idle(session, now);
    }

    bool chance(int one_in) { return rng.roll(1, one_in) == 1; }

    Rng rng;
    Steps used_slots;

private:
    std::string while_busy(const World& world) {
        const std::vector<Line> lines = lines_on_screen(world);
        if (!lines.empty() && lines.back().foreground && chance(3)) return "advance";
        if (chance(2)) return fmt::format("tick {}", rng.roll(1, 90));
        return chance(2) ? "skip" : "finish";
    }

    // At a called screen with nothing to press, the only ways on are those that a player has from the pause menu.
    std::string while_idle(Session& session, Situation now) {
        if (now != Situation::screen || chance(2)) return "tick 60";
        return session.can_undo() ? "undo" : "new_game";
    }

    // A play reports an error in a screen's expression, so here it only means that there is nothing to press.
    std::optional<Input> screen_action(Session& session) {
        const World world = session.world();
        try {
            // A control is picked before its entry, so that a long list does not crowd out the way to leave.
            std::map<ObjectId, std::vector<Input>> by_control;
            for (Input& one : screen_inputs(world, session.context()))
                by_control[control_of(one)].push_back(std::move(one));
            if (by_control.empty()) return std::nullopt;
            Input input = rng.pick(std::next(by_control.begin(), rng.roll(0, std::ssize(by_control) - 1))->second);
            if (auto* fill = std::get_if<input::Fill>(&input)) fill->value = filling(session, fill->control);
            return input;
        } catch (const LocatedError&) {
            return std::nullopt;
        }
    }

    Value filling(Session& session, const ControlRef& ref) {
        const World world = session.world();
        ScreenReader reader(world, session.context());
        PlacedControl placed;
        for (const ObjectId screen : screens_taking_input(world)) {
            reader.for_each_control(screen, [&](const PlacedControl& one) {
                if (one.ref == ref) placed = one;
            });
        }
        if (world.content.control(ref.id).type == ControlType::slider) {
            const SliderRange range = slider_range(reader, placed);
            const double share = static_cast<double>(chance(3) ? rng.roll(0, 1) * 1000 : rng.roll(0, 1000)) / 1000;
            // Twice, because a `max` that lies between two steps may not be on offer.
            return range.nearest(range.nearest(range.min + (range.max - range.min) * share));
        }
        const std::size_t most = field_length(reader, placed);
        const std::string text = rng.pick(Steps{"", "monkey", "42", " ", "[b]bold[/b] [wait", "{score} }{", "\"é\\ %s",
                                                "שלום 猿", std::string(most, 'W')});
        return text.substr(0, offset_of_character(text, most));
    }

    std::optional<Input> action(Session& session, Situation now) {
        const World world = session.world();
        if (now == Situation::prompt) return input::Answer{rng.pick(Steps{"", "monkey", "{\"é\\ [b]"})};
        if (now == Situation::menu) {
            const std::vector<Choice> choices = menu(world, session.context());
            return choices.empty() ? std::nullopt : std::optional<Input>(input::Choose{rng.pick(choices).id});
        }
        if (now == Situation::screen) return screen_action(session);
        if (has_screen_inputs_ && chance(4)) {
            if (std::optional<Input> input = screen_action(session)) return input;
        }
        const std::vector<ObjectId> heroes = other_heroes(world);
        if (!heroes.empty() && chance(15)) return input::SwitchHero{rng.pick(heroes)};
        const std::vector<ObjectId> things = targets(world);
        if (world.hero() != ObjectId::none && (things.empty() || chance(10))) {
            const Point size = world.get(world.room(), Key::size).point();
            const auto along = [&](double side) {
                return static_cast<double>(rng.roll(0, static_cast<std::int64_t>(side)));
            };
            return input::WalkTo{{along(size.x), along(size.y)}};
        }
        if (things.empty()) return std::nullopt;
        const std::vector<ItemStack> held = world.inventory(world.player());
        // It prefers what the game has an answer for, since most combinations only reach a fallback.
        std::optional<input::Act> act;
        for (int tries = chance(4) ? 1 : 12; tries > 0; --tries) {
            const ObjectId item = held.empty() || chance(3) ? ObjectId::none : rng.pick(held).item;
            const std::vector<input::Act> offered = actions_on(world, rng.pick(things), item);
            if (offered.empty()) continue;
            act = rng.pick(offered);
            if (response_to(world, *act).specific && (act->verb != "look" || chance(3))) break;
        }
        return act && why_impossible(world, *act).empty() ? std::optional<Input>(*act) : std::nullopt;
    }

    bool has_screen_inputs_;
};

// The play's steps, up to the first that fails here. Such a step needs --saves or --seed, and is not a bug to report.
Steps steps_that_pass(const std::shared_ptr<const Content>& content, const Source& play) {
    GeneratedPlay generated(content);
    for (const std::string_view line : split(play.text(), '\n')) {
        const Source text("", std::string(line));
        if (Cursor(text).at_line_end() || generated.take(std::string(text.line_at(0)))) continue;
        generated.steps.pop_back();
        break;
    }
    return generated.steps;
}

// Takes random steps until the total reaches `until_action`. Returns false at the first step that fails.
bool take_random_steps(Monkey& monkey, GeneratedPlay& generated, std::int64_t until_action, MonkeyResult& outcome) {
    monkey.used_slots.clear();
    if (!generated.take(fmt::format("seed {}", monkey.rng.roll(0, 999'999)))) return false;
    // An action that has been started must get going before the next can be judged legal.
    for (bool started = true; outcome.actions < until_action; started = generated.steps.back().starts_with("start ")) {
        ++outcome.actions;
        const bool had_ended = situation(generated.session().world()) == Situation::ended;
        const bool under_way = started || situation(generated.session().world()) == Situation::walking;
        if (under_way && !generated.take("tick 1")) return false;
        if (!generated.take(monkey.next_step(generated.session()))) return false;
        outcome.endings += !had_ended && situation(generated.session().world()) == Situation::ended ? 1 : 0;
    }
    return true;
}

}  // namespace

MonkeyResult run_monkey(const std::shared_ptr<const Content>& content, const MonkeyOptions& options) {
    std::vector<Steps> routes;
    for (const Source& play : options.plays) routes.push_back(steps_that_pass(content, play));
    Monkey monkey(*content, options.seed);
    MonkeyResult outcome;
    while (outcome.actions < options.actions) {
        std::span<const std::string> lead_in;
        if (!routes.empty() && !monkey.chance(8)) {
            lead_in = monkey.rng.pick(routes);
            // Take the later of two random points, since the monkey finds its own way through the early game.
            const auto point = [&] { return static_cast<std::size_t>(monkey.rng.roll(0, std::ssize(lead_in))); };
            lead_in = lead_in.first(std::max(point(), point()));
        }
        // Starting over gets it out of dead ends, and bounds the length of a play that has to be shortened.
        const std::int64_t length = monkey.chance(lead_in.empty() ? 4 : 40) ? 4000 : 250;
        GeneratedPlay generated(content, options.coverage);
        if (generated.take_all(lead_in) &&
            take_random_steps(monkey, generated, std::min(options.actions, outcome.actions + length), outcome))
            continue;
        const Steps steps = shortened(content, generated.steps, generated.failure());
        outcome.play = join(steps, "\n") + "\n";
        GeneratedPlay shortest(content);
        shortest.take_all(steps);
        outcome.result = std::move(shortest.result());
        break;
    }
    for (Diagnostic& diagnostic : outcome.result.diagnostics) {
        if (diagnostic.file == GeneratedPlay::file) diagnostic.file = options.out;
    }
    return outcome;
}

}  // namespace dogear
