// Making rooms, exits and puzzles with the editor's tools, and then playing what they wrote.
#include "editor/editor_fixture.hpp"
#include "editor/handles.hpp"
#include "editor/rooms/behaviours.hpp"
#include "editor/rooms/controls.hpp"
#include "editor/rooms/exits.hpp"
#include "editor/rooms/pictures.hpp"
#include "editor/rooms/shapes.hpp"
#include "editor/rooms/sheets.hpp"
#include "media/pictures/image_files.hpp"

namespace dogear::editor {
namespace {

std::string png_with_blocks(int width, int height, const std::vector<Rect>& blocks, std::uint32_t colour = 0xFF808080) {
    Image image(width, height);
    for (const Rect block : blocks) {
        for (int y = block.y; y < block.y + block.h; ++y) std::fill_n(image.row(y) + block.x, block.w, colour);
    }
    return encode_png_with_alpha(image);
}

constexpr const char* yard_data = "made/game/rooms/yard.json";
constexpr const char* yard_script = "made/game/rooms/yard.script";

class RoomTools : public EditorFixture {
protected:
    void start(const std::string& interface_name = "two_click", const FilesInMemory& more = {}) {
        write_files(path("made"),
                    {{"game/game.json", R"({ "id": "made", "resolution": [320, 180], "player": "ada", "interface": ")" +
                                            interface_name + "\" }"},
                     {"game/characters/ada.json", "{}"},
                     {"game/rooms/yard.json", R"({
  // The first room.
  "walkable_areas": { "floor": { "polygon": [[10, 120], [310, 120], [310, 170], [10, 170]] } },
  "props": { "box": { "position": [60, 120], "interaction_polygon": [[-9, -20], [9, -20], [9, 0], [-9, 0]] } },
  "characters": { "ada": { "position": [160, 150] } }
}
)"}});
        write_files(path("made"), more);
        open({}, "made");
    }

    ChosenAsset dropped(const std::string& name, const std::string& bytes) {
        save("desk/" + name, bytes);
        return imported_asset(*model, path("desk/" + name));
    }
    testing::AssertionResult writes(const RoomChange& change) {
        if (write_change(*model, [&] { return change; })) return testing::AssertionSuccess();
        return testing::AssertionFailure() << last_message();
    }
    std::string refusal(const std::function<RoomChange()>& plan) {
        return write_change(*model, plan) ? "written" : last_message();
    }
    ObjectId at(const std::string& object) { return session->content().at_path(object); }
    FilesInMemory game_files() const {
        FilesInMemory files;
        const Layer layer = open_layer(path("made"));
        for (const auto& entry : layer.sizes) files[entry.first] = layer.fetch(entry.first);
        return files;
    }
};

class RoomToolsWithInterface : public RoomTools,
                               public testing::WithParamInterface<std::pair<const char*, const char*>> {};

TEST_P(RoomToolsWithInterface, MakeAPuzzleThatCanBeWonAndUndone) {
    start(GetParam().first);
    const FilesInMemory before = game_files();
    ASSERT_TRUE(
        writes(room_from_picture(*model, dropped("Old Cave.png", png_with_blocks(64, 36, {{0, 0, 64, 36}})), "cave")));
    ASSERT_TRUE(writes(
        prop_from_picture(*model, dropped("key.png", png_with_blocks(12, 12, {{0, 0, 12, 12}})), "key", {200, 100})));
    ASSERT_TRUE(writes(set_look_line(*model, child("key"), "A \"key\" {of sorts}.")));
    ASSERT_TRUE(writes(add_pick_up(*model, child("key"), {"key", "Brass key", "Mine."})));
    const Box gap{{295, 70}, {320, 170}};
    const ObjectId cave = at("rooms.cave");
    ASSERT_TRUE(writes(join_rooms(*model, {ObjectId::none, gap, cave, likely_arrival(session->world(), gap, cave)})));
    ASSERT_TRUE(writes(add_item_lock(*model, child("to_cave"), {"key", "Locked.", "Open."})));
    model->jump(at("rooms.cave"));
    ASSERT_TRUE(writes(add_shapes(*model, Kind::hotspot, "gold", {{corners_of({{150, 80}, {190, 110}}), {}}})));
    ASSERT_TRUE(writes(add_ending(*model, child("gold"), {"rich", "Rich", ""})));

    EXPECT_TRUE(passes(run_play(session->shared_content(), fmt::format(R"(click to_cave
expect said "Locked."
expect room == yard
look rooms.yard.props.key
{} rooms.yard.props.key
expect has_item(key) and not rooms.yard.props.key.visible
use key on to_cave
expect not has_item(key)
click to_cave
expect room == cave and ada.facing == "right" and ada.position == cave.from_yard.position
click to_yard
expect room == yard and ada.facing == "left"
click to_cave
click gold
expect ending() == "rich"
)",
                                                                       GetParam().second))));
    EXPECT_THAT(text(yard_script),
                HasSubstr(fmt::format("on {} key:\n    add_item(key)\n    player \"Mine.\"\n\n", GetParam().second)));
    EXPECT_THAT(text("made/game/items/key.json"), HasSubstr("\"picture\": \"key.png\""));
    model->jump(at("rooms.yard"));
    for (int step = 0; step < 8; ++step) model->undo();
    EXPECT_EQ(game_files(), before) << last_message();
}

INSTANTIATE_TEST_SUITE_P(Each, RoomToolsWithInterface,
                         testing::Values(std::pair{"two_click", "click"}, std::pair{"verbs", "pick_up"},
                                         std::pair{"icon_bar", "use"}, std::pair{"verb_coin", "click"}),
                         [](const auto& run) { return std::string(run.param.first); });

TEST_F(RoomTools, KeepAScriptsCommentsIndentationAndLineEndings) {
    const std::string old =
        "\xEF\xBB\xBF# Notes\r\non look box:\r\n\tada \"Old.\"  # why\r\n\r\n# More\r\non click box:\r\n\tada \"Hm.\"";
    start("two_click", {{"game/rooms/yard.script", old}, {"game/items/pin.json", "{}"}});
    EXPECT_EQ(look_line_of(session->content(), child("box")), "Old.");
    ASSERT_TRUE(writes(set_look_line(*model, child("box"), "New.")));
    ASSERT_TRUE(writes(add_item_lock(*model, child("box"), {"pin", "", "", false})));
    ASSERT_TRUE(writes(add_ending(*model, child("box"), {"done", "Done", ""})));
    EXPECT_EQ(text(yard_script),
              edited(edited(old, "Old.", "New."), "\tada \"Hm.\"",
                     "\tif not box.unlocked:\r\n\t\treturn\r\n\tada \"Hm.\"\r\n\tend_game(\"done\")\r\n\r\n"
                     "on use pin on box:\r\n\tbox.unlocked = true\r\n"));
    EXPECT_THAT(text(yard_data), HasSubstr("// The first room."));
}

TEST_F(RoomTools, LetACharacterNeedOneItemAndGiveAnother) {
    start("verbs", {{"game/characters/bo.json", R"({ "position": [250, 150] })"}, {"game/items/bun.json", "{}"}});
    change(yard_data, "\"characters\": {", R"("characters": { "bo": { "position": [250, 150] },)");
    model->reload();
    ASSERT_TRUE(writes(add_pick_up(*model, child("box"), {"bun", "", "", false})));
    ASSERT_TRUE(writes(add_item_lock(*model, at("characters.bo"), {"bun", "He is hungry.", ""})));
    ASSERT_TRUE(writes(add_pick_up(*model, at("characters.bo"), {"item", "", ""})));
    EXPECT_TRUE(passes(run_play(session->shared_content(), R"(pick_up bo
expect said "He is hungry."
pick_up box
give bun on bo
pick_up box
expect yard.box.visible and not has_item(bun)
pick_up bo
expect has_item(items.item)
)")));
}

TEST_F(RoomTools, LeadFromAPropToACloseUpAndBack) {
    start("icon_bar", {{"game/rooms/inside.json", R"({ "hero": false })"}});
    ASSERT_TRUE(
        writes(join_rooms(*model, {child("box"), {{51, 100}, {69, 120}}, at("rooms.inside"), {{0, 160}, {320, 180}}})));
    EXPECT_EQ(text(yard_script), "on click box:\n    goto(inside)\n");
    EXPECT_TRUE(passes(run_play(session->shared_content(), R"(click box
expect room == inside
click to_yard
expect room == yard and ada.position == yard.from_inside.position and ada.facing == "down"
)")));
    EXPECT_EQ(ask("yard.from_inside.position"), "[60, 125]");
}

TEST_F(RoomTools, RefuseWhatWouldSpoilAScript) {
    start("two_click",
          {{"game/rooms/yard.script", "on click, look box:\n    ada \"Both.\"\n"}, {"game/rooms/lane.json", "{}"}});
    const FilesInMemory before = game_files();
    EXPECT_THAT(refusal([&] { return set_look_line(*model, child("box"), "One."); }),
                HasSubstr("yard.script:1 serves several verbs"));
    EXPECT_THAT(refusal([&] {
                    return add_item_lock(*model, child("box"), {"pin", "", ""});
                }),
                HasSubstr("no item 'pin'"));
    EXPECT_THAT(refusal([&] {
                    return add_pick_up(*model, child("box"), {"../pin", "", ""});
                }),
                HasSubstr("is not an id"));
    EXPECT_THAT(refusal([&] {
                    return join_rooms(*model, {ObjectId::none, {}, at("rooms.yard"), {}});
                }),
                HasSubstr("another room"));
    EXPECT_EQ(game_files(), before);

    save(yard_script, "on click box:\n    goto(lane)\n");
    EXPECT_THAT(refusal([&] { return add_empty_handler(*model, child("box"), "click"); }),
                HasSubstr("already defined"));
    model->reload();
    EXPECT_THAT(refusal([&] {
                    return add_ending(*model, child("box"), {"done", "", ""});
                }),
                HasSubstr("already calls goto"));
    save(yard_script, "# Typed meanwhile.\n" + text(yard_script));
    save("made/game/items/pin.json", "{}");
    ASSERT_TRUE(writes(add_empty_handler(*model, at("rooms.yard"), "enter")));
    EXPECT_EQ(text(yard_script), "# Typed meanwhile.\non click box:\n    goto(lane)\n\non enter:\n    pass\n");
}

TEST_F(RoomTools, ImportFilesWithoutLosingAny) {
    const std::string grey = png_with_blocks(8, 8, {{0, 0, 8, 8}});
    start("two_click", {{"assets/pot.png", grey}, {"assets/cues.json", "{}"}});
    EXPECT_THAT(dropped("pot.png", grey).copy, IsEmpty());
    EXPECT_THAT(imported_asset(*model, path("made/assets/pot.png")).copy, IsEmpty());
    const ChosenAsset other = dropped("pot.png", png_with_blocks(9, 9, {{0, 0, 9, 9}}));
    ASSERT_TRUE(writes(give_picture(*model, other, child("box"))));
    EXPECT_EQ(text("made/assets/pot.png"), grey);
    EXPECT_THAT(assets_of_form(session->content(), Type::Form::picture), testing::ElementsAre("pot.png", "pot_2.png"));
    EXPECT_THAT(text(yard_data), HasSubstr(R"("box": { "position": [60, 120], "picture": "pot_2.png" })"));

    const auto import = [&](const std::string& name, const std::string& bytes) {
        return refusal([&] { return room_from_picture(*model, dropped(name, bytes), "yard"); });
    };
    EXPECT_THAT(import("notes.txt", "words"), HasSubstr("is not a picture"));
    EXPECT_THAT(import("cut.png", grey.substr(0, 40)), HasSubstr("cut.png cannot be used"));
    EXPECT_THAT(import("yard.png", grey), HasSubstr("there is a room 'yard' already"));
    EXPECT_FALSE(std::filesystem::exists(path("made/assets/yard.png")));
    EXPECT_EQ(id_from_file_name("C:\\art\\2 Old-Sheds (final).PNG"), "picture_2_old_sheds_final");
    EXPECT_EQ(room_size_for({3000, 1000}, {1280, 720}), (Point{2160, 720}));
    EXPECT_EQ(room_size_for({320, 144}, {320, 200}), (Point{320, 144}));
}

TEST_F(RoomTools, KeepTheGroundInsideANarrowerBackgroundAndFitATallHero) {
    start();
    const ObjectId hero = session->world().player();
    ASSERT_TRUE(writes(give_picture(*model, dropped("tall.png", png_with_blocks(20, 630, {{0, 0, 20, 630}})), hero)));
    EXPECT_EQ(ask("player.scale"), "0.1");
    const ChosenAsset square = dropped("square.png", png_with_blocks(90, 90, {{0, 0, 90, 90}}));
    ASSERT_TRUE(writes(give_picture(*model, square, session->world().room())));
    EXPECT_EQ(ask("yard.size"), "[180, 180]");
    EXPECT_EQ(bounds(session->world().get(child("floor"), Key::polygon).polygon()).high.x, 171);
}

TEST_F(RoomTools, ImportASheetWithItsPicture) {
    start();
    const std::string sheet =
        R"({ "image": "cat.png", "frame_size": [4, 8], "animations": { "idle": { "frames": [0, 1] } } })";
    EXPECT_THAT(refusal([&] { return give_picture(*model, dropped("cat.json", sheet), child("box")); }),
                HasSubstr("cat.png cannot be used"));
    save("desk/cat.png", png_with_blocks(8, 8, {{0, 0, 8, 8}}));
    save("desk/save.json", R"({ "frames": [] })");
    EXPECT_TRUE(is_sheet_file(path("desk/cat.json")));
    EXPECT_FALSE(is_sheet_file(path("desk/save.json")));
    ASSERT_TRUE(writes(give_picture(*model, dropped("cat.json", sheet), child("box"))));
    EXPECT_EQ(session->content().picture_size("cat.json"), (Point{4, 8}));
    EXPECT_EQ(text("made/assets/cat.png"), text("desk/cat.png"));
    save("desk/cat.png", png_with_blocks(8, 8, {}));
    EXPECT_THAT(refusal([&] { return give_picture(*model, dropped("cat.json", sheet), child("box")); }),
                HasSubstr("cannot be copied"));
}

TEST_F(RoomTools, TraceAMaskAndAPicture) {
    start("two_click", {{"assets/flag.png", png_with_blocks(20, 20, {{0, 0, 8, 20}})}});
    const Image mask = decode_image(png_with_blocks(
        160, 90, {{10, 50, 100, 10}, {10, 70, 100, 10}, {10, 50, 10, 30}, {100, 50, 10, 30}, {130, 60, 20, 20}}));
    ASSERT_TRUE(writes(
        replace_shape(*model, child("floor"), trace_over_room(session->world(), painted_pixels(mask, false), 2))));
    EXPECT_EQ(ask("yard.floor.polygon"), "[[20, 100], [220, 100], [220, 160], [20, 160]]");
    EXPECT_EQ(ask("yard.floor.holes"), "[[[40, 120], [40, 140], [200, 140], [200, 120]]]");
    EXPECT_EQ(ask("yard.floor_2.polygon"), "[[260, 120], [300, 120], [300, 160], [260, 160]]");

    model->write_property(child("box"), Key::picture, "flag.png");
    model->write_property(child("box"), Key::flip, true);
    ASSERT_TRUE(writes(replace_shape(*model, child("box"), {{trace_picture_of(session->world(), child("box")), {}}})));
    EXPECT_EQ(ask("yard.box.interaction_polygon"), "[[10, -20], [2, -20], [2, 0], [10, 0]]");
}

TEST_F(RoomTools, PlaceLightsParticlesAndDepth) {
    start();
    ASSERT_TRUE(writes(add_light(*model, {100, 50}, 40)));
    ASSERT_TRUE(writes(add_particles(*model, "smoke", {200, 50}, Point{40, 10})));
    const auto dragged = [&](const std::string& id, Key key, Point by) {
        const std::vector<Handle> handles = handles_of(session->world(), child(id));
        const Handle& handle = handles.at(std::ranges::find(handles, key, &Handle::key) - handles.begin());
        return value_after_drag(session->world(), child(id), handle, handle.at + by);
    };
    EXPECT_EQ(dragged("light", Key::light_radius, {-10, 40}), Value(50));
    model->write_property(child("light"), Key::light_spread, 60);
    EXPECT_EQ(dragged("light", Key::light_direction, {0, 20}), Value(45));
    EXPECT_EQ(dragged("smoke", Key::particle_area, {5, 5}), Value(Point{50, 20}));

    const Polygon steps = depth_steps(session->world());
    EXPECT_EQ(steps, (Polygon{{120, 1}, {170, 1}}));
    EXPECT_EQ(with_depth_step(steps, 0, 400, 0.504), (Polygon{{169, 0.5}, {170, 1}}));
}

TEST_F(RoomTools, PlaceAddAndDeleteControls) {
    start(
        "two_click",
        {{"game/screens/map.json",
          R"({ "width": 200, "controls": { "go": { "type": "button", "text": "Go" }, "you": { "type": "label", "at": "{ada.position}" } } })"}});
    ASSERT_TRUE(writes(
        place_control(*model, at("screens.map.controls.go"), {{{10, 20}, {50, 30}}, {0.5, 0.5}, {200, 90}, false})));
    ASSERT_TRUE(writes(add_control(*model, at("screens.map"), "label", "north", "N", Point{5, 6})));
    EXPECT_THAT(refusal([&] { return place_control(*model, at("screens.map.controls.you"), {}); }),
                HasSubstr("placed by an expression"));
    ASSERT_TRUE(writes(delete_control(*model, at("screens.map.controls.you"))));
    EXPECT_EQ(text("made/game/screens/map.json"),
              R"({ "width": 200, "controls": { "go": { "type": "button", "text": "Go", "at": [30, 25] }, )"
              R"("north": { "type": "label", "text": "N", "at": [5, 6] } }, "height": 90 })");
}

TEST_F(RoomTools, SliceASheetAndChangeIt) {
    start("two_click",
          {{"assets/cast/ada.png", png_with_blocks(48, 20, {{2, 1, 12, 18}, {18, 1, 12, 18}, {34, 1, 12, 18}})}});
    GridSheet sheet = sheet_to_slice(session->content(), "cast/ada.png");
    EXPECT_EQ(sheet.frame_size, (Point{16, 20}));
    sheet.animations.push_back({"walk", {1, 3}, 8});
    EXPECT_THAT(refusal([&] { return write_grid_sheet(*model, sheet); }),
                HasSubstr("has frame 3, but the grid has only 3"));
    sheet.animations[1].frames = {1, 2};
    ASSERT_TRUE(writes(write_grid_sheet(*model, sheet)));
    EXPECT_EQ(sheet_at(session->content(), "cast/ada.json").animation("walk")->frame_at(130), 2U);

    const std::string file = "made/assets/cast/ada.json";
    save(file, "// Drawn in May.\n" + text(file));
    model->reload();
    const std::string before = text(file);
    sheet = sheet_to_slice(session->content(), "cast/ada.json");
    sheet.animations[1].fps = 12;
    ASSERT_TRUE(writes(write_grid_sheet(*model, sheet)));
    EXPECT_EQ(text(file), edited(before, "\"fps\": 8", "\"fps\": 12"));
    EXPECT_THAT(refusal([&] { return write_grid_sheet(*model, sheet); }), HasSubstr("changed by another program"));
}

}  // namespace
}  // namespace dogear::editor
