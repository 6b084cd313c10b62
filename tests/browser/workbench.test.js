// Does a homework in the workbench, in headless Chromium. `run` starts it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rmdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

/** @import { Page } from "playwright-core" */

const FACTORIAL = `program p;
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

// The server gets an empty folder, to show that it needs no file beside it.
const cwd = await mkdtemp(join(tmpdir(), "sicpas-"));
const binary = resolve(process.env.SICPAS ?? "target/debug/sicpas");
const server = spawn(binary, ["serve", "--port", "0"], { cwd, stdio: ["ignore", "pipe", "inherit"] });
process.on("exit", () => server.kill());
const [address] = await once(createInterface(server.stdout), "line");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  server.kill();
  await rmdir(cwd);
});

/**
 * A test on a new page, which must throw nothing and load nothing from elsewhere.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} steps
 */
function scenario(name, steps) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    /** @type {string[]} */
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => message.text().includes("Security Policy") && complaints.push(message.text()));
    page.on("request", (request) => request.url().includes(new URL(address).host) || complaints.push(request.url()));
    await page.goto(address);
    await page.locator("#quads .line").first().waitFor();
    await steps(page);
    assert.deepEqual(complaints, []);
    await page.close();
  });
}

/** @type {(page: Page, selector: string, text: string | RegExp) => Promise<void>} */
const sees = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
/** @type {(page: Page, text: string) => Promise<void>} */
const edit = (page, text) => page.locator("#editor textarea").fill(text);

scenario("an error is marked as it is typed, and the mended text survives a reload", async (page) => {
  await edit(page, FACTORIAL.replace("f(k)", "f(kk)"));
  await sees(page, "#editor .squiggle span", "kk");
  await page.locator("#messages button", { hasText: "Line 10" }).click();
  await page.keyboard.type("k");
  await page.locator("#messages button").waitFor({ state: "detached" });
  await page.reload();
  await sees(page, "#editor .keyword", "function");
  assert.equal(await page.locator("#editor textarea").inputValue(), FACTORIAL);
});

scenario("pointing lights the counterparts, and a pass changes them", async (page) => {
  await edit(page, "X := 1;\nY := A * B + A * B");
  await page.locator("#quads:not(.stale) .line", { hasText: /\*\s+A\s+B\s+i2/ }).hover();
  await sees(page, "#editor .pointed", "Y :=");
  await sees(page, "#code .pointed", "MUL");
  await press(page, "Passes");
  await page.getByLabel("cse", { exact: true }).check();
  await sees(page, "#quads .line", /\+\s+i1\s+i1/);
});

scenario("pointing at a distant line scrolls to its code", async (page) => {
  await edit(page, "X := 1;\n".repeat(500) + "Y := 777");
  await page.locator("#editor .line[data-stripe]", { hasText: "777" }).waitFor();
  await page.keyboard.press("End");
  await sees(page, "#code .pointed", "#777");
  assert.ok((await page.locator("#code .line").count()) < 200);
});

scenario("a recursive call is stopped in, and stepped back from", async (page) => {
  await edit(page, FACTORIAL);
  await press(page, "Debug");
  await press(page, "Input");
  await page.locator("#input").clear();
  await page.locator("#editor .margin div").nth(5).click();
  await press(page, "Run");
  await sees(page, "#output", "<b>k?</b>");
  await page.getByLabel("A line of input").fill("3");
  await page.keyboard.press("Enter");
  await sees(page, "#editor .current", "else f :=");
  await page.keyboard.press("F9");
  await sees(page, "#data tr", /^n\D*2/);
  assert.equal(await page.locator("#picture text", { hasText: "RETADR" }).count(), 3);
  await page.keyboard.press("Shift+F7");
  await sees(page, "#editor .current", "if n = 0");
  await page.keyboard.press("Shift+F9");
  await sees(page, "#data tr", /^n\D*3/);
  await press(page, "Flow graph");
  await page.locator("#picture .lit").first().waitFor();
});

scenario("an endless loop can be paused", async (page) => {
  await edit(page, "WHILE TRUE DO X := 1");
  await press(page, "Debug");
  await press(page, "Run");
  await press(page, "Pause");
  await sees(page, "#editor .current", "WHILE");
});

scenario("every view draws, and a table is exported", async (page) => {
  await press(page, "Views");
  await page.locator("#input").fill("2 3 5");
  for (const view of await page.locator("#view-list option").allTextContents()) {
    await page.locator("#view-list").selectOption(view);
    await page.locator(`#view[data-view="${view}"] section`).first().waitFor();
  }
  await edit(page, "Z := 3*X");
  await page.locator("#view-list").selectOption("quads");
  await page.locator("#format").selectOption("csv");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.equal(download.suggestedFilename(), "stats-quads.csv");
  assert.match(await readFile(await download.path(), "utf8"), /^n,operation,op1,op2,result.*\n1,\*,#3,X,i1/);
});

scenario("a file in Big5 with CRLF is shown as text, runs, and is saved as it was", async (page) => {
  // The second byte of the character in the comment is a closing brace.
  const buffer = Buffer.from("program p; { \xB6\x7D }\r\nbegin write('\xA4\xA4') end.\r\n", "latin1");
  await page.locator("#file").setInputFiles({ name: "big5.pas", mimeType: "text/plain", buffer });
  await sees(page, "#editor .lines", "{ 開 }");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  assert.deepEqual(await readFile(await download.path()), buffer);
  await press(page, "Debug");
  await press(page, "Run");
  await sees(page, "#output", "中");
});

scenario("Tab indents the selected lines, and Shift+Tab undoes it", async (page) => {
  const area = page.locator("#editor textarea");
  await edit(page, "X := 1;\nY := 2");
  await area.selectText();
  await page.keyboard.press("Tab");
  assert.equal(await area.inputValue(), "  X := 1;\n  Y := 2");
  await page.keyboard.press("Shift+Tab");
  assert.equal(await area.inputValue(), "X := 1;\nY := 2");
});
