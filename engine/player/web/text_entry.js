// Text entry goes through a hidden field. That brings up a phone's keyboard, and makes the clipboard and input methods
// work. The game has the real text, caret and selection: the hidden field holds only what was typed since the caret moved.
/* exported TextEntry */

class TextEntry {
    /**
     * @param {HTMLInputElement} field
     * @param {Engine} engine
     */
    constructor(field, engine) {
        this.field = field;
        this.before = "";
        /** @type {(erased: number, text: string) => void} Erases some characters in the game, and then adds one. */
        const type = (erased, text) => engine.ccall("dogear_type", null, ["number", "string"], [erased, text]);
        // A phone's keyboard does not report keys, only the field's new text, so that is compared with the old.
        // An input method's composition therefore shows as ordinary text, which is replaced as it changes.
        field.addEventListener("input", () => {
            const [before, now] = [TextEntry.clusters(this.before), TextEntry.clusters(field.value)];
            let same = 0;
            while (same < before.length && before[same] === now[same]) ++same;
            type(before.length - same, "");
            for (const character of now.slice(same).join("")) type(0, character);
            this.before = field.value;
        });
        field.addEventListener("paste", (event) => {
            event.preventDefault();
            const longest = 1000; // more than any field takes
            const line = (event.clipboardData?.getData("text/plain") ?? "").trim().replace(/\s*[\t\r\n]\s*/g, " ");
            for (const character of [...line].slice(0, longest)) type(0, character);
            this.reset();
        });
        for (const name of /** @type {const} */ (["copy", "cut"])) {
            field.addEventListener(name, (event) => {
                event.preventDefault();
                const selected = engine.ccall("dogear_selected_text", "string", [], []);
                if (!selected) return;
                event.clipboardData?.setData("text/plain", selected);
                if (name === "cut") type(1, "");
            });
        }
        for (const name of /** @type {const} */ (["keydown", "keypress", "keyup"])) {
            field.addEventListener(name, (event) => {
                // With no Latin letters, the key in A's place selects all.
                const key = event.code === "KeyA" && event.key > "~" ? "a" : event.key;
                const withControl = event.ctrlKey && !event.altKey && /^(a|backspace)$/i.test(key);
                const edits = withControl || /^(Arrow.*|Home|End|Delete)$/.test(key);
                const isForGame = /^(Enter|Escape|Tab|Page.*|Shift|Control|Alt|F\d+)$/.test(event.key);
                // The game must hear of each release, since it may have heard of the press before the field opened.
                if (name !== "keyup" && (!(edits || isForGame) || event.isComposing)) return event.stopPropagation();
                if (!edits || name !== "keydown") return;
                event.preventDefault();
                this.reset();
            });
        }
        // SDL does not learn the state of Num Lock in a browser, so it is told before it sees a key of the keypad.
        const tellNumLock = (/** @type {KeyboardEvent} */ event) => {
            if (/^Numpad(\d|Decimal)$/.test(event.code)) engine._dogear_set_num_lock(event.key.length === 1);
        };
        addEventListener("keydown", tellNumLock, { capture: true });
        // Some phones open their keyboard only in answer to a tap.
        for (const name of ["touchend", "mouseup"]) {
            addEventListener(name, () => {
                if (field.hidden) return;
                if (name === "touchend") field.blur();
                this.reset();
                field.focus({ preventScroll: true });
            });
        }
    }

    /**
     * The game erases by grapheme clusters, so changes are counted in those.
     * @param {string} text
     */
    static clusters(text) {
        return Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), (part) => part.segment) : [...text];
    }

    // The game's field may have text before its caret, so Backspace needs something to erase here too.
    reset() {
        this.field.value = this.before = " ".repeat(200);
    }

    /** @param {boolean} wanted Whether the game is asking for text. */
    show(wanted) {
        if (wanted !== this.field.hidden) return;
        this.field.hidden = !wanted;
        if (!wanted) return this.field.blur();
        this.reset();
        this.field.focus({ preventScroll: true });
    }
}
