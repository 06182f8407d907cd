// A player who only follows hints wins, from seeded random states. `dogear hint --follow` does this at length.
#include "hints/hinting.hpp"
#include "solve/solving.hpp"

namespace dogear::hints {
namespace {

// The names of rooms that the player has never been in, of what is in them, and of items that nobody has held.
std::set<std::string> unseen_names(const World& world) {
    std::set<std::string> unseen;
    std::set<std::string> seen;
    for (std::size_t number = 0; number < world.content.objects.size(); ++number) {
        const auto id = static_cast<ObjectId>(number);
        const Object& object = world.content[id];
        const ObjectId room = object.kind == Kind::room ? id : object.parent;
        const bool has_room = among(object.kind, kinds::room | kinds::prop | kinds::hotspot);
        if (!has_room && object.kind != Kind::item) continue;
        const bool known = has_room ? world.get(room, Key::visited).truth()
                                    : world.get(id, Key::found).truth() ||
                                          std::ranges::count(world.inventory(world.player()), id, &ItemStack::item) > 0;
        (known ? seen : unseen).insert(world.get(id, Key::name).text());
    }
    std::erase_if(unseen, [&](const std::string& name) { return seen.contains(name); });
    return unseen;
}

TEST(FollowingHints, WinsTheSampleAndNamesNothingUnseen) {
    const auto sample = open_game(source_path("")).content;
    int names = 0;
    const auto watch = [&](const State& asked_in, const Advice& advice) {
        const std::set<std::string> unseen = unseen_names({*sample, asked_in});
        for (const shell::HintText& text : shell::hint_texts(*sample, advice, {})) {
            for (const TextRun& run : text.runs) {
                names += run.bold ? 1 : 0;
                EXPECT_FALSE(unseen.contains(run.text)) << text.plain_text();
            }
        }
    };
    const FollowResult result = follow_hints(guide_for(sample), 4, 1, watch);
    EXPECT_EQ(result.won, 4) << result.failure << "\n" << result.play;
    EXPECT_GT(names, 100);
}

TEST(FollowingHints, WinsAfterGoingBackFromDeadEnds) {
    const FollowResult result = follow_hints(guide_for(content_of(well_game())), 100, 1);
    EXPECT_EQ(result.won, 100) << result.failure << "\n" << result.play;
    EXPECT_GT(result.went_back, 5);
}

TEST(FollowingHints, FailsWithAPlayIfThereAreNone) {
    const auto locked = content_of(well_game(), {{{"game/rooms/hall.script", "on use key on door:\n    n = 1\n"}}});
    const FollowResult result =
        follow_hints(std::make_shared<const Guide>(locked, table_of(content_of(well_game()))), 3, 1);
    EXPECT_EQ(result.won, 0);
    EXPECT_EQ(result.failure, "there is no hint");
    EXPECT_TRUE(passes(run_play(locked, result.play)));
}

// DOGEAR_SOLVE_GAMES=1000 runs more, and DOGEAR_SOLVE_SEED starts elsewhere.
void follow_in_random_games(bool with_screens) {
    const std::uint64_t wanted = number_from_environment("DOGEAR_SOLVE_GAMES", 25);
    const PositionGrid grid = grid_for_random_games();
    std::uint64_t games = 0;
    int lost = 0;
    for (std::uint64_t seed = number_from_environment("DOGEAR_SOLVE_SEED", 0); games < wanted; ++seed) {
        const FilesInMemory files = random_game(seed, with_screens);
        SCOPED_TRACE(fmt::format("seed {}\n{}", seed, listing_of(files)));
        const auto content = content_of(files);
        const ExhaustiveResult plain = search_exhaustively(*content, grid, 200);
        if (plain.verdict.value_or(Verdict::unwinnable) == Verdict::unwinnable) continue;
        ++games;
        const auto watch = [&](const State& asked_in, const Advice& advice) {
            const bool is_dead = plain.dead.contains(exhaustive_key(*content, grid, asked_in));
            EXPECT_NE(advice.outlook, is_dead ? Outlook::winnable : Outlook::lost);
            lost += advice.outlook == Outlook::lost ? 1 : 0;
        };
        const FollowResult result = follow_hints(guide_for(content), 6, seed, watch);
        EXPECT_EQ(result.won, 6) << result.failure << "\n" << result.play;
    }
    EXPECT_GT(lost, 0);
}

TEST(FollowingHints, WinsRandomGamesAndAgreesWithAnExhaustiveSearch) { follow_in_random_games(false); }

TEST(FollowingHints, WinsRandomGamesWithScreens) { follow_in_random_games(true); }

}  // namespace
}  // namespace dogear::hints
