// Running and stepping, and what cannot be allowed to hang the page.

import assert from "node:assert/strict";
import { FACTORIAL } from "./support.js";

export default ({ scenario }) => {
  scenario("a READ that waits is lit, and a mistyped line is corrected", async (user, page) => {
    await user.open("sum.pas", "READ(A);\nREAD(B);\nWRITE(A + B)");
    await user.press("Run");
    const line = page.getByLabel("A line of input");
    await line.fill("39");
    await user.sees(".cm-line.current", "READ(A)");
    await user.sees("#quads .current", "XREAD");
    await user.sees("#code .current", "JSUB");
    await line.press("Enter");
    await user.sees(".cm-line.current", "READ(B)");
    await line.press("ArrowUp");
    await user.sees(".cm-line.current", "READ(A)");
    assert.equal(await line.inputValue(), "39");
    await line.fill("30");
    await line.press("Enter");
    await user.sees(".cm-line.current", "READ(B)");
    await line.fill("x");
    await line.press("Enter");
    await user.sees("#status", "Run-time error");
    await user.press("Correct the last line");
    await line.fill("40");
    await user.press("End");
    await user.sees("#status", "Halted");
    assert.equal(await user.text("#output"), "30\n40\n70\nA = 30\nB = 40\n");
  });

  scenario("the machine steps both ways, with its stack and its flow graph", async (user, page) => {
    await user.open("f.pas", FACTORIAL);
    await page.locator("#input").fill("3");
    await user.press("Debug");
    await page.locator(".cm-lineNumbers .cm-gutterElement", { hasText: /^6$/ }).click();
    for (const n of [3, 2]) {
      await page.keyboard.press("F9");
      await user.sees("#data tr", new RegExp(`^\\s*n.*${n}`));
    }
    await user.sees("#picture svg", "RETADR");
    await page.keyboard.press("Shift+F9");
    await user.sees("#data tr", /^\s*n.*3/);
    await user.press("Flow graph");
    await page.locator("#picture .lit").waitFor();
  });

  scenario("the screens follow a program both ways, and take its keys", async (user, page) => {
    await user.open(
      "p.pas",
      `program p; uses sicscreen; var c: char;
      begin puttext(0, 0, '<b>key?'); repeat c := getkey until c <> chr(0);
      putpixel(1, 0, red);
      puttext(0, 1, 'got ' + c)
      end.`,
    );
    const pixel = () =>
      page.locator("#colour-screen").evaluate((it) => [...it.getContext("2d").getImageData(1, 0, 1, 1).data]);
    await user.press("Debug");
    await user.press("Run");
    await user.sees("#text-screen", "<b>key?");
    await page.locator("#screens:focus").waitFor();
    await page.keyboard.press("q");
    await user.sees("#status", "Halted");
    await user.sees("#text-screen", "got Q");
    assert.deepEqual(await pixel(), [240, 0, 0, 255]);
    await page.keyboard.press("Shift+F9");
    await user.sees("#status", "At the start");
    assert.equal((await user.text("#text-screen")).trim(), "");
    assert.deepEqual(await pixel(), [0, 0, 0, 255]);
    await page.keyboard.press("F9");
    await user.sees("#text-screen", "got Q");
  });

  scenario("a program uses a unit and a file in other tabs, and its own file gets a tab", async (user) => {
    await user.open(
      "twice.pas",
      "unit twice; interface function f(n: longint): longint; implementation function f(n: longint): longint; begin f := 2 * n end; end.",
    );
    await user.open("n.in", "500000000");
    await user.open(
      "p.pas",
      `program p; uses twice; var t: text; n: longint;
      begin assign(t, 'n.in'); reset(t); read(t, n); assign(t, 'n.out'); rewrite(t); write(t, f(n)); close(t) end.`,
    );
    await user.press("Run");
    await user.press("n.out");
    await user.sees("#editor", "1000000000");
  });

  scenario("an endless program is paused and goes on", async (user) => {
    await user.write("WHILE TRUE DO WRITE(1)");
    const executed = async () => Number((await user.text("#status")).replace(/\D/g, ""));
    let before = 0;
    for (let round = 0; round < 2; round++) {
      await user.press("Run");
      await user.press("Pause");
      await user.sees("#run", "Run");
      assert.ok((await executed()) > before);
      before = await executed();
    }
  });

  scenario("a view that runs for long gives way to the next", async (user, page) => {
    await user.write("WHILE TRUE DO X := 1");
    await user.press("Views");
    await user.view("profile");
    await page.locator("#view-options [name=max-steps]").fill("2000000000");
    await user.view("tokens");
    await page.locator("#view", { hasText: "WHILE" }).waitFor({ timeout: 8000 });
  });

  scenario("an engine that crashes is restarted, with a message", async (user, page) => {
    // A trap in the module reaches the page as this does.
    const crashOnce = () => {
      const reply = self.onmessage;
      self.onmessage = (event) => (event.data.includes("CRASH") ? self.onmessage(event) : reply(event));
    };
    await user.sees("#quads .line", "SUM");
    await page.workers()[0].evaluate(crashOnce);
    await user.write("CRASH := 1");
    await user.sees("#messages", "restarted");
    await user.write("AGAIN := 1");
    await user.sees("#quads .line", "AGAIN");
  });

  scenario("a source that is nested as deeply as may be gets an answer", async (user) => {
    await user.open("deep.pas", `program d; var x: integer; begin ${"if x > 0 then ".repeat(990)} x := 1 end.`);
    await user.sees("#quads .line, #messages", /JLE|restarted/);
    await user.write("AGAIN := 1");
    await user.sees("#quads .line", "AGAIN");
  });
};
