// `dogear export`, with stand-ins for the players. tests/players runs the real ones.
#include "export/export.hpp"

#include <filesystem>
#include <nlohmann/json.hpp>
#include <random>

#include "base/files.hpp"
#include "content/media/hit_mask.hpp"
#include "content/voices/mouth_cues.hpp"
#include "content/voices/voice_clips.hpp"
#include "export/bundles.hpp"
#include "hints/table.hpp"
#include "media/bytes.hpp"
#include "support/command_line_fixture.hpp"
#include "support/stage_games.hpp"

namespace dogear {
namespace {

class Export : public CommandLineFixture {
protected:
    Export() {
        write_files(in("player"), {{"index.html", "<title>{{title}}</title>{{other}}\n{{game}}"},
                                   {"engine.wasm.gz", "engine"},
                                   {"player", std::string("code" DOGEAR_PACK_MARKER) + std::string(20, '\0')},
                                   {"licences.txt", "SDL's licence"}});
    }

    ExportSummary run(const Content& content, Platform platform, const std::string& out) const {
        return export_game(content, platform, in("player"), in(out));
    }

    std::string refusal(const Content& content, const std::string& out) const {
        Diagnostics errors;
        collect_errors(errors, [&] { run(content, Platform::web, out); });
        return text_of(errors);
    }

    // Opens a web export as the page would, with only its first bundle downloaded unless `all` says so.
    std::shared_ptr<const Content> open_web(const std::string& out, bool all) const {
        const std::string page = file_text(in(out + "/index.html"));
        const auto game = nlohmann::json::parse(page.substr(page.find('\n')));
        const auto download = [site = in(out)](const nlohmann::json& file) {
            return file_text(site + "/" + file["url"].get<std::string>());
        };
        const auto read = [=](const PackedFile& file) {
            if (!all && file.bundle > 0) fail("not downloaded");
            return download(game["bundles"][file.bundle]).substr(file.offset, file.stored_size);
        };
        const LoadResult loaded = open_game(open_pack(decode_pack_index(download(game["index"])), {read}));
        EXPECT_FALSE(has_errors(loaded.diagnostics)) << text_of(loaded.diagnostics);
        return loaded.content;
    }
};

TEST_F(Export, TheSamplePlaysToItsEndBeforeAnyPictureOrSoundHasArrived) {
    const auto sample = open_game(source_path("")).content;
    run(*sample, Platform::web, "web");
    const auto packed = open_web("web", false);
    EXPECT_EQ(packed->fingerprint, sample->fingerprint);
    const std::string walkthrough = file_text(source_path("tests/sample/plays/walkthrough.play"));
    EXPECT_TRUE(passes(run_play(packed, walkthrough, std::make_shared<MemoryDisk>(), {})));
    EXPECT_NO_THROW(packed->files->read_asset("interface/title.png"));

    const auto whole = open_web("web", true);
    for (const std::string& path : sample->files->list("assets/")) {
        const std::string asset = path.substr(std::string_view("assets/").size());
        EXPECT_EQ(whole->files->read_asset(asset), sample->files->read_asset(asset)) << path;
        EXPECT_EQ(packed->files->picture_size(asset), sample->files->picture_size(asset)) << path;
    }
}

TEST_F(Export, ClicksGoThroughClearPixelsBeforeThePictureHasArrived) {
    const auto ring = [](int x, int y) { return x < 10 || x >= 190 || y < 10 || y >= 190; };
    const FilesInMemory game = stage_game(
        "{}", {{"assets/hoop.png", mask_picture(200, 200, ring)},
               {"game/rooms/attic.json", R"({"props": {"hoop": {"position": [450, 250], "picture": "hoop.png"}}})"}});
    const auto content = content_of(game);
    run(*content, Platform::web, "web");
    const auto packed = open_web("web", false);
    EXPECT_THROW(packed->files->read_asset("hoop.png"), LocatedError);
    EXPECT_EQ(hit_mask(*packed, "hoop.png").bytes, hit_mask(*content, "hoop.png").bytes);
    EXPECT_FALSE(hit_mask(*packed, "hoop.png").touches({{0.4, 0.4}, {0.6, 0.6}}));
}

TEST_F(Export, TheTableOfHintsIsALaterDownloadAndItsProofHoldsForTheExportedGame) {
    const auto sample = open_game(source_path("")).content;
    const std::string table = "any bytes";
    export_game(*sample, Platform::web, in("player"), in("web"), table);
    const auto at_title = open_web("web", false);
    EXPECT_THROW(at_title->files->read_asset(hints::packed_table), LocatedError);
    EXPECT_EQ(hints::fingerprint_of(*at_title), hints::fingerprint_of(*sample));
    EXPECT_EQ(open_web("web", true)->files->read_asset(hints::packed_table), table);
}

TEST_F(Export, SoundsHaveTheirLengthsBeforeTheyArriveAndCuesComeLater) {
    const auto game = open_game(source_path("tests/games/showcase")).content;
    run(*game, Platform::web, "web");
    const auto packed = open_web("web", false);
    const std::string play = file_text(source_path("tests/games/showcase/plays/voices.play"));
    EXPECT_TRUE(passes(run_play(packed, play, std::make_shared<MemoryDisk>(), {})));
    EXPECT_EQ(packed->files->sound_milliseconds("square/bell.wav"), 1000U);
    const std::string cues = cue_file_of(*packed, packed->voices->find({"crier", "Oyez, oyez!"}, "", {}));
    ASSERT_NE(cues, "");
    EXPECT_THROW(packed->files->read_asset(cues), LocatedError);
    EXPECT_EQ(open_web("web", true)->files->read_asset(cues), game->files->read_asset(cues));
}

TEST(Bundles, APlayerIsSentTheSignsAndVoicesOfOneLanguage) {
    const auto game = open_game(source_path("tests/games/showcase")).content;
    const std::vector<ShippedFile> files = shipped_files(*game);
    const BundlePlan plan = plan_bundles(*game, files, 950);
    const auto fetched = [&](const std::string& language) {
        std::string paths;
        const auto list =
            std::ranges::find(plan.prefetch, prefetch_name("square", language), &PackIndex::Prefetch::room);
        for (const std::uint32_t bundle : list->bundles) {
            for (const std::size_t file : plan.bundles[bundle]) paths += files[file].path + "\n";
        }
        return paths;
    };
    EXPECT_THAT(fetched(""),
                AllOf(HasSubstr("assets/voices/crier/oyez"), HasSubstr(".tsv"), Not(HasSubstr("languages/"))));
    EXPECT_THAT(fetched("ja"), AllOf(HasSubstr("assets/languages/ja/voices/crier/oyez"),
                                     HasSubstr("ja/square/sign.png"), Not(HasSubstr("assets/voices/crier/oyez"))));
}

TEST_F(Export, AVideosLengthAndSubtitlesAreKnownBeforeItHasArrived) {
    const auto content =
        content_of(small_game({{"assets/film.ogv", file_text(source_path("tests/media/videos/bars_444.ogv"))},
                               {"assets/film.srt", "0:01 --> 0:02\nBars."}}));
    run(*content, Platform::web, "web");
    const auto packed = open_web("web", false);
    EXPECT_THROW(packed->files->read_asset("film.ogv"), LocatedError);
    EXPECT_EQ(packed->files->sound_milliseconds("film.ogv"), 2000U);
    EXPECT_THAT(packed->files->read_asset("film.srt"), HasSubstr("Bars."));
}

TEST_F(Export, ADesktopProgramHoldsTheGameAndItsModsAndNothingElse) {
    write_files(in("game"), small_game({{"assets/art.psd", "secret"}, {"assets/fonts/OFL.txt", "The font's licence"}}));
    write_files(in("deep/cellar"), {{"mod.json", R"({"name": "Cellar"})"}, {"game/rooms/cellar.json", "{}"}});
    const auto content = open_game(in("game"), {in("deep/cellar")}).content;
    run(*content, Platform::linux_desktop, "out");
    const std::string program = file_text(in("out/" + content->game_id()));
    const std::size_t mark = std::string_view("code" DOGEAR_PACK_MARKER).size();
    const PackIndex index = decode_pack_index(program.substr(little_endian(program, mark, 4)));
    const auto read = [&](const PackedFile& file) { return program.substr(file.offset, file.stored_size); };
    const auto packed = open_game(open_pack(index, {read})).content;
    EXPECT_NE(packed->find(Kind::room, "cellar"), ObjectId::none);
    EXPECT_EQ(packed->files->layers().at(1).prefix, "cellar/");
    EXPECT_FALSE(packed->files->has_asset("art.psd"));
    EXPECT_THAT(file_text(in("out/licences.txt")), AllOf(HasSubstr("The font's licence"), HasSubstr("SDL's licence")));

    // A player who also has that mod installed gets it once.
    EXPECT_EQ(open_game(open_pack(index, {read}), {in("deep/cellar")}).content->files->layers().size(), 2U);
}

TEST_F(Export, ItReplacesOnlyItsOwnFiles) {
    write_files(in("game"), small_game());
    const auto content = open_game(in("game")).content;
    write_files(folder.path(), {{"site/index.html", "mine"}, {"notes.zip", "mine"}, {"file", "mine"}});
    EXPECT_THAT(refusal(*content, "site"), HasSubstr("not from an earlier export"));
    EXPECT_THAT(refusal(*content, "notes.zip"), HasSubstr("not a zip"));
    EXPECT_THAT(refusal(*content, "file"), HasSubstr("not a folder"));
    EXPECT_THAT(refusal(*content, "game/assets/web"), HasSubstr("part of the game"));
    EXPECT_EQ(shell("ls -A site; cat site/index.html notes.zip file").out, "index.html\nmineminemine");

    ASSERT_EQ(dogear("pack game --out packed.zip").status, 0);
    EXPECT_THAT(refusal(*content, "packed.zip"), HasSubstr("not an earlier export"));
    run(*content, Platform::linux_desktop, "site");
    EXPECT_THAT(refusal(*content, "site"), HasSubstr("not from an earlier export"));

    run(*content, Platform::web, "out/");
    write_files(in("out"), {{"README", "mine"}, {"dogear-data/old.bin", "stale"}, {".dogear-export/half", ""}});
    run(*content, Platform::web, "out");
    EXPECT_EQ(shell("LC_ALL=C ls -A out").out, "README\ndogear-data\nindex.html\nlicences.txt\n");
    EXPECT_FALSE(std::filesystem::exists(in("out/dogear-data/old.bin")));
}

TEST_F(Export, AZipIsTheSameEachTime) {
    const auto content = content_of(small_game());
    run(*content, Platform::web, "a.zip");
    run(*content, Platform::web, "a.zip");
    run(*content, Platform::web, "new/b.ZIP");
    EXPECT_EQ(file_text(in("a.zip")), file_text(in("new/b.ZIP")));
    EXPECT_THAT(open_layer(in("a.zip")).top_names, testing::Contains("index.html"));
}

TEST_F(Export, ATitleStaysText) {
    const auto content = content_of(small_game(), {{{"game/game.json", R"({"title": "</title>{{game}} & \"Co\""})"}}});
    run(*content, Platform::web, "web");
    EXPECT_THAT(file_text(in("web/index.html")),
                testing::StartsWith("<title>&#60;/title&#62;{{game}} &#38; &#34;Co&#34;</title>{{other}}\n{"));
}

TEST_F(Export, ItWarnsOfTextThatABrowserHasNoFontFor) {
    const auto content =
        content_of(small_game({{"game/game.script", "# 注\non new_game:\n    player \"Привет, 世界\"\n"}}));
    EXPECT_THAT(text_of(run(*content, Platform::web, "web").warnings),
                HasSubstr("game/game.script:3:21: warning: no font of the game has '世'"));
    EXPECT_THAT(run(*content, Platform::linux_desktop, "desktop").warnings, IsEmpty());
}

TEST_F(Export, ItWarnsOfAnIdThatOtherGamesOnASiteMayHave) {
    const auto with_id = [&](const std::string& id) {
        const auto content = content_of(small_game({{"game/game.json", R"({"player": "hero", "id": ")" + id + "\"}"}}));
        return text_of(run(*content, Platform::web, id).warnings);
    };
    EXPECT_THAT(with_id("my_game"), HasSubstr("share their saves"));
    EXPECT_EQ(with_id("moth_and_lantern"), "");
}

TEST_F(Export, TheCommandChecksFirstAndSaysHowToGetAMissingPlayer) {
    write_files(in("game"), small_game());
    write_files(in("broken"), small_game({{"game/game.script", "on new_game:\n    sound(\"gone.ogg\")\n"}}));
    // A copy of the program has no players beside it.
    ASSERT_EQ(shell(fmt::format("mkdir bin && cp '{}' bin/", dogear_program())).status, 0);
    const CommandResult missing = shell("bin/dogear export game --for windows --out out");
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.err, HasSubstr("run `tools/build-players windows`"));
    const CommandResult broken = shell("bin/dogear export broken --for web --out out");
    EXPECT_EQ(broken.status, 1);
    EXPECT_THAT(broken.err, AllOf(HasSubstr("game/game.script:2"), Not(HasSubstr("build-players"))));
    EXPECT_EQ(dogear("export game --for linux --serve").status, 2);
    EXPECT_FALSE(std::filesystem::exists(in("out")));
}

// Thirty rooms in a ring, each with a background and many voiced lines. Only the sizes of their files matter.
TEST(Bundles, EveryFileIsInOneAndTheirNumberIsWithinTheLimit) {
    FilesInMemory game = small_game();
    for (int room = 0; room < 30; ++room) {
        std::string script = fmt::format("on enter:\n    goto(r{})\n", (room + 1) % 30);
        for (int line = 0; line < 40; ++line) {
            script += fmt::format("    player \"Line.\" voice \"r{}/{}.ogg\"\n", room, line);
            game[fmt::format("assets/r{}/{}.ogg", room, line)] = "";
        }
        game[fmt::format("assets/r{}/back.png", room)] = "";
        game[fmt::format("game/rooms/r{}.json", room)] = fmt::format(R"({{"background": "r{}/back.png"}})", room);
        game[fmt::format("game/rooms/r{}.script", room)] = script;
    }
    const auto content = content_of(game);
    std::mt19937 random(1);
    for (const std::size_t most : {950, 100, 10, 2}) {
        std::vector<ShippedFile> files = shipped_files(*content);
        for (ShippedFile& file : files) file.size = random() % (file.path.ends_with(".png") ? 5'000'000 : 100'000);
        const BundlePlan plan = plan_bundles(*content, files, most);
        EXPECT_LE(plan.bundles.size(), most);
        std::map<std::string, std::uint32_t> bundle_of;
        for (std::uint32_t bundle = 0; bundle < plan.bundles.size(); ++bundle) {
            for (const std::size_t file : plan.bundles[bundle])
                EXPECT_TRUE(bundle_of.emplace(files[file].path, bundle).second);
        }
        EXPECT_EQ(bundle_of.size(), files.size());
        EXPECT_EQ(bundle_of["game/rooms/r7.script"], 0U);
        const std::vector<std::uint32_t>& ahead =
            std::ranges::find(plan.prefetch, "r7", &PackIndex::Prefetch::room)->bundles;
        EXPECT_EQ(ahead.front(), bundle_of["assets/r7/back.png"]);
        EXPECT_THAT(ahead, testing::IsSupersetOf({bundle_of["assets/r8/back.png"]}));
        EXPECT_THAT(ahead, testing::Contains(bundle_of["assets/r7/39.ogg"]));
        if (most == 950) {
            EXPECT_THAT(ahead, Not(testing::Contains(bundle_of["assets/r20/back.png"])));
        }
    }
}

TEST(Bundles, WhatScreensAndTheInterfaceUseArrivesAhead) {
    const auto showing = [](const std::string& picture) {
        return R"({"controls": {"a": {"type": "list", "each": [1], "picture": ")" + picture + "\"}}}";
    };
    FilesInMemory game =
        small_game({{"game/styles.json", R"({"framed": {"background_picture": "frame.png", "sound": "tap.ogg"}})"},
                    {"game/interface/extras.json", showing("menu.png")},
                    {"game/screens/hud.json", showing("hud.png")},
                    {"game/screens/cards.json", showing("cards/{value}.png")},
                    {"game/game.script", "on new_game:\n    show_screen(hud)\n"},
                    {"game/rooms/yard.script", "on enter:\n    call_screen(cards)\n"}});
    for (const char* asset : {"frame.png", "tap.ogg", "menu.png", "hud.png", "cards/1.png"})
        game[std::string("assets/") + asset] = "";
    const auto content = content_of(game);
    const std::vector<ShippedFile> files = shipped_files(*content);
    const BundlePlan plan = plan_bundles(*content, files, 100);
    const auto fetched_in = [&](const std::string& room) {
        std::vector<std::uint32_t> bundles{0};
        const auto ahead = std::ranges::find(plan.prefetch, room, &PackIndex::Prefetch::room);
        if (ahead != plan.prefetch.end()) bundles = ahead->bundles;
        std::set<std::string> paths;
        for (const std::uint32_t bundle : bundles) {
            for (const std::size_t file : plan.bundles[bundle]) paths.insert(files[file].path);
        }
        return paths;
    };
    EXPECT_THAT(fetched_in("(the first bundle)"),
                testing::IsSupersetOf({"game/styles.json", "game/interface/extras.json", "assets/frame.png"}));
    EXPECT_THAT(fetched_in("hall"),
                testing::UnorderedElementsAre("assets/menu.png", "assets/hud.png", "assets/tap.ogg"));
    EXPECT_THAT(fetched_in("yard"), testing::Contains("assets/cards/1.png"));
}

TEST(PackIndex, ItReadsBackAndRefusesAnyPartOfItself) {
    std::mt19937_64 random(2);
    PackIndex index{{{"mod"}}, {{"hall", {3, 70'000}}}};
    for (std::uint32_t file = 0; file < 50; ++file)
        index.layers[0].files.push_back(
            {fmt::format("assets/é{}", file), file, random() >> file, file * 999, file << 20U});
    const std::string bytes = encode_pack_index(index);
    EXPECT_EQ(encode_pack_index(decode_pack_index(bytes)), bytes);
    EXPECT_EQ(decode_pack_index(bytes).layers[0].files[0].offset, index.layers[0].files[0].offset);
    for (std::size_t size = 0; size < bytes.size(); ++size)
        EXPECT_THROW(decode_pack_index(bytes.substr(0, size)), Error);
}

}  // namespace
}  // namespace dogear
