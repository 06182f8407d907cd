// Implements page.hpp for Emscripten's linker. It only converts arguments: `Module.page` does the work.
/* global addToLibrary, Module, HEAPU8, HEAPU32, UTF8ToString, stringToNewUTF8 */
addToLibrary({
    // All but the first are for SDL, which uses these without saying so.
    page_list_files__deps: ["$stringToNewUTF8", "$autoResumeAudioContext", "$dynCall", "$stringToUTF8", "$setValue", "$Browser"],
    page_list_files: () => stringToNewUTF8(Module.page.saves.names().map((name) => name + "\n").join("")),
    page_file_size: (name) => Module.page.saves.get(UTF8ToString(name))?.bytes.length ?? -1,
    page_file_version: (name) => Module.page.saves.get(UTF8ToString(name))?.version ?? -1,
    page_read_file: (name, from, bytes, count) =>
        HEAPU8.set(Module.page.saves.get(UTF8ToString(name))?.bytes.subarray(from, from + count) ?? [], bytes),
    page_write_file: (name, bytes, count) => Module.page.saves.put(UTF8ToString(name), HEAPU8.slice(bytes, bytes + count)),
    page_copy_file: (name, newName) =>
        Module.page.saves.put(UTF8ToString(newName), Module.page.saves.get(UTF8ToString(name))?.bytes ?? null),
    page_remove_file: (name) => Module.page.saves.put(UTF8ToString(name), null),

    page_request_bundle: (bundle) => Module.page.bundles.request(bundle) !== undefined,
    page_prefetch_bundles: (bundles, count) =>
        Module.page.bundles.prefetch([...HEAPU32.subarray(bundles / 4, bundles / 4 + count)]),
    page_read_bundle: (bundle, from, bytes, count) => {
        const whole = Module.page.bundles.request(bundle);
        if (whole) HEAPU8.set(whole.subarray(from, from + count), bytes);
        return whole !== undefined;
    },

    page_give_file: (name, bytes, count) => Module.page.giveFile(UTF8ToString(name), HEAPU8.slice(bytes, bytes + count)),
    page_ask_for_file: () => Module.page.askForFile(),
    page_show_failure: (message) => Module.page.showFailure(UTF8ToString(message)),
});
