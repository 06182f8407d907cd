// The page around the engine: it downloads and starts it, gives it frames, and shows what the engine itself cannot.
// The build puts these scripts, and Emscripten's own, into index.html.
/* global Bundles, Downloader, TextEntry, Saves, createEngine */

/** @typedef {{id: string, wide: boolean, engine: Remote, index: Remote, bundles: Remote[]}} Game What `dogear export` wrote. */

/** @param {string} id */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

class Page {
    /** @param {Game} game */
    constructor(game) {
        this.game = game;
        this.canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
        this.storageDialog = /** @type {HTMLDialogElement} */ (element("storage"));
        this.chooser = /** @type {HTMLInputElement} */ (element("chooser"));
        this.downloader = new Downloader((failing) => (element("offline").hidden = !failing));
        this.saves = new Saves(game.id, (error) => this.reportStorage(error));
        /** @type {Bundles | null} */
        this.bundles = null;
        this.failed = false;
        element("turn").hidden = !game.wide;
    }

    async start() {
        const wanted = [this.game.engine, this.game.index, this.game.bundles[0]];
        const arrived = wanted.map(() => 0);
        const progress = /** @type {HTMLProgressElement} */ (element("progress"));
        progress.max = wanted.reduce((sum, file) => sum + file.size, 0);
        const [gzipped, index, firstBundle] = wanted.map(async (file, which) => {
            const onProgress = (/** @type {number} */ bytes) => {
                arrived[which] = bytes;
                progress.value = arrived.reduce((sum, one) => sum + one);
            };
            return /** @type {Uint8Array} */ (await this.downloader.download(file, { onProgress }));
        });
        const loadingSaves = this.saves.load();
        // The engine is gzipped by us, since many servers would send it as it is.
        const unzipped = new Blob([await gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
        const compiled = await WebAssembly.compileStreaming(
            new Response(unzipped, { headers: { "Content-Type": "application/wasm" } }),
        );
        const engine = await createEngine({
            page: this,
            canvas: this.canvas,
            instantiateWasm: (imports, done) => WebAssembly.instantiate(compiled, imports).then(done),
        });
        this.bundles = new Bundles(this.game.bundles, await firstBundle, this.downloader);
        await loadingSaves;
        const touch = matchMedia("(pointer: coarse)").matches;
        const indexBytes = await index;
        const address = engine._malloc(indexBytes.length);
        engine.HEAPU8.set(indexBytes, address);
        engine._dogear_start(address, indexBytes.length, touch);
        engine._free(address);
        this.listen(engine);
        this.runFrames(engine);
    }

    /** @param {Engine} engine */
    runFrames(engine) {
        const [shown, typing, loading] = [2, 4, 8]; // FrameFlag, in web_main.cpp
        const keyboard = new TextEntry(/** @type {HTMLInputElement} */ (element("keyboard")), engine);
        const frame = () => {
            if (this.failed) return;
            requestAnimationFrame(frame);
            if (this.storageDialog.open) return;
            try {
                const flags = engine._dogear_frame();
                if (this.failed || !(flags & shown)) return;
                element("cover").hidden = true;
                this.canvas.ariaBusy = flags & loading ? "true" : "false";
                keyboard.show((flags & typing) !== 0);
            } catch (error) {
                this.showFailure(`The game has stopped: ${error}`);
            }
        };
        frame();
    }

    /** @param {Engine} engine */
    listen(engine) {
        // A phone may end a hidden page without a word, so being hidden counts as closing.
        let saved = false;
        const leave = () => {
            if (!saved && !this.failed) engine._dogear_save();
            saved = true;
            engine.SDL2?.audioContext?.suspend();
        };
        const resumeSound = () => this.failed || engine.SDL2?.audioContext?.resume();
        document.addEventListener("visibilitychange", () => {
            if (document.hidden) return leave();
            saved = false;
            resumeSound();
        });
        addEventListener("pagehide", leave);
        // A page that the browser has kept for its Back button has not heard of what other tabs saved.
        addEventListener("pageshow", (event) => event.persisted && location.reload());
        addEventListener("beforeunload", (event) => element("unstored").hidden || event.preventDefault());
        // Sound may start only after a click or a key, and an iframe gets keys only once it has the focus.
        for (const name of ["pointerup", "touchend", "keydown"]) addEventListener(name, resumeSound, true);
        this.canvas.addEventListener("pointerdown", () => window.focus());
        this.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
        this.canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
        this.canvas.addEventListener("webglcontextrestored", () => engine._dogear_gpu_restored());

        const take = async (/** @type {File | undefined} */ file) => {
            if (!file) return;
            const path = `/tmp/${file.name}`;
            engine.FS.writeFile(path, new Uint8Array(await file.slice(0, 2 ** 28 + 1).arrayBuffer()));
            engine.ccall("dogear_drop_file", null, ["string"], [path]);
            this.chooser.value = "";
        };
        this.chooser.onchange = () => take(this.chooser.files?.[0]);
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            event.preventDefault();
            take(event.dataTransfer?.files[0]);
        });
        element("download").onclick = () => engine._dogear_export_saves();
    }

    /** Sets up the buttons that work without the engine. */
    connectButtons() {
        element("reload").onclick = element("restart").onclick = () => location.reload();
        element("explain").onclick = () => this.storageDialog.showModal();
        element("retry").onclick = () => this.saves.store();
        // Browsers that refuse storage to a page inside another site's give it to the same page in a tab.
        element("own-tab").hidden = window.top === window;
        element("own-tab").onclick = () => window.open(location.href);
        element("play-on").onclick = () => this.storageDialog.close();
        // The engine listens to the whole window, and must not take these keys.
        for (const name of ["keydown", "keypress"]) {
            this.storageDialog.addEventListener(name, (event) => event.stopPropagation());
        }
    }

    /** @param {unknown} error Null if the saves have been stored. */
    reportStorage(error) {
        const knownAlready = !element("unstored").hidden;
        element("unstored").hidden = error === null;
        if (error === null) return this.storageDialog.close();
        element("storage-cause").textContent =
            error instanceof DOMException && error.name === "QuotaExceededError"
                ? "This browser's storage is full."
                : "This browser does not let the game store anything. It may be in a private window, or be blocking " +
                  "the data of sites inside other sites.";
        if (!knownAlready) this.storageDialog.showModal();
    }

    /**
     * @param {string} name
     * @param {Uint8Array} bytes
     */
    giveFile(name, bytes) {
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
        link.download = name;
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    }

    askForFile() {
        this.chooser.click();
    }

    /** @param {string} message */
    showFailure(message) {
        this.failed = true;
        element("failure").textContent = message;
        element("cover").hidden = element("restart").hidden = false;
        element("progress").hidden = true;
    }
}

const page = new Page(JSON.parse(element("game").textContent ?? ""));
page.connectButtons();
if (location.protocol === "file:") {
    page.showFailure("A browser runs this game only from a web server. Upload it, or use `dogear export` with --serve.");
} else {
    page.start().catch((error) => page.showFailure(`The game could not start. It may need a newer browser. (${error})`));
}
