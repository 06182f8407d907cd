// Starts `dogear lsp` for a game's scripts, plays and data files.
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node.js";

/** @type {LanguageClient | undefined} */
let client;

/**
 * In a folder from `dogear new`, VS Code offers a data file's keys itself, from the schemas. They are not offered twice.
 * @param {vscode.TextDocument} document
 * @param {vscode.CompletionItem[] | vscode.CompletionList | null | undefined} offered
 * @returns {vscode.CompletionItem[] | vscode.CompletionList | null | undefined}
 */
function withoutSchemaKeys(document, offered) {
    const schemas = JSON.stringify(vscode.workspace.getConfiguration("json", document).get("schemas", []));
    if (!offered || !document.fileName.endsWith(".json") || !schemas.includes("room.schema.json")) return offered;
    const items = Array.isArray(offered) ? offered : offered.items;
    return items.filter((item) => item.kind !== vscode.CompletionItemKind.Property || item.detail);
}

/** @returns {Promise<void>} */
async function start() {
    const settings = vscode.workspace.getConfiguration("dogear");
    const command = settings.get("program", "") || "dogear";
    client = new LanguageClient(
        "dogear",
        "Dogear",
        { command, args: ["lsp"] },
        {
            documentSelector: [
                { scheme: "file", language: "dogear-script" },
                { scheme: "file", language: "dogear-play" },
                { scheme: "file", pattern: "**/game/**/*.json" },
            ],
            initializationOptions: { game: settings.get("game", "") },
            middleware: {
                provideCompletionItem: async (document, position, context, token, next) =>
                    withoutSchemaKeys(document, await next(document, position, context, token)),
            },
        },
    );
    client.start().catch(() => offerSetting(command));
}

/**
 * @param {string} command
 * @returns {Promise<void>}
 */
async function offerSetting(command) {
    const message = `Dogear could not run "${command}". Set dogear.program to the path of the dogear program.`;
    if (await vscode.window.showErrorMessage(message, "Open the setting")) {
        await vscode.commands.executeCommand("workbench.action.openSettings", "dogear.program");
    }
}

/** @returns {Promise<void>} */
async function restart() {
    await deactivate();
    await start();
}

/**
 * @param {vscode.ExtensionContext} context
 * @returns {Promise<void>}
 */
export async function activate(context) {
    context.subscriptions.push(
        vscode.commands.registerCommand("dogear.restart", restart),
        vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("dogear") && restart()),
    );
    await start();
}

/** @returns {Promise<void>} */
export async function deactivate() {
    if (client?.isRunning()) await client.stop();
}
