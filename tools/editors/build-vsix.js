// build-vsix.js FILE: bundles the VS Code extension with the libraries that it uses, and packs it as FILE.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

/**
 * The licences of the packages that these files belong to, which must go with their code.
 * @param {string[]} files
 * @returns {string}
 */
function licencesOf(files) {
    const packages = new Set(files.flatMap((file) => /.*node_modules\/[^/]+/.exec(file) ?? []));
    return [...packages]
        .map((folder) => {
            const licence = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
            if (!licence) throw new Error(`${folder} has no licence file`);
            return `${path.basename(folder)}\n\n${fs.readFileSync(path.join(folder, licence), "utf8")}`;
        })
        .join("\n\n");
}

const source = path.join(path.dirname(fileURLToPath(import.meta.url)), "vscode");
const packagePath = path.resolve(process.argv[2]);
const work = fs.mkdtempSync(path.join(os.tmpdir(), "dogear-vsix-"));
try {
    fs.cpSync(source, work, { recursive: true });
    const { metafile } = await build({
        entryPoints: [path.join(source, "extension.js")],
        outfile: path.join(work, "extension.cjs"),
        bundle: true,
        minify: true,
        platform: "node",
        external: ["vscode"],
        metafile: true,
    });
    fs.writeFileSync(path.join(work, "licences.txt"), licencesOf(Object.keys(metafile.inputs)));
    fs.mkdirSync(path.dirname(packagePath), { recursive: true });
    await createVSIX({ cwd: work, packagePath, dependencies: false, allowMissingRepository: true, skipLicense: true });
} finally {
    fs.rmSync(work, { recursive: true });
}
