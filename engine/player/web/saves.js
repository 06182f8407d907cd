// The saves folder. The engine reads and writes it in memory, and this keeps it in IndexedDB under the game's id, so
// that it does not depend on the page's address.
//
// All the changes that the engine makes in one call are stored in one transaction. A closing tab does not wait for
// that, so they are first copied to localStorage, which is synchronous, and the next visit finishes the job. They are
// also sent to the game's other tabs.
/* exported Saves */

/** @typedef {{bytes: Uint8Array, version: number}} SavedFile */
/** @typedef {{name: string, bytes: Uint8Array | null, version: number}} Change Null bytes remove the file. */

class Saves {
    /**
     * @param {string} gameId
     * @param {(error: unknown) => void} onStored Is called after each attempt to store, with null if it worked.
     */
    constructor(gameId, onStored) {
        this.key = `dogear/${gameId}`;
        this.journalPrefix = `${this.key}/journal/`;
        this.journalKey = this.journalPrefix + Math.random().toString(36).slice(2);
        this.onStored = onStored;
        /** @type {Map<string, SavedFile>} */
        this.files = new Map();
        /** @type {Map<string, Change>} The changes that IndexedDB has not confirmed yet. */
        this.unconfirmed = new Map();
        /** @type {string[]} The journals that closed tabs left behind. */
        this.oldJournals = [];
        /** @type {IDBDatabase | null} */
        this.database = null;
        this.lastVersion = 0;
        this.storeDue = false;
        this.otherTabs = new BroadcastChannel(this.key);
        this.otherTabs.onmessage = (/** @type {MessageEvent<Change[]>} */ event) => {
            for (const change of event.data) if (this.apply(change)) this.unconfirmed.delete(change.name);
        };
    }

    names() {
        return [...this.files.keys()];
    }

    /** @param {string} name */
    get(name) {
        return this.files.get(name);
    }

    /**
     * @param {string} name
     * @param {Uint8Array | null} bytes
     */
    put(name, bytes) {
        if (!bytes && !this.files.has(name)) return;
        const change = { name, bytes, version: Math.max(this.lastVersion + 1, Date.now() * 1000) };
        this.apply(change);
        this.unconfirmed.set(name, change);
        if (!this.storeDue) queueMicrotask(() => this.store());
        this.storeDue = true;
    }

    /**
     * @param {Change} change
     * @returns {boolean} False if the file is newer than the change.
     */
    apply({ name, bytes, version }) {
        if (version <= (this.files.get(name)?.version ?? 0)) return false;
        this.lastVersion = Math.max(this.lastVersion, version);
        if (bytes) this.files.set(name, { bytes, version });
        else this.files.delete(name);
        return true;
    }

    /** Reads what is stored. It then stores at once, to find out before play begins whether that works. */
    async load() {
        // The journals are read first, since another tab removes its own once IndexedDB has the changes.
        const journalled = this.readJournals();
        await this.connect().catch(() => {}); // store() reports it
        for (const change of journalled) if (this.apply(change)) this.unconfirmed.set(change.name, change);
        await this.store();
    }

    /** @returns {Promise<IDBDatabase>} */
    async connect() {
        const opening = indexedDB.open(this.key, 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "name" });
        const database = await Saves.result(opening);
        /** @type {Change[]} */
        const stored = await Saves.result(database.transaction("files").objectStore("files").getAll());
        for (const file of stored) if (!this.unconfirmed.has(file.name)) this.apply(file);
        // The browser has cleared or lost the storage. All that this tab has will go into the next one.
        database.onclose = database.onversionchange = () => {
            database.close();
            this.database = null;
            for (const [name, file] of this.files) this.unconfirmed.set(name, { name, ...file });
        };
        return (this.database = database);
    }

    async store() {
        this.storeDue = false;
        this.writeJournal();
        this.otherTabs.postMessage([...this.unconfirmed.values()]);
        try {
            const database = this.database ?? (await this.connect());
            const changes = [...this.unconfirmed.values()];
            const transaction = database.transaction("files", "readwrite", { durability: "strict" });
            const files = transaction.objectStore("files");
            // Reading works even when the storage is full, so something is always written.
            files.put({ name: ".probe", bytes: null, version: 1 });
            for (const change of changes) {
                if (change.bytes) files.put(change);
                else files.delete(change.name);
            }
            await new Promise((resolve, reject) => {
                transaction.oncomplete = resolve;
                transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
                transaction.commit();
            });
            for (const change of changes) {
                if (this.unconfirmed.get(change.name) === change) this.unconfirmed.delete(change.name);
            }
            this.writeJournal(this.oldJournals.splice(0));
            this.onStored(null);
        } catch (error) {
            this.onStored(error);
        }
    }

    /** @param {string[]} finished Journals to remove. */
    writeJournal(finished = []) {
        // localStorage holds only text, and little of it. A save is safe without its picture.
        const entries = [...this.unconfirmed.values()]
            .filter(({ name }) => !name.endsWith(".png"))
            .map((change) => ({ ...change, bytes: change.bytes && new TextDecoder().decode(change.bytes) }));
        try {
            for (const key of finished) localStorage.removeItem(key);
            if (entries.length > 0) localStorage.setItem(this.journalKey, JSON.stringify(entries));
            else localStorage.removeItem(this.journalKey);
        } catch {
            // It is refused or full. IndexedDB still gets the changes, unless the tab closes in the next moment.
        }
    }

    /** @returns {Change[]} The oldest first. */
    readJournals() {
        try {
            this.oldJournals = Object.keys(localStorage).filter((key) => key.startsWith(this.journalPrefix));
            /** @type {{name: string, bytes: string | null, version: number}[]} */
            const entries = this.oldJournals.flatMap((key) => JSON.parse(localStorage.getItem(key) ?? "[]"));
            return entries
                .map((entry) => ({ ...entry, bytes: entry.bytes === null ? null : new TextEncoder().encode(entry.bytes) }))
                .sort((one, other) => one.version - other.version);
        } catch {
            return [];
        }
    }

    /**
     * @template T
     * @param {IDBRequest<T>} request
     * @returns {Promise<T>}
     */
    static result(request) {
        return new Promise((resolve, reject) => {
            request.onsuccess = () => resolve(request.result);
            request.onerror = () => reject(request.error);
        });
    }
}
