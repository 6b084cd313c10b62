// The editor, the tabs and the options.

import assert from "node:assert/strict";
import { FACTORIAL } from "./support.js";

export default ({ scenario }) => {
  scenario("a name is completed and described, and each tab has its own undo", async (user, page) => {
    await user.open("a.pas", "program a; var total: real;\nbegin\n\nend.");
    await user.sees("#editor .keyword", "program");
    await page.locator(".cm-line").nth(2).click();
    await page.keyboard.type("tot");
    await user.sees(".cm-tooltip-autocomplete li", "total");
    await page.getByRole("option", { name: "total" }).click();
    await page.keyboard.type(" := 1");
    await user.sees("#quads .line", "total");
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("F1");
    await user.sees(".facts", "real");
    await page.keyboard.press("End");
    await page.locator(".facts").waitFor({ state: "detached" });

    await user.press("stats.pas");
    await user.editor.press("ControlOrMeta+z");
    await user.sees("#editor", "STATS");
    await page.locator("#tabs button", { hasText: "a.pas" }).click();
    await user.editor.press("ControlOrMeta+z");
    assert.doesNotMatch(await user.text("#editor"), /:= 1/);
  });

  scenario("a file that is opened beside another of its name says what it is called", async (user) => {
    await user.open("u.pas", "A := 1");
    await user.open("u.pas", "A := 2");
    await user.sees("#announcements", "u-2.pas");
  });

  scenario("lines are indented together, text is found, and an input method composes", async (user, page) => {
    await user.write("A := 1;\nB := 2");
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.press("Tab");
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.type(" { ");
    const session = await user.context.newCDPSession(page);
    for (const text of ["z", "zh", "zhong"]) {
      await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      await user.sees("#editor", text);
    }
    await session.send("Input.insertText", { text: "中" });
    await page.keyboard.type(" }");
    const { bytes } = await user.download(() => page.keyboard.press("Control+S"));
    assert.equal(bytes.toString(), "  A := 1;\n  B := 2 { 中 }");
    await page.keyboard.press("ControlOrMeta+f");
    await page.keyboard.type(":=");
    await page.locator(".cm-searchMatch").nth(1).waitFor();
  });

  scenario("a file is saved in its own encoding", async (user) => {
    const big5 = Buffer.from("7b20ad70bae2a5ada7a1adc8a94dc5dcb2a7bcc6207d0d0a58203a3d20310d0a", "hex");
    await user.open("b.pas", big5);
    await user.sees("#editor", "計算平均值");
    assert.deepEqual((await user.download(() => user.press("Save"))).bytes, big5);
  });

  scenario("a click on an error scrolls across to it, and Home comes back", async (user, page) => {
    await user.write(`program p; begin ${" ".repeat(300)} nowhere := 1 end.`);
    await page.keyboard.press("Home");
    const isCaretInSight = () => {
      const [caret, margin, pane] = [".cm-cursor", ".cm-gutters", "#editor"].map((it) =>
        document.querySelector(it).getBoundingClientRect(),
      );
      return caret.left >= margin.right && caret.right <= pane.right;
    };
    await page.locator("#messages button", { hasText: "nowhere" }).click();
    await page.waitForFunction(() => document.querySelector(".cm-scroller").scrollLeft > 1000);
    await page.waitForFunction(isCaretInSight);
    await page.keyboard.press("Home");
    await page.waitForFunction(() => document.querySelector(".cm-scroller").scrollLeft < 20);
    await page.waitForFunction(isCaretInSight);
  });

  scenario("nothing of one file stays for the next", async (user, page) => {
    await user.open("f.pas", FACTORIAL);
    await user.press("-O2");
    await user.press("Views");
    await user.view("calls");
    await page.locator("#view-options [name=sequence]").fill("f,f");
    await user.open("wrong.pas", "program w; begin x := end.");
    await user.sees("#messages", "expected");
    await user.view("calls");
    assert.equal(await page.locator("#view-options [name=sequence]").inputValue(), "");
    assert.equal(await user.text("#levels [aria-pressed=true]"), "-O0");
    assert.equal(await user.text("#view"), "");
    await user.press("Translate");
    assert.equal(await page.locator("#quads .line, #code .line").count(), 0);
  });

  scenario("rows that are out of date light nothing", async (user, page) => {
    await page.locator(".cm-line", { hasText: "SUMSQ := 0" }).hover();
    await user.sees("#quads .pointed", "SUMSQ");
    await user.write("X := 1;\n\n\n\n\n\nY := ");
    await page.locator("#quads.stale").waitFor();
    await page.locator(".cm-line").last().hover();
    assert.equal(await page.locator(".listing .pointed, .listing [data-stripe]").count(), 0);
  });

  scenario("levels and passes say what they do", async (user, page) => {
    await user.press("Passes");
    await page.getByRole("checkbox", { name: "jam" }).check();
    await user.sees("#idle-passes", "two loops");
    await user.press("-O0");
    await user.press("Views");
    await user.view("passes");
    await user.sees("#view", "-O0 runs no pass");
    await user.open("f.pas", FACTORIAL);
    await user.view("descent");
    await user.sees("#view-notice", "only the book's grammar");
    assert.equal(await user.text("#view-messages"), "");
  });
};
