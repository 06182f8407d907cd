// The plain search that the solver is checked against.
#include "sim/interaction/verbs.hpp"
#include "sim/screens/screen_inputs.hpp"
#include "solving.hpp"

namespace dogear {
namespace {

// A slider is tried at each whole number up to 9, and `step` refuses those that it does not have.
void add_screen_inputs(const World& world, SimContext& context, std::vector<Input>& inputs) {
    for (const Input& input : screen_inputs(world, context)) {
        const auto* fill = std::get_if<input::Fill>(&input);
        if (fill == nullptr) {
            inputs.push_back(input);
        } else if (world.content.control(fill->control.id).type == ControlType::field) {
            for (const char* text : {"", "b", "ab", "bb", "bbb"}) inputs.emplace_back(input::Fill{fill->control, text});
        } else {
            for (int number = 0; number < 10; ++number) inputs.emplace_back(input::Fill{fill->control, number});
        }
    }
}

std::vector<Input> every_input(const World& world, const PositionGrid& grid, SimContext& context) {
    std::vector<Input> inputs;
    if (grid.waits) inputs.emplace_back(input::Tick{1});
    if (situation(world) == Situation::prompt) {
        for (const char* text : {"", "a", "ab", "AB", "Ab", " ab", "AB ", "b"})
            inputs.emplace_back(input::Answer{text});
    }
    for (const Choice& choice : menu(world, context)) inputs.emplace_back(input::Choose{choice.id});
    if (situation(world) == Situation::free || situation(world) == Situation::screen)
        add_screen_inputs(world, context, inputs);
    if (situation(world) != Situation::free) return inputs;
    // Every action is listed, and `step` refuses those whose target no click can hit.
    std::vector<ObjectId> items{ObjectId::none};
    for (const ItemStack& held : world.inventory(world.player())) items.push_back(held.item);
    for (const ObjectId target : targets(world)) {
        for (const ObjectId item : items) {
            for (const input::Act& act : actions_on(world, target, item)) inputs.emplace_back(act);
        }
    }
    for (const ObjectId who : other_heroes(world)) inputs.emplace_back(input::SwitchHero{who});
    const auto is_floor = [&](ObjectId id) { return among(world.content[id].kind, kinds::area); };
    if (std::ranges::none_of(world.content[world.room()].children, is_floor)) return inputs;
    for (const Point point : grid.points) inputs.emplace_back(input::WalkTo{point});
    return inputs;
}

// Makes the rolls come out as listed, and any later ones lowest.
struct LoadedDice final : Observer {
    std::vector<std::int64_t> results;
    std::size_t rolls = 0;

    std::int64_t roll(std::int64_t low, std::int64_t /*high*/, std::int64_t /*rolled*/) override {
        return rolls++ < results.size() ? results[rolls - 1] : low;
    }
    void read(ObjectId /*id*/, Key /*key*/) override {}
    void wrote(ObjectId /*id*/, Key /*key*/, bool /*forgotten*/) override {}
    void reached(const Script& /*script*/) override {}
    void failed(const Script& /*script*/) override {}
    void evaluated(const Expr& /*expr*/, const Value& /*value*/) override {}
    void walk_planned(ObjectId /*who*/, const Polygon& /*path*/, Walk::Reason /*reason*/) override {}
    void arrives(ObjectId /*who*/, Arrival /*how*/) override {}
    void listed_options(const Sim& /*sim*/, ObjectId /*dialog*/) override {}
    void counted_slots(ObjectId /*who*/, bool /*one_is_free*/) override {}
};

// Replaces the rolls with all that were made. Gives false, having changed nothing, if the input is refused.
bool play_out(const Content& content, State& state, const Input& input, std::vector<RandomRoll>& rolls,
              SimContext& context) {
    LoadedDice dice;
    for (const RandomRoll& roll : rolls) dice.results.push_back(roll.result);
    context.observer = &dice;
    Events events;
    step(content, state, input, events, context);
    if (events.refusal.empty()) step(content, state, input::Tick{0}, events, context);
    while (events.refusal.empty() && !waits_for_player({content, state})) {
        events.requests.clear();  // a save that nobody answers counts as made
        step(content, state, input::Tick{100'000}, events, context);
    }
    context.observer = nullptr;
    rolls = events.random_rolls;
    return events.refusal.empty();
}

void note_reached(const World& world, std::set<std::string>& reached) {
    const Content& content = world.content;
    if (world.ended()) reached.insert("endings " + world.get(ObjectId::game, Key::ending).text());
    for (const ObjectId room : content.all(Kind::room)) {
        if (world.get(room, Key::visited).truth()) reached.insert("rooms " + content[room].id);
    }
    for (const ObjectId item : content.all(Kind::item)) {
        if (world.get(item, Key::found).truth()) reached.insert("items " + content[item].id);
    }
    for (const ObjectId dialog : content.all(Kind::dialog)) {
        for (const ObjectId option : content[dialog].children) {
            if (world.get(option, Key::used).truth()) reached.insert("options chat." + content[option].id);
        }
    }
}

class Exhauster {
public:
    Exhauster(const Content& content, const PositionGrid& grid) : content_(content), ruler_(grid) {}

    ExhaustiveResult run(std::size_t most_states) {
        before_.emplace_back();
        states_.push_back(new_state(content_, 0));
        follow(0, input::Begin{});
        for (std::size_t next = 1; next < states_.size(); ++next) {
            if (states_.size() > most_states) return found_;
            for (const Input& input : every_input({content_, states_[next]}, ruler_, bench_)) follow(next, input);
        }
        std::vector<bool> hopeful(states_.size());
        while (!winners_.empty()) {
            const std::size_t one = winners_.back();
            winners_.pop_back();
            if (!hopeful[one]) winners_.insert(winners_.end(), before_[one].begin(), before_[one].end());
            hopeful[one] = true;
        }
        for (const auto& [key, number] : numbers_) {
            if (!hopeful[number]) found_.dead.insert(key);
        }
        found_.states = numbers_.size();
        found_.verdict = !hopeful[0]           ? Verdict::unwinnable
                         : found_.dead.empty() ? Verdict::solvable
                                               : Verdict::dead_end;
        return found_;
    }

private:
    void follow(std::size_t from, const Input& input) {
        for (std::vector<RandomRoll> rolls;;) {
            State state = states_[from];
            if (!play_out(content_, state, input, rolls, bench_)) return;
            ++found_.runs;
            const World world{content_, state};
            note_reached(world, found_.reached);
            if (world.ended() && world.get(ObjectId::game, Key::won).truth()) winners_.push_back(from);
            if (!world.ended()) {
                const auto [place, is_new] = numbers_.emplace(exhaustive_key(content_, ruler_, state), states_.size());
                state.history = List{};
                if (is_new) states_.push_back(std::move(state));
                before_.resize(states_.size());
                before_[place->second].push_back(from);
            }
            while (!rolls.empty() && rolls.back().result == rolls.back().high) rolls.pop_back();
            if (rolls.empty()) return;
            ++rolls.back().result;
        }
    }

    const Content& content_;
    const PositionGrid& ruler_;
    SimContext bench_;
    ExhaustiveResult found_;
    std::vector<State> states_;
    std::map<std::string, std::size_t> numbers_;
    std::vector<std::vector<std::size_t>> before_;
    std::vector<std::size_t> winners_;
};

std::string place_key(const World& world, const PositionGrid& grid, ObjectId who) {
    const ObjectId room = world.room_of(who);
    if (room == ObjectId::none) return "-";
    const Point at = world.position(who);
    std::string areas;
    for (const ObjectId id : world.content[room].children) {
        if (among(world.content[id].kind, kinds::area)) areas += world.area(id).contains(at) ? "i" : "o";
    }
    return world.content[room].id + (areas.empty() ? "" : std::to_string(grid.zone(at)) + areas);
}

}  // namespace

std::string exhaustive_key(const Content& content, const PositionGrid& grid, const State& state) {
    const World world{content, state};
    std::string key = content[world.player()].id + (grid.more ? grid.more(world) : "");
    for (const Frame& frame : state.foreground.frames) {
        key += fmt::format("/{},{},{}", static_cast<std::uint32_t>(frame.routine), frame.command, frame.at);
        const bool of_screen = frame.is_command() ? frame.role == CommandRole::call_screen
                                                  : content[frame.code(content).owner].kind == Kind::screen;
        if (of_screen) key += content.json(frame.values);
    }
    const auto add = [&](ObjectId id, Key property) {
        const Value& value = world.get(id, property);
        key += value.is(Value::Type::boolean) ? value.truth() ? "t" : "f" : content.json(value);
    };
    const auto add_count = [&](double count, double most) {
        key += static_cast<char>('0' + static_cast<int>(std::min(count, most)));
    };
    for (std::size_t number = 0; number < content.objects.size(); ++number) {
        const auto id = static_cast<ObjectId>(number);
        const Object& object = content.objects[number];
        for (const PropertyValue& setting : object.defaults) {
            if (!is_custom(setting.key)) continue;
            const std::string_view name = content.name_of(setting.key);
            const Value& value = world.get(id, setting.key);
            if (name == "n") {
                add_count(value.number(), 4);
            } else if (name == "password") {
                add_count(value == Value("ab") ? 9 : static_cast<double>(value.characters()), 9);
            } else if (name == "log") {
                add_count(static_cast<double>(value.list().size()), 3);
                for (const char* entry : {"a", "b"})
                    key += std::ranges::count(value.list(), Value(entry)) > 0 ? entry : "";
            } else if (name != "score" && name != "remark" && name != "clock") {
                add(id, setting.key);
            }
        }
        if (object.kind == Kind::prop || object.kind == Kind::hotspot) add(id, Key::visible);
        for (const Key shaping : {Key::clickable, Key::position, Key::baseline, Key::interaction_polygon, Key::scale}) {
            if (object.id == "crate" || object.id == "guard") add(id, shaping);
        }
        if (among(object.kind, kinds::area | kinds::option)) add(id, Key::enabled);
        if (object.kind == Kind::screen) add(id, Key::shown);
        if (object.kind == Kind::option) add(id, Key::used);
        if (object.kind == Kind::character) key += place_key(world, grid, id);
        if (object.id == "counted") add_count(world.get(id, Key::times_clicked).number(), 3);
        if (object.id == "lobby") add_count(world.get(id, Key::visited_times).number(), 3);
        for (const ObjectId who : object.kind == Kind::item ? content.all(Kind::character) : std::vector<ObjectId>())
            add_count(static_cast<double>(world.quantity(id, who)), 9);
    }
    return key;
}

ExhaustiveResult search_exhaustively(const Content& content, const PositionGrid& grid, std::size_t most_states) {
    return Exhauster(content, grid).run(most_states);
}

}  // namespace dogear
