// What a hint says and does, in small games.
#include "base/text.hpp"
#include "hints/hinting.hpp"

namespace dogear::hints {
namespace {

using testing::ElementsAre;

std::vector<std::string> texts_after(const FilesInMemory& game, const std::string& play, const char* code = nullptr) {
    const auto content = content_of(game);
    Diagnostics diagnostics;
    const Catalogue language = code != nullptr ? Catalogue(*content->files, code, diagnostics) : Catalogue();
    std::vector<std::string> texts;
    for (const shell::HintText& text : shell::hint_texts(*content, advice_after(guide_for(content), play), language))
        texts.push_back(text.plain_text());
    return texts;
}

// Asks for hints and runs their steps as a play, until they stop. Gives that play.
std::string play_by_hints(const std::shared_ptr<const Guide>& guide) {
    std::string play;
    for (int hints = 0; hints < 30; ++hints) {
        const Advice advice = advice_after(guide, play);
        if (advice.steps.empty()) break;
        play += join(play_lines(*guide->content, advice.steps), "\n") + "\n";
    }
    return play;
}

TEST(Hints, GoFromWhereToWhatToHow) {
    EXPECT_THAT(texts_after(well_game(), "click arch\nclick mat"),
                ElementsAre("There is something to do in hall.", "Take a closer look at door.",
                            "Go to hall. Use key on door."));
}

TEST(Hints, StopAtTheDoorOfARoomThatThePlayerHasNotSeen) {
    EXPECT_THAT(texts_after(well_game(), ""), ElementsAre("There is somewhere new to go from here.",
                                                          "Take a closer look at arch.", "Go by way of arch."));
    EXPECT_THAT(texts_after(well_game(), "click arch\nclick porch").at(2), HasSubstr("Go to yard. Pick up mat."));
}

TEST(Hints, HaveStepsThatAPlayRuns) {
    EXPECT_EQ(play_by_hints(guide_for(content_of(well_game()))),
              "click arch\nclick mat\nclick porch\nuse key on door\n");
}

TEST(Hints, PutOffAPuzzleThatWouldLoseTheGameIfDoneNow) {
    // The mat is nearer, and a win needs it, but it shuts the way to the coin for good.
    const auto guide =
        guide_for(content_of(well_game({{"game/rooms/hall.script",
                                         "on click arch:\n    if not flag:\n        goto(yard)\n"
                                         "on click door:\n    flag = true\n    add_item(key)\n"
                                         "on use key on door:\n    if has_item(coin):\n        end_game(\"home\")\n"},
                                        {"game/rooms/yard.script",
                                         "on click porch:\n    goto(hall)\n"
                                         "on click well:\n    if not has_item(coin):\n        add_item(coin)\n"}})));
    EXPECT_EQ(play_by_hints(guide), "click arch\nclick well\nclick porch\nclick door\nuse key on door\n");
}

TEST(Hints, SayThatAGameIsLostAndFindTheLatestMomentThatIsNot) {
    const auto guide = guide_for(content_of(well_game()));
    const std::vector<std::string> steps{"click arch", "click mat", "use key on well", "click porch"};
    const auto past = [&] {
        std::vector<Moment> moments;
        for (std::size_t back = 1; back <= steps.size(); ++back) {
            const std::vector<std::string> before(steps.begin(), steps.end() - static_cast<std::ptrdiff_t>(back));
            moments.push_back({back, "", [&guide, before] { return state_after(guide->content, join(before, "\n")); }});
        }
        return moments;
    };
    const Advice advice = Adviser(guide, state_after(guide->content, join(steps, "\n")), past).finish();
    EXPECT_EQ(advice.outlook, Outlook::lost);
    EXPECT_THAT(advice.steps, IsEmpty());
    ASSERT_TRUE(advice.way_back);
    EXPECT_EQ(advice.way_back->actions, 2U);
    EXPECT_EQ(advice.way_back_room, guide->content->find(Kind::room, "yard"));
}

FilesInMemory game_with_cats_hint(FilesInMemory changes = {}) {
    FilesInMemory game = well_game(std::move(changes));
    game["game/game.json"] = edited(game["game/game.json"], R"("id": "small",)", R"("id": "small", "hint_lines": {
        "click arch": {"speaker": "cat", "what": "Come and see me."},
        "use key on door": {"speaker": "cat", "what": "Doors {open} [b].", "how": "Unlock it."}},)");
    return game;
}

TEST(Hints, TakeAnAuthorsWordsAsPlainTextOnceTheSpeakerHasBeenSeen) {
    EXPECT_EQ(texts_after(game_with_cats_hint(), "").at(1), "Take a closer look at arch.");
    EXPECT_THAT(
        texts_after(game_with_cats_hint(), "click arch\nclick mat"),
        ElementsAre("There is something to do in hall.", "cat: “Doors {open} [b].”", "Go to hall. cat: “Unlock it.”"));
}

// A hotspot and a control are both called `door`, and a win needs both the bell and the safe.
FilesInMemory game_with_a_safe() {
    FilesInMemory game =
        well_game({{"game/screens/safe.json", R"({"state": {"turns": 0, "open": false, "rung": false}, "controls": {
            "dial": {"type": "button"}, "door": {"type": "button"}, "leave": {"type": "button"}}})"},
                   {"game/screens/safe.script",
                    "on click dial:\n    turns = (turns + 1) % 4\non click leave:\n    close_screen()\n"
                    "on click door:\n    if turns == 3:\n        open = true\n"},
                   {"game/rooms/hall.script",
                    "on click arch:\n    call_screen(safe)\non look arch:\n    safe.rung = true\n"
                    "on click door:\n    if safe.open and safe.rung:\n        end_game(\"home\")\n"}});
    game["game/game.json"].insert(game["game/game.json"].find('{') + 1,
                                  R"("hint_lines": {"click door": {"what": "Three turns."}},)");
    return game;
}

TEST(Hints, KeepToTheScreenThatIsOpenAndTakeAnAuthorsWordsByABareId) {
    EXPECT_EQ(texts_after(game_with_a_safe(), "click arch").at(1), "Three turns.");
}

TEST(Hints, AreTranslatedWithTheNamesAndTheAuthorsWords) {
    const FilesInMemory game = game_with_cats_hint({{"game/languages/es.po", R"(
msgid "There is something to do in [b]{room}[/b]."
msgstr "Hay algo que hacer en [b]{room}[/b]."

msgid "hall"
msgstr "Sala"

msgid "Unlock it."
msgstr "Ábrela."
)"}});
    EXPECT_THAT(texts_after(game, "click arch\nclick mat", "es"),
                ElementsAre("Hay algo que hacer en Sala.", testing::_, testing::EndsWith("“Ábrela.”")));
}

// The table is the unchanged game's, as in an exported game to which a player has added a mod.
std::shared_ptr<const Guide> guide_with_mod(const FilesInMemory& mod) {
    return std::make_shared<const Guide>(content_of(well_game(), {mod}), table_of(content_of(well_game())));
}

TEST(HintsWithAMod, AreGivenIfTheyStillWin) {
    const auto guide = guide_with_mod({{"game/rooms/yard.script", "on look well:\n    player \"Deep.\"\n"}});
    EXPECT_FALSE(guide->same_game);
    EXPECT_THAT(play_by_hints(guide), testing::EndsWith("use key on door\n"));
}

TEST(HintsWithAMod, AreAbsentIfTheOldWayNoLongerWins) {
    const Advice advice = advice_after(guide_with_mod({{"game/rooms/hall.script",
                                                        "on use key on door:\n    remove_item(key)\n"
                                                        "on use key on arch:\n    end_game(\"home\")\n"}}),
                                       "");
    EXPECT_EQ(advice.outlook, Outlook::unknown);
    EXPECT_THAT(advice.steps, IsEmpty());
}

TEST(HintsWithAMod, DoNotCallAGameLostThatTheModRescues) {
    const auto guide = guide_with_mod({{"game/rooms/yard.script", "on click well:\n    add_item(key)\n"}});
    EXPECT_NE(advice_after(guide, "click arch\nclick mat\nuse key on well").outlook, Outlook::lost);
}

// The solver does not follow the player's saves, and the door asks about them.
FilesInMemory unproved_game() {
    FilesInMemory game = well_game();
    game["game/rooms/hall.script"] =
        edited(game["game/rooms/hall.script"], "end_game(\"home\")", "if not has_save():\n        end_game(\"home\")");
    return game;
}

TEST(HintsWithNoProof, StillWinWhereTheSolverMeetsSomethingThatItCannotFollow) {
    const auto guide = guide_for(content_of(unproved_game()));
    EXPECT_FALSE(guide->table.proved);
    EXPECT_EQ(play_by_hints(guide), "click arch\nclick mat\nclick porch\nuse key on door\n");
}

TEST(HintsWithNoProof, NeverCallAGameLostButOfferAMomentThatWasPlayedToAWin) {
    const auto guide = guide_for(content_of(unproved_game()));
    const auto past = [&] {
        return std::vector<Moment>{{1, "", [&] { return state_after(guide->content, "click arch\nclick mat"); }}};
    };
    const Advice advice =
        Adviser(guide, state_after(guide->content, "click arch\nclick mat\nuse key on well"), past).finish();
    EXPECT_EQ(advice.outlook, Outlook::unknown);
    EXPECT_TRUE(advice.way_back);
    EXPECT_EQ(shell::hint_texts(*guide->content, advice, {}).at(0).plain_text(),
              "No way to win could be found from here.");
}

TEST(HintsWithNoProof, AreRightOrAbsentWhereverTheSearchIsCutShort) {
    // The count gives the search more to do after it has come upon a win.
    const auto content = content_of(well_game({{"game/rooms/hall.script",
                                                "on click arch:\n    goto(yard)\n"
                                                "on click door:\n    n += 1\n"
                                                "on use key on door:\n    if n != 3:\n        end_game(\"home\")\n"}}));
    int unfinished = 0;
    for (std::int64_t states = 1; states < 40; ++states) {
        const MadeTable made = make_table(content, {.max_states = states});
        if (made.text.empty()) continue;
        const auto guide = std::make_shared<const Guide>(content, made.text);
        unfinished += guide->table.proved ? 0 : 1;
        const std::string play = play_by_hints(guide);
        EXPECT_TRUE(play.empty() || play.ends_with("use key on door\n")) << states << "\n" << play;
        EXPECT_THAT(advice_after(guide, "click arch\nclick mat\nuse key on well").steps, IsEmpty()) << states;
    }
    EXPECT_GT(unfinished, 0);
}

TEST(HintTable, ReadsBackAsItWasWritten) {
    const auto content = content_of(example_game());
    const std::string text = table_of(content);
    EXPECT_EQ(encode_table(*content, decode_table(*content, text)), text);
}

TEST(HintTable, WhenDamagedIsRefusedOrStillGivesOnlyStepsThatCanBeTaken) {
    const auto content = content_of(well_game());
    const std::string sound = table_of(content);
    const State start = opening_state(*content, 0);
    Rng dice{1};
    int refused = 0;
    int answered = 0;
    for (int round = 0; round < 400; ++round) {
        std::string text = sound;
        const auto from = static_cast<std::size_t>(dice.roll(0, std::ssize(text) - 1));
        const std::size_t digit = std::min(text.find_first_of("0123456789", from), text.size() - 1);
        text.replace(digit, 1, dice.pick(std::vector<std::string>{"0", "1", "2", "7", "-1", "4000000000"}));
        std::shared_ptr<const Guide> guide;
        try {
            guide = std::make_shared<const Guide>(content, text);
        } catch (const Error&) {
            ++refused;
        } catch (const LocatedError&) {
            ++refused;
        }
        if (!guide) continue;
        const Advice advice = Adviser(guide, start).finish();
        answered += advice.steps.empty() ? 0 : 1;
        state_after(content, join(play_lines(*content, advice.steps), "\n"));
    }
    EXPECT_GT(refused, 50);
    EXPECT_GT(answered, 20);
}

}  // namespace
}  // namespace dogear::hints
