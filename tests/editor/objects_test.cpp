// Making, copying, renaming and deleting the objects that have files of their own.
#include "editor/project/objects.hpp"

#include <random>

#include "authoring/starter_game.hpp"
#include "editor/editor_fixture.hpp"
#include "editor/project/object_actions.hpp"

namespace dogear::editor {
namespace {

class FileObjects : public EditorFixture {
protected:
    void SetUp() override {
        create_starter_game(path("own"));
        open({}, "own");
    }
    ObjectId object(const std::string& full_path) { return session->content().at_path(full_path); }
    bool create(Kind kind, const std::string& id) {
        return write_change(*model, [&] { return plan_new_object(*model, kind, id); });
    }
    bool duplicate(ObjectId original, const std::string& id) {
        return write_change(*model, [&] { return plan_duplicate(*model, original, id); });
    }
    bool rename(ObjectId named, const std::string& id) {
        return write_change(*model, [&] { return plan_rename(*model, named, id); });
    }
    Diagnostics remove(ObjectId unwanted) {
        Diagnostics uses;
        write_change(*model, [&] { return plan_deletion(*model, unwanted, uses); });
        return uses;
    }
    FilesInMemory files_on_disk() const {
        FilesInMemory files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(path("own"))) {
            if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.'))
                files[entry.path().string()] = file_text(entry.path().string());
        }
        return files;
    }
};

TEST_F(FileObjects, EachKindCanBeMadeAndUsed) {
    for (const Kind kind : file_kinds) {
        const std::string id = fmt::format("old_{}", singular(kind));
        EXPECT_TRUE(create(kind, id)) << last_message();
    }
    EXPECT_TRUE(passes(run_play(session->shared_content(), R"(do goto(old_room, old_room.entrance)
expect old_item.name == "Old item"
do start_dialog(old_dialog)
choose bye
do call_screen(old_screen)
click leave
walk 100 600
)")));
}

TEST_F(FileObjects, ABadOrTakenIdIsRefused) {
    const FilesInMemory before = files_on_disk();
    for (const char* id : {"", "2nd", "../shed", "shed", "SHED"}) {
        EXPECT_FALSE(create(Kind::room, id));
        EXPECT_THAT(last_message(),
                    testing::AnyOf(HasSubstr("is not an id"), HasSubstr("there is already a room 'shed'")));
        EXPECT_FALSE(duplicate(object("rooms.shed"), id));
    }
    EXPECT_EQ(files_on_disk(), before);
}

TEST_F(FileObjects, ACopyKeepsCommentsAndSpeaksOfItself) {
    save("own/game/characters/cast/ada.json", "// the neighbour\n{ \"name\": \"Ada\" }\n");
    save("own/game/characters/cast/ada.script", "on click:\n    ada \"I am ada.\"\n    hero \"Hello.\"\n");
    model->reload();
    EXPECT_TRUE(duplicate(object("characters.ada"), "eve")) << last_message();
    EXPECT_EQ(text("own/game/characters/cast/eve.json"), text("own/game/characters/cast/ada.json"));
    EXPECT_EQ(text("own/game/characters/cast/eve.script"), "on click:\n    eve \"I am ada.\"\n    hero \"Hello.\"\n");

    EXPECT_TRUE(duplicate(object("rooms.shed"), "barn")) << last_message();
    EXPECT_NE(object("rooms.barn.props.pot"), ObjectId::none);
    EXPECT_THAT(text("own/game/rooms/barn.json"), Not(HasSubstr("hero")));
}

TEST_F(FileObjects, DeletingWhatIsNeededSaysEveryPlace) {
    const FilesInMemory before = files_on_disk();
    const std::string uses = text_of(remove(object("items.key")));
    EXPECT_THAT(uses, HasSubstr("game/rooms/shed.script:9:"));
    EXPECT_THAT(uses, HasSubstr("game/rooms/shed.script:15:"));
    EXPECT_THAT(last_message(), HasSubstr("cannot delete item key: it is still needed at game/rooms/shed.script:"));
    EXPECT_THAT(remove(object("rooms.shed")), Not(IsEmpty()));
    EXPECT_EQ(files_on_disk(), before);
}

TEST_F(FileObjects, ADeletedCharacterLeavesItsRoom) {
    const FilesInMemory before = files_on_disk();
    save("own/game/characters/ada.json", "{}");
    change("own/game/rooms/shed.json", "580] } }", "580] }, \"ada\": { \"position\": [9, 9] } }");
    model->reload();
    EXPECT_EQ(text_of(remove(object("characters.ada"))), "");
    EXPECT_EQ(files_on_disk(), before);
}

TEST_F(FileObjects, ACharacterStartsInOneRoomAtATime) {
    create(Kind::character, "ada");
    start_character_here(*model, object("characters.ada"));
    EXPECT_EQ(ask("ada.room == shed and ada.position != hero.position"), "true") << last_message();
    create(Kind::room, "barn");
    model->jump(object("rooms.barn"));
    start_character_here(*model, object("characters.ada"));
    start_character_here(*model, object("characters.hero"));
    EXPECT_EQ(ask("ada.room == barn and hero.room == barn"), "true") << last_message();
    EXPECT_TRUE(passes(run_play(session->shared_content(), "expect room == barn and ada.room == barn")));
}

TEST_F(FileObjects, ARenameKeepsThePlaysPassingAndTheGameRunning) {
    ask("add_item(key)");
    EXPECT_TRUE(rename(object("items.key"), "spanner")) << last_message();
    EXPECT_TRUE(rename(object("rooms.shed.props.pot"), "tub"));
    EXPECT_EQ(ask("has_item(spanner)"), "true");
    EXPECT_TRUE(passes(run_play(session->shared_content(), text("own/plays/walkthrough.play"))));
}

TEST_F(FileObjects, AnIdThatWasRenamedIsNotOfferedAgainAndItsReuseIsNoted) {
    const auto offered = [&] { return unused_id(session->content(), object("rooms.shed"), Kind::prop); };
    ASSERT_TRUE(rename(object("rooms.shed.props.pot"), offered()));
    ASSERT_TRUE(rename(object("rooms.shed.props.prop_1"), "tub"));
    EXPECT_EQ(offered(), "prop_2");
    ASSERT_TRUE(rename(object("rooms.shed.props.tub"), "prop_2"));
    model->add(Kind::prop, "tub", {50, 50}, {10, 10});
    ASSERT_TRUE(rename(object("rooms.shed.props.tub"), "vat"));
    EXPECT_THAT(last_message(), HasSubstr("`renamed` has rooms.shed.props.tub already"));
}

TEST_F(FileObjects, WritingToAModLeavesTheGameAlone) {
    create(Kind::item, "hat");
    create(Kind::character, "ada");
    start_character_here(*model, object("characters.ada"));
    const FilesInMemory before = files_on_disk();
    save("mod/mod.json", "{}");
    open({"mod"}, "own");
    model->writer.target = 1;
    EXPECT_TRUE(duplicate(object("rooms.shed"), "barn")) << last_message();
    model->jump(object("rooms.barn"));
    start_character_here(*model, object("characters.ada"));
    EXPECT_EQ(ask("ada.room == barn"), "true") << last_message();
    EXPECT_FALSE(rename(object("items.key"), "spanner"));
    EXPECT_EQ(text_of(remove(object("items.hat"))), "");
    EXPECT_EQ(object("items.hat"), ObjectId::none) << last_message();
    EXPECT_EQ(text("mod/game/items/hat.json"), "null\n");
    EXPECT_EQ(files_on_disk(), before);
}

TEST_F(FileObjects, AScriptIsMadeOnlyIfThereIsNone) {
    EXPECT_EQ(script_of(*model, object("items.key")), "game/items/key.script");
    EXPECT_FALSE(model->writer.can_undo());
    EXPECT_EQ(script_of(*model, object("characters.hero")), "game/characters/hero.script");
    EXPECT_EQ(text("own/game/characters/hero.script"), "# What the character hero does.\n");
}

TEST_F(FileObjects, ALineOfADataFileLeadsToItsObject) {
    const auto path_at = [&](const std::string& file, int line) {
        Diagnostic place(file, "");
        place.line = line;
        place.column = 7;
        const ObjectId id = object_at(session->content(), place);
        return id == ObjectId::none ? "none" : session->content().path(id);
    };
    EXPECT_EQ(path_at("game/rooms/shed.json", 3), "rooms.shed");
    EXPECT_EQ(path_at("game/rooms/shed.json", 14), "rooms.shed.props.pot");
    EXPECT_EQ(path_at("game/rooms/shed.json", 21), "rooms.shed.hotspots.door");
    EXPECT_EQ(path_at("game/items/key.json", 1), "items.key");
    EXPECT_EQ(path_at("game/rooms/shed.script", 1), "none");
}

TEST_F(FileObjects, AnyRunOfActionsLoadsAndIsUndoneToTheByte) {
    const FilesInMemory before = files_on_disk();
    std::mt19937 random(19);
    for (int turn = 0; turn < 24; ++turn) {
        const Kind kind = file_kinds.at(random() % file_kinds.size());
        const std::vector<ObjectId> all = session->content().all(kind);
        const std::string id = fmt::format("{}_{}", singular(kind), random() % 4);
        const ObjectId some = all.empty() ? ObjectId::none : all[random() % all.size()];
        switch (all.empty() ? 0 : random() % 4) {
            case 0: create(kind, id); break;
            case 1: duplicate(some, id); break;
            case 2: rename(some, id); break;
            default: remove(some);
        }
        ASSERT_EQ(text_of(model->errors), "") << last_message();
    }
    EXPECT_NE(files_on_disk(), before);
    for (int turn = 0; turn < 24; ++turn) model->undo();
    EXPECT_EQ(files_on_disk(), before);
}

}  // namespace
}  // namespace dogear::editor
