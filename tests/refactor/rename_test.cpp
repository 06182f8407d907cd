// Renaming mends every reference, and changes nothing about how a game plays.
#include "refactor/rename.hpp"

#include <random>

#include "check/check.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

using testing::Contains;
using testing::ElementsAre;

Symbol symbol_at(const GameIndex& index, const std::string& path) {
    const Content& content = index.content();
    if (content.at_path(path) != ObjectId::none) return Symbol::of(content.at_path(path));
    const ObjectId owner = content.at_path(path.substr(0, path.rfind('.')));
    const std::string name = path.substr(path.rfind('.') + 1);
    const Key key = content.property_of(owner, name);
    return key != Key::none ? Symbol::of(owner, key) : Symbol::named(SymbolKind::function, name, owner);
}

class Rename : public testing::Test {
protected:
    void rename(const std::string& path, const std::string& name) {
        const GameIndex index({layer_in_memory(files)});
        const Renaming renaming = rename_symbol(index, symbol_at(index, path), name);
        for (const FileChange& change : renaming.rewritten) files[change.file] = change.after.value();
        for (const FileMove& move : renaming.moved) {
            files[move.to] = files.at(move.from.file);
            files.erase(move.from.file);
        }
        notes = renaming.notes;
    }

    std::string refusal(const std::string& path, const std::string& name) {
        try {
            rename(path, name);
        } catch (const Error& error) {
            return error.what();
        }
        return "renamed";
    }

    std::string renamed_table() const {
        const auto content = content_of(files);
        return content->json(content->default_value(ObjectId::game, Key::renamed));
    }

    FilesInMemory files{
        {"game/game.json", R"({"id": "g", "player": "ann", "globals": {"score": 0}})"},
        {"game/characters/ann.json", R"({"name": "Ann"})"},
        {"game/items/key.json", R"({"name": "Key"})"},
        {"game/rooms/hall.json", R"({"props": {"key": {"item": "key", "position": [50, 50]}}, // a comment
            "hotspots": {"door": {"state": {"open": false}, "interaction_polygon": [[90,0],[120,0],[120,40]]}},
            "characters": {"ann": {"position": [10, 100]}}})"},
        {"game/rooms/hall.script",
         "on click key:\n    add_item(key)\n    score += 1\n"
         "on use key on door:\n    door.open = true\n    goto(yard)\n"},
        {"game/rooms/act1/yard.json",
         R"({"hotspots": {"door": {"state": {"open": false}, "interaction_polygon": [[90,0],[120,0],[120,40]]}}})"},
        {"game/rooms/act1/yard.script", "on click door:\n    ann \"I have {score}.\"\n"},
        {"plays/win.play", "click key\nuse key on door\nexpect room == yard and hall.door.open\nclick door\n"}};
    std::vector<std::string> notes;
};

TEST_F(Rename, ARoomsFilesMoveAndOldSavesFollow) {
    const auto saves = std::make_shared<MemoryDisk>();
    ASSERT_TRUE(passes(run_play(content_of(files), files["plays/win.play"] + "save 1\n", saves)));
    rename("rooms.yard", "garden");
    rename("rooms.hall.hotspots.door", "gate");
    rename("rooms.hall", "lobby");
    rename("rooms.lobby.hotspots.gate.open", "ajar");
    EXPECT_TRUE(files.contains("game/rooms/act1/garden.script"));
    EXPECT_FALSE(files.contains("game/rooms/act1/yard.json"));
    EXPECT_THAT(files["game/rooms/lobby.json"], HasSubstr("// a comment"));
    EXPECT_EQ(files["plays/win.play"],
              "click key\nuse key on gate\nexpect room == garden and lobby.gate.ajar\nclick door\n");
    const PlayResult loaded = run_play(content_of(files), "load 1\nexpect room == garden and lobby.gate.ajar", saves);
    EXPECT_EQ(text_of(loaded.diagnostics), "");
    EXPECT_THAT(notes, IsEmpty());
}

TEST_F(Rename, AnItemAndAPropOfOneNameAreToldApart) {
    rename("items.key", "brass_key");
    EXPECT_THAT(files["game/rooms/hall.json"], HasSubstr(R"("key": {"item": "brass_key")"));
    EXPECT_THAT(files["game/rooms/hall.script"], HasSubstr("on click key:\n    add_item(brass_key)"));
    EXPECT_THAT(files["plays/win.play"], HasSubstr("click key\nuse brass_key on door"));
}

TEST_F(Rename, ANameThatWouldBeAmbiguousOrHiddenIsWrittenInFull) {
    files["game/rooms/hall.script"] += "on look door:\n    let total = 5\n    score = total\n    let held = [yard]\n";
    rename("globals.score", "total");
    EXPECT_THAT(files["game/rooms/hall.script"], HasSubstr("    total += 1\n"));
    EXPECT_THAT(files["game/rooms/hall.script"], HasSubstr("    globals.total = total\n"));
    rename("rooms.yard", "key");
    EXPECT_THAT(files["game/rooms/hall.script"], HasSubstr("goto(key)"));
    EXPECT_THAT(files["game/rooms/hall.script"], HasSubstr("let held = [rooms.key]"));
    EXPECT_TRUE(plays(files, files["plays/win.play"]));
}

TEST_F(Rename, PropertiesThatShareAWordAreRenamedTogether) {
    files["game/game.script"] =
        "func shut(it):\n    it.open = false\non load:\n    shut(hall.door)\n    shut(yard.door)\n";
    rename("rooms.hall.hotspots.door.open", "ajar");
    EXPECT_THAT(files["game/game.script"], HasSubstr("it.ajar = false"));
    EXPECT_THAT(files["game/rooms/act1/yard.json"], HasSubstr("ajar"));
    EXPECT_THAT(notes, ElementsAre(HasSubstr("rooms.yard.hotspots.door.open was renamed too")));
}

TEST_F(Rename, BothSidesOfASumAreMended) {
    files["game/characters/ann.json"] = R"({"state": {"age": 1}})";
    files["game/game.script"] = "on load:\n    player.age = player.age + 1\n";
    rename("characters.ann.age", "years");
    EXPECT_EQ(files["game/game.script"], "on load:\n    player.years = player.years + 1\n");
}

TEST_F(Rename, TextsThatNameItAreMendedAndOthersAreReported) {
    files["game/game.script"] =
        "on loaded:\n    if find(\"rooms.yard.hotspots.door\") == none or room.id == \"yard\":\n        ann \"yard\"\n";
    rename("rooms.yard", "garden");
    EXPECT_THAT(files["game/game.script"],
                HasSubstr(R"(find("rooms.garden.hotspots.door") == none or room.id == "garden")"));
    EXPECT_THAT(notes, ElementsAre("game/game.script:3: this text is the old name, and was left as it is"));
}

TEST_F(Rename, AnOptionIsMendedInItsOwnDialogsStepsOnly) {
    files["game/dialogs/a.script"] = files["game/dialogs/b.script"] = "option bye \"Bye.\":\n    stop_dialog()\n";
    files["plays/talk.play"] =
        "do start_dialog(a)\nexpect choices() == [\"bye\"]\nchoose bye\ndo start_dialog(b)\nchoose bye\n";
    rename("dialogs.a.options.bye", "leave");
    EXPECT_EQ(files["plays/talk.play"],
              "do start_dialog(a)\nexpect choices() == [\"leave\"]\nchoose leave\ndo start_dialog(b)\nchoose bye\n");
}

TEST_F(Rename, TranslationsClipsHintsAndTranscriptsFollow) {
    files["game/game.json"] =
        edited(files["game/game.json"], R"("id")",
               R"("voiced": ["ann"], "hint_lines": {"use key on door": {"speaker": "ann"}}, "id")");
    files["game/languages/fr.po"] =
        "# kept\r\nmsgctxt \"ann\"\r\nmsgid \"I have {score}.\"\r\nmsgstr \"\"\r\n\"J'ai {score}.\"\r\n";
    files["assets/voices/ann/i_have_0123456789.ogg"] = files["assets/languages/fr/voices/ann/a_0123456789.ogg"] = "x";
    files["plays/win.transcript"] = run_play(content_of(files), files["plays/win.play"]).transcript;
    rename("globals.score", "points");
    rename("characters.ann", "bea");
    rename("items.key", "pass");
    EXPECT_EQ(files["game/languages/fr.po"],
              "# kept\r\nmsgctxt \"bea\"\r\nmsgid \"I have {points}.\"\r\nmsgstr \"J'ai {points}.\"\r\n");
    EXPECT_TRUE(files.contains("assets/voices/bea/i_have_0123456789.ogg"));
    EXPECT_TRUE(files.contains("assets/languages/fr/voices/bea/a_0123456789.ogg"));
    EXPECT_THAT(files["game/game.json"],
                HasSubstr(R"(["bea"], "hint_lines": {"use pass on door": {"speaker": "bea"}})"));
    EXPECT_THAT(files["plays/win.transcript"], HasSubstr("> use pass on door\n> click door\nbea: I have 1.\n"));
}

TEST_F(Rename, RenamingToAndFroKeepsEverySaveWorking) {
    const auto saves = std::make_shared<MemoryDisk>();
    std::string name = "score";
    int slot = 0;
    for (const char* next : {"points", "score", "points", "total"}) {
        ASSERT_TRUE(passes(run_play(content_of(files), fmt::format("click key\nsave {}", ++slot), saves)));
        rename("globals." + name, next);
        name = next;
        for (int old = 1; old <= slot; ++old)
            EXPECT_TRUE(passes(run_play(content_of(files), fmt::format("load {}\nexpect {} == 1", old, name), saves)))
                << old;
    }
    EXPECT_EQ(renamed_table(), R"({"globals.points":"globals.total","globals.score":"globals.total"})");
}

TEST_F(Rename, AByteOrderMarkAndLineEndingsStay) {
    files["game/rooms/act1/yard.script"] = "\xEF\xBB\xBFon click door:\r\n    ann \"é\" # ann\r\n    score = 2\r\n";
    rename("characters.ann", "beatrice");
    EXPECT_EQ(files["game/rooms/act1/yard.script"],
              "\xEF\xBB\xBFon click door:\r\n    beatrice \"é\" # ann\r\n    score = 2\r\n");
}

TEST_F(Rename, NamesThatCannotBeUsedAreRefused) {
    files["game/game.script"] = "func greet():\n    pass\n";
    EXPECT_THAT(refusal("rooms.yard", "back yard"), HasSubstr("cannot be a name"));
    EXPECT_EQ(refusal("rooms.yard", "hall"), "there is rooms.hall already");
    EXPECT_THAT(refusal("rooms.hall.hotspots.door.open", "visible"), HasSubstr("has a property 'visible' already"));
    EXPECT_THAT(refusal("rooms.hall.hotspots.door.visible", "seen"), HasSubstr("the engine's own name"));
    EXPECT_THAT(refusal("game.greet", "shuffled"), HasSubstr("built-in command"));
    files["game/game.script"] = "func greet(\n";
    EXPECT_THAT(refusal("rooms.yard", "garden"), HasSubstr("first mend game/game.script:1"));
}

TEST_F(Rename, AModsPatchFollowsTheGame) {
    Layer mod = layer_in_memory({{"game/rooms/hall.json", R"({"hotspots": {"door": {"name": "Gate"}}})"}});
    mod.prefix = mod.name = "mod/";
    const GameIndex index({layer_in_memory(files), mod});
    const Renaming renaming = rename_symbol(index, symbol_at(index, "rooms.hall.hotspots.door"), "gate");
    const GameIndex after(with_changes(index.layers(), renaming.rewritten));
    EXPECT_EQ(after.content().default_value(after.content().at_path("rooms.hall.hotspots.gate"), Key::name),
              Value("Gate"));
    EXPECT_THAT(after.bytes({0, "game/game.json"}).value(), HasSubstr("renamed"));
}

// Each rename runs the plays that hold the name, and reports any that stops passing.
TEST(RenameAnything, LeavesRealGamesWithTheSameFindingsAndPassingPlays) {
    const char* many = std::getenv("DOGEAR_RENAMES");  // NOLINT(concurrency-mt-unsafe)
    std::mt19937 random(19);
    for (const char* game : {"tests/games/example", "tests/games/screens", "tests/games/recipes", "."}) {
        const GameIndex index({open_layer(source_path(game))});
        const std::size_t findings = check_game({index.playable(), {}}).size();
        std::vector<Symbol> symbols;
        for (const SymbolKind kind : {SymbolKind::object, SymbolKind::property, SymbolKind::function}) {
            for (const Reference& one : index.scripts_and_data().all(kind)) {
                if (one.role == MentionRole::definition && index.file_of(one.range.source->path()) &&
                    (kind != SymbolKind::object || among(index.content()[one.symbol.object].kind, kinds::named)))
                    symbols.push_back(one.symbol);
            }
        }
        std::ranges::shuffle(symbols, random);
        symbols.resize(std::min<std::size_t>(symbols.size(), many != nullptr ? std::stoul(many) : 3));
        for (const Symbol& symbol : symbols) {
            SCOPED_TRACE(symbol_path(index.content(), symbol));
            Renaming renaming;
            EXPECT_NO_THROW(renaming = rename_symbol(index, symbol, "zebedee"));
            EXPECT_THAT(renaming.notes, Not(Contains(HasSubstr("play"))));
            FileChanges changes = renaming.rewritten;
            const GameIndex rewritten(with_changes(index.layers(), changes));
            for (const FileMove& move : renaming.moved) {
                changes.push_back({0, move.from.file});
                changes.push_back({0, move.to, std::nullopt, rewritten.bytes(move.from)});
            }
            const GameIndex after(with_changes(index.layers(), changes));
            const Diagnostics found = check_game({after.playable(), after.diagnostics()});
            EXPECT_EQ(found.size(), findings) << text_of(found);
        }
    }
}

}  // namespace
}  // namespace dogear
