// The same plays give the same state, bit for bit, after every tick, on each platform.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { build, root } from "../../tools/dev/browser/browser.js";
import { writeFiles } from "./support.js";
import { wineEnvironment } from "./wine.js";

function assertSameEverywhere(game, plays) {
    const replay = (...command) =>
        execFileSync(command[0], [...command.slice(1), game, ...plays], {
            env: wineEnvironment,
            encoding: "utf8",
            maxBuffer: 2 ** 28,
        }).split("\n");
    const linux = replay(path.join(build, "replay/linux/replay"));
    assert.ok(new Set(linux).size > 20);
    const others = {
        native: replay(path.join(build, "replay/native/replay")),
        windows: replay("wine", path.join(build, "replay/windows/replay.exe")),
        web: replay(process.execPath, path.join(build, "replay/web/replay.cjs")),
    };
    for (const [platform, lines] of Object.entries(others)) {
        const differs = linux.findIndex((line, number) => line !== lines[number]);
        assert.equal(differs, -1, `${platform} differs after: ${linux[differs - 1]}`);
    }
}

test("the sample's walkthroughs", () => {
    const plays = ["walkthrough", "return_to_sender"].map((name) => path.join(root, `tests/sample/plays/${name}.play`));
    assertSameEverywhere(root, plays);
});

for (const folder of ["showcase", "recipes"]) {
    test(`the plays of tests/games/${folder}`, () => {
        const game = path.join(root, "tests/games", folder);
        assertSameEverywhere(game, readdirSync(`${game}/plays`).map((name) => `${game}/plays/${name}`));
    });
}

// Shapes on a coarse grid share many edges and corners, and give many paths of equal length: all are ties to break.
test("walks on random ground", () => {
    let seed = 1;
    const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
    const corner = () => [100 + 40 * random(24), 100 + 40 * random(12)];
    const shape = (kind, [x, y] = corner(), w = 40 + 40 * random(3), h = 40 + 40 * random(3)) =>
        [
            [[x, y], [x + w, y], [x + w, y + h], [x, y + h]],
            [[x, y - h], [x + w, y], [x, y + h], [x - w, y]],
            [[x, y], [x + 3 * w, y + 7], [x + random(30), y + h]],
        ][kind];
    const files = { "game/game.json": '{"id": "ground", "player": "hero"}', "game/characters/hero.json": '{"speed": 2000}' };
    let play = "";
    for (let room = 0; room < 40; ++room) {
        const obstacles = Array.from({ length: 10 + room }, (_, i) => [`p${i}`, { obstacle: shape(random(1 + (room % 3))) }]);
        files[`game/rooms/r${room}.json`] = JSON.stringify({
            walkable_areas: { floor: { polygon: [[20, 20], [1260, 20], [1260, 700], [20, 700]] } },
            props: Object.fromEntries(obstacles),
            characters: room === 0 ? { hero: { position: [20, 20] } } : {},
        });
        play += `do goto(rooms.r${room})\n`;
        for (let walk = 0; walk < 25; ++walk) play += `walk ${corner().join(" ")}\n`;
    }
    const game = writeFiles("ground", { ...files, "walks.play": play });
    assertSameEverywhere(game, [`${game}/walks.play`]);
});

test("the commands for numbers, text and lists", () => {
    const game = writeFiles("library", {
        "game/game.json": '{"id": "library", "player": "hero", "globals": {"log": []}}',
        "game/characters/hero.json": "{}",
        "game/rooms/act1/hall.json": '{"characters": {"hero": {"position": [20, 20]}}}',
        "game/languages/pl.po": 'msgid "herring"\nmsgstr "śledź"\n',
        "game/scripts/sums.script": `func run():
    for i in range(200):
        let x = i * 7.31 - 500
        log = [sin(x), cos(x), sqrt(i), pow(x / 9, i % 9 - 3), number("{x}"), format_number(x * x, 3), "{x / 7}"]
        log += [upper("ßﬁ"), lower("ΟΔΟΣ"), matches("SLEDZ", "herring"), sorted(split("zéa猫", "")), shuffled(range(9))]
        wait(0.02)
`,
        "run.play": "do run()\nexpect log[9]\n",
    });
    assertSameEverywhere(game, [`${game}/run.play`]);
});
