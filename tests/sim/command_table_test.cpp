// Runs every command with varied arguments in varied states, and compares what it does with what its row declares.
#include <filesystem>
#include <regex>

#include "base/text.hpp"
#include "sim/dialogs.hpp"
#include "sim/screens/screen_inputs.hpp"
#include "sim/sim.hpp"
#include "support/calls.hpp"

namespace dogear {
namespace {

using Effect = Command::Effect;
using Wait = Command::Wait;
using Touched = std::set<std::pair<ObjectId, Key>>;

// All that one call was seen to do.
struct SeenCall {
    List arguments;
    bool background = false;
    State before;
    State after;

    Touched reads;
    Touched writes;  // those that changed a value
    std::optional<Value> result;
    bool failed = false;
    Command::Inputs used;
    std::set<Effect> effects;
    std::set<Wait> waits;
};

// Listens until the function that makes the call goes on to its next statement.
class CallWatcher final : public Observer {
public:
    CallWatcher(const Content& content, SeenCall& seen, RoutineId caller)
        : content_(content), seen_(seen), caller_(caller) {}

    bool is_over() const { return seen_.result || seen_.failed; }
    void read(ObjectId id, Key key) override {
        if (!is_over()) seen_.reads.emplace(id, key);
    }
    void wrote(ObjectId id, Key key, bool /*forgotten*/) override {
        if (!is_over() && World{content_, seen_.after}.get(id, key) != World{content_, seen_.before}.get(id, key))
            seen_.writes.emplace(id, key);
    }
    void reached(const Script& script) override {
        const Frame& top = script.frames.back();
        if (top.routine == caller_ && top.at > 0) seen_.result = top.values[seen_.arguments.size()];
    }
    void failed(const Script& /*script*/) override { seen_.failed = true; }
    std::int64_t roll(std::int64_t /*low*/, std::int64_t /*high*/, std::int64_t rolled) override {
        seen_.used.chance = true;
        return rolled;
    }
    void walk_planned(ObjectId /*who*/, const Polygon& path, Walk::Reason reason) override {
        if (!path.empty() && reason != Walk::Reason::following) seen_.effects.insert(Effect::walks);
    }
    void evaluated(const Expr& /*expr*/, const Value& /*value*/) override {}
    void arrives(ObjectId /*who*/, Arrival /*how*/) override {}
    void listed_options(const Sim& /*sim*/, ObjectId /*dialog*/) override { seen_.effects.insert(Effect::runs_dialog); }
    void counted_slots(ObjectId /*who*/, bool /*one_is_free*/) override {}

private:
    const Content& content_;
    SeenCall& seen_;
    RoutineId caller_;
};

// Calls commands through `step`, in a game that has a function for each command and number of arguments.
class CommandCaller {
public:
    CommandCaller() {
        FilesInMemory files = game_for_calls();
        for (const Command& command : commands()) {
            std::vector<std::string> names;
            for (std::size_t i = 0; command.visibility != Command::Visibility::inner && i <= command.parameters.size();
                 ++i) {
                if (i == command.parameters.size() || command.parameters[i].optional) {
                    files["game/game.script"] += fmt::format("func call_{0}_{1}({2}):\n    let result = {0}({2})\n",
                                                             command.name, i, join(names, ", "));
                }
                names.push_back(fmt::format("p{}", i));
            }
        }
        content = content_of(files);
        bench_.exact_arrivals = true;  // as in the solver, which is what relies on the rows
        states_.push_back(new_state(*content, 1));
        State begun = states_[0];
        send(begun, input::Begin{});
        states_.push_back(after(
            begun, {R"(start_timer("a", 9999))", "add_item(key)", "add_item(coin)", "a = true", "show_screen(panel)"}));
        states_.push_back(after(begun, {"dog.follow = hero", "cat.face = dog", "game.inventory_slots = 1",
                                        R"(yard.transition = "fade")", R"(yard.music = "b.ogg")"}));
        states_.push_back(
            after(begun, {"hero.follow = dog", "hall.lamp.obstacle = [[0, 0], [50, 0], [50, 50]]",
                          "hall.door.walk_to_point = [9, 300]", R"(play_ambience("b.ogg"))", "zoom(2, 0)"}));
    }

    std::vector<SeenCall> call_often(const Command& command) {
        std::vector<SeenCall> calls;
        Rng dice;
        const bool inner = command.visibility == Command::Visibility::inner;
        for (std::size_t run = 0; run < 160; ++run) {
            List arguments(inner ? command.parameters.size() : random_arity(command, dice));
            for (std::size_t i = 0; i < arguments.size(); ++i) {
                const Type& type = command.parameters[i].type;
                arguments[i] = value_of(inner ? dice.pick(expressions_of(type)) : random_argument(type, dice));
            }
            const std::vector<std::string> named = naming_arguments(command, dice);
            for (std::size_t i = 0; i < named.size(); ++i) arguments[i] = value_of(named[i]);
            calls.push_back(call(command, arguments, dice.pick(states_), !inner && run % 2 == 1));
            if (command.is_instant() && calls.back().background && calls.back().result)
                vary_surroundings(command, calls.back());
        }
        return calls;
    }

    std::shared_ptr<const Content> content;

private:
    Events send(State& state, const Input& input) {
        Events events;
        step(*content, state, input, events, bench_);
        return events;
    }

    State after(State state, const std::vector<std::string>& statements) {
        for (const std::string& line : statements) {
            const Events events =
                send(state, input::Run{compile_statement(*content, std::make_shared<Source>("", line))});
            EXPECT_EQ(text_of(events.errors), "");
            while (!state.walks.empty()) send(state, input::Tick{600});
        }
        return state;
    }

    Value value_of(const std::string& expression) {
        Events events;
        State state = states_[0];
        const auto routine = compile_expression(*content, std::make_shared<Source>("", expression));
        return run_at_once(*content, state, typed_frame(routine), events, bench_);
    }

    // These are not properties, so no observer hears of them. A result that changes with one depends on it.
    void vary_surroundings(const Command& command, SeenCall& seen) {
        const auto again = [&](const State& state) { return call(command, seen.arguments, state, true); };
        State with_saves = seen.before;
        with_saves.slot_descriptions = List{"A save"};
        seen.used.saves = again(with_saves).result != seen.result;
        seen.used.clock = again(after(seen.before, {R"(start_timer("b", 5))"})).result != seen.result;
        const SeenCall at_menu = again(after(seen.before, {"start_dialog(chat)"}));
        seen.used.menu = at_menu.result != seen.result;
        if (at_menu.after.foreground.frames != at_menu.before.foreground.frames)
            seen.effects.insert(Effect::ends_dialog);
        const SeenCall at_screen = again(after(seen.before, {"call_screen(panel)"}));
        if (at_screen.after.foreground.frames != at_screen.before.foreground.frames)
            seen.effects.insert(Effect::closes_screen);
    }

    SeenCall call(const Command& command, const List& arguments, const State& from, bool background) {
        SeenCall seen{arguments, background, from, from};
        const RoutineId caller = content->routine_named(fmt::format("func call_{}_{}", command.name, arguments.size()));
        const auto index = static_cast<std::uint32_t>(&command - content->commands.data());
        (background ? seen.after.background.emplace_back() : seen.after.foreground)
            .frames.push_back(caller == RoutineId::none ? command_frame(*content, index, arguments)
                                                        : routine_frame(*content, caller, arguments));
        CallWatcher after_each_step(*content, seen, caller);
        bench_.observer = &after_each_step;
        Input next = input::Tick{0};
        for (int steps = 0; steps < 12; ++steps) {
            const Events events = send(seen.after, next);
            if (events.room_changed) seen.effects.insert(Effect::changes_room);
            if (World{*content, seen.after}.ended()) seen.effects = {Effect::ends_game};
            const bool scripts_run = !seen.after.foreground.frames.empty() || background;
            if (after_each_step.is_over() || !scripts_run || seen.effects.contains(Effect::ends_game)) break;
            next = answer(seen, events);
        }
        bench_.observer = nullptr;
        note_scripts(seen, caller);
        for (const auto& [id, key] : seen.writes) {
            // `reset` hides a screen too, but runs no handler.
            const bool resets = command.writes.size() == 1 && command.writes[0].change == PropertyUse::Change::resets;
            if (key != Key::shown || resets) continue;
            const bool shown = World{*content, seen.after}.get(id, key).truth();
            seen.effects.insert(shown ? Effect::shows_screen : Effect::hides_screen);
        }
        return seen;
    }

    // Notes what the call is waiting for, and gives it that.
    Input answer(SeenCall& seen, const Events& events) {
        const Situation now = situation({*content, seen.after});
        if (!events.requests.empty()) {
            seen.waits.insert(Wait::storage);
            if (!events.requests[0].saves) seen.effects.insert(Effect::loads_save);
            return input::Stored{true};
        }
        const bool asks = now == Situation::menu || now == Situation::prompt || now == Situation::screen;
        seen.waits.insert(asks ? Wait::player : Wait::time);
        SimContext unobserved;
        if (now == Situation::screen) {
            seen.effects.insert(Effect::calls_screen);
            return screen_inputs({*content, seen.after}, unobserved).at(0);
        }
        if (now == Situation::prompt) return input::Answer{"typed"};
        if (now != Situation::menu) return input::Tick{600};
        return input::Choose{menu({*content, seen.after}, unobserved).back().id};
    }

    static void note_scripts(SeenCall& seen, RoutineId caller) {
        const auto timers = [](const State& state) {
            return std::ranges::count_if(state.background,
                                         [](const Script& one) { return runs(one.frames[0], CommandRole::timer); });
        };
        if (timers(seen.after) > timers(seen.before)) seen.effects.insert(Effect::starts_timer);
        if (timers(seen.after) < timers(seen.before) && !seen.effects.contains(Effect::ends_game))
            seen.effects.insert(Effect::stops_timer);
        for (const Script& script : seen.after.background)
            seen.used.chance = seen.used.chance || (caller != RoutineId::none && script.frames[0].routine == caller &&
                                                    script.dice != Rng{});
    }

    SimContext bench_;
    std::vector<State> states_;
};

// What the engine also writes and reads whenever a property is written, which rows therefore do not declare.
struct Consequence {
    Key cause;
    std::vector<Key> writes;
    std::vector<Key> reads;
};

const std::vector<Consequence>& consequences() {
    using enum Key;
    static const std::vector<Consequence> all{
        {room, {room, previous_room, position, left_at}, {}},
        {attached_to, {attachments}, {}},
        {position,
         {position, facing},
         {room, follow, follow_distance, face, speed, obstacle, visible, enabled, polygon, holes, speed_follows_scale,
          scale, depth_scale}},
        {facing, {}, {position, facings}},
        {stacks, {found, visible, items_taken}, {max_quantity, inventory_slots, shared_inventory, playable, obstacle}},
        {playing_music, {music_began, music_fade, music_loops}, {}},
        {playing_ambience, {ambience_fade}, {}},
        // This one stands for a change of room.
        {visited,
         {visited_times, visited_first_time, playing_music, playing_ambience, camera, camera_follows, zoom, shake,
          curtain, curtain_style, dissolve},
         {transition, music, ambience}}};
    return all;
}

// Lists what one call did that a row does not declare.
class RowJudge {
public:
    RowJudge(const Content& content, const Command& row, const SeenCall& seen)
        : content_(content), row_(row), seen_(seen), before_{content, seen.before}, arguments_(seen.arguments) {
        arguments_.resize(row.slots());
        judge_failure();
        if (refused_) return;
        judge_properties();
        judge_control();
        if (seen.result) judge_result(*seen.result);
    }

    std::set<std::string> faults;

private:
    void require(bool holds, const std::string& fault) {
        if (!holds) faults.insert(fault);
    }

    bool is_owner(const PropertyUse& use, ObjectId id) const {
        if (use.of == PropertyUse::Owner::anyone) return true;
        if (!use.argument()) return id == (use.of == PropertyUse::Owner::game ? ObjectId::game : before_.player());
        const std::size_t i = *use.argument();
        const Value& given = arguments_[i];
        if (row_.parameters[i].type.form == Type::Form::marker)
            return id == find_marker(content_, arguments_[i - 1].object(), given);
        return given == Value(id) || (given.is(Value::Type::list) && std::ranges::count(given.list(), Value(id)) > 0);
    }

    bool declares(const std::vector<PropertyUse>& uses, ObjectId id, Key key) const {
        return std::ranges::any_of(uses, [&](const PropertyUse& use) {
            if (use.named_by) return is_owner(use, id) && arguments_[*use.named_by] == Value(content_.name_of(key));
            if (use.change != PropertyUse::Change::resets)
                return std::ranges::count(use.keys, key) > 0 && is_owner(use, id);
            const ObjectId parent = content_[id].parent;
            return is_owner(use, id) || (parent != ObjectId::none && is_owner(use, parent)) || key == Key::stacks;
        });
    }

    void judge_failure() {
        try {
            check_arguments(content_, row_, seen_.arguments);
            if (row_.variable_write() != nullptr) check_type(content_, row_.parameters[0].type, arguments_[0]);
            if (row_.check != nullptr) row_.check(content_, arguments_);
        } catch (const Error&) {
            refused_ = true;
        }
        using enum Command::Failure;
        // The engine gives its own commands only arguments that work.
        const bool may_fail = row_.fails == by_state ||
                              row_.fails == (seen_.background ? in_background : in_foreground) ||
                              row_.visibility == Command::Visibility::inner;
        require(refused_ ? seen_.failed : !seen_.failed || may_fail, refused_ ? "takes bad arguments" : "fails");
    }

    void judge_properties() {
        std::set<Key> causes;
        std::set<Key> also_written;
        std::set<Key> also_read{Key::player, Key::ending, Key::hero};
        for (const PropertyUse& use : row_.writes) {
            causes.insert(use.keys.begin(), use.keys.end());
            if (use.named_by) causes.insert(built_in_key(arguments_[*use.named_by].text()));
        }
        if (row_.effect == Effect::changes_room) also_written = {Key::room, Key::visited};
        if (row_.effect == Effect::runs_dialog) also_written = {Key::used, Key::used_times};
        for (const Consequence& one : consequences()) {
            if (!causes.contains(one.cause) && !also_written.contains(one.cause)) continue;
            also_written.insert(one.writes.begin(), one.writes.end());
            also_read.insert(one.reads.begin(), one.reads.end());
        }
        if (also_written.contains(Key::playing_music))
            also_written.insert({Key::music_began, Key::music_fade, Key::music_loops});
        for (const auto& [id, key] : seen_.writes) {
            // Only the one who was moved and any followers can be carried along.
            const auto moves = [&, who = id](const PropertyUse& use) { return is_owner(use, who); };
            const bool bystander = content_[id].kind == Kind::character && key != Key::facing &&
                                   before_.get(id, Key::follow).is_none() && std::ranges::none_of(row_.writes, moves);
            require(declares(row_.writes, id, key) || (also_written.contains(key) && !bystander),
                    "writes " + std::string(content_.name_of(key)));
        }
        for (const auto& [id, key] : seen_.reads) {
            const bool is_ground = has_trait(key, trait::shapes_ground | trait::switches_ground) || key == Key::follow;
            const bool finds_holder = key == Key::shared_inventory || key == Key::playable;
            const bool finds_hero = key == Key::room && (id == ObjectId::game || id == before_.player());
            require(declares(row_.reads, id, key) || declares(row_.writes, id, key) || also_read.contains(key) ||
                        also_written.contains(key) || (is_ground && row_.uses.ground) || finds_holder || finds_hero,
                    "reads " + std::string(content_.name_of(key)));
        }
        for (const PropertyUse& use : row_.writes) judge_value(use);
    }

    void judge_value(const PropertyUse& use) {
        const bool finished = seen_.result || seen_.effects.contains(Effect::ends_game);
        for (const auto& [id, key] : seen_.writes) {
            if (finished && use.value && declares({use}, id, key))
                require(World{content_, seen_.after}.get(id, key) == arguments_[*use.value], "stores another value");
        }
    }

    void judge_control() {
        const Command::Inputs& used = seen_.used;
        require(!used.chance || row_.uses.chance, "uses chance");
        require(!used.clock || row_.uses.clock, "uses the clock");
        require(!used.saves || row_.uses.saves, "uses the saves");
        require(!used.menu || row_.uses.menu, "uses the menu");
        for (const Effect effect : seen_.effects) {
            const bool with_ending =
                (effect == Effect::ends_dialog || effect == Effect::closes_screen) && row_.effect == Effect::ends_game;
            require(effect == row_.effect || with_ending, "has another effect");
        }
        for (const Wait wait : seen_.waits) {
            // Time also passes while a command waits for anything else.
            const bool for_room = row_.waits == Wait::rarely && seen_.effects.contains(Effect::changes_room);
            require(wait == row_.waits || (wait == Wait::time && (row_.must_stand_alone() || for_room)), "waits");
        }
    }

    bool follows_formula(const Value& result) const {
        const List& given = seen_.arguments;
        const auto by_number = [](const Value& one) { return one.number(); };
        switch (row_.formula) {
            case Command::Formula::other: return true;
            case Command::Formula::entry: return std::ranges::count(given[0].list(), result) > 0;
            case Command::Formula::in_range:
                return result.whole() >= given[0].whole() && result.whole() <= given[1].whole();
            case Command::Formula::index: return result.whole() >= 0 && result.whole() < std::ssize(answers_in(given));
            case Command::Formula::reordered: return std::ranges::is_permutation(given[0].list(), result.list());
            case Command::Formula::rounded:
                return result.number() == std::floor(result.number()) &&
                       std::abs(result.number() - given[0].number()) < 1;
            case Command::Formula::built_text: return result.is(Value::Type::text);
            case Command::Formula::part:
                if (given[0].is(Value::Type::text)) return contains_text(given[0].text(), result.text());
                return std::ranges::all_of(
                    result.list(), [&](const Value& one) { return std::ranges::count(given[0].list(), one) > 0; });
            case Command::Formula::named: {
                const std::vector<ObjectId> named = objects_named(content_, given[0].text());
                return result.is_none() ? named.empty() : std::ranges::count(named, result.object()) > 0;
            }
            case Command::Formula::least: return result == std::ranges::min(given, {}, by_number);
            case Command::Formula::greatest: return result == std::ranges::max(given, {}, by_number);
            case Command::Formula::length:
                if (given[0].is(Value::Type::text)) return result == Value(given[0].characters());
                return result ==
                       Value(given[0].is(Value::Type::list) ? given[0].list().size() : given[0].record().size());
            case Command::Formula::quantity: break;
        }
        const std::int64_t held =
            before_.quantity(given[0].object(), arguments_[1].is_none() ? before_.player() : given[1].object());
        return result == (result.is(Value::Type::boolean) ? Value(held > 0) : Value(held));
    }

    void judge_result(const Value& result) {
        require(row_.result ? is_of_type(content_, *row_.result, result) : result.is_none(), "gives another type");
        require(follows_formula(result), "gives another value");
        if (row_.compute != nullptr)
            require(result == computed_result(content_, row_, seen_.arguments), "gives what it does not compute");
    }

    const Content& content_;
    const Command& row_;
    const SeenCall& seen_;
    World before_;
    List arguments_;  // with none for those left out
    bool refused_ = false;
};

std::string undeclared(const Content& content, const Command& row, const std::vector<SeenCall>& calls) {
    std::set<std::string> faults;
    for (const SeenCall& seen : calls) faults.merge(RowJudge(content, row, seen).faults);
    return join(std::vector(faults.begin(), faults.end()), "; ");
}

TEST(CommandTable, NoCommandDoesAnythingUndeclared) {
    CommandCaller caller;
    for (const Command& command : commands()) {
        const std::vector<SeenCall> calls = caller.call_often(command);
        EXPECT_EQ(undeclared(*caller.content, command, calls), "") << command.name;
        EXPECT_GE(std::ranges::count(calls, false, &SeenCall::failed), 10) << command.name;
    }
}

TEST(CommandTable, TheTestNoticesEachKindOfMissingDeclaration) {
    struct Omission {
        std::string_view command;
        void (*omit)(Command&);
        std::string fault;
    };
    const std::vector<Omission> omissions{
        {"has_item", [](Command& row) { row.reads.clear(); }, "reads stacks"},
        {"find_path", [](Command& row) { row.uses = {}; }, "reads polygon"},
        {"fade", [](Command& row) { row.writes.clear(); }, "writes opacity"},
        {"place", [](Command& row) { row.writes[0].of = PropertyUse::Owner::player; }, "writes room"},
        {"place", [](Command& row) { row.writes[0].value = 0; }, "stores another value"},
        {"place", [](Command& row) { row.check = nullptr, row.reads.clear(); }, "fails"},
        {"place", [](Command& row) { row.waits = Wait::never; }, "waits"},
        {"switch_to", [](Command& row) { row.fails = Command::Failure::never; }, "fails"},
        {"keys", [](Command& row) { row.result = type::text; }, "gives another type"},
        {"min", [](Command& row) { row.formula = Command::Formula::greatest; }, "gives another value"},
        {"choose", [](Command& row) { row.waits = Wait::time; }, "waits"},
        {"save_game", [](Command& row) { row.waits = Wait::time; }, "waits"},
        {"wander", [](Command& row) { row.uses.chance = false; }, "uses chance"},
        {"timer_left", [](Command& row) { row.uses = {}; }, "uses the clock"},
        {"has_save", [](Command& row) { row.uses = {}; }, "uses the saves"},
        {"choices", [](Command& row) { row.uses = {}; }, "uses the menu"}};
    CommandCaller caller;
    for (const Omission& omission : omissions) {
        const Command& real = *std::ranges::find(commands(), omission.command, &Command::name);
        Command row = real;
        omission.omit(row);
        EXPECT_THAT(undeclared(*caller.content, row, caller.call_often(real)), HasSubstr(omission.fault)) << row.name;
    }
    for (const Command& real : commands()) {
        if (real.effect == Effect::none || real.visibility == Command::Visibility::inner) continue;
        Command row = real;
        row.effect = Effect::none;
        EXPECT_THAT(undeclared(*caller.content, row, caller.call_often(real)), HasSubstr("another effect")) << row.name;
    }
}

TEST(CommandTable, EachRoleHasOneRow) {
    for (auto role = static_cast<int>(CommandRole::say); role <= static_cast<int>(CommandRole::change); ++role)
        EXPECT_EQ(std::ranges::count(commands(), static_cast<CommandRole>(role), &Command::role), 1) << role;
}

// The commands' names that a source file holds as strings. A few are also the names of other things, such as cursors or
// steps of a play, so those count only in a file that handles rows of the table.
std::vector<std::string> names_spelt_in(const std::string& source) {
    const std::set<std::string_view> other_meanings{"choose", "fade", "shake", "wait", "walk"};
    const bool handles_rows = std::regex_search(source, std::regex(R"(\b(Command|commands))"));
    std::vector<std::string> found;
    // These are also everyday keys of JSON and of protocols, or the names of events, phases and ground.
    const std::set<std::string_view> everyday{"change", "ending",  "max",     "min",     "pick",   "children",
                                              "insert", "keys",    "join",    "matches", "number", "pad",
                                              "range",  "replace", "seconds", "floor"};
    for (const Command& command : commands()) {
        if (everyday.contains(command.name)) continue;
        if (source.find(fmt::format("\"{}\"", command.name)) != std::string::npos &&
            (handles_rows || !other_meanings.contains(command.name)))
            found.emplace_back(command.name);
    }
    return found;
}

TEST(CommandTable, NoOtherSourceFileKnowsACommandByName) {
    EXPECT_THAT(names_spelt_in(R"(if (name == "goto" || name == "wait"))"), testing::ElementsAre("goto"));
    EXPECT_THAT(names_spelt_in(R"(content.commands[i].name == "wait")"), testing::ElementsAre("wait"));
    int files = 0;
    for (const char* folder : {"engine", "tools"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
            const std::filesystem::path& path = entry.path();
            if ((path.extension() != ".cpp" && path.extension() != ".hpp") ||
                path.parent_path().filename() == "commands")
                continue;
            EXPECT_THAT(names_spelt_in(file_text(path)), IsEmpty()) << path << " should ask the command's row";
            ++files;
        }
    }
    EXPECT_GT(files, 100);
}

}  // namespace
}  // namespace dogear
