import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["build*/"] },
    js.configs.recommended,
    { files: ["engine/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
    // Tests and benchmarks run in Node, and hand some of their functions to a browser.
    { files: ["tests/**/*.js", "tools/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
