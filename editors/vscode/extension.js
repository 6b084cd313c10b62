// Starts `sicpas lsp`, which does all that needs to understand a program, and adds the command Run.

const path = require("node:path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const LANGUAGES = ["pascal", "sicxe", "bnf"];

/** The languages of VS Code that sicpas speaks besides English. */
const LOCALES = new Map([
  ["zh-tw", "zh-TW"],
  ["zh-cn", "zh-CN"],
]);

/** @type {LanguageClient | undefined} */
let client;

function program() {
  return vscode.workspace.getConfiguration("sicpas").get("path", "") || "sicpas";
}

function dialect() {
  return vscode.workspace.getConfiguration("sicpas").get("sictools") ? ["--dialect", "sictools"] : [];
}

/**
 * sicpas answers in the editor's language, unless the user has chosen another.
 * @returns {Record<string, string>}
 */
function environment() {
  const locale = process.env.SICPAS_LOCALE ?? LOCALES.get(vscode.env.language.toLowerCase());
  return locale ? { SICPAS_LOCALE: locale } : {};
}

/** @param {vscode.FileSystemWatcher} watcher */
async function startServer(watcher) {
  await stopServer();
  const options = { env: { ...process.env, ...environment() } };
  const server = { command: program(), args: ["lsp", ...dialect()], options };
  const documentSelector = LANGUAGES.flatMap((language) =>
    ["file", "untitled"].map((scheme) => ({ language, scheme })),
  );
  client = new LanguageClient("sicpas", server, { documentSelector, synchronize: { fileEvents: watcher } });
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(
      vscode.l10n.t("sicpas could not be started. Install it, or give its path in the setting sicpas.path."),
    );
  }
}

async function stopServer() {
  if (client?.isRunning()) await client.dispose();
  client = undefined;
}

/**
 * A grammar is not run, but summed up. The file goes last, after `--`, so that no name is taken for an option.
 * @param {vscode.TextDocument} document
 */
function argumentsToRun({ languageId, fileName }) {
  if (languageId === "bnf") return ["grammar", "summary", "--", path.basename(fileName)];
  const language = languageId === "sicxe" ? ["--lang", "asm", ...dialect()] : ["--lang", "pascal"];
  return ["run", ...language, "--", path.basename(fileName)];
}

/** Runs the file in a terminal. There is no shell, so nothing in a file's name is a command. */
async function run() {
  const document = vscode.window.activeTextEditor?.document;
  if (!document || !LANGUAGES.includes(document.languageId)) return;
  // The units that a program uses may have been changed too.
  if (document.isUntitled || !(await vscode.workspace.saveAll())) {
    vscode.window.showErrorMessage(vscode.l10n.t("Save the file first."));
    return;
  }
  if (document.fileName.includes("${")) {
    vscode.window.showErrorMessage(
      vscode.l10n.t("This file cannot be run from here, as VS Code would read a part of its path as a variable."),
    );
    return;
  }
  const options = { cwd: path.dirname(document.fileName), env: environment() };
  const execution = new vscode.ProcessExecution(program(), argumentsToRun(document), options);
  const name = path.basename(document.fileName);
  const task = new vscode.Task({ type: "process" }, vscode.TaskScope.Workspace, name, "sicpas", execution);
  task.presentationOptions = { focus: true, clear: true };
  await vscode.tasks.executeTask(task);
}

/** @param {vscode.ExtensionContext} context */
async function activate(context) {
  const watcher = vscode.workspace.createFileSystemWatcher("**/*.{pas,pp,inc,g4,PAS,PP,INC}");
  context.subscriptions.push(
    watcher,
    vscode.commands.registerCommand("sicpas.run", run),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("sicpas")) await startServer(watcher);
    }),
  );
  await startServer(watcher);
}

module.exports = { activate, deactivate: stopServer };
