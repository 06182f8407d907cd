// What `check` says of tweens, and of the events, points and fidgets that are asked of a sheet.
#include "check/checking.hpp"
#include "support/stage_games.hpp"

namespace dogear {
namespace {

TEST(CheckingMotion, ATweenThatCannotWorkIsAnError) {
    EXPECT_EQ(findings_with(R"(tween(cat, "rotation", 90, 1))"), "");
    EXPECT_THAT(findings_with(R"(tween(cat, "rotaton", 90, 1))"),
                AllOf(Says("game.script:2:"), Says("no property named 'rotaton'"), Says("'rotation'")));
    EXPECT_THAT(findings_with(R"(tween(cat, "visible", false, 1))"), Says("cannot be tweened"));
    EXPECT_THAT(findings_with(R"(tween(cat, "modulate", 3, 1))"), Says("a tween of characters.cat.modulate"));
    EXPECT_EQ(findings_with(R"(tween(cat, "rotation", seconds(), 1))"), "");
}

TEST(CheckingMotion, WhatASheetLacksIsAnError) {
    const auto with_cat = [](const std::string& keys, const std::string& lines) {
        FilesInMemory files = figure_art({{"game/characters/cat.json", R"({"picture": "figure.json")" + keys + "}"}});
        files.erase("game/characters/ida.json");
        return findings_with(lines, files);
    };
    EXPECT_EQ(
        with_cat(R"(, "fidgets": ["yawn"])", "animate(cat, \"reach\", \"grab\")\n    attach(hall.lamp, cat, \"hand\")"),
        "");
    EXPECT_THAT(with_cat("", R"(animate(cat, "reach", "grabs"))"), Says("no event named 'grabs'"));
    EXPECT_THAT(with_cat("", R"(attach(hall.lamp, cat, "hnad"))"), Says("no point named 'hnad'"));
    EXPECT_THAT(with_cat(R"(, "fidgets": ["yorn"])", "pass"), Says("'yorn'"));
}

}  // namespace
}  // namespace dogear
