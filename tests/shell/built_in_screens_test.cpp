// Every built-in screen is opened and used, in each interface, with each device, and in awkward games.
#include <filesystem>

#include "base/text.hpp"
#include "content/screens/built_in_files.hpp"
#include "hints/hinting.hpp"
#include "shell/interface/interface_content.hpp"
#include "shell/words.hpp"
#include "shell_driver.hpp"

namespace dogear::shell {
namespace {

using testing::Contains;
using testing::ElementsAre;

struct FillingDisk : MemoryDisk {
    void create(const std::string& name, std::string_view bytes) override {
        if (full) fail("the disk is full");
        MemoryDisk::create(name, bytes);
    }
    bool full = false;
};

// A small game that has a use for every screen. Its own names all end in a digit, so that no other can clash.
FilesInMemory toured_game(const std::string& settings) {
    return {{"game/game.json", R"({"id": "toured", "credits": "By us", "globals": {"name1": ""}, )" + settings + "}"},
            {"game/characters/hero1.json", R"({"playable": true})"},
            {"game/characters/friend1.json", R"({"playable": true})"},
            {"game/items/key1.json", "{}"},
            {"game/items/coin1.json", R"({"money": true, "max_quantity": 9})"},
            {"game/rooms/hall1.json", R"({"state": {"heard1": []},
              "props": {"lamp1": {"position": [160, 130], "interaction_polygon": [[-20, -30], [20, -30], [20, 0], [-20, 0]]}},
              "characters": {"hero1": {"position": [60, 140]}, "friend1": {"position": [260, 140]}}})"},
            {"game/rooms/hall1.script",
             "on look lamp1 nowalk:\n  append(heard1, \"look\")\n"
             "on use key1 on lamp1 nowalk:\n  append(heard1, \"key\")\n"},
            {"game/dialogs/chat1.script", "option a1 \"One\":\n  stop_dialog()\noption b1 \"Two\":\n  stop_dialog()\n"},
            {"game/scripts/scene1.script", "func scene1():\n  cutscene:\n    narrator \"Long.\"\n    wait(60)\n"},
            {"game/languages/es.po", file_text(source_path("game/languages/es.po"))}};
}
constexpr const char* usual_settings = R"("player": "hero1", "resolution": [640, 360])";

class Tour : public ShellDriver {
public:
    Tour(std::shared_ptr<const Content> content, Device by, Settings settings = {},
         const std::shared_ptr<FillingDisk>& disk = std::make_shared<FillingDisk>())
        : ShellDriver(std::move(content),
                      {.settings = std::move(settings),
                       .touch = by == Device::touch,
                       .make_hint_table = hints::table_for_shell},
                      disk),
          disk_(disk) {
        device = by;
        write_files(mods_.path(), {{"hats/mod.json", R"({"name": "Hats"})"}});
        shell.options.mods_folder = mods_.path();
        shell.options.open_with_mods = [this](const auto&) { return std::make_shared<Content>(session.content()); };
        shell.options.give_file = [](const std::string& name, std::string_view) { return name; };
        if (by == Device::touch) resize(693, 390, 1);
    }

    void everything() {
        title();
        if (session.world().player() != ObjectId::none) bars();
        scenes();
        saves();
        leaving();
        EXPECT_THAT(logged, IsEmpty());
    }

    std::set<std::string> seen;  // screens and controls
    std::set<std::string> words;

private:
    // All that can be pressed is on screen, or can be scrolled there.
    void look_round() {
        for (const ShownControl& one : controls()) {
            seen.insert(one.name);
            words.insert(one.text);
            if (!one.usable) continue;
            const bool scrolls = one.window.h < shell.ui().paint.screen().h;
            EXPECT_TRUE(one.in_view() || scrolls) << one.name;
            EXPECT_GT(std::min(one.rect.w, one.rect.h), 8) << one.name;
        }
    }
    void go(const std::string& name, const Entries& entries = {}) {
        use(name, entries);
        look_round();
    }
    void visit(const std::string& from, const std::string& menu) {
        const std::vector<std::string> before = menus();
        go(from + "." + menu);
        ASSERT_THAT(menus(), Contains(menu));
        use(menu + ".back");
        EXPECT_EQ(menus(), before);
    }
    void enter_text(const std::string& field) {
        if (device != Device::gamepad) return type("1");
        go(field);
        use("keyboard.letters", {0});
        use("keyboard.done");
    }
    void pause() {
        points_directly(device) ? use("tools.menu") : press(Button::back, device);
        look_round();
    }

    void title() {
        look_round();
        visit("title", "credits");
        go("title.mods");
        use("mods.switch", {0});
        EXPECT_THAT(shell.settings.mods, ElementsAre("Hats"));
        use("mods.back");
        go("title.settings");
        use("settings.wait_box");
        EXPECT_TRUE(shell.settings.wait_for_click);
        go("settings.choose_language");
        use("languages.names", {shell.settings.language.empty() ? 0U : 1U});
        use("settings.back");
        use("title.new_game");
        settle();
        ASSERT_FALSE(shell.in_menu());
    }

    void bars() {
        const std::string style = session.content().default_value(ObjectId::game, Key::interface).text();
        const std::string lamp = "rooms.hall1.props.lamp1";
        run("add_item(key1)");
        run("add_item(coin1, 3)");
        look_round();
        if (style == "icon_bar") go("icon_bar.open_bag");
        use("inventory.items", {0});
        EXPECT_EQ(shell.play.hand.item, session.content().at_path("items.key1"));
        EXPECT_FALSE(shows("bag"));
        use_thing(lamp);
        settle();
        if (style == "verbs") use("verbs.buttons", {4});
        if (style == "icon_bar") use("verb_icons.buttons", {1});
        if (style == "two_click") {
            click(lamp, Button::look);
        } else {
            use_thing(lamp);
        }
        look_round();
        if (style == "verb_coin") use("coin.verb", {0});
        settle();
        EXPECT_TRUE(holds(R"(hall1.heard1 == ["key", "look"])"));
        use("party.face", {0});
        settle();
        EXPECT_TRUE(holds("player == friend1"));
    }

    void scenes() {
        run("scene1()");
        ticks(2);
        look_round();
        EXPECT_THAT(texts(), Contains("Long."));
        points_directly(device) ? use(device == Device::touch ? "scene_buttons.skip" : "scene_buttons.skip_hint")
                                : press(Button::back, device);
        EXPECT_FALSE(in_cutscene(session.world()));
        shell.settings.wait_for_click = false;
        run("start_dialog(chat1)");
        settle();
        look_round();
        use("choices.options", {1});
        settle();
        EXPECT_TRUE(holds("chat1.b1.used"));
        run("name1 = prompt(\"Who?\")");
        look_round();
        enter_text("prompt.entry");
        use("prompt.ok");
        settle();
        EXPECT_TRUE(holds("name1 == \"1\""));
    }

    void saves() {
        pause();
        visit("pause", "history");
        visit("pause", "help");
        go("pause.get_hint");
        wait_for_hint();
        look_round();
        EXPECT_TRUE(shows("hint_menu.line", {0}));
        use("hint_menu.back");
        go("pause.save");
        go("cards.card", {0});
        enter_text("describe_save.entry");
        use("describe_save.save");
        EXPECT_EQ(session.slots()[0].header.description, "1");
        run("name1 = \"\"");
        pause();
        go("pause.load");
        go("cards.delete", {session.slots().size() > 6 ? 2U : 0U});
        use("delete_save.delete");
        EXPECT_EQ(session.slots()[0].condition, SlotInfo::Condition::empty);
        go("load.earlier");
        const std::vector<EarlierSave> past = session.earlier();
        const auto deleted = std::ranges::find(past, KeepReason::deleted, &EarlierSave::reason);
        use("cards.card", {static_cast<std::size_t>(deleted - past.begin())});
        EXPECT_TRUE(holds("name1 == \"1\""));
        EXPECT_FALSE(shell.in_menu());
    }

    void leaving() {
        run("name1 = \"2\"");
        disk_->full = true;
        pause();
        go("pause.to_title");
        EXPECT_THAT(logged, testing::Each(HasSubstr("the disk is full")));
        logged.clear();
        disk_->full = false;
        go("not_saved.try_again");
        use("title.carry_on");
        EXPECT_TRUE(holds("name1 == \"2\""));
        run("end_game(\"won\")");
        look_round();
        visit("ending", "credits");
        use("ending.to_title");
        use("title.quit");
        EXPECT_TRUE(shell.quitting);
    }

    std::shared_ptr<FillingDisk> disk_;
    TemporaryFolder mods_;
};

std::shared_ptr<const Content> toured(const std::string& style, const std::string& settings = usual_settings) {
    return content_of(toured_game(fmt::format(R"("interface": "{}", {})", style, settings)));
}

const std::vector<std::string> all_interfaces{"two_click", "verbs", "icon_bar", "verb_coin"};

TEST(BuiltInScreens, LoadWithNoDiagnosticInEveryTestGame) {
    std::vector<std::string> games{source_path("")};
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path("tests/games"))) {
        if (std::filesystem::exists(entry.path() / "game/game.json") && entry.path().parent_path().filename() != "mods")
            games.push_back(entry.path().string());
    }
    EXPECT_GE(games.size(), 7U);
    for (const std::string& game : games)
        EXPECT_EQ(text_of(load_game_interface(*open_game(game).content).diagnostics), "") << game;
}

class EveryScreen : public testing::TestWithParam<std::tuple<std::string, Device>> {};
INSTANTIATE_TEST_SUITE_P(BuiltInScreens, EveryScreen,
                         testing::Combine(testing::ValuesIn(all_interfaces), testing::ValuesIn(all_devices)),
                         [](const auto& test) {
                             return std::get<0>(test.param) + "_" + device_name(std::get<1>(test.param));
                         });

TEST_P(EveryScreen, CanBeUsed) {
    const auto& [style, device] = GetParam();
    Tour tour(toured(style), device);
    tour.everything();
    // A screen that is added later must be added to the tour.
    std::set<std::string> elsewhere(all_interfaces.begin(), all_interfaces.end());
    elsewhere.erase(style);
    if (style != "icon_bar") elsewhere.insert({"bag", "verb_icons"});
    if (style != "verb_coin") elsewhere.insert("coin");
    if (device != Device::gamepad) elsewhere.insert("keyboard");
    const Content& content = *tour.shell.runner.content();
    for (const ObjectId screen : content.all(Kind::screen))
        EXPECT_NE(tour.seen.contains(content[screen].id), elsewhere.contains(content[screen].id)) << content[screen].id;
}

TEST(BuiltInScreens, WorkWithNoPlayerCharacter) {
    for (const std::string& style : all_interfaces)
        Tour(toured(style, R"("start_room": "hall1", "resolution": [640, 360])"), Device::mouse).everything();
}

TEST(BuiltInScreens, WorkInATinyGameAndInAPortraitWindowWithTheLargestText) {
    for (const std::string& style : all_interfaces) {
        SCOPED_TRACE(style);
        Tour(toured(style, R"("player": "hero1", "resolution": [320, 200])"), Device::mouse, {.text_size = 1.8})
            .everything();
        Tour upright(toured(style, R"("player": "hero1", "resolution": [360, 640])"), Device::touch,
                     {.text_size = 1.8});
        upright.resize(390, 693, 1);
        upright.everything();
    }
}

TEST(BuiltInScreens, WorkWithAThousandSlots) {
    Tour tour(toured("two_click", usual_settings + std::string(R"(, "save_slots": 1000)")), Device::mouse);
    tour.everything();
    tour.begin().shell.runner.open_menu("save");
    EXPECT_LT(std::ranges::count(tour.controls(), "cards.card", &ShownControl::name), 30);
    const RectF bar = tour.control("cards.saves").bar;
    tour.drag(bar.centre(), {bar.centre().x, bar.bottom() + 20});
    tour.use("cards.card", {999});
    tour.press(Button::act);
    EXPECT_EQ(tour.session.latest_slot(), "1000");
}

TEST(BuiltInScreens, AreAllInTheSamplesSpanishCatalogue) {
    const std::string catalogue = file_text(source_path("game/languages/es.po"));
    const auto expect_listed = [&](std::string_view wording) {
        EXPECT_NE(catalogue.find(fmt::format("msgid \"{}\"\n", wording)), std::string::npos) << wording;
    };
    std::ranges::for_each(words::all, expect_listed);
    const auto content = load_game_interface(*toured("verbs")).content;
    for (const auto& [id, control] : content->controls) {
        for (const Attribute& attribute : control.own[Mood::normal]) {
            if (row_of(attribute.attr).form != AttributeRow::Form::wording) continue;
            const std::string bare = fill_plain(attribute.constant.text(), List(9, ""));
            if (std::ranges::any_of(bare, [](char c) { return c >= 'A' && c <= 'z'; }))
                expect_listed(attribute.constant.text());
        }
    }

    // Nothing that the catalogue translates is shown in English, not even what the screens' scripts work out.
    for (const Device device : {Device::mouse, Device::touch}) {
        Tour tour(toured("verbs"), device, {.language = "es"});
        tour.everything();
        EXPECT_GT(tour.words.size(), 60U);
        for (const std::string& shown : tour.words) EXPECT_EQ(tour.shell.ui().language.translate_text(shown), shown);
    }
}

// Every word of the built-in files that could be a name.
std::vector<std::string> built_in_words() {
    std::set<std::string> found;
    for (const BuiltInFile& file : built_in_files()) {
        std::string word;
        for (const char c : std::string(file.path) + " " + std::string(file.text)) {
            if ((c >= 'a' && c <= 'z') || c == '_') {
                word += c;
            } else if (!word.empty()) {
                found.insert(std::exchange(word, ""));
            }
        }
    }
    return {found.begin(), found.end()};
}

// The game with as many of the names as a game may have, given to this kind of thing.
FilesInMemory with_names(const FilesInMemory& game, const std::string& kind, std::span<const std::string> names) {
    FilesInMemory named = game;
    for (const std::string& name : names) {
        const auto add_key = [&](const std::string& path, const std::string& holder) {
            named[path] = edited(named[path], holder, fmt::format(R"({}"{}": 7, )", holder, name));
        };
        if (kind == "globals") {
            add_key("game/game.json", R"("globals": {)");
        } else if (kind == "properties") {
            add_key("game/rooms/hall1.json", R"("state": {)");
        } else if (kind == "functions") {
            if (name == "prompt" || name == "choose" || name == "notify") continue;  // the tour itself calls these
            named["game/game.script"] += fmt::format("func {}(a1, b1, c1, d1):\n  return 7\n", name);
        } else {
            named[fmt::format("game/{}/{}.json", kind, name)] = "{}";
        }
    }
    if (!has_errors(load_files(named).diagnostics)) return named;
    if (names.size() == 1) return game;
    const std::size_t half = names.size() / 2;
    return with_names(with_names(game, kind, names.first(half)), kind, names.subspan(half));
}

class ClashingNames : public testing::TestWithParam<std::tuple<std::string, std::string>> {};
INSTANTIATE_TEST_SUITE_P(BuiltInScreens, ClashingNames,
                         testing::Values(std::tuple("globals", "verb_coin"), std::tuple("properties", "verbs"),
                                         std::tuple("functions", "icon_bar"), std::tuple("items", "verb_coin"),
                                         std::tuple("rooms", "verbs"), std::tuple("characters", "two_click"),
                                         std::tuple("screens", "icon_bar")),
                         [](const auto& test) { return std::get<0>(test.param); });

TEST_P(ClashingNames, ChangeNothing) {
    const auto& [kind, style] = GetParam();
    const FilesInMemory plain_game = toured_game(fmt::format(R"("interface": "{}", {})", style, usual_settings));
    const FilesInMemory game = with_names(plain_game, kind, built_in_words());
    std::string all;
    for (const auto& [path, text] : game) all += path.ends_with(".po") ? "" : path + text;
    for (const char* name : {"value", "index", "settings", "quit", "slots", "verbs", "party"})
        EXPECT_THAT(all, HasSubstr(name));
    Tour(content_of(game), Device::mouse).everything();
}

}  // namespace
}  // namespace dogear::shell
