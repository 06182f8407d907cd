// Random games made from the command table and the property table, so that a new row is tried without being named
// here. In each, a machine runs one statement, a lever changes that statement's arguments, and a door wins or not by
// what the statement did: whether it failed, what it gave, or what it wrote.
#include "base/text.hpp"
#include "solving.hpp"
#include "support/calls.hpp"

namespace dogear {
namespace {

class MachineGame {
public:
    explicit MachineGame(std::uint64_t seed) : dice_{seed} {}

    FilesInMemory calling(const Command& command) {
        std::vector<std::string> arguments(random_arity(command, dice_));
        for (std::size_t i = 0; i < arguments.size(); ++i)
            arguments[i] = command.parameters[i].changed ? "bag" : argument(command.parameters[i].type);
        std::ranges::copy(naming_arguments(command, dice_), arguments.begin());
        if (command.variable_write() != nullptr) tests_ = {"len(bag) == 1", R"("a" in bag)", "1 in bag"};
        for (const PropertyUse& use : command.writes) {
            for (const Key key : use.keys) offer_tests(key);
            for (const Key key :
                 use.named_by ? std::vector{Key::rotation, Key::scale, Key::modulate} : std::vector<Key>())
                offer_tests(key);
        }
        const std::string call = fmt::format("{}({})", command.name, join(arguments, ", "));
        if (command.fails == Command::Failure::in_foreground || (!command.is_instant() && chance(8)))
            return game("spawn " + call);
        if (!command.result || chance(3)) return game(call);
        return game(fmt::format("let result = {}\n    if result == {}:\n        return", call,
                                dice_.pick(expressions_of(*command.result))));
    }

    FilesInMemory assigning(const Property& row) {
        Kinds owners = 0;
        for (const Object& object : content().objects)
            owners |= row.belongs_to(object.kind) && row.assignable(object.kind) ? bit(object.kind) : 0;
        offer_tests(row.key);
        const std::string owner = argument(type::object(owners), false);
        return game(fmt::format("let owner = {}\n    owner.{} = {}", owner, row.name, argument(row.type)));
    }

private:
    static const Content& content() {
        static const auto loaded = content_of(game_for_calls());
        return *loaded;
    }
    bool chance(int one_in) { return dice_.roll(1, one_in) == 1; }

    // Either a constant, or a function that gives one of two values by the lever.
    std::string argument(const Type& type, bool may_be_constant = true) {
        if (may_be_constant && chance(2)) return dice_.pick(expressions_of(type));
        const std::string name = fmt::format("value{}()", functions_.size());
        const std::string pulled = random_argument(type, dice_);
        functions_ += fmt::format("func {}:\n    if b:\n        return {}\n    return {}\n", name, pulled,
                                  random_argument(type, dice_));
        return name;
    }

    void offer_tests(Key key) {
        const Property& row = property(key);
        if (row.access == Access::inner) return;
        const std::vector<std::string> values = expressions_of(row.type);
        for (const std::string& owner : expressions_of(type::object(row.core | row.extra)))
            tests_.push_back(fmt::format("{}.{} {} {}", owner, row.name, chance(2) ? "==" : "!=", dice_.pick(values)));
    }

    std::string test() {
        const std::vector<std::string> general{"has_item(key)",
                                               "item_count(coin) == 1",
                                               "hall.lamp.visible",
                                               "dog.room == hall",
                                               "player == hero",
                                               "yard.visited",
                                               "b"};
        if (chance(3)) return "a";
        return (chance(3) ? "not " : "") +
               fmt::format("({})", dice_.pick(tests_.empty() || chance(4) ? general : tests_));
    }

    FilesInMemory game(const std::string& statement) {
        const std::vector<std::string> openings{"a = false", "add_item(key)", "add_item(coin)", "dog.follow = hero",
                                                "hero.follow = dog"};
        const std::vector<std::string> levers{"b = true", "b = true", "b = not b", "b = true\n    place(dog, none)",
                                              "b = true\n    yard.gate.position = [100, 300]"};
        FilesInMemory files = game_for_calls();
        files["game/game.script"] = fmt::format("{}on new_game:\n    {}\n", functions_, dice_.pick(openings));
        std::string& hall = files["game/rooms/hall.script"];
        hall = fmt::format("on click lever:\n    {}\n", dice_.pick(levers));
        // The machine stops working after its first success, which keeps the number of states small.
        hall += fmt::format("on click machine:\n    if a:\n        return\n    {}\n    a = true\n", statement);
        hall += fmt::format("on click door:\n    if {}:\n        end_game(\"won\")\n", test());
        if (!chance(4)) files["game/rooms/yard.script"] = "on click back:\n    goto(hall, doorway)\n";
        return files;
    }

    Rng dice_;
    std::string functions_;
    std::vector<std::string> tests_;
};

// Every property that can decide anything here. No game tells apart the counts above 3, or those that it never names.
std::string every_property(const World& world, const std::string& scripts) {
    std::string key;
    for (std::size_t number = 0; number < world.content.objects.size(); ++number) {
        const auto id = static_cast<ObjectId>(number);
        const Store::Page* assigned = world.state.store.page(world.content[id].first_page);
        for (const auto& [assigned_key, value] : assigned == nullptr ? Store::Page() : *assigned) {
            if (is_custom(assigned_key) || property(assigned_key).access == Access::inner) continue;
            const Property& row = property(assigned_key);
            if (value == world.content.default_value(id, row.key)) continue;
            const bool counts = row.access == Access::tracked && row.type.form == Type::Form::whole;
            if (counts && scripts.find(fmt::format("{}.{}", world.content[id].id, row.name)) == std::string::npos)
                continue;
            key += fmt::format("/{}.{}={}", number, row.name,
                               world.content.json(counts ? std::min(value.number(), 3.0) : value));
        }
    }
    return key;
}

// Gives how many of the games got a verdict, which was then the exhaustive search's.
std::uint64_t compare_games(std::uint64_t games, const std::function<FilesInMemory(MachineGame)>& make,
                            std::map<Verdict, std::uint64_t>& verdicts) {
    std::uint64_t decided = 0;
    // Each row goes on from the seeds of the last, so that rows do not all get the same few levers and doors.
    std::uint64_t first = number_from_environment("DOGEAR_SOLVE_SEED", 0);
    for (const auto& entry : verdicts) first += entry.second;
    for (std::uint64_t seed = first; seed < first + games; ++seed) {
        const FilesInMemory files = make(MachineGame(seed));
        const std::string scripts = files.at("game/game.script") + files.at("game/rooms/hall.script");
        SCOPED_TRACE(fmt::format("seed {}\n{}", seed, scripts));
        const auto content = content_of(files);
        const Solution solution = solved(content);
        ++verdicts[solution.verdict];
        if (solution.verdict == Verdict::unknown) {
            EXPECT_THAT(solution_text(solution), Not(testing::ContainsRegex("did not foresee|misjudged")));
            continue;
        }
        const PositionGrid grid{
            {}, [](Point) { return 0; }, [&](const World& world) { return every_property(world, scripts); }};
        const ExhaustiveResult plain = search_exhaustively(*content, grid, 400);
        if (!plain.verdict) continue;
        EXPECT_EQ(name_of(solution.verdict), name_of(*plain.verdict));
        ++decided;
    }
    return decided;
}

void expect_every_verdict(std::map<Verdict, std::uint64_t>& verdicts) {
    fmt::print("{} solvable, {} dead_end, {} unwinnable, {} unknown\n", verdicts[Verdict::solvable],
               verdicts[Verdict::dead_end], verdicts[Verdict::unwinnable], verdicts[Verdict::unknown]);
    for (const Verdict verdict : {Verdict::solvable, Verdict::dead_end, Verdict::unwinnable})
        EXPECT_GT(verdicts[verdict], verdicts[Verdict::solvable] / 40);
    EXPECT_LT(verdicts[Verdict::unknown], verdicts[Verdict::solvable]);
}

// DOGEAR_SOLVE_GAMES=200 runs that many for each row.
TEST(SolveTableGames, AgreesWithAnExhaustiveSearchOnEveryCommand) {
    std::map<Verdict, std::uint64_t> verdicts;
    for (const Command& command : commands()) {
        if (command.visibility == Command::Visibility::inner) continue;
        const auto make = [&](MachineGame game) { return game.calling(command); };
        const std::uint64_t decided = compare_games(number_from_environment("DOGEAR_SOLVE_GAMES", 12), make, verdicts);
        EXPECT_TRUE(decided > 0 || command.effect == Command::Effect::loads_save) << command.name;
    }
    expect_every_verdict(verdicts);
}

TEST(SolveTableGames, AgreesWithAnExhaustiveSearchOnEveryProperty) {
    std::map<Verdict, std::uint64_t> verdicts;
    for (const Property& row : properties()) {
        if (row.access != Access::writable && row.access != Access::tracked) continue;
        const auto make = [&](MachineGame game) { return game.assigning(row); };
        EXPECT_GT(compare_games(number_from_environment("DOGEAR_SOLVE_GAMES", 6), make, verdicts), 0) << row.name;
    }
    expect_every_verdict(verdicts);
}

}  // namespace
}  // namespace dogear
