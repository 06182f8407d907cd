#include "testing/monkey.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "testing/everywhere.hpp"

namespace dogear {
namespace {

using Steps = std::vector<std::string>;

// A play that is fed a step at a time, and checks each save as it is made.
class Trial {
public:
    Trial(const std::shared_ptr<const Content>& content, Coverage* coverage)
        : runner_(content, {.on_launch = [coverage](Session& session) {
                      if (coverage != nullptr) coverage->watch(session);
                  }}) {}

    bool take(const std::string& step) {
        steps.push_back(step);
        const auto line = std::make_shared<const Source>("(monkey)", step, static_cast<int>(steps.size()));
        if (runner_.run_step(line) && step.starts_with("save ")) {
            Diagnostics trouble;
            if (!collect(trouble, [&] { at({line.get(), 0}, [&] { through_a_save(session()); }); }))
                runner_.result.fail_with(trouble[0]);
        }
        runner_.result.transcript.clear();
        return runner_.result.passed;
    }

    // What went wrong, without the parts that differ from one way of getting there to another.
    std::string failure() const {
        const auto& diagnostics = runner_.result.diagnostics;
        const auto error = std::ranges::find(diagnostics, Severity::error, &Diagnostic::severity);
        if (error == diagnostics.end()) return "";
        if (error->file != "(monkey)") return fmt::format("{}:{}", error->file, error->line);
        return error->message.substr(0, error->message.find_first_of("0123456789"));
    }

    Session& session() { return runner_.session(); }
    PlayResult& result() { return runner_.result; }
    Steps steps;

private:
    PlayRunner runner_;
};

class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : dice{seed} {}

    std::string next_step(Session& session) {
        const World world = session.world();
        const Situation now = situation(world);
        if (now == Situation::ended) return chance(2) && session.can_undo() ? "undo" : "new_game";
        if (chance(25)) {
            used_slots.push_back(dice.pick(slot_names(world.content)));
            return "save " + used_slots.back();
        }
        // Mostly the latest, or it would seldom get far.
        if (chance(80) && !used_slots.empty())
            return "load " + (chance(20) ? dice.pick(used_slots) : used_slots.back());
        if (chance(60) && session.can_undo()) return "undo";
        if (now == Situation::busy || (now == Situation::walking && !chance(4))) return while_busy(world);
        if (chance(30)) return fmt::format("tick {}", dice.roll(1, 300));
        const std::optional<Input> input = action(session, now);
        return input ? (chance(5) ? "start " : "") + step_for(world, *input) : "tick 60";
    }

    Dice dice;
    Steps used_slots;

private:
    bool chance(int one_in) { return dice.roll(1, one_in) == 1; }

    std::string while_busy(const World& world) {
        const std::vector<Line> lines = lines_on_screen(world);
        if (!lines.empty() && lines.back().foreground && chance(3)) return "advance";
        if (chance(2)) return fmt::format("tick {}", dice.roll(1, 90));
        return chance(2) ? "skip" : "finish";
    }

    std::optional<Input> action(Session& session, Situation now) {
        const World world = session.world();
        if (now == Situation::prompt) return input::Answer{dice.pick(Steps{"", "monkey", "{\"é\\ [b]"})};
        if (now == Situation::menu) {
            const std::vector<Choice> choices = menu(world, session.bench());
            return choices.empty() ? std::nullopt : std::optional<Input>(input::Choose{dice.pick(choices).id});
        }
        const std::vector<ObjectId> heroes = other_heroes(world);
        if (!heroes.empty() && chance(15)) return input::SwitchHero{dice.pick(heroes)};
        const std::vector<ObjectId> things = targets(world);
        if (world.hero() != ObjectId::none && (things.empty() || chance(10))) {
            const Point size = world.get(world.room(), Key::size).point();
            const auto along = [&](double side) {
                return static_cast<double>(dice.roll(0, static_cast<std::int64_t>(side)));
            };
            return input::WalkTo{{along(size.x), along(size.y)}};
        }
        if (things.empty()) return std::nullopt;
        const Steps verbs(world.content.verbs.begin(), world.content.verbs.end());
        const std::vector<Stack> held = world.inventory(world.player());
        // It prefers what the game has an answer for, since most combinations only reach a fallback.
        input::Act act;
        for (int tries = chance(4) ? 1 : 12; tries > 0; --tries) {
            act = {chance(2) ? "click" : dice.pick(verbs), dice.pick(things)};
            const ObjectId item = held.empty() || chance(3) ? act.target : dice.pick(held).item;
            if (item != act.target) act = {chance(4) ? act.verb : "use", act.target, item};
            if (response_to(world, act).specific && (act.verb != "look" || chance(3))) break;
        }
        return act;
    }
};

// Delta debugging: drops ever smaller stretches for as long as the same failure remains.
Steps shortened(const std::shared_ptr<const Content>& content, Steps steps, const std::string& failure) {
    const auto fails_alike = [&](const Steps& candidate) {
        Trial trial(content, nullptr);
        const bool passed = std::ranges::all_of(candidate, [&](const std::string& step) { return trial.take(step); });
        if (passed || trial.failure() != failure) return false;
        steps = trial.steps;
        return true;
    };
    for (std::size_t stretch = steps.size() / 2; stretch > 0;) {
        const std::size_t before = steps.size();
        for (std::size_t start = 0; start + stretch <= steps.size();) {
            Steps candidate = steps;
            const auto first = candidate.begin() + static_cast<std::ptrdiff_t>(start);
            candidate.erase(first, first + static_cast<std::ptrdiff_t>(stretch));
            constexpr std::size_t fine = 8;  // short stretches are tried at every offset
            if (!fails_alike(candidate)) start += stretch <= fine && steps.size() < 200 ? 1 : stretch;
        }
        const bool again = stretch == 1 && steps.size() < before;
        stretch = again ? std::min<std::size_t>(4, steps.size()) : stretch <= 4 ? stretch - 1 : stretch / 2;
    }
    return steps;
}

}  // namespace

MonkeyResult run_monkey(const std::shared_ptr<const Content>& content, std::int64_t actions, std::uint64_t seed,
                        Coverage* coverage) {
    // It starts over now and then, which bounds the length of a play that has to be shortened.
    constexpr std::size_t longest_play = 4000;
    Monkey monkey(seed);
    MonkeyResult outcome;
    while (outcome.actions < actions && outcome.result.passed) {
        Trial trial(content, coverage);
        monkey.used_slots.clear();
        bool fine = trial.take(fmt::format("seed {}", monkey.dice.roll(0, 999'999)));
        for (; fine && outcome.actions < actions && trial.steps.size() < longest_play; ++outcome.actions) {
            outcome.endings += trial.session().world().ended() ? 1 : 0;
            // An action that has been started must get going before the next can be judged legal.
            fine = trial.steps.back().starts_with("start ") || situation(trial.session().world()) == Situation::walking
                       ? trial.take("tick 1")
                       : true;
            fine = fine && trial.take(monkey.next_step(trial.session()));
        }
        if (fine) continue;
        const Steps steps = shortened(content, trial.steps, trial.failure());
        outcome.play = join(steps, "\n") + "\n";
        Trial shortest(content, nullptr);
        for (const std::string& step : steps) shortest.take(step);
        outcome.result = std::move(shortest.result());
    }
    outcome.result.name = "monkey";
    return outcome;
}

}  // namespace dogear
