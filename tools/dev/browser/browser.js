// What the web player's tests and benchmarks share: a plain file server, and Chromium.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createReadStream, existsSync, statSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const build = path.resolve(process.env.DOGEAR_BUILD ?? path.join(root, "build"));

/**
 * Runs `dogear`, and gives its standard output.
 * @param {...string} words
 */
export function dogear(...words) {
    return execFileSync(process.env.DOGEAR ?? path.join(build, "dogear"), words, { encoding: "utf8", stdio: "pipe" });
}

/** Serves a folder as the simplest hosts do: with no compression, ranges, types or special headers. */
export class FileServer {
    /** @param {string} folder */
    constructor(folder) {
        this.bytesSent = 0;
        /** @type {(url: string, response: import("node:http").ServerResponse) => boolean} May answer in its place. */
        this.intercept = () => false;
        this.server = createServer((request, response) => {
            const url = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname);
            if (this.intercept(url, response)) return;
            const file = path.join(folder, path.normalize(url), url.endsWith("/") ? "index.html" : "");
            if (!existsSync(file)) return void response.writeHead(404).end();
            this.bytesSent += statSync(file).size;
            response.setHeader("Content-Type", file.endsWith(".html") ? "text/html" : "application/octet-stream");
            createReadStream(file).pipe(response);
        });
    }

    /** @returns {Promise<string>} Its address. */
    async listen() {
        await once(this.server.listen(0, "127.0.0.1"), "listening");
        return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (this.server.address()).port}`;
    }

    close() {
        this.server.close();
        this.server.closeAllConnections();
    }
}

/** @returns {import("playwright-core").LaunchOptions} */
export function chromiumOptions() {
    const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    return { executablePath, args: ["--enable-unsafe-swiftshader", "--disable-quic"] };
}

export function launchChromium() {
    return chromium.launch(chromiumOptions());
}

/**
 * Waits until the game shows a whole frame.
 * @param {import("playwright-core").Page | import("playwright-core").Frame} page
 */
export async function untilShown(page) {
    await page.waitForSelector("#canvas[aria-busy=false]", { timeout: 60_000 });
}
