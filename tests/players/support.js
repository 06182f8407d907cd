// What the players' tests share.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { build, dogear, root } from "../../tools/dev/browser/browser.js";

export { sleep };

export const scratch = mkdtempSync(path.join(tmpdir(), "dogear-players-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Where a test leaves a screenshot, for people to look at. */
export function screenshotFile(name) {
    mkdirSync(path.join(build, "screenshots"), { recursive: true });
    return path.join(build, "screenshots", `${name}.png`);
}

export function exportGame(platform, out, game = root, ...more) {
    dogear("export", game, "--for", platform, "--out", path.join(scratch, out), ...more);
    return path.join(scratch, out);
}

export function writeFiles(folder, files) {
    for (const [name, text] of Object.entries(files)) {
        mkdirSync(path.dirname(path.join(scratch, folder, name)), { recursive: true });
        writeFileSync(path.join(scratch, folder, name), text);
    }
    return path.join(scratch, folder);
}

export function assertHoldsNoPathOfThisComputer(program) {
    for (const place of [root, ".cache/dogear"]) assert.ok(!program.includes(place), `the player holds ${place}`);
}

/** Repeats the attempt until it gives something, for up to a minute. */
export async function until(what, attempt) {
    for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(100)) {
        const result = await attempt();
        if (result) return result;
    }
    assert.fail(`gave up waiting for ${what}`);
}

/** The line that a save is in the middle of, if any. */
export function lineOf(save) {
    const frame = save?.running.foreground.frames.at(-1);
    return frame?.command === "say" ? frame.values.wording : undefined;
}

// These take a player: `key(name)` presses a key, and `read(slot)` gives a slot's save, if there is one.

export async function quickSave(player) {
    const before = (await player.read("quick"))?.sequence;
    return until("a quick save", async () => {
        await player.key("s");
        await sleep(200);
        const save = await player.read("quick");
        return save?.sequence !== before && save;
    });
}

/** Saves in the middle of a line, and leaves the game paused there. */
export function saveInMidSentence(player) {
    return until("a line of speech", async () => {
        if (!lineOf(await quickSave(player))) return undefined;
        await player.key("p");
        const save = await quickSave(player);
        if (lineOf(save)) return save;
        await player.key("p");
    });
}

/** Checks that the game on screen went on from a save, and did not start again. */
export async function assertGoesOnFrom(player, save) {
    const now = await until("time to pass", async () => {
        const later = await quickSave(player);
        return later.running.tick > save.running.tick && later;
    });
    assert.equal(now.playthrough, save.playthrough);
    assert.deepEqual(now.history.slice(0, save.history.length), save.history);
    assert.equal(now.running.seeds, save.running.seeds, "a new game would have other dice");
}

/** Skips ahead until the game waits for the player, and gives a save of that. */
export function takeControl(player) {
    return until("control", async () => {
        const save = await quickSave(player);
        if (save.running.foreground.frames.length === 0) return save;
        await player.key(".");
    });
}

/** Opens the menu, and presses Hint, at the right of Resume. After the mouse, the first arrow only shows the focus. */
export async function askForHint(player) {
    for (const name of ["p", "ArrowRight", "ArrowRight", "Enter"]) {
        await player.key(name);
        await sleep(500);
    }
}

/**
 * Checks that the Hint screen has three hints. Enter tells one more until all are told, and then resumes the game. With no
 * hint, the first Enter would resume it. `shoot` takes a screenshot, which is left with all three on it.
 */
export async function assertGivesThreeHints(player, shoot) {
    await takeControl(player);
    await askForHint(player);
    const paused = await quickSave(player);
    let presses = 0;
    await until("the game to resume", async () => {
        await shoot();
        await player.key("Enter");
        ++presses;
        await sleep(500);
        return (await quickSave(player)).running.tick > paused.running.tick;
    });
    assert.ok(presses >= 3, `the game resumed after ${presses} presses`);
}

/** Exports the showcase with an opening that goes through light and weather, a voiced line and a video. */
export function exportTour(platform, out) {
    const mod = writeFiles("tour", {
        "game/game.script": `on new_game:
    goto(village)
    village.rain.emitting = true
    wait(3)
    goto(square)
    play_sound_and_wait("square/bell.wav")
    crier "Oyez, oyez!"
    goto(cinema)
    while true:
        play_video("sunrise.ogv")
`,
    });
    return exportGame(platform, out, path.join(root, "tests/games/showcase"), "--mod", mod);
}

/** Follows that opening. `shoot(name)` takes a screenshot, and gives its bytes. */
export async function assertPlaysTheTour(player, shoot) {
    const untilMoving = async (name) => {
        const first = await shoot(name);
        await until(`the ${name} to move`, async () => !first.equals(await shoot(name)));
    };
    await until("the village", async () => (await quickSave(player)).rooms?.village?.visited);
    await untilMoving("village");
    await until("the video", async () => (await quickSave(player)).running.foreground.frames.at(-1)?.command === "play_video");
    await sleep(500);
    await untilMoving("video");
}
