// Applying the suggestion in a diagnostic corrects the mistake.
#include <utf8.h>

#include "check/checking.hpp"

namespace dogear {
namespace {

// Makes the edit as an editor would, from the line and the columns alone.
std::string with_suggestion(const std::string& text, const Suggestion& suggestion) {
    auto line = text.begin();
    for (int number = 1; number < suggestion.line; ++number) line = std::find(line, text.end(), '\n') + 1;
    auto start = line;
    auto end = line;
    utf8::advance(start, suggestion.column - 1, text.end());
    utf8::advance(end, suggestion.end_column - 1, text.end());
    return std::string(text.begin(), start) + suggestion.text + std::string(end, text.end());
}

struct Slip {
    std::string file;
    std::string right;
    std::string wrong;
};

FilesInMemory game_with_every_kind_of_name() {
    const std::string png = file_text(source_path("assets/interface/icon.png"));
    const std::string ogg = file_text(source_path("assets/sounds/click.ogg"));
    return clean_game({
        {"assets/été/yard.png", png},
        {"assets/bird.png", png},
        {"assets/bird.json", R"({"image": "bird.png", "frame_size": [8, 8], "animations": {"flap": {"frames": [0]}}})"},
        {"assets/click.ogg", ogg},
        {"assets/step.ogg", ogg},
        {"assets/knock.ogg", ogg},
        {"assets/song.ogg", ogg},
        {"game/game.json", edited(small_game().at("game/game.json"), R"("player": "hero",)",
                                  R"("player": "hero", "endings": {"happy": {"title": "Happy"}},)")},
        {"game/rooms/yard.json", R"({"background": "été/yard.png", "markers": {"gate": [50, 250]},
            "props": {"bird": {"picture": "bird.json", "animation": "flap", "cursor": "talk", "item": "coin"}},
            "state": {"song": "song.ogg"}, "characters": {"cat": {"position": [400, 300]}}})"},
        {"game/rooms/yard.script", R"(on look bird:
    hero "Déjà vu: {word}"
    add_item(key)
    goto(hall, doorway)
    rooms.hall.props.lamp.visible = mood.joy > 0
    target.clickable = false
    animate(bird, "flap")
    let clip = "click.ogg"
    play_sound(clip)
    play_sound(pick([clip, "step.ogg"]))
    play_sound(["step.ogg", "knock.ogg"])
    play_sound(song)
    start_timer("alarm", 1)
on timeout alarm:
    finish()
func finish():
    end_game("happy")
)"},
        {"game/languages/fr.po", "msgid \"Déjà vu: {word}\"\nmsgstr \"\"\n\"Été : {word}\"\n"},
    });
}

TEST(Suggestions, ApplyingOneMendsTheSlip) {
    const FilesInMemory sound = game_with_every_kind_of_name();
    ASSERT_EQ(text_of(check_game(load_files(sound))), "");
    const std::string data = "game/rooms/yard.json";
    const std::string script = "game/rooms/yard.script";
    const Slip slips[] = {
        {"game/game.json", R"("player": "hero")", R"("player": "hreo")"},
        {"game/game.json", "title", "titel"},
        {"assets/bird.json", "animations", "animatoins"},
        {"game/languages/fr.po", "Été : {word}", "Été : {wrod}"},
        {data, "background", "backgrund"},
        {data, "été/yard.png", "été/Yard.PNG"},
        {data, "été/yard.png", "assets/été/yard.png"},
        {data, "bird.json", "./bird.json"},
        {data, "flap", "flapp"},
        {data, "talk", "tlak"},
        {data, "coin", "con"},
        {data, "coin", "c\\u006fn"},
        {data, "cat", "cta"},
        {script, "look", "loko"},
        {script, "look bird", "look brid"},
        {script, "hero", "heroo"},
        {script, "{word}", "{wrod}"},
        {script, "add_item", "additem"},
        {script, "key", "kye"},
        {script, "doorway", "dorway"},
        {script, "rooms.hall", "rooms.hal"},
        {script, "lamp", "lmap"},
        {script, "visible", "visibel"},
        {script, "joy", "jyo"},
        {script, "clickable", "clikable"},
        {script, "flap", "falp"},
        {script, "click.ogg", "clik.ogg"},
        {script, "step.ogg", "stpe.ogg"},
        {script, "\"alarm\"", "\"alram\""},
        {script, "knock.ogg", "knok.ogg"},
        {data, "song.ogg", "sogn.ogg"},
        {script, "finish", "finnish"},
        {script, "happy", "hapy"},
    };
    for (const Slip& slip : slips) {
        SCOPED_TRACE(slip.wrong);
        FilesInMemory game = sound;
        game[slip.file] = edited(game[slip.file], slip.right, slip.wrong);
        const Diagnostics found = check_game(load_files(game));
        const auto mendable = std::ranges::find_if(found, [](const auto& one) { return one.suggestion.line != 0; });
        ASSERT_NE(mendable, found.end()) << text_of(found);
        EXPECT_THAT(mendable->message, Not(HasSubstr("did you mean")));
        EXPECT_THAT(mendable->text(), testing::EndsWith("; did you mean '" + mendable->suggestion.text + "'?"));
        EXPECT_EQ(with_suggestion(game[mendable->file], mendable->suggestion), sound.at(slip.file));
    }
}

TEST(Suggestions, AModsManifestIsMendedToo) {
    for (const std::string manifest : {R"({"neds": ["small"]})", R"({"needs": ["smal"]})"}) {
        const Diagnostics found = check_game(load_files(clean_game(), {{{"mod.json", manifest}}}));
        ASSERT_EQ(found.size(), 1) << text_of(found);
        EXPECT_EQ(with_suggestion(manifest, found[0].suggestion), R"({"needs": ["small"]})");
    }
}

TEST(Suggestions, NoRangeIsGivenWhereTheRemedyIsNotThatEdit) {
    FilesInMemory in_a_sheet = game_with_every_kind_of_name();
    in_a_sheet["assets/bird.json"] = edited(in_a_sheet["assets/bird.json"], "bird.png", "Bird.png");
    for (const FilesInMemory& game : {in_a_sheet, clean_game({{"game/items/saw.JSON", "{}"}})}) {
        const Diagnostics found = check_game(load_files(game));
        ASSERT_EQ(found.size(), 1) << text_of(found);
        EXPECT_NE(found[0].suggestion.text, "");
        EXPECT_EQ(found[0].suggestion.line, 0);
    }
}

}  // namespace
}  // namespace dogear
