// Wine's settings for the tests. Its folder is kept in the build, since making one is slow.
import path from "node:path";

import { build } from "../../tools/dev/browser/browser.js";

export const wineEnvironment = {
    ...process.env,
    WINEPREFIX: path.join(build, "wine"),
    WINEDEBUG: "-all",
    WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
    LC_ALL: "C.UTF-8",
};
