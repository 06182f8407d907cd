#!/usr/bin/env node
// players.js [SECONDS]: measures the web player on the sample and on large_game.py's game, and prints a Markdown table.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { json } from "node:stream/consumers";
import { gzipSync } from "node:zlib";

import { FileServer, build, chromiumOptions, dogear, root } from "../browser/browser.js";

const tourSeconds = Number(process.argv[2] ?? 40);
const scratch = mkdtempSync(path.join(tmpdir(), "dogear-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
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

/** @typedef {{frames: number[], waits: number[], shownAt: number}} Seen */

/**
 * Runs in the page before its own scripts. It starts a new game, times each frame, and notes how long each wait for
 * pictures lasts. It tells the server when the title has been up for a moment, and what it saw at the end.
 * @param {number} seconds
 */
function watchFrames(seconds) {
    /** @type {Seen} */
    const seen = { frames: [], waits: [], shownAt: 0 };
    const play = async () => {
        await fetch("/report/title");
        seen.frames = [];
        seen.waits = [];
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { key: "Enter", code: "Enter", keyCode: 13 }));
        setTimeout(() => fetch("/report/end", { method: "POST", body: JSON.stringify(seen) }), seconds * 1000);
    };
    const request = window.requestAnimationFrame;
    let waitingSince = 0;
    window.requestAnimationFrame = (frame) =>
        request((now) => {
            const began = performance.now();
            frame(now);
            const ended = performance.now();
            seen.frames.push(ended - began);
            const busy = document.querySelector("canvas")?.ariaBusy;
            if (busy === "false" && seen.shownAt === 0) {
                seen.shownAt = ended;
                setTimeout(play, 500);
            }
            if (busy === "false" && waitingSince > 0) seen.waits.push(ended - waitingSince);
            waitingSince = busy === "true" ? waitingSince || began : 0;
        });
}

/**
 * The most memory that any tab's process of this browser has, in MiB. It leaves out Chromium's program files.
 * @param {string} profile
 */
function tabMemory(profile) {
    const sizes = readdirSync("/proc").map((id) => {
        try {
            const command = readFileSync(`/proc/${id}/cmdline`, "utf8");
            if (!command.includes(profile) || !command.includes("--type=renderer")) return 0;
            const parts = [...readFileSync(`/proc/${id}/status`, "utf8").matchAll(/Rss(?:Anon|Shmem):\s*(\d+)/g)];
            return parts.reduce((sum, part) => sum + Number(part[1]) / 1024, 0);
        } catch {
            return 0; // it is not a process, or has ended
        }
    });
    return Math.max(...sizes);
}

/**
 * Opens a game in a new browser, and plays its tour for this long. No debugger is attached, because one would keep a
 * copy of every download.
 * @param {string} name
 * @param {number} seconds
 */
async function visit(name, seconds) {
    const profile = mkdtempSync(`${scratch}/profile-`);
    const page = readFileSync(`${scratch}/${name}/index.html`, "utf8");
    let [titleBytes, peakMebibytes] = [0, 0];
    server.bytesSent = Buffer.byteLength(page);
    /** @type {Promise<Seen>} */
    const report = new Promise((resolve) => {
        server.intercept = (url, response) => {
            if (url === "/report/title") titleBytes = server.bytesSent;
            if (url === "/report/end") json(response.req).then((seen) => resolve(/** @type {Seen} */ (seen)));
            else if (url === "/report/title") response.end();
            else if (url.endsWith("/")) response.end(page.replace("<head>", () => `<head><script>(${watchFrames})(${seconds})</script>`));
            else return false;
            return true;
        };
    });
    const { executablePath = "", args = [] } = chromiumOptions();
    const quiet = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
    const flags = [...args, ...quiet, "--headless", "--window-size=1280,860", "--autoplay-policy=no-user-gesture-required"];
    if (process.getuid?.() === 0) flags.push("--no-sandbox");
    // The page opens after a pause, so that the browser's own start is not timed with it.
    writeFileSync(`${scratch}/wait.html`, `<meta http-equiv="refresh" content="3; url=/${name}/">`);
    const browser = spawn(executablePath, [...flags, `--user-data-dir=${profile}`, `${site}/wait.html`], { stdio: "ignore" });
    const sampler = setInterval(() => (peakMebibytes = Math.max(peakMebibytes, seconds > 0 ? tabMemory(profile) : 0)), 250);
    const seen = await report;
    clearInterval(sampler);
    browser.kill();
    await once(browser, "exit");
    return { ...seen, titleBytes, peakMebibytes };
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
