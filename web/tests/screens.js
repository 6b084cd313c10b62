// Every screen suits a screen reader, a keyboard, and any size of window. SCREENSHOTS names a folder for pictures.

import assert from "node:assert/strict";
import axe from "axe-core";
import { FACTORIAL } from "./support.js";

/** Goes through the screens, and calls `look` on each. */
async function tour(user, page, look) {
  await user.press("Run");
  await user.sees("#status", "Halted");
  await look("translate");
  for (const menu of ["Options", "Passes", "Samples", "New", "Link", "File"]) {
    await user.press(menu);
    await look(menu.toLowerCase());
    await page.keyboard.press("Escape");
  }
  await user.press("Views");
  await user.view("precedence-trace");
  await user.press("▸ Play step by step");
  await page.getByRole("slider").fill("45");
  await look("trace");
  await user.open("f.pas", FACTORIAL.replace("writeln", "writln"));
  await user.sees("#messages", "writln");
  await look("error");
  await page.locator("#messages .fix").click();
  await user.press("Debug");
  await user.press("Run");
  await user.sees("#status", "Waiting");
  await look("debug");
  await user.sample("copy.asm");
  await user.sees("#code .line", "JSUB");
  await look("assembly");
  await user.sample("snake.pas");
  await user.press("Run");
  await user.sees("#text-screen", "Apples");
  await look("game");
  for (const [mode, sign] of Object.entries({ Grammar: "#view td", Automaton: "#view svg", Practice: ".grid th" })) {
    await user.press(mode);
    await user.sees(sign, "");
    await look(mode.toLowerCase());
  }
  await user.sample("assignment.md");
  await user.sees("#hand-out", "");
  await look("document");
  await page.locator("#student").fill("007");
  await user.press("Answer it");
  await user.sees("#paper th", "");
  await look("assignment");
}

/** The controls and the panes that are not wholly within the window's width. */
function outOfSight() {
  const shown = [...document.querySelectorAll("header button, #controls button, .pane, :popover-open, .heading > *")];
  const isOut = ({ left, right, width }) => width > 0 && (left < 0 || right > innerWidth + 1);
  return shown.filter((it) => isOut(it.getBoundingClientRect())).map((it) => it.id || it.textContent);
}

export default ({ scenario }) => {
  const sizes = [
    ["phone", 390, 844, "light"],
    ["laptop", 1366, 768, "light"],
    ["projector", 1024, 768, "dark", 3],
  ];
  for (const [size, width, height, colorScheme, larger = 0] of sizes) {
    scenario(`every screen fits a ${size}, and axe finds nothing serious`, async (user, page) => {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      for (let step = 0; step < larger; step++) await user.press("A+, larger text");
      await page.evaluate(axe.source);
      const faults = [];
      await tour(user, page, async (screen) => {
        if (process.env.SCREENSHOTS)
          await page.screenshot({ path: `${process.env.SCREENSHOTS}/${size}-${screen}.png` });
        const { violations } = await page.evaluate(() =>
          window.axe.run({ iframes: false, resultTypes: ["violations"] }),
        );
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        faults.push(...serious.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].target}`));
        faults.push(...(await page.evaluate(outOfSight)).map((what) => `${screen}: ${what} is out of sight`));
      });
      assert.deepEqual(faults, []);
    });
  }

  scenario("on a narrow screen the lit rows are in sight", async (user, page) => {
    await page.setViewportSize({ width: 800, height: 700 });
    await user.sees("#editor .keyword", "PROGRAM");
    await page.locator(".cm-line", { hasText: "WRITE(MEAN" }).click();
    for (const pane of ["#quads", "#code"]) {
      const { y, height } = await page.locator(`${pane} .pointed`).first().boundingBox();
      const frame = await page.locator(pane).boundingBox();
      assert.ok(y >= frame.y && y + height <= Math.min(700, frame.y + frame.height), pane);
    }
  });

  scenario("the keyboard reaches every control, and leaves the editor", async (user, page) => {
    await user.press("Debug");
    await user.sees("#registers", "PC");
    const controls = page.locator("button, select, input, textarea, [tabindex='0']").filter({ visible: true });
    const count = await controls.count();
    await page.evaluate(() => document.addEventListener("focusin", ({ target }) => (target.dataset.reached = "")));
    for (let press = 0; press < count + 4; press++) {
      await page.keyboard.press("Escape");
      await page.keyboard.press("Tab");
    }
    assert.deepEqual(
      await controls.evaluateAll((all) => all.filter((it) => !("reached" in it.dataset)).map((it) => it.outerHTML)),
      [],
    );
  });
};
