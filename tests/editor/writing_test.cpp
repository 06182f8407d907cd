// The editor writes each change to the right data file, and can undo it.
#include "editor/editor_fixture.hpp"
#include "editor/handles.hpp"

namespace dogear::editor {
namespace {

namespace fs = std::filesystem;
using Writing = EditorFixture;

TEST_F(Writing, MovesEachKindWhereItsFileSaysAndUndoesItAll) {
    open();
    const std::string before = text();
    model->write_property(child("vase"), Key::position, Point{121, 230});
    model->write_property(child("doorway"), Key::position, Point{570, 255});
    model->write_property(session->world().player(), Key::position, Point{61, 300});
    const std::string after =
        edited(edited(edited(before, "[120, 230]", "[121, 230]"), "\"doorway\": [575", "\"doorway\": [570"),
               "[60, 300]", "[61, 300]");
    EXPECT_EQ(text(), after);
    for (int i = 0; i < 3; ++i) model->undo();
    EXPECT_EQ(text(), before);
    EXPECT_EQ(ask("living_room.vase.position"), "[120, 230]");
    for (int i = 0; i < 3; ++i) model->redo();
    EXPECT_EQ(text(), after);
}

TEST_F(Writing, FindsAFileInASubfolder) {
    const std::string moved = "game/rooms/house/living_room.json";
    const std::string before = text();
    write_files(folder.path(), {{moved, before}});
    fs::remove(path(room_file));
    open();
    model->write_property(child("vase"), Key::position, Point{121, 230});
    EXPECT_EQ(text(moved), edited(before, "[120, 230]", "[121, 230]"));
    EXPECT_EQ(ask("living_room.vase.position"), "[121, 230]");
    EXPECT_FALSE(fs::exists(path(room_file)));
    model->undo();
    EXPECT_EQ(text(moved), before);
}

TEST_F(Writing, AddsAndDeletesEveryKind) {
    open();
    const std::string before = text();
    for (const Kind kind : {Kind::prop, Kind::hotspot, Kind::region, Kind::walkable_area, Kind::marker}) {
        model->add(kind, "thing", {100, 100}, {20, 20});
        ASSERT_NE(child("thing"), ObjectId::none) << last_message();
        EXPECT_EQ(session->content()[child("thing")].kind, kind);
        model->remove(child("thing"));
        EXPECT_EQ(text(), before);
    }
    model->add(Kind::marker, "vase", {}, {});
    EXPECT_THAT(last_message(), HasSubstr("already used by rooms.living_room.props.vase"));
}

TEST_F(Writing, EditsCornersAndHoles) {
    open();
    const auto write = [&](Key key, const Value& value) { model->write_property(child("floor"), key, value); };
    write(Key::polygon,
          value_after_drag(session->world(), child("floor"), {Handle::Part::edge, Key::polygon}, {300.4, 200}));
    EXPECT_THAT(text(), HasSubstr("[[20, 240], [300, 200], [620, 240],"));
    write(Key::holes, with_shape(session->world(), child("floor"), Key::holes, {{50, 250}, {60, 250}, {60, 260}}));
    write(Key::holes,
          value_after_delete(session->world(), child("floor"), {Handle::Part::corner, Key::holes, {}, 0, 1}));
    EXPECT_THAT(text(), HasSubstr("[[[280, 270], [360, 320], [280, 320]], [[50, 250], [60, 250], [60, 260]]]"));
    write(Key::holes,
          value_after_delete(session->world(), child("floor"), {Handle::Part::corner, Key::holes, {}, 0, 1}));
    write(Key::holes, without_hole(session->world(), child("floor"), 0));
    EXPECT_THAT(text(), Not(HasSubstr("holes")));
}

TEST_F(Writing, RefusesWhatWouldBreakTheGame) {
    open();
    const std::string before = text();
    model->remove(child("vase"));
    EXPECT_THAT(last_message(),
                HasSubstr("cannot delete prop vase: the game would no longer load: game/rooms/living_room.script:"));
    model->write_expression(child("vase"), Key::opacity, "2");
    EXPECT_THAT(last_message(), HasSubstr("'opacity'"));
    save("game/items/coin.json", "{");
    model->write_property(child("vase"), Key::baseline, 1);
    EXPECT_THAT(last_message(), HasSubstr("first mend game/items/coin.json:1"));
    EXPECT_EQ(text(), before);
    EXPECT_FALSE(model->writer.can_undo());
}

TEST_F(Writing, KeepsWhatATextEditorSavedMeanwhile) {
    open();
    const std::string before = text();
    change(room_file, "Clock", "Big clock");  // and not yet reloaded
    model->write_property(child("vase"), Key::position, Point{1, 2});
    change(room_file, "\"Vase\",", "\"Urn\", // renamed");
    model->undo();
    EXPECT_EQ(text(), edited(edited(before, "Clock", "Big clock"), "\"Vase\",", "\"Urn\", // renamed"));

    change(room_file, "[120, 230]", "[5, 5]");
    model->redo();
    EXPECT_THAT(last_message(), HasSubstr("has been edited since"));
    model->write_property(child("vase"), Key::position, Point{7, 7});
    EXPECT_THAT(last_message(), HasSubstr("another program has changed it"));
    EXPECT_THAT(text(), HasSubstr("[5, 5]"));
}

TEST_F(Writing, ReplacesOnlyTheFileThatItRead) {
    const Layer layer = open_layer(folder.path());
    const std::string before = text();
    EXPECT_THROW(replace_file(layer, room_file, "something older", "{}"), Error);
    EXPECT_EQ(text(), before);
    EXPECT_EQ(std::distance(fs::directory_iterator(path("game/rooms")), {}), 4);
}

TEST_F(Writing, KeepsLinksAndPermissions) {
    fs::rename(path(room_file), path("real.json"));
    fs::create_symlink("../../real.json", path(room_file));
    const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
    fs::permissions(path("real.json"), mode);
    open();
    model->write_property(child("vase"), Key::baseline, 41);
    EXPECT_THAT(text("real.json"), HasSubstr("\"baseline\": 41"));
    EXPECT_EQ(fs::status(path("real.json")).permissions(), mode);
    fs::permissions(path("real.json"), fs::perms::owner_read);
    model->undo();
    EXPECT_THAT(last_message(), HasSubstr("read-only"));
}

TEST_F(Writing, ShowsAValueThatPlayHadHidden) {
    open();
    ask("living_room.vase.position = [1, 2]");
    model->write_property(child("vase"), Key::position, Point{3, 4});
    EXPECT_THAT(last_message(), HasSubstr("play had set it to [1, 2]"));
    EXPECT_EQ(ask("living_room.vase.position"), "[3, 4]");
}

TEST_F(Writing, MovesAVisitorOnlyInTheRunningGame) {
    open();
    const std::string before = text();
    model->jump(session->content().find(Kind::room, "kitchen"));
    model->write_property(session->world().player(), Key::position, Point{300, 300});
    EXPECT_EQ(ask("player.position"), "[300, 300]");
    EXPECT_EQ(text(), before);
}

TEST_F(Writing, GoesToTheLayerThatTheValueComesFrom) {
    const std::string mod_file = std::string("mod/") + room_file;
    save(mod_file, R"({"props": {"vase": {"position": [9, 9]}}, "markers": {"extra": [1, 1]}, "hotspots": {"x": {}}})");
    change(room_file, "\"doorway\"", "\"extra\": [2, 2], \"doorway\"");
    open({"mod"});
    const std::string before = text();
    model->write_property(child("vase"), Key::position, Point{8, 9});
    model->remove(child("extra"));
    model->remove(child("x"));
    model->write_property(child("vase"), Key::walk_to_point, Point{0, 26});
    EXPECT_EQ(text(mod_file),
              R"({"props": {"vase": {"position": [8, 9]}}, "markers": {"extra": null}, "hotspots": {}})");
    EXPECT_EQ(text(), edited(before, "[0, 25]", "[0, 26]"));
    model->writer.target = 0;
    model->write_property(child("vase"), Key::position, Point{});
    EXPECT_THAT(last_message(), HasSubstr("the mod 'mod' sets this too"));
}

TEST_F(Writing, RefusesAZipButCanPatchItFromAMod) {
    ASSERT_EQ(run_command(fmt::format("cd '{}' && python3 -m zipfile -c game.zip game", folder.path())).status, 0);
    save("mod/mod.json", "{}");
    open({"mod"}, "game.zip");
    model->write_property(child("vase"), Key::baseline, 5);
    EXPECT_THAT(last_message(), HasSubstr("is in a zip"));
    model->writer.target = 1;
    model->write_property(child("vase"), Key::baseline, 5);
    EXPECT_EQ(text(std::string("mod/") + room_file),
              "{\n  \"props\": {\n    \"vase\": {\n      \"baseline\": 5\n    }\n  }\n}\n");
    model->undo();
    EXPECT_FALSE(fs::exists(path("mod/") + room_file));
    EXPECT_EQ(ask("living_room.vase.baseline"), "0");
}

// Every row that the inspector offers can go to a file and come back.
TEST_F(Writing, WritesEveryPropertyThatAFileCanHold) {
    open();
    const std::size_t count = session->content().objects.size();
    for (std::size_t index = 0; index < count; ++index) {
        const auto id = static_cast<ObjectId>(index);
        const std::shared_ptr<const Content> content = session->shared_content();
        for (const Key key : keys_of(*content, id)) {
            if (!is_written_in_files(*content, id, key)) continue;
            EditWriter writer;
            EXPECT_NO_THROW(writer.write(*content, set_property(*content, id, key, content->default_value(id, key))))
                << content->path(id, key);
            if (!writer.can_undo()) continue;
            const auto loaded = open_game(folder.path(), {}).content;
            EXPECT_EQ(loaded->json(loaded->default_value(id, key)), content->json(content->default_value(id, key)));
            writer.undo(*content);
        }
    }
}

}  // namespace
}  // namespace dogear::editor
