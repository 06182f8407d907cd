// Files as people save them give the same game, or a message that names the cause.
#include <regex>

#include "check/checking.hpp"
#include "content/files/mods.hpp"
#include "content/text/catalogue.hpp"

namespace dogear {
namespace {

// One of each format that people write.
FilesInMemory every_format() {
    return example_game(
        {{"game/languages/fr.po", "# French\nmsgid \"Key\"\nmsgstr \"\"\n    \"Clé\"\n"},
         {"game/items/coin.json", "{\n    \"max_quantity\": 99, \"picture\": \"pièce d'or.json\"\n}\n"},
         {"assets/pièce d'or.json", "{\"image\": \"a.png\",\n    \"frame_size\": [8, 8], \"animations\": {}}\n"},
         {"mod/mod.json", "{\n    \"name\": \"Café\"\n}\n"},
         {"won.play", file_text(source_path("tests/games/example/plays/walkthrough.play"))}});
}

void expect_the_same_game(FilesInMemory files) {
    const TemporaryFolder folder;
    const std::string game = folder.path() + "/mon jeu préféré";
    files["assets/a.png"] = file_text(source_path("assets/interface/icon.png"));
    write_files(game, files);
    const LoadResult loaded = open_game(game, {game + "/mod"});
    Diagnostics found = check_game(loaded);
    ASSERT_EQ(text_of(found), "");
    const auto original = content_of(every_format());
    ASSERT_EQ(loaded.content->routines.size(), original->routines.size());
    for (const Routine& routine : original->routines)
        EXPECT_EQ((*loaded.content)[loaded.content->routine_named(routine.name)].fingerprint, routine.fingerprint);
    EXPECT_EQ(Catalogue(*loaded.content->files, "fr", found).translate("Key"), "Clé");
    EXPECT_EQ(read_mod(loaded.content->files->layers()[1]).name, "Café");
    EXPECT_TRUE(passes(run_play(loaded.content, files["won.play"], std::make_shared<MemoryDisk>(), {})));
}

TEST(FilesAsSaved, LayoutChangesNothing) {
    const std::pair<const char*, const char*> changes[] = {{"\n", "\r\n"}, {"\n", "\r"},         {"    ", "\t"},
                                                           {"    ", "  "}, {"\n", " \t\n"},      {"\n", "\n\n  \n"},
                                                           {"\n$", ""},    {"^", "\xEF\xBB\xBF"}};
    for (const auto& [from, to] : changes) {
        SCOPED_TRACE(to);
        FilesInMemory files = every_format();
        for (auto& file : files) file.second = std::regex_replace(file.second, std::regex(from), to);
        expect_the_same_game(files);
    }
}

TEST(FilesAsSaved, LitterChangesNothing) {
    FilesInMemory files = every_format();
    for (const char* folder : {"game/", "game/rooms/", "game/languages/", "assets/"}) {
        for (const char* name :
             {".DS_Store", "._kitchen.json", ".kitchen.script.swp", "kitchen.script~", "#kitchen.script#",
              "kitchen.json.bak", "kitchen.json.orig", "Thumbs.db", "desktop.ini", ".git/x.json", "fr.mo", "fr.po~"})
            files[std::string(folder) + name] = "\xFF litter";
    }
    expect_the_same_game(files);
}

TEST(FilesAsSaved, WhatCannotBeReadIsNamedByItsCause) {
    const std::pair<const char*, const char*> json_faults[] = {{"{“name”: \"A\"}", "curly quotes"},
                                                               {"{\"name\": \"A\",\n}", "trailing comma"},
                                                               {"{\"name\": \"caf\xE9\"}", "not UTF-8"},
                                                               {"\xFF\xFE{", "not UTF-8"}};
    for (const auto& [text, cause] : json_faults) {
        EXPECT_THAT(findings({{"game/items/key.json", text}}), Says(cause));
        EXPECT_THAT(findings({}, {{{"mod.json", text}}}), Says(cause));
        EXPECT_THAT(findings({{"game/items/key.json", R"({"picture": "a.json"})"}, {"assets/a.json", text}}),
                    Says(cause));
    }
    for (const auto& [text, cause] : {std::pair{"“Hi”", "curly quotes"}, {"\"caf\xE9\"", "not UTF-8"}}) {
        EXPECT_THAT(findings_with(std::string("hero ") + text), Says(cause));
        EXPECT_THAT(findings({{"game/languages/fr.po", std::string("msgid ") + text}}), Says(cause));
        EXPECT_THAT(failure_of(small_game(), std::string("expect said ") + text), HasSubstr(cause));
    }
}

}  // namespace
}  // namespace dogear
