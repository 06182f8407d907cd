// Downloads the game's files. A download never fails: it is tried again until it arrives whole.
/* exported Downloader, Bundles */

/** @typedef {{url: string, size: number}} Remote A file on the server. */

class Downloader {
    /** @param {(failing: boolean) => void} onTrouble Is told whether any file that the game waits for is failing. */
    constructor(onTrouble) {
        this.onTrouble = onTrouble;
        /** @type {Map<Remote, () => boolean>} For each failing download, whether the game is waiting for it. */
        this.failing = new Map();
    }

    /**
     * @param {Remote} file
     * @param {{onProgress?: (bytes: number) => void, urgent?: () => boolean}} watcher
     * @returns {Promise<Uint8Array | null>} Null if an attempt fails while the file is not urgent.
     */
    async download(file, { onProgress = () => {}, urgent = () => true }) {
        for (let attempt = 0; ; ++attempt) {
            const bytes = await this.attempt(file, attempt > 0, onProgress).catch(() => null);
            const finished = bytes !== null || !urgent();
            if (finished) this.failing.delete(file);
            else this.failing.set(file, urgent);
            this.onTrouble([...this.failing.values()].some((waitedFor) => waitedFor()));
            if (finished) return bytes;
            await new Promise((resolve) => setTimeout(resolve, Math.min(250 * 2 ** attempt, 4000)));
        }
    }

    /**
     * @param {Remote} file
     * @param {boolean} again
     * @param {(bytes: number) => void} onProgress
     * @returns {Promise<Uint8Array>}
     */
    async attempt(file, again, onProgress) {
        const stalled = new AbortController();
        const watch = () => setTimeout(() => stalled.abort(), 20000);
        let timer = watch();
        try {
            // Each file is named by its contents, so a cached copy is never out of date. But it may be a bad one.
            const response = await fetch(file.url, { cache: again ? "reload" : "force-cache", signal: stalled.signal });
            if (!response.ok || !response.body) throw new Error(response.statusText);
            const bytes = new Uint8Array(file.size);
            const reader = response.body.getReader();
            let size = 0;
            for (let part = await reader.read(); !part.done; part = await reader.read()) {
                bytes.set(part.value, size);
                onProgress((size += part.value.length));
                clearTimeout(timer);
                timer = watch();
            }
            if (size !== file.size) throw new Error("cut short");
            return bytes;
        } finally {
            clearTimeout(timer);
        }
    }
}

/** Holds the bundles of pictures and sounds that are in use, and fetches ahead those that soon will be. */
class Bundles {
    /**
     * @param {Remote[]} files
     * @param {Uint8Array} first The first bundle, which is always held.
     * @param {Downloader} downloader
     */
    constructor(files, first, downloader) {
        this.files = files;
        this.downloader = downloader;
        /** @type {Map<number, Uint8Array>} */
        this.held = new Map([[0, first]]);
        /** @type {Map<number, number>} When the engine last asked for each. */
        this.askedAt = new Map();
        /** @type {Set<number>} */
        this.arriving = new Set();
        /** @type {number[]} */
        this.ahead = [];
        // Someone who only scrolls past the game on another site's page should download little.
        this.hasPlayer = false;
        for (const name of ["pointermove", "pointerdown", "keydown"]) {
            const begin = () => {
                this.hasPlayer = true;
                this.fetchAhead();
            };
            addEventListener(name, begin, { once: true });
        }
    }

    /**
     * @param {number} bundle
     * @returns {Uint8Array | undefined} Nothing until it has arrived.
     */
    request(bundle) {
        this.askedAt.set(bundle, performance.now());
        if (!this.held.has(bundle)) this.fetch(bundle);
        return this.held.get(bundle);
    }

    /** @param {number[]} bundles The most urgent first. As many are fetched as there is room for. */
    prefetch(bundles) {
        let room = 24 * 2 ** 20;
        this.ahead = bundles.filter((bundle) => {
            const fits = this.files[bundle].size <= room;
            if (fits) room -= this.files[bundle].size;
            return fits;
        });
        this.fetchAhead();
    }

    /** @param {number} bundle */
    inDemand(bundle) {
        return performance.now() - (this.askedAt.get(bundle) ?? -Infinity) < 3000;
    }

    // One at a time, so that what the game is waiting for gets most of the connection.
    fetchAhead() {
        const next = this.ahead.find((bundle) => !this.held.has(bundle));
        if (next !== undefined && this.hasPlayer && this.arriving.size === 0) this.fetch(next);
    }

    /** @param {number} bundle */
    async fetch(bundle) {
        if (this.arriving.has(bundle)) return;
        this.arriving.add(bundle);
        const bytes = await this.downloader.download(this.files[bundle], { urgent: () => this.inDemand(bundle) });
        this.arriving.delete(bundle);
        if (bytes) this.held.set(bundle, bytes);
        else this.ahead = this.ahead.filter((other) => other !== bundle);
        this.evict();
        this.fetchAhead();
    }

    // The oldest go first. The browser's own cache usually still has them if they are needed again.
    evict() {
        let excess = [...this.held.values()].reduce((sum, bytes) => sum + bytes.length, 0) - 32 * 2 ** 20;
        for (const [bundle, bytes] of this.held) {
            if (excess <= 0 || bundle === 0 || this.inDemand(bundle) || this.ahead.includes(bundle)) continue;
            this.held.delete(bundle);
            excess -= bytes.length;
        }
    }
}
