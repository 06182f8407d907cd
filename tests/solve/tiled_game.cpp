// Makes small games from a seed, on a floor of tiles, whose win depends on where people stand.
#include "base/text.hpp"
#include "solving.hpp"

namespace dogear {
namespace {

constexpr int tile = 60;
constexpr int columns = 4;
constexpr int rows = 2;

// The top row is ground but for a bridge. Below it, tiles are ground or not by chance.
class TileLayer {
public:
    explicit TileLayer(std::uint64_t seed) : dice_{seed * 104729 + 1} {}

    FilesInMemory make() {
        const std::string areas = lay_tiles();
        has_partner_ = chance(5);
        const bool follows = has_partner_ && !chance(3);
        const auto hero = [&](const char* leader) {
            return fmt::format(R"({{"playable": true, "follow_distance": 45, "follow": {} {}}})",
                               follows ? leader : "null", chance(2) ? R"(, "walk_to_point": [-9, 0])" : "");
        };
        FilesInMemory files{
            {"game/game.json",
             R"({"id": "tiled", "resolution": [240, 120], "player": "hero", "globals": {"a": false, "b": false}})"},
            {"game/characters/hero.json", hero("\"pal\"")},
            {"game/rooms/attic.json",
             fmt::format(R"({{"walkable_areas": {{"boards": {{"polygon": {}}}}}, "hotspots": {{{}}}}})",
                         box(0, 0, 2, 1), hotspot("hatch", false))},
            {"game/rooms/attic.script", "on click hatch:\n    goto(yard)\n"}};
        std::vector<std::string> cast{fmt::format(R"("hero": {{"position": {}}})", place())};
        if (has_partner_) {
            files["game/characters/pal.json"] = hero("\"hero\"");
            files["game/characters/pal.script"] = "on click:\n    a = true\n";
            cast.push_back(fmt::format(R"("pal": {{"position": {}}})", place()));
        }
        // It is not the hero's own room, so that coming back from the attic keeps the position.
        files["game/rooms/yard.json"] = fmt::format(
            R"({{"walkable_areas": {{{}}}, "regions": {{{}, {}}}, "markers": {{"one": {}, "two": {}}},
                "hotspots": {{{}, {}, {}}}}})",
            areas, region("rug"), region("mat"), place(), place(), hotspot("lever", chance(3)),
            hotspot("bell", chance(3)), hotspot("door", true));
        files["game/rooms/porch.json"] = fmt::format(R"({{"characters": {{{}}}}})", join(cast, ", "));
        files["game/game.script"] = "on new_game:\n    goto(yard, one)\n";
        files["game/game.script"] += has_partner_ ? "    place(pal, yard, two)\n" : "";
        files["game/rooms/yard.script"] = script();
        return files;
    }

private:
    bool chance(int one_in) { return dice_.roll(1, one_in) == 1; }
    std::string pick(const std::vector<std::string>& words) { return dice_.pick(words); }
    static std::string box(int column, int row, int wide, int high, int inset = 0) {
        return fmt::format("[[{0}, {1}], [{2}, {1}], [{2}, {3}], [{0}, {3}]]", column * tile + inset,
                           row * tile + inset, (column + wide) * tile - inset, (row + high) * tile - inset);
    }
    std::string place() {
        const Point corner = dice_.pick(ground_);
        const auto x = static_cast<double>(dice_.roll(25, 35));
        return fmt::format("[{}, {}]", corner.x * tile + x, corner.y * tile + static_cast<double>(dice_.roll(25, 35)));
    }
    // Each is a strip of its own, too wide for anyone to hide.
    std::string hotspot(const char* id, bool walks) {
        return fmt::format(R"("{}": {{"interaction_polygon": {}, "walk_to_point": {}}})", id,
                           box(strips_++, 0, 1, 2, 9), walks ? place() : "null");
    }
    std::string region(const char* id) {
        const Point corner = dice_.pick(ground_);
        const auto column = static_cast<int>(corner.x);
        return fmt::format(
            R"("{}": {{"polygon": {}}})", id,
            chance(2) ? box(column, -1, 1, rows + 2, 20) : box(column, static_cast<int>(corner.y), 1, 1, 20));
    }

    std::string lay_tiles() {
        const auto bridge = static_cast<int>(dice_.roll(1, columns - 2));
        std::vector<std::string> areas{
            fmt::format(R"("bridge": {{"enabled": {}, "polygon": {}}})", !chance(3), box(bridge, 0, 1, 1))};
        for (int column = 0; column < columns; ++column) {
            for (int row = 0; row < rows && column != bridge; ++row) {
                if (row > 0 && chance(2)) continue;
                ground_.push_back({static_cast<double>(column), static_cast<double>(row)});
                areas.push_back(fmt::format(R"("tile{}": {{"polygon": {}}})", ground_.size(), box(column, row, 1, 1)));
            }
        }
        return join(areas, ", ");
    }

    std::string deeds(std::vector<std::string> choices) {
        choices.insert(choices.end(), {"a = true", "b = true", "bridge.enabled = false", "bridge.enabled = true"});
        std::string text;
        for (auto left = dice_.roll(1, 2); left > 0; --left)
            text += (chance(3) ? "    if " + pick({"a", "not a", "b", "not b"}) + ":\n    " : "") + "    " +
                    pick(choices) + "\n";
        return text;
    }

    std::string script() {
        std::string text;
        for (const char* id : {"lever", "bell"}) {
            text += fmt::format("on click {}:\n", id);
            text += deeds({"walk(player, one)", "walk(player, two)", "goto(attic)",
                           "bridge.enabled = not bridge.enabled", "lever.visible = false"});
        }
        for (const char* header : {"enter rug", "exit rug", "enter mat"}) {
            if (chance(2)) continue;
            text += fmt::format("on {}:\n", header);
            text += chance(4) && header == std::string_view("enter mat") ? "    if not b:\n        walk(player, one)\n"
                                                                         : deeds({"game_over(\"fell\")", "a = false"});
        }
        return text + "on click door:\n    if " + pick({"true", "a", "not a", "b", "a and not b"}) +
               ":\n        end_game(\"won\")\n";
    }

    Rng dice_;
    Polygon ground_;  // by column and row
    int strips_ = 0;
    bool has_partner_ = false;
};

}  // namespace

PositionGrid grid_for_tiled_games() {
    constexpr int step = tile / 3;
    PositionGrid grid{
        {}, [](Point p) { return static_cast<int>(p.x / (step / 2.0)) * 100 + static_cast<int>(p.y / step); }};
    for (int x = step / 2; x < columns * tile; x += step) {
        for (int y = step / 2; y < rows * tile; y += step) grid.points.push_back({x - 1.0, y + 1.0});
    }
    return grid;
}

FilesInMemory tiled_game(std::uint64_t seed) { return TileLayer(seed).make(); }

}  // namespace dogear
