// Adds screens to a random game: `panel`, which is called or kept; `hud`, which is kept; and `inner`, which one of them
// includes or calls. Each game has a random few kinds of control.
#pragma once

#include "base/rng.hpp"
#include "support/games.hpp"

namespace dogear {

class RandomScreens {
public:
    // Chooses the controls, and so the tests and deeds that the rest of the game can use.
    explicit RandomScreens(Rng& dice);
    // The functions give a condition, and a handler's body, from all that the game can use.
    void add_to(FilesInMemory& files, const std::function<std::string()>& test,
                const std::function<std::string()>& block);

    bool are_called = false;
    std::vector<std::string> tests;
    std::vector<std::string> deeds;

private:
    // Each control lacks its closing brace. In the script, @ stands for a block.
    struct Widget {
        std::vector<std::string> controls;
        std::string script;
        std::vector<std::string> tests{};
        std::vector<std::string> deeds{};
    };
    static std::vector<Widget> catalogue();
    bool chance(int one_in) { return dice_.roll(1, one_in) == 1; }

    Rng& dice_;
    std::vector<Widget> widgets_;
};

}  // namespace dogear
