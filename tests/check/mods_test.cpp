// Mods are opened from folders and zips, and `dogear check` reports conflicts between them.
#include <filesystem>
#include <random>

#include "base/files.hpp"
#include "check/checking.hpp"
#include "support/zips.hpp"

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
    EXPECT_THAT(findings({}, {moves_lamp, {{"game/rooms/mine/hall.json", R"({"props": {"lamp": null}})"}}}),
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

TEST(CheckMods, AModCannotChangeTheGamesId) {
    for (const char* id : {"\"remix\"", "null", "3"}) {
        EXPECT_THAT(findings({}, {{{"game/game.json", fmt::format("{{\n  \"id\": {}}}", id)},
                                   {"mod.json", R"({"needs": ["small"]})"}}}),
                    Says("mod1/game/game.json:2:9: error: a mod cannot change the game's id"));
    }
    EXPECT_EQ(findings({}, {{{"game/game.json", R"({"id": "small", "title": "Remix"})"}}}), "");
}

TEST(CheckMods, AFileThatLooksMeantForUsIsNotIgnoredInSilence) {
    const std::pair<std::string, std::string> slips[] = {
        {"game/rooms/hall.script.txt", "rename it to 'hall.script'"},
        {"game/rooms/hall.json.TXT", "rename it to 'hall.json'"},
        {"game/rooms/attic.json.txt.txt", "rename it to 'attic.json'"},
        {"game/game.script.rtf", "rename it to 'game.script'"},
        {"game/items/key.scirpt", "rename it to 'key.script'"},
        {"game/items/saw.jsonc", "rename it to 'saw.json'"},
        {"game/items/saw.json ", "rename it to 'saw.json'"},
        {"game/languages/fr.po.txt", "rename it to 'fr.po'"},
        {"game/fr.po", "it belongs directly in game/languages/"},
        {"game/rooms/hall.txt", "its name must end in .script or .json"},
        {"game/rooms/hall", "its name must end in .script or .json"}};
    for (const auto& [file, advice] : slips) {
        const std::string warning = fmt::format("{}:1:1: warning: this is not read: {}\n", file, advice);
        EXPECT_EQ(findings({{file, ""}}), warning);
        EXPECT_EQ(text_of(load_files(clean_game(), {{{file, ""}}}).diagnostics), "mod1/" + warning);
    }
    for (const char* file :
         {"game/notes.txt", "game/rooms/README.md", "game/rooms/hall.json.bak", "game/rooms/hall.json~",
          "game/rooms/hall.png", "game/languages/game.pot", "game/languages/fr.mo", "assets/a.json.txt"})
        EXPECT_EQ(findings({{file, ""}}), "") << file;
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
        const LoadResult loaded = open_game(in("game"), {in(mod)});
        const std::string found = text_of(check_game(loaded));
        return found.empty() ? loaded.content->default_value(loaded.content->find(Kind::room, "hall"), Key::name).text()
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

// Mixes wrapping folders, litter, separators and spellings of accents, in a zip and in a folder.
TEST_F(ModsOnDisk, EveryShapeOfPackingHoldsTheSameFiles) {
    const FilesInMemory mod{
        {"game/rooms/hall.json", renames_hall}, {"assets/caf\u00e9/a.txt", "a"}, {"mod.json", "{}"}};
    const FilesInMemory game = clean_game({{"assets/caf\u00e9/a.txt", "a"}});
    std::mt19937 random(13);
    const auto sometimes = [&] { return random() % 2 == 0; };
    for (int round = 0; round < 120; ++round) {
        FilesInMemory clean = sometimes() ? mod : game;
        if (sometimes()) clean.erase("mod.json");
        if (sometimes()) clean.erase("assets/caf\u00e9/a.txt");
        std::string wrapper;
        for (auto depth = random() % 3; depth > 0; --depth) wrapper += "cellar-1.0/";
        if (sometimes()) wrapper += "game/";
        const bool decomposed = sometimes();
        FilesInMemory packed;
        for (const auto& [path, bytes] : clean) {
            const bool accented = decomposed && path.starts_with("assets/");
            packed[wrapper + (accented ? "assets/cafe\u0301/a.txt" : path)] = bytes;
        }
        if (sometimes()) packed.insert({{"README.txt", ""}, {wrapper + "plays/a.play", ""}});
        if (sometimes()) {
            packed.insert({{"__MACOSX/" + wrapper + "game/rooms/._hall.json", "x"},
                           {".DS_Store", "x"},
                           {wrapper + "game/rooms/._hall.json", "x"},
                           {wrapper + "game/Thumbs.db", "x"}});
        }
        const bool backslashes = sometimes();
        FilesInMemory stored;
        for (const auto& [path, bytes] : packed) {
            std::string name = path;
            if (backslashes) std::ranges::replace(name, '/', '\\');
            stored[name] = bytes;
        }
        const std::string unzipped = in(std::to_string(round));
        write_files(unzipped, stored);
        write_zip(unzipped + ".ZIP", stored);
        for (const std::string& path : {unzipped, unzipped + ".ZIP"}) {
            const Layer layer = open_layer(path);
            FilesInMemory found;
            for (const auto& file : layer.sizes) found[file.first] = layer.read(file.first, limit::data_file);
            ASSERT_EQ(found, clean) << path << " " << testing::PrintToString(stored);
        }
    }
}

TEST_F(ModsOnDisk, AnAssetIsFoundHoweverItsAccentsAreSpelt) {
    const std::string spellings[] = {"caf\u00e9", "cafe\u0301"};
    for (const std::string& on_disk : spellings) {
        for (const std::string& written : spellings) {
            std::filesystem::remove_all(in("accents"));
            write_files(in("accents"),
                        {{"assets/" + on_disk + ".png", "picture"},
                         {"assets/" + on_disk + ".json",
                          R"({"frame_size": [1, 1], "animations": {}, "image": ")" + written + ".png\"}"}});
            const LoadResult loaded = open_game(in("game"), {in("accents")});
            const Sheet* sheet = loaded.content->sheet(written + ".json");
            ASSERT_NE(sheet, nullptr);
            EXPECT_EQ(loaded.content->files->read_asset(sheet->image), "picture");
            EXPECT_EQ(loaded.content->files->read_asset(written + ".png"), "picture");
        }
    }
}

TEST_F(ModsOnDisk, WhatCannotBeOpenedIsNamedAsTheCause) {
    write_zip(in("deflate64.zip"), {{"game/rooms/hall.json", renames_hall}});
    std::string bytes = file_text(in("deflate64.zip"));
    bytes[8] = bytes[bytes.find("PK\1\2") + 10] = 9;  // the method, in the file's header and in the directory
    write_file(in("deflate64.zip"), bytes);
    EXPECT_THAT(outcome("deflate64.zip"), Says("compressed with Deflate64, which Dogear cannot read; unzip it"));
    bytes[6] = bytes[bytes.find("PK\1\2") + 8] = 1;  // the flag for encryption
    write_file(in("locked.zip"), bytes);
    EXPECT_THAT(outcome("locked.zip"), Says("needs a password"));

    write_zip(in("russian.zip"), {{"assets/\xaa\xae\xe2.txt", ""}});
    write_files(in("russian"), {{"assets/\xaa\xae\xe2.txt", ""}});
    for (const char* mod : {"russian.zip", "russian"}) EXPECT_THAT(outcome(mod), Says("an old code page")) << mod;
    write_zip(in("western.zip"),
              {{"assets/caf\x82.png", ""}, {"game/rooms/hall.json", R"({"background": "café.png"})"}});
    EXPECT_EQ(text_of(open_game(in("game"), {in("western.zip")}).diagnostics), "");

    write_files(in("two"), {{"a/mod.json", "{}"}, {"b/mod.json", "{}"}});
    EXPECT_THAT(outcome("two"), Says("more than one game or mod, such as 'a/' and 'b/'"));
    write_zip(in("outer.zip"), {{"inner.zip", ""}});
    EXPECT_THAT(outcome("outer.zip"), Says("it holds 'inner.zip'"));
    write_files(in("bare"), {{"rooms/hall.json", renames_hall}});
    EXPECT_THAT(outcome("bare"), Says("'rooms/' belongs in a folder called game/"));
    write_files(in("bare"), {{"mod.json", "{}"}});
    EXPECT_THAT(outcome("bare"),
                Says("bare/rooms:1:1: warning: this is not read: it belongs in a folder called game/"));
    write_zip(in("notepad.zip"), {{"game/rooms/hall.json", renames_hall}, {"mod.json.txt", "{}"}});
    EXPECT_THAT(outcome("notepad.zip"), Says("mod.json.txt:1:1: warning: this is not read: rename it to 'mod.json'"));
    write_files(in("notepad"), {{"game/game.json.txt", "{}"}});
    EXPECT_THAT(text_of(open_game(in("notepad")).diagnostics), Says("rename it to 'game.json'"));
}

TEST_F(ModsOnDisk, AModGivenTwiceIsAppliedOnce) {
    write_files(in("lobby-1.9"), {{"game/rooms/hall.json", R"({"name": "Old"})"}});
    write_zip(in("lobby-1.10.zip"), {{"game/rooms/hall.json", renames_hall}});
    const LoadResult loaded = open_game(in("game"), {in("lobby-1.9"), in("lobby-1.10.zip"), in("lobby-1.9")});
    ASSERT_EQ(loaded.content->files->layers().size(), 2U);
    EXPECT_EQ(loaded.content->files->layers()[1].name, "lobby-1.10");
    EXPECT_THAT(text_of(loaded.diagnostics),
                Says("lobby-1.9:1:1: warning: this is another copy of the mod 'lobby'; only '" + in("lobby-1.10.zip")));
}

TEST_F(ModsOnDisk, CommandsThatLoadAGameWarnOfIgnoredFiles) {
    write_files(folder.path(), {{"game/game/rooms/hall.script.txt", ""}, {"empty.play", "expect true\n"}});
    const std::string saves = " --saves " + in("saves");
    for (const std::string& command :
         {"test " + in("game") + " " + in("empty.play") + saves, "saves list " + in("game") + saves}) {
        const CommandResult ran = run_dogear(command);
        EXPECT_EQ(ran.status, 0) << ran.err;
        EXPECT_THAT(ran.err, HasSubstr("hall.script.txt:1:1: warning: this is not read")) << command;
    }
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
