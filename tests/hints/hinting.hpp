// What the tests of hints share.
#pragma once

#include "puzzles/follow.hpp"
#include "puzzles/make_table.hpp"
#include "shell/hints/hint_texts.hpp"
#include "support/games.hpp"
#include "testing/play_runner.hpp"

namespace dogear::hints {

// The key is under the mat in the yard, and opens the door in the hall. It can also be lost down the well.
inline FilesInMemory well_game(FilesInMemory changes = {}) {
    const auto spot = [](int x) {
        return fmt::format(R"({{"interaction_polygon": [[{0}, 90], [{1}, 90], [{1}, 190], [{0}, 190]]}})", x, x + 50);
    };
    changes.insert({{"game/rooms/hall.json", fmt::format(R"({{"hotspots": {{"door": {}, "arch": {}}},
                        "characters": {{"hero": {{"position": [60, 300]}}}}}})",
                                                         spot(100), spot(200))},
                    {"game/rooms/hall.script",
                     "on click arch:\n    goto(yard)\n"
                     "on use key on door:\n    end_game(\"home\")\n"},
                    {"game/rooms/yard.json", fmt::format(R"({{"hotspots": {{"mat": {}, "well": {}, "porch": {}}},
                        "characters": {{"cat": {{"position": [400, 300]}}}}}})",
                                                         spot(100), spot(200), spot(300))},
                    {"game/rooms/yard.script",
                     "on click porch:\n    goto(hall)\n"
                     "on click mat:\n    mat.visible = false\n    add_item(key)\n"
                     "on use key on well:\n    remove_item(key)\n"}});
    return small_game(changes);
}

inline std::string table_of(const std::shared_ptr<const Content>& content) {
    const MadeTable made = make_table(content, {});
    if (made.text.empty()) throw std::runtime_error(text_of(made.why_not));
    return made.text;
}

inline std::string table_for_shell(const std::shared_ptr<const Content>& content,
                                   const std::atomic<bool>& /*cancelled*/) {
    return table_of(content);
}

inline std::shared_ptr<const Guide> guide_for(const std::shared_ptr<const Content>& content) {
    return std::make_shared<const Guide>(content, table_of(content));
}

inline State state_after(const std::shared_ptr<const Content>& content, const std::string& play) {
    PlayRunner runner(content, {});
    runner.run(Source("test.play", "new_game\n" + play));
    EXPECT_TRUE(passes(runner.result));
    return runner.session().state();
}

inline Advice advice_after(const std::shared_ptr<const Guide>& guide, const std::string& play) {
    return Adviser(guide, state_after(guide->content, play)).finish();
}

}  // namespace dogear::hints
