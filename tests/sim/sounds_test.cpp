// Scripts that wait for sounds.
#include "support/sounds.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

std::string silence_wav(int milliseconds) {
    return mono_wav(4000, 4 * milliseconds, [](int) { return 0; });
}

TEST(Sounds, AScriptWaitsForAsLongAsTheEffectLasts) {
    const FilesInMemory game = small_game(
        {{"assets/a.wav", silence_wav(500)},
         {"assets/broken.wav", "?"},
         {"game/game.script",
          "func ring(sound):\n    cutscene:\n        play_sound_and_wait(sound, hall.lamp)\n        n += 1\n"}});
    EXPECT_TRUE(plays(game, "start do ring(\"a.wav\")\ntick 29\nexpect n == 0\ntick 1\nexpect n == 1"));
    EXPECT_TRUE(plays(game,
                      "start do ring(\"broken.wav\")\ntick 1\nexpect n == 1\ndo ring([])\ndo ring([\"gone.ogg\", "
                      "\"a.wav\"])\nexpect n == 3"));
}

TEST(Sounds, StoppingAnEffectEndsOnlyTheWaitForThatOne) {
    const FilesInMemory game = small_game(
        {{"assets/a.wav", silence_wav(500)},
         {"assets/b.wav", silence_wav(500)},
         {"game/game.script", "func ring(sound):\n    play_sound_and_wait(sound)\n    append(log, sound)\n"}});
    EXPECT_TRUE(plays(game, R"(do spawn ring("a.wav")
do spawn ring("b.wav")
do stop_sound("b.wav", 0.1)
tick 6
expect log == ["b.wav"]
do stop_sound(none, 0.1)
tick 6
expect log == ["b.wav", "a.wav"])"));
}

TEST(Sounds, ABackgroundLineOutlastsItsLongestClipInAnyLanguage) {
    const FilesInMemory game =
        small_game({{"assets/a.wav", silence_wav(1500)},
                    {"assets/languages/de/a.wav", silence_wav(2000)},
                    {"game/game.script", "func mutter():\n    hero \"Hm.\" voice \"a.wav\"\n    flag = true\n"}});
    EXPECT_TRUE(plays(game, "do spawn mutter()\ntick 137\nexpect not flag\ntick 1\nexpect flag"));
}

}  // namespace
}  // namespace dogear
