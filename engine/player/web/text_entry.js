// Text entry goes through a hidden field. That brings up a phone's keyboard, and makes pasting and input methods work.
/* exported TextEntry */

class TextEntry {
    /**
     * @param {HTMLInputElement} field
     * @param {(erased: number, text: string) => void} type Erases some characters in the game, and then adds one.
     */
    constructor(field, type) {
        this.field = field;
        this.before = "";
        // A phone's keyboard does not report keys, only the field's new text, so that is compared with the old.
        field.addEventListener("input", () => {
            const [before, now] = [[...this.before], [...field.value]];
            let same = 0;
            while (same < before.length && before[same] === now[same]) ++same;
            type(before.length - same, "");
            for (const character of now.slice(same)) type(0, character);
            this.before = field.value;
        });
        for (const name of /** @type {const} */ (["keydown", "keypress", "keyup"])) {
            field.addEventListener(name, (event) => {
                const isForGame = /^(Enter|Escape|Tab|Arrow.*|Page.*|Shift|Control|Alt|F\d+)$/.test(event.key);
                if (!isForGame || event.isComposing) event.stopPropagation();
                if (event.key === "Home") event.preventDefault();
            });
        }
        // Some phones open their keyboard only in answer to a tap.
        for (const name of ["touchend", "mouseup"]) {
            addEventListener(name, () => {
                if (field.hidden) return;
                if (name === "touchend") field.blur();
                field.focus({ preventScroll: true });
            });
        }
    }

    /** @param {boolean} wanted Whether the game is asking for text. */
    show(wanted) {
        if (wanted !== this.field.hidden) return;
        this.field.hidden = !wanted;
        if (!wanted) return this.field.blur();
        // The game's field may begin with some text, so Backspace needs something to erase here too.
        this.field.value = this.before = " ".repeat(200);
        this.field.focus({ preventScroll: true });
    }
}
