#!/usr/bin/env node
// players.js [SECONDS]: measures the web player on the sample and on large_game.py's game, and prints a Markdown table.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { FileServer, build, dogear, launchChromium, root, untilShown } from "../browser/browser.js";

const tourSeconds = Number(process.argv[2] ?? 60);
const scratch = mkdtempSync(path.join(tmpdir(), "dogear-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const server = new FileServer(scratch);
const site = await server.listen();

/**
 * @param {number[]} values
 * @param {number} share
 */
const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/**
 * Exports a game with a mod that walks through its rooms for ever.
 * @param {string} game
 * @param {string} name
 */
function exportTour(game, name) {
    const rooms = readdirSync(`${game}/game/rooms`).filter((file) => file.endsWith(".json"));
    rooms.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const visits = rooms.map((file) => `        goto(rooms.${path.parse(file).name})\n        walk(player, [700, 700])\n`);
    const mod = `${scratch}/${name}-tour`;
    mkdirSync(`${mod}/game/rooms`, { recursive: true });
    writeFileSync(`${mod}/game/game.script`, `on new_game:\n    while true:\n${visits.join("")}`);
    if (game === root) {
        for (const file of rooms) writeFileSync(`${mod}/game/rooms/${path.parse(file).name}.script`, 'on enter:\n    player "Here."\n');
    }
    dogear("export", game, "--for", "web", "--out", `${scratch}/${name}`, "--mod", mod);
}

/** Runs in the page before its own scripts. It times each frame, and notes how long each wait for pictures lasts. */
function watchFrames() {
    const seen = { frames: /** @type {number[]} */ ([]), waits: /** @type {number[]} */ ([]), shownAt: 0 };
    Object.assign(window, { seen });
    const request = window.requestAnimationFrame;
    let waitingSince = 0;
    window.requestAnimationFrame = (frame) =>
        request((now) => {
            const began = performance.now();
            frame(now);
            const ended = performance.now();
            if (frame.name !== "frame") return;
            seen.frames.push(ended - began);
            const busy = document.querySelector("canvas")?.ariaBusy;
            if (busy === "false") seen.shownAt ||= ended;
            if (busy === "false" && waitingSince > 0) seen.waits.push(ended - waitingSince);
            waitingSince = busy === "true" ? waitingSince || began : 0;
        });
}

/**
 * Opens a game in a new browser, and plays its tour for this long.
 * @param {string} name
 * @param {number} seconds
 */
async function visit(name, seconds) {
    const browser = await launchChromium();
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(watchFrames);
    server.bytesSent = 0;
    await page.goto(`${site}/${name}/`);
    await untilShown(page);
    await page.waitForTimeout(500);
    const titleBytes = server.bytesSent;
    await page.evaluate("seen.frames = []");
    await page.keyboard.press("Enter");
    await page.waitForTimeout(seconds * 1000);
    /** @type {{frames: number[], waits: number[], shownAt: number}} */
    const seen = await page.evaluate("seen");
    const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const peaks = processInfo
        .filter((one) => one.type === "renderer")
        .map((one) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${one.id}/status`, "utf8"))?.[1]) / 1024);
    await browser.close();
    return { ...seen, titleBytes, peakMebibytes: Math.max(...peaks) };
}

/**
 * @param {string} work
 * @param {number} figure
 * @param {string} unit
 * @param {number} [most]
 */
function row(work, figure, unit, most) {
    const shown = (/** @type {number} */ number) => `${Number(number.toPrecision(3))} ${unit}`;
    const verdict = most === undefined ? " | " : `${shown(most)} | ${figure <= most ? "yes" : "**no**"}`;
    console.log(`| ${work} | ${shown(figure)} | ${verdict} |`);
}

/** @param {string} name */
async function startTime(name) {
    const times = [];
    for (let run = 0; run < 5; ++run) times.push((await visit(name, 0)).shownAt);
    return percentile(times, 0.5);
}

const large = process.env.LARGE_GAME ?? `${scratch}/large-source`;
if (!process.env.LARGE_GAME) execFileSync(path.join(root, "tools/dev/bench/large_game.py"), [large]);
exportTour(root, "sample");
exportTour(large, "large");

console.log("| Work | Dogear | Target | Met |\n|---|---|---|---|");
const player = (/** @type {string} */ file) => readFileSync(path.join(build, "share/dogear/players/web", file));
row("The web engine and its page, gzipped", (player("engine.wasm.gz").length + gzipSync(player("index.html")).length) / 1e6, "MB", 1.5);
const sample = await visit("sample", tourSeconds);
const sampleStart = await startTime("sample");
row("The sample: downloads for its title, with the music", sample.titleBytes / 1e6, "MB", 3);
row("The sample: time to its title", sampleStart, "ms");
row("The sample: median frame", percentile(sample.frames, 0.5), "ms", 4);
row("The sample: longest frame", percentile(sample.frames, 1), "ms");
row("The sample: peak memory", sample.peakMebibytes, "MiB", 256);
const toured = await visit("large", tourSeconds);
row("The large game: files", readdirSync(`${scratch}/large/dogear-data`).length + 2, "files", 1000);
row("The large game: time to its title", await startTime("large"), "ms", 2 * sampleStart);
row(`The large game: longest frame, over ${toured.waits.length} room changes`, percentile(toured.frames, 1), "ms", 33);
row("The large game: median wait for a room's pictures", percentile(toured.waits, 0.5), "ms");
row("The large game: peak memory", toured.peakMebibytes, "MiB", 256);
server.close();
