// Every line can be read: where it goes, its pages, its pauses and its effects.
#include "base/text.hpp"
#include "painting.hpp"
#include "shell_driver.hpp"

namespace dogear::shell {
namespace {

const std::string speakers_script = R"(func chatter(who, words):
    who "{words}"
)";

// A wide hall with five characters, and a sixth in the yard.
std::shared_ptr<const Content> crowded_hall(const std::string& game_keys = "") {
    FilesInMemory mod{{"game/game.json", "{" + game_keys + "}"}, {"game/scripts/chatter.script", speakers_script}};
    for (const std::string file : {"assets/ada.json", "assets/ada.png"})
        mod[file] = file_text(source_path("tests/games/showcase/" + file));
    for (const char* id : {"hero", "a", "b", "c", "d"})
        mod[fmt::format("game/characters/{}.json", id)] =
            R"({"picture": "ada.json", "scale": 4, "portrait": "ada.json"})";
    mod["game/rooms/hall.json"] =
        R"({"size": [900, 360], "characters": {"a": {"position": [320, 250]}, "b": {"position": [850, 300]},
        "c": {"position": [860, 300]}, "d": {"position": [870, 300]}}})";
    return content_of(small_game(), {mod});
}

std::string words_of_length(std::size_t length) {
    std::string text;
    for (int number = 0; text.size() < length; ++number) text += fmt::format("word{} ", number);
    return text + "end.";
}

bool overlap(RectF a, RectF b) { return a.intersection(b).w > 0.5 && a.intersection(b).h > 0.5; }

std::vector<RectF> line_boxes(ShellDriver& driver) {
    std::vector<RectF> boxes;
    for (const ShownControl& control : driver.controls()) {
        if (control.name == "speech.bubble" || control.name == "speech.caption") boxes.push_back(control.rect);
    }
    return boxes;
}

// The heads of the showcase's figures, which are the top third of their pictures.
std::vector<RectF> heads_on_screen(ShellDriver& driver) {
    const Scene scene =
        scene_of(driver.session.world(), driver.shell.play.view, driver.shell.ui().paint.pictures, false);
    std::vector<RectF> heads;
    for (const SceneObject& object : scene.objects) {
        const RectF box = scene.on_screen(object);
        if (object.kind == Kind::character) heads.push_back({box.x, box.y, box.w, box.h / 3});
    }
    return heads;
}

void start_line(ShellDriver& driver, const std::string& statement) {
    driver.run(statement);
    driver.shell.frame();
}

LinePlayback& latest_playback(ShellDriver& driver) {
    return *driver.shell.play.lines.at(driver.shell.play.lines.size() - 1).playback;
}

TEST(Speech, EveryLineIsOnScreenAndHidesNoFaceNoBarAndNoOtherLine) {
    const std::array<std::string, 6> ids{"hero", "a", "b", "c", "d", "cat"};
    for (const std::string interface : {"two_click", "verbs", "icon_bar"}) {
        ShellDriver driver(crowded_hall(R"("interface": ")" + interface + "\""));
        for (unsigned seed = 0; seed < 25; ++seed) {
            SCOPED_TRACE(fmt::format("{}, seed {}", interface, seed));
            Chance chance{std::mt19937(seed)};
            driver.shell.settings.text_size = chance.whole(0, 3) == 0 ? 1.5 : 1;
            driver.begin().run("add_item(key)");
            driver.run(fmt::format("game.zoom = {}", chance.whole(0, 3) == 0 ? 2 : 1));
            for (const std::string& id : std::span(ids).first(5))
                driver.run(fmt::format("{}.position = [{}, {}]", id, chance.whole(0, 900), chance.whole(60, 380)));
            driver.run("b.speech_style = \"caption\"");
            const auto count = static_cast<std::size_t>(chance.whole(1, 4));
            for (std::size_t i = 0; i < count; ++i) {
                driver.run(fmt::format(
                    "{}chatter({}, \"{}\")", i + 1 < count || chance.coin() ? "spawn " : "", ids.at((seed + i) % 6),
                    words_of_length(static_cast<std::size_t>(chance.whole(0, 3) == 0 ? 400 : chance.whole(0, 60)))));
                driver.ticks(1);
            }
            const std::vector<RectF> boxes = line_boxes(driver);
            ASSERT_EQ(boxes.size(), count);
            for (std::size_t i = 0; i < boxes.size(); ++i) {
                const RectF inside = boxes[i].intersection(driver.shell.ui().paint.screen());
                EXPECT_NEAR(inside.w * inside.h, boxes[i].w * boxes[i].h, 1);
                for (std::size_t j = 0; j < i; ++j) EXPECT_FALSE(overlap(boxes[i], boxes[j]));
                for (const RectF& button : driver.shell.ui().button_faces) EXPECT_FALSE(overlap(boxes[i], button));
                // Several captions among five faces can leave no free place at all.
                if (count > 2 || driver.shell.settings.text_size > 1) continue;
                for (const RectF& head : heads_on_screen(driver)) EXPECT_FALSE(overlap(boxes[i], head));
            }
        }
        EXPECT_THAT(driver.logged, IsEmpty());
    }
}

TEST(Speech, WithNoRoomAboveABubbleGoesBesideTheFaceAndStaysThere) {
    ShellDriver driver(crowded_hall());
    driver.begin().run("a.position = [320, 130]");
    driver.run("hero.visible = false");
    start_line(driver, "a \"There is no room over my head.\"");
    const RectF bubble = driver.control("speech.bubble", {0}).rect;
    const RectF head = heads_on_screen(driver).at(0);
    EXPECT_FALSE(overlap(bubble, head));
    EXPECT_LT(distance_to(bubble, head.centre()), head.w);
    driver.ticks(30);
    EXPECT_EQ(driver.control("speech.bubble", {0}).rect.centre(), bubble.centre());
}

TEST(Speech, ABackgroundLineKeepsOffTheDialogMenu) {
    ShellDriver driver(crowded_hall());
    driver.begin().run("spawn chatter(cat, \"Miaow from the yard.\")");
    driver.run("n = choose(\"Yes\", \"No\")");
    driver.ticks(2);
    EXPECT_FALSE(overlap(line_boxes(driver).at(0), driver.control("choices").rect));
}

TEST(Speech, AHoverLabelHidesNoFace) {
    ShellDriver driver(crowded_hall());
    driver.begin().shell.frame();
    const RectF head = heads_on_screen(driver).at(0);
    const auto face = [&] {
        const Rect part = driver.shell.ui().paint.pixels(head);
        const Image& image = driver.render();
        std::vector<std::uint32_t> pixels;
        for (int y = part.y; y < part.y + part.h; ++y)
            pixels.insert(pixels.end(), image.row(y) + part.x, image.row(y) + part.x + part.w);
        return pixels;
    };
    const std::vector<std::uint32_t> bare = face();
    const Image whole = driver.render();
    for (const double below : {0.5, 1.3, 1.8}) {
        driver.point_at({head.centre().x, head.y + head.h * below});
        EXPECT_TRUE(face() == bare) << below;
        EXPECT_TRUE(driver.render().pixels != whole.pixels) << below;
    }
}

// The first character of each page, and the tick at which it came.
std::vector<std::pair<std::size_t, int>> watch_pages(ShellDriver& driver, int& ticks) {
    std::vector<std::pair<std::size_t, int>> pages;
    std::size_t end = 0;
    for (ticks = 0; !waits_for_player(driver.session.world()); ticks += 5, driver.ticks(5)) {
        driver.shell.frame();
        const LinePlayback::Page& page = latest_playback(driver).shown;
        if (!pages.empty() && pages.back().first == page.first) continue;
        EXPECT_EQ(page.first, std::exchange(end, page.end));
        EXPECT_LE(page.rows, 4U);
        pages.emplace_back(page.first, ticks);
    }
    EXPECT_EQ(end, SIZE_MAX);
    return pages;
}

TEST(Speech, ALongLineHasPagesThatEachGetTheirTimeWhateverTheStyleOrWindow) {
    const std::string text = words_of_length(420);
    std::set<std::size_t> page_counts;
    for (const auto& [style, size] :
         {std::pair{"overhead", 1.0}, {"caption", 1.0}, {"portrait", 1.0}, {"overhead", 1.8}}) {
        ShellDriver driver(crowded_hall(fmt::format(R"("speech_style": "{}")", style)),
                           {.settings = {.text_size = size}});
        driver.begin().run("a \"" + text + "\"");
        int ticks = 0;
        auto pages = watch_pages(driver, ticks);
        EXPECT_NEAR(ticks, static_cast<double>(reading_time(text)), 5) << style;
        EXPECT_GT(pages.size(), 1U) << style;
        page_counts.insert(pages.size());
        pages.emplace_back(text.size(), ticks);
        for (std::size_t i = 1; i < pages.size(); ++i)
            EXPECT_GE(pages[i].second - pages[i - 1].second + 5,
                      3 * static_cast<int>(pages[i].first - pages[i - 1].first));
    }
    EXPECT_GT(page_counts.size(), 1U);
}

TEST(Speech, AClickEndsAPauseThenTurnsThePageThenEndsTheLine) {
    ShellDriver driver(crowded_hall(), {.settings = {.wait_for_click = true}});
    start_line(driver.begin(), "a \"One[pause=30] two.[page]Three.\"");
    driver.ticks(600);
    driver.shell.frame();
    EXPECT_EQ(latest_playback(driver).revealed(), 3U);
    const std::int64_t lines = driver.session.state().lines;
    driver.click(Point{5, 300});
    EXPECT_EQ(latest_playback(driver).revealed(), SIZE_MAX);
    driver.ticks(3000);
    driver.shell.frame();
    EXPECT_EQ(latest_playback(driver).shown.first, 0U);
    driver.click(Point{5, 300});
    EXPECT_EQ(latest_playback(driver).shown.first, 9U);
    EXPECT_EQ(driver.session.state().lines, lines);
    driver.click(Point{5, 300});
    EXPECT_TRUE(waits_for_player(driver.session.world()));
}

TEST(Speech, APageThatThePlayerTurnsToGetsJustItsOwnTime) {
    ShellDriver driver(crowded_hall());
    start_line(driver.begin(), "a \"" + words_of_length(60) + "[page]Three.\"");
    driver.click(Point{5, 300});
    driver.ticks(70 + 18 - 2);
    EXPECT_FALSE(waits_for_player(driver.session.world()));
    driver.ticks(4);
    EXPECT_TRUE(waits_for_player(driver.session.world()));
}

TEST(Speech, ALoadGoesOnFromTheSamePage) {
    ShellDriver driver(crowded_hall());
    start_line(driver.begin(), "a \"One.[page]Two.[page]Three.\"");
    driver.ticks(130);
    driver.session.save("1");
    driver.settle();
    ASSERT_TRUE(driver.shell.load("1"));
    driver.shell.frame();
    EXPECT_EQ(latest_playback(driver).shown.first, 5U);
}

TEST(Speech, ABackgroundLineLingersForASlowReader) {
    ShellDriver driver(crowded_hall(), {.settings = {.text_speed = 0.5}});
    driver.begin().run("spawn chatter(a, \"0123456789\")");
    for (const auto& [ticks, shown] : {std::pair{5, 1U}, {180, 1U}, {20, 0U}}) {
        driver.ticks(ticks);
        EXPECT_EQ(line_boxes(driver).size(), shown);
    }
}

TEST(Speech, OnlyMovingTextCostsFrames) {
    for (const auto& [markup, reduced, moves] :
         {std::tuple{"b", false, false}, {"shake", false, true}, {"wave", false, true}, {"wave", true, false}}) {
        ShellDriver driver(crowded_hall(), {.settings = {.wait_for_click = true, .reduced_motion = reduced}});
        start_line(driver.begin(), fmt::format("narrator \"It is [{0}]alive[/{0}].\"", markup));
        driver.ticks(200);
        const Image before = driver.render();
        EXPECT_EQ(driver.shell.next_change_in() < 0.1, moves) << markup;
        driver.ticks(7);
        EXPECT_EQ(driver.render().pixels != before.pixels, moves) << markup;
    }
}

TEST(Speech, AWindowThatSleepsStillWakesForEachWordPageAndEnd) {
    ShellDriver driver(crowded_hall());
    const std::string text = "One[pause] two.[page]Three.";
    start_line(driver.begin(), "narrator \"" + text + "\"");
    const Ticks began = driver.session.state().tick;
    std::set<std::size_t> revealed;
    int frames = 0;
    for (; !waits_for_player(driver.session.world()) && frames < 100; ++frames) {
        revealed.insert(latest_playback(driver).revealed());
        driver.shell.pass_time(driver.shell.next_change_in() + 1e-6);
        driver.shell.frame();
    }
    EXPECT_THAT(revealed, testing::IsSupersetOf({3U, 10U}));
    EXPECT_LT(frames, 30);
    EXPECT_EQ(driver.session.state().tick - began, reading_time(fill(text, text, {})));
}

TEST(Speech, AnEmotionLastsOneLineAndAPropHasABubbleAndAPlaceInTheHistory) {
    ShellDriver driver(showcase());
    driver.begin().run("goto(theatre, centre)");
    driver.settle();
    const auto frame_of_ada = [&] {
        const World world = driver.session.world();
        return scene_of(world, driver.shell.play.view, driver.shell.ui().paint.pictures, false)
            .find(world.player())
            ->sprite.image->pixels;
    };
    const auto calm = frame_of_ada();
    start_line(driver, "ada cross \"Hm.\"");
    driver.ticks(60);
    EXPECT_TRUE(frame_of_ada() != calm);
    driver.settle();
    EXPECT_TRUE(frame_of_ada() == calm);

    start_line(driver, "theatre.trunk \"Help.\"");
    EXPECT_NEAR(driver.control("speech.bubble", {0}).rect.centre().x, driver.shell.play.view.to_screen({470, 300}).x,
                1);
    driver.settle();
    driver.press(Button::history);
    EXPECT_THAT(driver.texts(), testing::Contains("Trunk:"));
}

}  // namespace
}  // namespace dogear::shell
