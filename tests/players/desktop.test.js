// Drives the exported sample with real input on a private X server: the Windows player under Wine, and the Linux one.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync, truncateSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";

import { build } from "../../tools/dev/browser/browser.js";
import * as support from "./support.js";
import { wineEnvironment } from "./wine.js";

const { assertGoesOnFrom, exportGame, saveInMidSentence, scratch, sleep, until } = support;
const env = { ...wineEnvironment, SDL_AUDIODRIVER: "dummy", HOME: `${scratch}/home`, XDG_DATA_HOME: "" };
const running = [];
const run = (program, ...words) => execFileSync(program, words, { env, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });

function start(program, ...words) {
    const child = spawn(program, words, { env, stdio: ["ignore", "pipe", "inherit"] });
    running.push(child);
    return child;
}

before(async () => {
    const [display] = await once(start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset").stdout, "data");
    env.DISPLAY = `:${display.toString().trim()}`;
    start("openbox");
    run("wineboot", "--init");
});
after(() => {
    spawnSync("wineserver", ["--kill"], { env });
    for (const child of running.reverse()) child.kill();
});

async function windowNamed(name) {
    const find = () => spawnSync("xdotool", ["search", "--onlyvisible", "--name", name], { env, encoding: "utf8" });
    const window = await until(`a window called ${name}`, () => find().stdout.split("\n")[0]);
    run("xdotool", "windowactivate", "--sync", window);
    return window;
}

/** Starts a game, and gives a player for support.js. */
async function open(command, saves, title) {
    const child = start(...command);
    const window = await windowNamed(`^${title}$`);
    const shoot = (name) => {
        run("import", "-strip", "-window", window, support.screenshotFile(name));
        return readFileSync(support.screenshotFile(name));
    };
    const file = (slot) => path.join(saves, `save_${slot}.json`);
    return {
        shoot,
        window,
        key: (name) => run("xdotool", "key", { ".": "period", Enter: "Return", ArrowRight: "Right" }[name] ?? name),
        read: (slot) => (existsSync(file(slot)) ? JSON.parse(readFileSync(file(slot))) : undefined),
        close: async () => {
            run("xdotool", "key", "alt+F4");
            assert.deepEqual(await once(child, "exit"), [0, null]);
        },
    };
}

/** Starts the sample, and presses Enter on its title. */
async function launch(command, saves, screenshot) {
    const player = await open(command, saves, "The Late Post");
    await until("the title", () => player.shoot(`${screenshot}-title`).length > 60_000);
    player.key("Enter");
    return player;
}

async function saveCloseAndCarryOn(command, saves, name) {
    const first = await launch(command, saves, name);
    const save = await saveInMidSentence(first);
    await first.close();
    assert.equal(first.read("auto").running.tick, save.running.tick);
    const second = await launch(command, saves, name);
    await assertGoesOnFrom(second, save);
    await support.assertGivesThreeHints(second, () => second.shoot(`${name}-hint`));
    const start = await support.takeControl(second);
    run("xdotool", "mousemove", "--window", second.window, "560", "630", "sleep", "0.2", "click", "1");
    await sleep(500);
    second.shoot(`${name}-playing`);
    await second.close();
    assert.equal(second.read("auto").actions, start.actions + 1);
}

test("Linux: save in mid-sentence, close it, and carry on", async () => {
    const folder = exportGame("linux", "linux ü 語");
    assert.deepEqual(readdirSync(folder).sort(), ["licences.txt", "the_late_post"]);
    const program = `${folder}/the_late_post`;
    const needed = [...run("readelf", "--dynamic", program).matchAll(/NEEDED.*\[(.*)\]/g)].map((match) => match[1]);
    assert.deepEqual(needed.filter((name) => !/^(libc|libm|ld-linux-x86-64)\.so/.test(name)), []);
    support.assertHoldsNoPathOfThisComputer(readFileSync(program));
    await saveCloseAndCarryOn([program], `${env.HOME}/.local/share/dogear/the_late_post`, "linux");
});

test("Linux: a bad argument and a damaged download are explained", () => {
    const program = `${exportGame("linux", "damaged")}/the_late_post`;
    const failure = (...words) => spawnSync(program, words, { env, encoding: "utf8" });
    assert.match(failure("--load", "2", "--saves", `${scratch}/none`).stderr, /no saved game/);
    assert.equal(failure("--nwe").status, 2);
    truncateSync(program, readFileSync(program).length - 100);
    assert.match(failure("--new").stderr, /damaged or incomplete/);
});

test("Windows: save in mid-sentence, close it, and carry on, with any letters in the paths", async () => {
    const folder = exportGame("windows", "Игры ü 語 🎲");
    assert.deepEqual(readdirSync(folder).sort(), ["The Late Post.exe", "licences.txt"]);
    const program = `${folder}/The Late Post.exe`;
    const headers = run("x86_64-w64-mingw32-objdump", "-p", program);
    support.assertHoldsNoPathOfThisComputer(readFileSync(program));
    assert.match(headers, /Subsystem.*Windows GUI/);
    assert.doesNotMatch(headers, /DLL Name: (lib|SDL)/);
    assert.match(run("x86_64-w64-mingw32-windres", "-J", "coff", "-O", "rc", "-i", program), /"ProductName", "The Late Post"/);
    const saves = `${scratch}/сейвы 語`;
    await saveCloseAndCarryOn(["wine", program, "--saves", `Z:${saves}`], saves, "windows");
});

test("Windows: saves go to the user's folder, and an error is a message box", async () => {
    const program = `${exportGame("windows", "windows")}/The Late Post.exe`;
    const users = `${env.WINEPREFIX}/drive_c/users`;
    const saves = `${users}/${readdirSync(users).find((name) => name !== "Public")}/AppData/Roaming/dogear/the_late_post`;
    execFileSync("rm", ["-rf", saves]);
    const player = await launch(["wine", program], saves, "windows");
    await support.quickSave(player);
    await player.close();

    const child = start("wine", program, "--load", "3");
    const box = await windowNamed("^The Late Post$");
    await sleep(1000);
    run("import", "-window", box, support.screenshotFile("windows-error"));
    assert.ok(Number(/HEIGHT=(\d+)/.exec(run("xdotool", "getwindowgeometry", "--shell", box))[1]) < 300);
    run("xdotool", "key", "Return");
    assert.deepEqual(await once(child, "exit"), [1, null]);
});

test("Windows: the authors' zip makes, checks, tests, solves, edits and exports a game", async () => {
    const unzipped = `${scratch}/авторы`;
    run("unzip", "-q", path.join(build, "dogear-windows.zip"), "-d", unzipped);
    const dogear = (...words) => run("wine", `${unzipped}/dogear/dogear.exe`, ...words);
    const game = `Z:${scratch}/моя игра/my_game`.replaceAll("/", "\\");
    execFileSync("mkdir", [`${scratch}/моя игра`]);
    dogear("new", game);
    dogear("check", game);
    assert.match(dogear("test", game, `${game}\\plays`, "--save-everywhere"), / 0 failed|^$/);
    dogear("solve", game);
    for (const platform of ["web", "windows", "linux"]) dogear("export", game, "--for", platform, "--out", `${game}-${platform}.zip`);
    // An export is the same wherever it was made.
    const here = exportGame("web", "from-linux.zip", `${scratch}/моя игра/my_game`);
    const listing = (zip) => run("unzip", "-Z1", zip);
    assert.equal(listing(`${scratch}/моя игра/my_game-web.zip`), listing(here));
    assert.match(run("unzip", "-Z", `${scratch}/моя игра/my_game-linux.zip`), /-rwxr-xr-x.* my_game\n/);

    const editor = start("wine", `${unzipped}/dogear/dogear.exe`, "play", game, "--new", "--dev");
    const window = await windowNamed("^[Mm]y.[Gg]ame$");
    await sleep(2000);
    run("xdotool", "key", "F1", "sleep", "2");
    run("import", "-window", window, support.screenshotFile("windows-editor"));
    run("xdotool", "key", "alt+F4");
    assert.deepEqual(await once(editor, "exit"), [0, null]);
});

for (const [platform, program, drive] of [["linux", "showcase", ""], ["windows", "Showcase.exe", "Z:"]]) {
    test(`light, weather, voices and video play on ${platform}`, async () => {
        const saves = `${scratch}/tour-saves-${platform}`;
        const command = [`${support.exportTour(platform, `tour-${platform}`)}/${program}`, "--new", "--saves", drive + saves];
        const player = await open(drive ? ["wine", ...command] : command, saves, "Showcase");
        await support.assertPlaysTheTour(player, (name) => player.shoot(`${platform}-${name}`));
        await player.close();
    });
}
