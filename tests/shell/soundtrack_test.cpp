// What comes out of the mixer as a game is played: cross-fades, ducking, loops, awaited effects and voices.
#include "listener.hpp"

namespace dogear::shell {
namespace {

constexpr int low = 200, middle = 500, high = 900;
constexpr double silent = 0.01;

FilesInMemory with_tones(const std::string& script = "", FilesInMemory more = {}) {
    more.insert({{"assets/low.wav", tone_wav(low, 1)},
                 {"assets/middle.wav", tone_wav(middle, 4)},
                 {"assets/high.wav", tone_wav(high, 1)},
                 {"game/game.script", script}});
    return more;
}

TEST(Soundtrack, MusicAndAmbienceCrossFade) {
    for (const std::string command : {"play_music", "play_ambience"}) {
        Listener ear(with_tones());
        ear.run(command + R"(("low.wav", 0))").pass(0.5);
        ASSERT_NEAR(ear.level(low), 1, 0.01);
        ear.run(command + R"(("high.wav", 2))").pass(1.05);
        EXPECT_NEAR(ear.level(low), 0.69, 0.03) << command;
        EXPECT_NEAR(ear.level(high), 0.69, 0.03);
        ear.pass(1.1);
        EXPECT_LT(ear.level(low), silent);
        EXPECT_NEAR(ear.level(high), 1, 0.01);
    }
}

TEST(Soundtrack, AFadeLetsTheWindowSleep) {
    Listener ear(with_tones());
    ear.pass(1).run(R"(play_music("low.wav", 30))").pass(0.5);
    ear.driver.render();
    EXPECT_GT(ear.driver.shell.next_change_in(), 1);
}

TEST(Soundtrack, MusicDucksUnderAVoiceAndStaysDownBetweenLines) {
    Listener ear(with_tones("func talk():\n    hero \"A.\" voice \"high.wav\"\n    hero \"B.\" voice \"high.wav\"\n"));
    ear.run(R"(play_music("low.wav", 0))").pass(0.3).run("talk()").pass(0.3);
    for (int tenth = 0; tenth < 21; ++tenth) ASSERT_NEAR(ear.pass(0.1).level(low), 0.4, 0.01) << tenth;
    EXPECT_NEAR(ear.pass(1.5).level(low), 1, 0.01);

    EXPECT_NEAR(ear.run(R"(hero "Not voiced.")").pass(1).level(low), 1, 0.01);
    ear.pass(2).run("game.ducking = 0").run("talk()").pass(0.6);
    EXPECT_NEAR(ear.level(high), 1, 0.01);
    EXPECT_NEAR(ear.level(low), 1, 0.01);
    ear.driver.shell.settings.voice_volume = 0;
    EXPECT_NEAR(ear.pass(4).run("game.ducking = 1").run("talk()").pass(0.6).level(low), 1, 0.01);
}

TEST(Soundtrack, TwoVoicesAreBothHeardToTheirEnds) {
    Listener ear(with_tones("func mutter():\n    cat \"Hm.\" voice \"middle.wav\"\n    flag = true\n"));
    ear.run("spawn mutter()").pass(1).run(R"(hero "Hush." voice "high.wav")").pass(0.9);
    EXPECT_NEAR(ear.level(high), 1, 0.01);
    EXPECT_NEAR(ear.level(middle), 1, 0.01);
    EXPECT_NEAR(ear.pass(2).level(middle), 1, 0.01);
    EXPECT_FALSE(ear.driver.holds("flag"));
    EXPECT_TRUE(ear.pass(0.5).driver.holds("flag"));
}

TEST(Soundtrack, AnAwaitedEffectHoldsItsScriptAndResumesAfterALoadOrAPause) {
    Listener ear(with_tones());
    ear.run(R"(play_sound_and_wait("middle.wav", [620, 200]))").pass(1);
    EXPECT_NEAR(ear.level(middle, 1), 1, 0.01);
    EXPECT_LT(ear.level(middle, 0), 0.4);
    ear.save_and_load();
    EXPECT_NEAR(ear.pass(1).level(middle, 1), 1, 0.01);
    ear.driver.press(Button::pause);
    EXPECT_LT(ear.pass(1).level(middle, 1), silent);
    ear.driver.press(Button::back);
    EXPECT_NEAR(ear.pass(1.9).level(middle, 1), 1, 0.01);
    EXPECT_FALSE(ear.is_free());
    EXPECT_LT(ear.pass(0.25).level(middle, 1), silent);
    EXPECT_TRUE(ear.is_free());
}

TEST(Soundtrack, SkippingOrUndoingSilencesAnAwaitedEffect) {
    for (const Button button : {Button::back, Button::undo}) {
        Listener ear(with_tones("on click:\n    cutscene:\n        play_sound_and_wait(\"middle.wav\")\n"));
        ear.driver.click("rooms.hall.props.lamp");
        ASSERT_GT(ear.pass(2).level(middle), 0.9);
        ear.driver.press(button);
        EXPECT_LT(ear.pass(0.2).level(middle), silent);
    }
}

TEST(Soundtrack, EffectsAreStoppedByNameOrAllAtOnce) {
    Listener ear(with_tones("func hum():\n    play_sound_and_wait(\"middle.wav\")\n    flag = true\n"));
    ear.run(R"(play_sound("middle.wav"))").run(R"(play_sound("low.wav"))").pass(0.2);
    ear.run(R"(stop_sound("middle.wav"))").pass(0.2);
    EXPECT_LT(ear.level(middle), silent);
    EXPECT_NEAR(ear.level(low), 1, 0.01);
    EXPECT_LT(ear.run("stop_sound()").pass(0.2).level(low), silent);

    ear.run("spawn hum()").pass(0.2).run(R"(stop_sound(["middle.wav"], 1))").pass(0.55);
    EXPECT_NEAR(ear.level(middle), 0.5, 0.05);
    EXPECT_FALSE(ear.driver.holds("flag"));
    EXPECT_LT(ear.pass(0.6).level(middle), silent);
    EXPECT_TRUE(ear.driver.holds("flag"));
}

TEST(Soundtrack, ALoopIsHeardFromItsPlaceAndLastsThroughALoad) {
    Listener ear(with_tones());
    ear.run("hall.lamp.look_at_point = [0, 100]").run("hall.lamp.loop_range = 400").run("hero.position = [100, 300]");
    ear.run(R"(hall.lamp.loop_sound = "low.wav")").pass(2.5);
    EXPECT_NEAR(ear.level(low, 0), 1, 0.01);
    EXPECT_NEAR(ear.level(low, 1), 0.52, 0.01);  // the lamp is on the left of the screen
    EXPECT_NEAR(ear.run("hero.position = [300, 300]").pass(0.3).level(low), 0.25, 0.01);
    ear.save_and_load();
    EXPECT_NEAR(ear.pass(0.4).level(low), 0.25, 0.01);
    EXPECT_NEAR(ear.run("hall.lamp.loop_volume = 0.5").pass(0.3).level(low), 0.125, 0.01);
    EXPECT_LT(ear.run("hero.position = [600, 300]").pass(0.3).level(low), silent);
    EXPECT_NEAR(ear.run("hero.position = [100, 300]").pass(0.3).level(low), 0.5, 0.01);
    EXPECT_LT(ear.run("hall.lamp.visible = false").pass(0.3).level(low), silent);
    EXPECT_NEAR(ear.run("hall.lamp.visible = true").pass(0.3).level(low), 0.5, 0.01);
    EXPECT_LT(ear.run("goto(yard)").pass(2).level(low), silent);
    EXPECT_GT(ear.run(R"(cat.loop_sound = "high.wav")").pass(0.3).level(high), 0.1);
}

const std::string french = "msgid \"Hello.\"\nmsgstr \"Salut.\"\n";

TEST(Soundtrack, AClipIsFoundByItsWordsInThePlayersLanguage) {
    Listener ear(with_tones("", {{"game/languages/fr.po", french},
                                 {clip_path("hero", "Hello."), tone_wav(low, 3)},
                                 {clip_path("hero", "Hello.", "fr"), tone_wav(high, 4)},
                                 {clip_path("hero", "Bye."), tone_wav(low, 1)},
                                 {"assets/languages/fr/low.wav", tone_wav(middle, 1)}}));
    EXPECT_NEAR(ear.run(R"(hero "[b]Hello[/b].")").pass(1).level(low), 1, 0.01);
    ear.driver.shell.set_language("fr");
    EXPECT_NEAR(ear.pass(2.9).level(high), 1, 0.01);
    EXPECT_FALSE(ear.is_free());
    EXPECT_TRUE(ear.pass(0.5).is_free());
    EXPECT_NEAR(ear.run(R"(hero "Bye.")").pass(0.5).level(low), 1, 0.01) << "the original is heard if there is no dub";
    EXPECT_NEAR(ear.pass(2).run(R"(hero "Bye." voice "low.wav")").pass(0.5).level(middle), 1, 0.01);
    EXPECT_LT(ear.pass(2).run(R"(cat "Bye.")").pass(0.5).level(low), silent);
    EXPECT_THAT(ear.driver.logged, IsEmpty());
}

TEST(Soundtrack, APropsClipIsFoundByItsId) {
    Listener ear(with_tones("", {{clip_path("lamp", "Hello. Again."), tone_wav(low, 1)}}));
    EXPECT_NEAR(ear.run(R"(hall.lamp angry "Hello.[pause][page]Again.")").pass(0.5).level(low), 1, 0.01);
}

TEST(Soundtrack, ALineWaitsForALateClipAndPlaysAllOfIt) {
    bool arrived = false;
    Listener ear(downloading_game(with_tones(), arrived));
    ear.run(R"(hero "Hi." voice "high.wav")").pass(3);
    arrived = true;
    EXPECT_NEAR(ear.pass(0.95).level(high), 1, 0.01);
    EXPECT_FALSE(ear.is_free());
    EXPECT_TRUE(ear.pass(0.5).is_free());
}

}  // namespace
}  // namespace dogear::shell
