// A save that was edited by hand loads with its edits, and what cannot be used is reported.
#include <nlohmann/json.hpp>

#include "support/games.hpp"

namespace dogear {
namespace {

using nlohmann::json;

// A save with as much as possible going on.
class HandEdits : public testing::Test {
protected:
    HandEdits() {
        const auto disk = std::make_shared<MemoryDisk>();
        EXPECT_TRUE(passes(run_play(
            content, "do add_item(coin, 2)\ndo mood.joy = 3\nclick lamp\nstart choose hi\ntick 90\nsave 1", disk, {})));
        save = json::parse(*disk->files.at("save_1.json").bytes);
    }

    PlayResult load(const json& text, const std::string& then) const {
        const auto disk = std::make_shared<MemoryDisk>();
        disk->create("save_1.json", text.dump(1));
        return run_play(content, "load 1\n" + then, disk, {});
    }

    std::shared_ptr<const Content> content =
        content_of(small_game({{"game/dialogs/chat.script",
                                "option hi \"Hi\":\n  for k in [key, 2]:\n    cat \"Got {k}.\"\n  stop_dialog()\n"},
                               {"game/rooms/hall.script",
                                "on click lamp:\n  place(cat, hall, doorway)\n  cat.face = hero\n  spawn walk(cat, [0, "
                                "210])\n  spawn move(lamp, [0, 0], 3)\n"
                                "  spawn drip(1)\n  start_timer(\"t\", 3)\n  start_dialog(chat)\n  n = 1\nfunc "
                                "drip(by):\n  wait(2)\n  append(log, by)\n"}}));
    json save;
};

TEST_F(HandEdits, ASaveRewrittenByAnotherToolLoadsWithItsEdits) {
    save["globals"]["word"] = "edited";
    const PlayResult result = load(save, "finish\nexpect word == \"edited\" and n == 1");
    EXPECT_TRUE(passes(result));
    EXPECT_EQ(text_of(result.diagnostics), "");
}

TEST_F(HandEdits, WhatCannotBeUsedIsReportedByPath) {
    for (const auto& [pointer, value, path] : std::vector<std::tuple<std::string, json, std::string>>{
             {"/globals/n", "many", "globals.n must be a number"},
             {"/rooms/hall/props/ghost/visible", true, "rooms.hall.props.ghost.visible is not in this game"},
             {"/characters/cat/position", json::array({1}), "characters.cat.position must be a point"},
             {"/running/foreground/frames/1/position", 999, "running.foreground: has no position 999"},
             {"/running/foreground/frames/0/phase", 7, "running.foreground: 'act' has no phase 7"},
             {"/running/walks/0/who", "items.key", "running.walks[0]"}}) {
        json broken = save;
        broken[json::json_pointer(pointer)] = value;
        const PlayResult result = load(broken, "finish");
        EXPECT_TRUE(passes(result));
        EXPECT_THAT(text_of(result.diagnostics), HasSubstr(path));
    }
}

TEST_F(HandEdits, StacksThatPlayCouldNotMakeAreReportedAndNothingIsLost) {
    json& stacks = save["items"]["coin"]["@stacks"];
    stacks.push_back(stacks[0]);
    PlayResult result = load(save, "expect item_count(coin) == 4\ndo remove_item(coin, 4)\nexpect not has_item(coin)");
    EXPECT_TRUE(passes(result));
    EXPECT_THAT(text_of(result.diagnostics), HasSubstr("items.coin.@stacks gives characters.hero more than one stack"));
    stacks[0][1] = 500;
    result = load(save, "expect item_count(coin) == 502");
    EXPECT_TRUE(passes(result));
    EXPECT_THAT(text_of(result.diagnostics), HasSubstr("502, though max_quantity is 9"));
    EXPECT_EQ(text_of(run_play(content, "do add_item(coin, 5)\ndo coin.max_quantity = 2\nsave 1\nload 1").diagnostics),
              "");
}

TEST_F(HandEdits, ListEntriesCarriedWithNoPlacesGoToTheEnd) {
    save["globals"]["log"] = {1, 2};
    save["carried"] = json::parse(R"({"globals.log[]": [{"$ref": "items.key"}]})");
    EXPECT_TRUE(passes(load(save, "expect log == [1, 2, key]")));
}

TEST_F(HandEdits, NoValueAnywhereCanCrashTheEngine) {
    save["carried"] = json::parse(R"({"globals.log[]": {"at": [0], "entries": [{"$ref": "items.hat"}]},
        "rooms.hall.dust": 1, "revisited": ["rooms.hall.dust"], "running.background": [{"ends_with_room": false}]})");
    std::set<std::string> pointers;
    const json flat = save.flatten();
    for (const auto& leaf : flat.items()) {
        for (json::json_pointer pointer(leaf.key()); !pointer.empty(); pointer.pop_back())
            pointers.insert(pointer.to_string());
    }
    const json wrong = json::parse(
        R"([null, true, -1, 0, 1, 2, 0.5, 1e300, 4503599627370496, "", "say", [], [[]], {}, {"$ref": "items.key"}, {"$ref": "game"}])");
    int loaded = 0;
    for (const std::string& pointer : pointers) {
        for (const json& value : wrong) {
            json broken = save;
            broken[json::json_pointer(pointer)] = value;
            const PlayResult result = load(broken, "print 1\ntick 400\nsave 2\nload 2\nundo");
            loaded += result.printed.empty() ? 0 : 1;
            // Whatever it did load, it can save and load again.
            ASSERT_THAT(text_of(result.diagnostics), Not(HasSubstr("slot 2"))) << pointer << " = " << value;
            if (result.printed.empty()) {
                ASSERT_THAT(text_of(result.diagnostics), HasSubstr("save_1.json:")) << pointer << " = " << value;
            }
        }
    }
    RecordProperty("edits", static_cast<int>(pointers.size() * wrong.size()));
    EXPECT_GT(loaded, 2000);
}

}  // namespace
}  // namespace dogear
