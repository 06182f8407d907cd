#include "solve/assumptions.hpp"

#include <filesystem>

#include "base/files.hpp"
#include "base/json_tree.hpp"
#include "base/text.hpp"
#include "content/loader/load.hpp"
#include "sim/screens/screen_reader.hpp"
#include "sim/situation.hpp"
#include "testing/play_runner.hpp"

namespace dogear {
namespace {

ObjectId puzzle_part(const Content& content, const Json& name) {
    std::vector<ObjectId> found = objects_named(content, name.text());
    std::erase_if(found, [&](ObjectId id) {
        return !among(content[id].kind, kinds::target | kinds::room) && content[id].kind != Kind::screen;
    });
    if (found.empty()) fail_at(name.where, "there is no room, screen or thing named '{}'", name.text());
    if (found.size() > 1)
        fail_at(name.where, "'{}' could be {} or {}; write one of those", name.text(), content.path(found[0]),
                content.path(found[1]));
    return found[0];
}

bool is_move_in(const AssumedPuzzle& puzzle, const World& world, const Input& input) {
    if (!among(world.content[puzzle.parts[0]].kind, kinds::target)) return puzzle.is_at_hand(world);
    const auto* act = std::get_if<input::Act>(&input);
    return act != nullptr && puzzle.includes(act->target);
}

// Takes the play's longest run of moves in the puzzle, with its answers to any menus that they open.
void take_moves(const std::shared_ptr<const Content>& content, const Json& path, AssumedPuzzle& puzzle) {
    const auto folder = std::filesystem::path(path.where.source->path()).parent_path();
    const Source play = at(path.where, [&] { return read_source((folder / path.text()).string()); });
    std::vector<Input> run;
    State before_run;
    const auto watch = [&](Session& session) {
        session.before_action = [&](const Input& input) {
            const World world = session.world();
            const bool answers = situation(world) == Situation::menu || situation(world) == Situation::prompt;
            if (answers ? run.empty() : !is_move_in(puzzle, world, input)) return run.clear();
            if (run.empty()) before_run = world.state;
            run.push_back(input);
            if (run.size() <= puzzle.inputs.size()) return;
            puzzle.inputs = run;
            puzzle.as_found = std::make_shared<const State>(before_run);
        };
    };
    PlayRunner runner(content, {.on_launch = watch});
    runner.run(play);
    if (!runner.result.passed) throw LocatedError(runner.result.first_error());
    if (puzzle.inputs.empty()) fail_at(path.where, "this play makes no move in the puzzle");
}

void take_outcome(const Content& content, const Json& function, AssumedPuzzle& puzzle) {
    puzzle.outcome = content.routine_named("func " + function.text());
    if (puzzle.outcome == RoutineId::none || content[puzzle.outcome].parameters > 0)
        fail_at(function.where, "game.script has no function '{}' that takes no arguments", function.text());
    const auto step = std::make_shared<const Source>("the play", "do " + function.text() + "()");
    puzzle.inputs = {input::Run{compile_statement(content, step, 3)}};
}

void allow_keys(const Json& record, std::initializer_list<std::string_view> keys) {
    for (const Json& field : record.fields()) {
        if (std::ranges::count(keys, field.key) > 0) continue;
        fail_unknown_name(field.key_where, fmt::format("'{}' does not belong here", field.key), field.key,
                          std::span(keys));
    }
}

void add_assumption(const std::shared_ptr<const Content>& content, const Json& entry, Assumptions& all) {
    if (const Json* name = entry.find("in_time")) {
        allow_keys(entry, {"in_time"});
        all.in_time.emplace(name->text(), name->where);
        all.listed.emplace_back(entry.where, fmt::format("the player is always quick enough for '{}'", name->text()));
        return;
    }
    allow_keys(entry, {"puzzle", "outcome", "play", "in_time"});
    AssumedPuzzle& puzzle = all.puzzles.emplace_back();
    const Json& named = entry.need("puzzle");
    std::vector<std::string> names;
    for (const Json& name : named.type == Value::Type::list ? std::span(named.entries()) : std::span(&named, 1)) {
        puzzle.parts.push_back(puzzle_part(*content, name));
        names.push_back(name.text());
    }
    const auto is_thing = [&](ObjectId id) { return among((*content)[id].kind, kinds::target); };
    if (puzzle.parts.size() != 1 && (puzzle.parts.empty() || !std::ranges::all_of(puzzle.parts, is_thing)))
        fail_at(named.where, "a puzzle is one room, one screen, or a list of things");
    const Json* play = entry.find("play");
    const Json* outcome = entry.find("outcome");
    if ((play == nullptr) == (outcome == nullptr)) fail_at(entry.where, "give either a \"play\" or an \"outcome\"");
    play != nullptr ? take_moves(content, *play, puzzle) : take_outcome(*content, *outcome, puzzle);
    all.listed.emplace_back(entry.where, fmt::format("the puzzle '{}' can always be solved, {}", join(names, ", "),
                                                     play != nullptr ? "as in " + play->text()
                                                                     : "with the effect of " + outcome->text() + "()"));
}

}  // namespace

bool AssumedPuzzle::is_at_hand(const World& world) const {
    const ObjectId first = parts[0];
    const Kind kind = world.content[first].kind;
    if (kind == Kind::screen && situation(world) == Situation::screen) return called_screens(world).back() == first;
    if (situation(world) != Situation::free) return false;
    if (kind == Kind::screen) return world.get(first, Key::shown).truth();
    return kind == Kind::room ? world.room() == first : out_of_reach(world, first).empty();
}

Assumptions read_assumptions(const std::shared_ptr<const Content>& content, Source file) {
    Assumptions all{.source = std::make_shared<const Source>(std::move(file))};
    const Json list = read_json_tree(*all.source);
    for (const Json& entry : list.entries()) add_assumption(content, entry, all);
    return all;
}

}  // namespace dogear
