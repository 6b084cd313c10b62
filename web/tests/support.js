// What the tests and the benchmarks of the page share: a browser, the four ways in which the page reaches it, and the
// things that a user does. SICPAS is a binary with the full page, and SICPAS_PLAIN one that was built with Rust alone.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const root = resolve(import.meta.dirname, "../..");
export const folder = mkdtempSync(join(tmpdir(), "sicpas-"));
export const binary = resolve(process.env.SICPAS ?? join(root, "target/debug/sicpas"));
const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];
export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: QUIET });
const stops = [() => browser.close(), () => rmSync(folder, { recursive: true })];

export const sicpas = (...words) => execFileSync(binary, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });

export async function stop() {
  for (const each of stops) await each();
}

/** A web space that knows nothing of sicpas, with the page in a folder of it. It compresses only the HTML. */
export async function webSpace() {
  sicpas("site", "-o", "site");
  const sent = [];
  const server = createServer((request, response) => {
    const name = basename(new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html"));
    const isPage = name === "index.html";
    const file = readFileSync(join(folder, "site", name));
    const bytes = isPage ? gzipSync(file) : file;
    sent.push({ name, bytes: bytes.length });
    response.writeHead(200, isPage ? { "Content-Type": "text/html", "Content-Encoding": "gzip" } : {}).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  stops.push(() => server.close());
  return { address: `http://127.0.0.1:${server.address().port}/course/sicpas/`, sent };
}

export function oneFile() {
  sicpas("site", "-o", "sicpas.html");
  return pathToFileURL(join(folder, "sicpas.html")).href;
}

export async function served(program) {
  const server = spawn(program, ["serve", "--port", "0"], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  stops.push(() => server.kill());
  process.on("exit", () => server.kill());
  return (await once(createInterface(server.stdout), "line"))[0];
}

/**
 * Delays each message to a worker by up to so many milliseconds, in order. A test that forgets to wait for an answer
 * passes on a quick machine, and with this it fails.
 */
function holdBackQuestions(most) {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    const pause = () => new Promise((resolve) => setTimeout(resolve, Math.random() * most));
    this.posted = (this.posted ?? Promise.resolve()).then(pause).then(() => post.apply(this, message));
  };
}

/** A window on the page, and what a user does in it. */
export class User {
  complaints = [];

  /** @param context a browser's profile, which its windows share */
  static async at(address, context) {
    const user = new User();
    user.context = context ?? (await browser.newContext({ viewport: { width: 1366, height: 768 } }));
    const page = (user.page = await user.context.newPage());
    if (process.env.LAG) await page.addInitScript(holdBackQuestions, Number(process.env.LAG));
    page.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
    const isOwn = (url) => /^(blob|data):/.test(url) || url.startsWith(new URL(".", address).href);
    page.on("pageerror", (error) => user.complaints.push(error.message));
    page.on("console", (message) => message.text().includes("Security Policy") && user.complaints.push(message.text()));
    page.on("request", (request) => isOwn(request.url()) || user.complaints.push(request.url()));
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto(address);
    await user.ready();
    return user;
  }

  async ready() {
    await this.page.locator("#loading").waitFor({ state: "hidden" });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** The page must have thrown nothing, and loaded nothing from elsewhere. */
  async leave() {
    await this.context.close();
    assert.deepEqual(this.complaints, []);
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).filter({ visible: true }).click();
  }

  /** Waits until some element that a selector names has a text. */
  sees(selector, hasText) {
    return this.page.locator(selector).filter({ hasText, visible: true }).first().waitFor();
  }

  text(selector) {
    return this.page.locator(selector).innerText();
  }

  get editor() {
    return this.page.getByRole("textbox", { name: /^Source/ });
  }

  async write(text) {
    await this.editor.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  async choose(button, name, content) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }

  /** Opens a file, and waits until its new tab is the current one. */
  async open(name, content) {
    const tabs = await this.page.locator("#tabs > span").count();
    await this.choose("Open", name, content);
    await this.sees(`#tabs > .current:nth-child(${tabs + 1})`, name.replace(/\..*/, ""));
  }

  async sample(name) {
    await this.press("Samples");
    await this.page.locator("#samples button", { has: this.page.getByText(name, { exact: true }) }).click();
  }

  view(name) {
    return this.page.locator("#view-list").selectOption(name);
  }

  /** The name and the bytes of what an action downloads. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async link() {
    await this.press("Link");
    await this.page.waitForFunction(() => document.querySelector("#address-of-link").value);
    const link = await this.page.locator("#address-of-link").inputValue();
    await this.page.keyboard.press("Escape");
    return link;
  }

  /** Pastes into a cell what a spreadsheet would copy. */
  async paste(cell, rows) {
    await cell.focus();
    const text = rows.map((row) => `${row.join("\t")}\r\n`).join("");
    await cell.evaluate((input, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }
}

/** The headings and the rows of the main table of a command. */
export function tableOf(...words) {
  const [{ columns, rows }] = JSON.parse(sicpas(...words, "--format", "json")).tables;
  return [columns, ...rows.map((row) => columns.map((column) => String(row[column] ?? "")))];
}

export const FACTORIAL = `program p;
var k: integer;
function f(n: integer): integer;
begin
if n = 0 then f := 1
else f := n * f(n - 1)
end;
begin
write('<b>k?</b> '); readln(k);
writeln(f(k))
end.`;
