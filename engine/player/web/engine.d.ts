// Types for the scripts in this folder and for platform/web/bridge.js: what Emscripten provides.

interface Engine {
    page: Page & { bundles: Bundles };
    HEAPU8: Uint8Array;
    FS: { writeFile(path: string, bytes: Uint8Array): void };
    SDL2?: { audioContext?: AudioContext };
    ccall(name: string, result: null, types: string[], values: (string | number)[]): void;
    ccall(name: string, result: "string", types: string[], values: (string | number)[]): string;
    _malloc(size: number): number;
    _free(address: number): void;
    _dogear_start(index: number, size: number, touch: boolean): void;
    _dogear_frame(): number;
    _dogear_save(): void;
    _dogear_export_saves(): void;
    _dogear_set_num_lock(on: boolean): void;
    _dogear_gpu_restored(): void;
}

declare function createEngine(options: {
    page: Page;
    canvas: HTMLCanvasElement;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): unknown;
}): Promise<Engine>;

// In a library for Emscripten's linker, every argument is a number.
declare function addToLibrary(functions: Record<string, string[] | ((...numbers: number[]) => unknown)>): void;
declare const Module: Engine;
declare const HEAPU8: Uint8Array;
declare const HEAPU32: Uint32Array;
declare function UTF8ToString(address: number): string;
declare function stringToNewUTF8(text: string): number;
