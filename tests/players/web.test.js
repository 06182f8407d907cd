// Drives the exported sample in Chromium, with real input, from a plain file server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { after, afterEach, before, test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

import { FileServer, build, chromiumOptions, dogear, launchChromium, root, untilShown } from "../../tools/dev/browser/browser.js";
import * as support from "./support.js";

const { assertGoesOnFrom, exportGame, lineOf, quickSave, saveInMidSentence, scratch, sleep, takeControl, until } = support;
const desktop = { viewport: { width: 960, height: 540 } };
const phone = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const server = new FileServer(scratch);
let browser;
let site;
let errors = [];

before(async () => {
    exportGame("web", "first");
    site = await server.listen();
    browser = await launchChromium();
});
afterEach(async () => {
    server.intercept = () => false;
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(errors.splice(0), []);
});
after(async () => {
    await browser?.close();
    server.close();
});

/** A game in a tab, or in a frame of one. Saves are read from the browser's storage, and not from the game. */
function playerIn(page, frame = page, id = "the_late_post") {
    const stored = (name) =>
        frame.evaluate(
            async ([database, file]) => {
                const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
                const open = await result(indexedDB.open(database));
                const found = await result(open.transaction("files").objectStore("files").get(file));
                open.close();
                return found && new TextDecoder().decode(found.bytes);
            },
            [`dogear/${id}`, name],
        );
    const read = async (slot) => JSON.parse((await stored(`save_${slot}.json`)) ?? "null") ?? undefined;
    return { page, stored, read, key: (name) => page.keyboard.press(name) };
}

async function open(context, at = "first", id = undefined) {
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(`${site}/${at}/`);
    await untilShown(page);
    return playerIn(page, page, id);
}

/** Enter presses Continue, or New game when there is no save. */
async function play(context, at = "first", id = undefined) {
    const player = await open(context, at, id);
    await player.key("Enter");
    return player;
}

/** A PNG of a blank or broken screen is tiny. */
async function assertShowsPicture(page, name) {
    const png = await page.screenshot({ path: support.screenshotFile(name) });
    assert.ok(png.length > 60_000, `${name} looks blank: ${png.length} bytes`);
}

test("the engine and the title are small downloads", async () => {
    const player = path.join(build, "share/dogear/players/web");
    const engine = readFileSync(path.join(player, "engine.wasm.gz"));
    const gzipped = engine.length + gzipSync(readFileSync(path.join(player, "index.html"))).length;
    assert.ok(gzipped <= 1_500_000, `${gzipped} bytes`);
    support.assertHoldsNoPathOfThisComputer(gunzipSync(engine));
    // All but the title's own files are held back, so the title cannot depend on them.
    const { engine: wasm, index, bundles } = JSON.parse(/id="game"[^>]*>(.*?)<\/script>/.exec(readFileSync(`${scratch}/first/index.html`))[1]);
    server.intercept = (url) => url.endsWith(".bin") && ![wasm, index, bundles[0]].some((file) => url.endsWith(file.url));
    server.bytesSent = 0;
    const { page } = await open(await browser.newContext(desktop));
    assert.ok(server.bytesSent < 3_000_000, `${server.bytesSent} bytes`);
    await assertShowsPicture(page, "web-title");
});

test("a save in mid-sentence outlasts the tab, and a new upload at another path", async () => {
    const context = await browser.newContext(desktop);
    const first = await play(context);
    const save = await saveInMidSentence(first);
    await until("its picture", () => first.stored("save_quick.png"));
    await first.page.close();
    cpSync(`${scratch}/first`, `${scratch}/second`, { recursive: true });
    const second = await play(context, "second");
    await assertGoesOnFrom(second, save);
    await assertShowsPicture(second.page, "web-continued");
});

test("a click walks the hero, and a reload or a closed tab loses nothing though nobody saved", async () => {
    const context = await browser.newContext(desktop);
    const player = await play(context);
    const start = await takeControl(player);
    await player.page.mouse.click(420, 470);
    await sleep(500);
    await player.page.reload();
    await untilShown(player.page);
    const reloaded = await player.read("auto");
    assert.equal(reloaded.actions, start.actions + 1);
    await player.key("Enter");
    await sleep(1500);
    await player.page.mouse.click(520, 480);
    await sleep(500);
    await player.page.close({ runBeforeUnload: true });
    await until("the tab to close", () => player.page.isClosed());
    assert.equal((await (await open(context)).read("auto")).actions, start.actions + 2);
});

test("a save outlasts a tab that closes before IndexedDB has it", async () => {
    const context = await browser.newContext(desktop);
    const player = await play(context);
    // From here on, IndexedDB writes nothing and never answers.
    await player.page.evaluate(() => {
        IDBObjectStore.prototype.put = IDBObjectStore.prototype.delete = () => {};
        Object.defineProperty(IDBTransaction.prototype, "oncomplete", { set() {} });
    });
    await player.key("s");
    await player.page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes("save_quick.json")));
    assert.equal(await player.read("quick"), undefined);
    await player.page.close();
    const again = await open(context);
    assert.equal((await again.read("quick")).game, "the_late_post");
    assert.deepEqual(await again.page.evaluate(() => Object.keys(localStorage)), []);
});

test("two tabs keep each other's saves", async () => {
    const context = await browser.newContext(desktop);
    const [other, one] = [await open(context), await play(context)];
    const first = await saveInMidSentence(one);
    await other.page.bringToFront();
    await other.key("l"); // the quick save that the first tab made after this one had started
    await assertGoesOnFrom(other, first);
    const names = await one.page.evaluate(() => globalThis.eval("page").saves.names());
    const kept = await Promise.all(names.filter((name) => /earlier.*json$/.test(name)).map((name) => one.stored(name)));
    assert.ok(kept.some((text) => JSON.parse(text).sequence === first.sequence), "the first tab's save was overwritten");
});

test("it plays and saves in another site's iframe", async (t) => {
    const host = site.replace("127.0.0.1", "localhost");
    support.writeFiles("host", { "index.html": `<iframe src="${site}/first/" width="800" height="450"></iframe>` });
    // Playwright turns off the storage that Chromium keeps for each site's iframes, so that there it is refused.
    const incognito = await (await browser.newContext(desktop)).newPage();
    await incognito.goto(`${host}/host/`);
    await incognito.frames()[1].waitForSelector("#own-tab", { state: "visible" });

    const options = chromiumOptions();
    const ordinary = await chromium.launch({ ...options, args: [...options.args, "--disable-features=Translate"] });
    t.after(() => ordinary.close());
    const page = await ordinary.newPage(desktop);
    await page.goto(`${host}/host/`);
    const frame = page.frames()[1];
    await untilShown(frame);
    await page.mouse.click(30, 30);
    await page.keyboard.press("Enter");
    assert.ok(lineOf(await saveInMidSentence(playerIn(page, frame))));
});

test("a failed download is shown and tried again", async () => {
    const { page, key, read } = await open(await browser.newContext(desktop));
    await sleep(1000);
    let failures = 0;
    // Servers fail in several ways: with an error, with a page that is not the file, and by hanging up.
    server.intercept = (url, response) => {
        [() => response.writeHead(503).end(), () => response.end("<html>"), () => response.destroy()][failures++ % 3]();
        return true;
    };
    await page.evaluate(() => {
        const bundles = globalThis.eval("page").bundles;
        for (const number of bundles.held.keys()) if (number > 0) bundles.held.delete(number);
    });
    await page.route("**/*.bin", (route) => route.continue()); // this turns the browser's cache off
    await key("Enter");
    await page.waitForSelector("#offline", { state: "visible" });
    await sleep(1500);
    await page.screenshot({ path: support.screenshotFile("web-offline") });
    const waiting = await quickSave({ key, read });
    assert.ok(waiting.running.tick < 30, "the game went on unseen");
    server.intercept = () => false;
    await untilShown(page);
    await page.waitForSelector("#offline", { state: "hidden" });
    await assertGoesOnFrom({ key, read }, waiting);
});

test("the player is told before playing if storage is refused, and can take their saves to another browser", async () => {
    const context = await browser.newContext(desktop);
    await context.addInitScript(() => {
        for (const name of ["indexedDB", "localStorage"]) {
            Object.defineProperty(window, name, { get: () => { throw new DOMException("refused", "SecurityError"); } });
        }
    });
    const page = await context.newPage();
    await page.goto(`${site}/first/`);
    await page.waitForSelector("#storage[open]");
    await page.screenshot({ path: support.screenshotFile("web-refused") });
    await page.click("#play-on");
    await untilShown(page);
    await page.keyboard.press("Enter");
    await sleep(2500);
    await page.click("#explain");
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
    await download.saveAs(`${scratch}/saves.zip`);

    const other = await open(await browser.newContext(desktop));
    await other.page.setInputFiles("#chooser", `${scratch}/saves.zip`);
    const save = await until("the import", () => other.read("auto"));
    assert.ok(save.running.tick > 30);
    await other.key("Enter");
    await assertGoesOnFrom(other, save);
});

test("the game stops to say when storage is full, and stores everything once there is room", async () => {
    const context = await browser.newContext(desktop);
    const player = await play(context);
    await player.page.evaluate(() => {
        window.realPut = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); };
    });
    await player.key("s");
    await player.page.waitForSelector("#storage[open]");
    assert.match(await player.page.textContent("#storage-cause"), /full/);
    assert.equal(await player.read("quick"), undefined);
    await player.page.evaluate(() => void (IDBObjectStore.prototype.put = window.realPut));
    await player.page.click("#retry");
    await player.page.waitForSelector("#unstored", { state: "hidden" });
    assert.equal((await player.read("quick")).game, "the_late_post");
});

test("a desktop's save goes on in the browser", async () => {
    const play = support.writeFiles("desktop", { "save.play": "start new_game\ntick 200\nsave 1\n" });
    dogear("test", root, `${play}/save.play`, "--saves", play);
    const player = await open(await browser.newContext(desktop));
    await player.page.setInputFiles("#chooser", `${play}/save_1.json`);
    const save = await until("the import", () => player.read("1"));
    await player.key("Enter");
    await assertGoesOnFrom(player, save);
});

test("the music is heard", async () => {
    const context = await browser.newContext(desktop);
    // This listens to what SDL hands to the browser.
    await context.addInitScript(() => {
        const create = AudioContext.prototype.createScriptProcessor;
        AudioContext.prototype.createScriptProcessor = function (...options) {
            const node = create.apply(this, options);
            const listen = (event) => (window.loudest = Math.max(window.loudest ?? 0, ...event.outputBuffer.getChannelData(0)));
            setTimeout(() => node.addEventListener("audioprocess", listen));
            return node;
        };
    });
    const { page } = await open(context);
    await page.mouse.click(900, 50);
    await page.waitForFunction(() => window.loudest > 0.02);
});

test("a problem report from the browser replays exactly on a desktop", async () => {
    const player = await play(await browser.newContext(desktop));
    await takeControl(player);
    await player.page.mouse.click(420, 470);
    await sleep(300);
    await player.key("p");
    await sleep(600);
    const [download] = await Promise.all([player.page.waitForEvent("download"), player.page.mouse.click(480, 401)]);
    await download.saveAs(`${scratch}/report.play`);
    assert.match(readFileSync(`${scratch}/report.play`, "utf8"), /\nstart walk [^]*\nexpect state /);
    dogear("test", root, `${scratch}/report.play`);
});

test("the Hint button gives three hints", async () => {
    const player = await play(await browser.newContext(desktop));
    await support.assertGivesThreeHints(player, () => player.page.screenshot({ path: support.screenshotFile("web-hint") }));
});

// Only the proof that was made at export can say that a game is lost.
test("the Hint button takes a lost game back to when it could be won", async () => {
    const game = support.writeFiles("well", {
        "game/game.json": '{"id": "well", "resolution": [960, 540], "player": "hero", "globals": {"key_lost": false}}',
        "game/characters/hero.json": "{}",
        "game/rooms/yard.json": JSON.stringify({
            characters: { hero: { position: [480, 500] } },
            hotspots: {
                well: { interaction_polygon: [[100, 200], [300, 200], [300, 400], [100, 400]] },
                door: { interaction_polygon: [[600, 200], [800, 200], [800, 400], [600, 400]] },
            },
        }),
        "game/rooms/yard.script": 'on click well:\n    key_lost = true\non click door:\n    if not key_lost:\n        end_game("home")\n',
    });
    exportGame("web", "lost", game);
    const player = await play(await browser.newContext(desktop), "lost", "well");
    const isLost = async () => (await quickSave(player)).globals?.key_lost === true;
    await takeControl(player);
    await player.page.mouse.click(200, 300);
    await until("the key to be lost", isLost);
    await support.askForHint(player);
    await player.page.screenshot({ path: support.screenshotFile("web-hint-lost") });
    await until("the way back", async () => {
        await player.key("Enter");
        await sleep(500);
        return !(await isLost());
    });
});

test("--serve serves it, and it plays with no WebGL", async (t) => {
    const serving = spawn(path.join(build, "dogear"), ["export", root, "--for", "web", "--out", `${scratch}/served`, "--serve"]);
    t.after(() => serving.kill());
    const options = chromiumOptions();
    const plain = await chromium.launch({ ...options, args: [...options.args, "--disable-3d-apis"] });
    t.after(() => plain.close());
    const page = await plain.newPage(phone);
    await page.goto(/http:\S+/.exec((await once(serving.stdout, "data"))[0])[0]);
    await untilShown(page);
    await assertShowsPicture(page, "web-no-webgl");
    const opacityOfFarCorner = await page.evaluate(() => {
        const canvas = document.querySelector("canvas");
        return canvas.getContext("2d").getImageData(canvas.width - 1, canvas.height - 1, 1, 1).data[3];
    });
    assert.equal(opacityOfFarCorner, 255);
});

test("it draws again after the GPU is lost", async () => {
    const { page } = await open(await browser.newContext(desktop));
    await page.evaluate(async () => {
        const canvas = document.querySelector("canvas");
        const loser = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
        const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve, 300)));
        await Promise.all([event("webglcontextlost"), loser.loseContext()]);
        await Promise.all([event("webglcontextrestored"), loser.restoreContext()]);
    });
    await sleep(1000);
    await assertShowsPicture(page, "web-restored");
});

test("a phone plays by touch, and goes on after the tab is closed", async () => {
    const context = await browser.newContext(phone);
    const player = await open(context);
    await assertShowsPicture(player.page, "phone-title");
    await player.page.touchscreen.tap(228, 244);
    const save = await saveInMidSentence(player);
    await player.page.close();

    const again = await open(context);
    await again.page.touchscreen.tap(228, 190);
    await assertGoesOnFrom(again, save);
    const start = await takeControl(again);
    const touches = await context.newCDPSession(again.page);
    await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 565, y: 250 }] });
    await sleep(1200);
    await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    const looked = await until("a look", async () => {
        const now = await quickSave(again);
        return now.history.length > start.history.length && now;
    });
    assert.match(looked.running.foreground.frames.map((frame) => frame.routine).join(), /on look/);
    await assertShowsPicture(again.page, "phone-look");
});

test("text comes from an on-screen keyboard, and a mod goes with the export", async () => {
    const game = `${scratch}/typing`;
    dogear("new", game);
    const mod = support.writeFiles("asks", {
        "game/game.json": '{"globals": {"name": ""}}',
        "game/game.script": 'on new_game:\n    globals.name = prompt("Who are you?")\n',
    });
    exportGame("web", "typed", game, "--mod", mod);
    assert.ok(readdirSync(`${scratch}/typed`).includes("licences.txt"));
    const player = await play(await browser.newContext(phone), "typed", "typing");
    await until("the field", async () => (await player.page.evaluate(() => document.activeElement.id)) === "keyboard");
    await player.page.keyboard.insertText("Zoë sx");
    await player.key("Backspace");
    await player.page.keyboard.type("l.");
    for (const key of ["Home", "Control+Shift+ArrowRight", "Control+x", "Delete", "End", "Control+v"]) await player.key(key);
    await sleep(300);
    await player.page.screenshot({ path: support.screenshotFile("phone-typing") });
    await player.key("Enter");
    await player.page.waitForSelector("#keyboard", { state: "hidden" });
    const save = await quickSave(player);
    assert.equal(save.globals.name, "sl.Zoë");
    assert.deepEqual(save.mods, ["asks"]);
});

// The viewport is the game's own size, so these places are the game's pixels.
test("the recipes' keypad, notebook and sliding puzzle take clicks, keys, drags and typing", async () => {
    exportGame("web", "recipes", path.join(root, "tests/games/recipes"));
    const player = await play(await browser.newContext(desktop), "recipes", "recipes");
    const { mouse, keyboard } = player.page;
    const shoot = (name) => player.page.screenshot({ path: support.screenshotFile(`web-recipe-${name}`) });
    const slowly = async (...steps) => {
        for (const step of steps) await step().then(() => sleep(400));
    };
    const click = (x, y) => slowly(() => mouse.move(x, y), () => mouse.click(x, y));
    const drag = (from, to) =>
        slowly(() => mouse.move(...from), () => mouse.down(), () => mouse.move(...to, { steps: 5 }), () => mouse.up());
    await takeControl(player);

    await click(100, 240);
    await keyboard.type("47", { delay: 200 });
    await shoot("keypad");
    await keyboard.type("11", { delay: 200 });
    assert.equal((await takeControl(player)).rooms.station.safe_open, true);

    await click(250, 240);
    await takeControl(player);
    await slowly(() => player.key("n"));
    await drag([340, 233], [372, 177]);
    await drag([480, 233], [590, 177]);
    await click(480, 290);
    await keyboard.type("Ask Bram", { delay: 100 });
    await shoot("notebook");
    await click(480, 346);
    assert.deepEqual((await takeControl(player)).screens.notebook, { slots: ["the porter", "Tuesday"], remark: "Ask Bram" });

    await click(400, 240);
    await click(394, 246);
    await click(480, 246);
    await shoot("puzzle");
    await click(480, 332);
    await click(566, 332);
    assert.deepEqual((await takeControl(player)).screens.puzzle.order, [1, 2, 3, 4, 5, 6, 7, 8, 0]);
    await until("both awards in the profile", async () => /"sleuth",\s*"tiler"/.test((await player.stored("profile.json")) ?? ""));
});

test("light, weather, voices and video play", async () => {
    support.exportTour("web", "touring");
    const player = await play(await browser.newContext(desktop), "touring", "showcase");
    await support.assertPlaysTheTour(player, (name) => player.page.screenshot({ path: support.screenshotFile(`web-${name}`) }));
});
