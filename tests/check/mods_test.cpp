#include <zip.h>

#include <filesystem>

#include "check/checking.hpp"

namespace dogear {
namespace {

TEST(CheckMods, TwoThatChangeTheSameThing) {
    const auto hall = [](const std::string& json) { return FilesInMemory{{"game/rooms/hall.json", json}}; };
    const FilesInMemory moves_lamp = hall(R"({"props": {"lamp": {"position": [1, 1]}}})");
    EXPECT_THAT(
        findings({}, {moves_lamp, hall(R"({"props": {"lamp": {"position": [2, 2]}}})")}),
        Says("mod2/game/rooms/hall.json:1:33: warning: the mods 'mod1' (mod1/game/rooms/hall.json:1) and 'mod2' "
             "both change 'rooms.hall.props.lamp.position'"));
    EXPECT_THAT(findings({}, {moves_lamp, hall(R"({"props": {"lamp": null}})")}),
                Says("both change 'rooms.hall.props.lamp'"));
    EXPECT_EQ(findings({}, {moves_lamp, moves_lamp, hall(R"({"props": {"lamp": {"name": "Light"}}})")}), "");

    FilesInMemory script{{"game/characters/cat.script", "on click:\n    n = 1\n"}};
    EXPECT_EQ(findings({}, {script}), "");
    EXPECT_THAT(findings({}, {script, script}), Says("both change 'on click characters.cat'; only this one runs"));
    FilesInMemory on_purpose = script;
    on_purpose["mod.json"] = R"({"needs": ["mod1"]})";
    EXPECT_EQ(findings({}, {script, on_purpose}), "");

    const FilesInMemory picture{{"assets/a.png", ""}};
    EXPECT_THAT(findings(picture, {picture, picture}),
                Says("mod2/assets/a.png:1:1: warning: the mods 'mod1' and 'mod2' both"));
}

// By hand, since `zip` will not write the names that these tests need.
void write_zip(const std::string& path, const FilesInMemory& files) {
    zip_t* zip = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : files)
        zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
    ASSERT_EQ(zip_close(zip), 0);
}

class ModsOnDisk : public testing::Test {
protected:
    ModsOnDisk() {
        write_files(in("game"), clean_game());
        write_files(in("outside"), {{"hall.json", R"({"name": "Leaked"})"}});
    }
    std::string in(const std::string& name) const { return folder.path() + "/" + name; }
    // The hall's name with that mod, or what is reported.
    std::string outcome(const std::string& mod) const {
        const Loaded loaded = open_game(in("game"), {in(mod)});
        const std::string found = text_of(check_game(loaded));
        return found.empty() ? loaded.content->standard(loaded.content->find(Kind::room, "hall"), Key::name).text()
                             : found;
    }
    const TemporaryFolder folder;
    const std::string renames_hall = R"({"name": "Lobby"})";
};

TEST_F(ModsOnDisk, AFolderAndAZipAreTheSameMod) {
    write_files(in("mon café"), {{"game/rooms/hall.json", renames_hall}});
    write_zip(in("flat.zip"), {{"game/rooms/hall.json", renames_hall}, {"__MACOSX/game/rooms/._hall.json", "x"}});
    write_zip(in("nested.zip"), {{"lobby/game/rooms/hall.json", renames_hall}, {"lobby/mod.json", "{}"}});
    write_zip(in("windows.zip"), {{"game\\rooms\\hall.json", renames_hall}});
    for (const char* mod : {"mon café", "flat.zip", "nested.zip", "windows.zip"})
        EXPECT_EQ(outcome(mod), "Lobby") << mod;
    write_zip(in("bad.zip"), {{"game/rooms/hall.json", R"({"nmae": ""})"}});
    EXPECT_THAT(outcome("bad.zip"), Says("bad.zip/game/rooms/hall.json:1:2: error: unknown key"));
}

TEST_F(ModsOnDisk, NoPathLeavesAMod) {
    for (const std::string& name :
         {std::string("../outside/x.json"), std::string("game/../../x.json"), in("outside/x.json")}) {
        write_zip(in("mod.zip"), {{"mod.json", "{}"}, {name, "{}"}});
        EXPECT_THAT(outcome("mod.zip"), Says("leaves the game's folder")) << name;
    }
    namespace fs = std::filesystem;
    for (const auto& [link, target] : {std::pair{"game/rooms/hall.json", "outside/hall.json"},
                                       {"game/rooms", "outside"},
                                       {"assets", "outside"},
                                       {"mod.json", "outside/hall.json"}}) {
        fs::remove_all(in("linked"));
        fs::create_directories(fs::path(in("linked/") + link).parent_path());
        fs::create_symlink(in(target), in("linked/") + link);
        EXPECT_THAT(outcome("linked"), Says("this link leads outside")) << link;
    }
    write_files(in("sheet"),
                {{"game/rooms/hall.json", R"({"background": "a.json"})"},
                 {"assets/a.json", R"({"image": "../../outside/a.png", "frame_size": [1, 1], "animations": {}})"}});
    EXPECT_THAT(outcome("sheet"), Says("leaves the game's folder"));
}

}  // namespace
}  // namespace dogear
