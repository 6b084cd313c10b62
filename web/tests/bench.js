// The figures of the page in `docs/performance.md`. It needs `cc`, and SICPAS and CHROMIUM as the tests do.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { User, browser, folder, oneFile, root, sicpas, stop, webSpace } from "./support.js";

const median = (times) => times.toSorted((one, other) => one - other)[times.length >> 1];
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const { address, sent } = await webSpace();

async function repeat(count, measure) {
  const times = [];
  while (times.length < count) times.push(await measure(times.length));
  return times;
}

/** From the start of navigation, with nothing cached, to the frame that has the first quadruples. */
async function opening(at) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  await context.addInitScript(() => {
    window.firstTable = new Promise((resolve) => {
      const look = () =>
        document.querySelector("#quads .line")
          ? setTimeout(() => resolve(performance.now()))
          : requestAnimationFrame(look);
      look();
    });
  });
  const user = await User.at(at, context);
  const time = await user.page.evaluate(() => window.firstTable);
  await user.leave();
  return time;
}

/** From a key's event to the end of the frame in which a pane has its new rows. The program stays correct. */
function keystrokes({ page }, pane) {
  return repeat(41, async (index) => {
    await page.evaluate(
      ([pane, isAdded]) => {
        window.followed = new Promise((resolve) => {
          let pressed;
          document.addEventListener("keydown", ({ timeStamp }) => (pressed = timeStamp), { once: true, capture: true });
          const observer = new MutationObserver(() => {
            if (document.querySelector(pane).innerHTML.slice(0, 5000).includes("#43210") !== isAdded) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
          });
          observer.observe(document.querySelector(pane), { childList: true, subtree: true });
        });
      },
      [pane, index % 2 === 0],
    );
    await page.keyboard.press(index % 2 ? "Backspace" : "0");
    const time = await page.evaluate(() => window.followed);
    await page.waitForTimeout(150);
    return time;
  });
}

row("What", "Figure");
row("---", "--:");
await opening(address);
row("Transferred before the first table", `${(sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6).toFixed(2)} MB`);
row("The first table, from a web space", `${median(await repeat(7, () => opening(address))).toFixed(0)} ms`);
const file = oneFile();
row("The first table, from one file", `${median(await repeat(7, () => opening(file))).toFixed(0)} ms`);

// Each procedure has five lines, so that the program has 200.
const procedure = (n) =>
  `procedure p${n}(k: integer);\nvar i: integer;\nbegin\n  for i := 1 to k do if a[i] > ${n} then s := s + a[i] * ${n};\nend;\n`;
const procedures = Array.from({ length: 39 }, (_, n) => procedure(n)).join("");
const calls = Array.from({ length: 39 }, (_, n) => `p${n}(s mod 9);`).join(" ");
const program = `program p;\nvar a: array[1..9] of integer; s: integer;\n${procedures}begin ${calls}\n  writeln(s)\nend.`;
for (const [mode, pane] of [
  ["Translate", "#quads"],
  ["Views", "#view"],
]) {
  const user = await User.at(address);
  await user.open("p.pas", program.replace("begin\n", "begin s := 4321\n; "));
  await user.press(mode);
  await user.sees(pane, "#4321");
  await user.page.locator(".cm-line", { hasText: "4321" }).click();
  await user.page.keyboard.press("End");
  const times = await keystrokes(user, pane);
  row(`A keystroke in 200 lines, in ${mode}`, `${median(times).toFixed(0)} ms`);
  if (mode === "Translate") {
    await user.press("-O2");
    await user.editor.focus();
    await user.page.keyboard.press("Backspace");
    await user.page.waitForTimeout(2000);
    row("The same at `-O2`", `${median(await keystrokes(user, pane)).toFixed(0)} ms`);
  }
  await user.leave();
}

execFileSync("cc", ["-O2", "-o", "plain_sim", join(root, "benches/plain_sim.c"), "-lm"], { cwd: folder });
const ratios = [];
for (const name of ["fib", "matmul", "sieve"]) {
  const path = join(root, `benches/asm/${name}.asm`);
  sicpas("asm", path, "-o", "p.obj");
  const user = await User.at(address);
  await user.open(`${name}.asm`, readFileSync(path));
  const pairs = await repeat(3, async () => {
    const started = performance.now();
    spawnSync("./plain_sim", ["p.obj"], { cwd: folder });
    const native = performance.now() - started;
    await user.press("Restart");
    const inPage = await user.page.evaluate(async () => {
      const pressed = performance.now();
      document.querySelector("#run").click();
      while (!document.querySelector("#status").textContent.includes("Halted"))
        await new Promise(requestAnimationFrame);
      return performance.now() - pressed;
    });
    assert.equal((await user.text("#output")).trim(), readFileSync(path.replace(/asm$/, "out"), "utf8").trim());
    return [native, inPage];
  });
  ratios.push(Math.min(...pairs.map(([native]) => native)) / Math.min(...pairs.map(([, inPage]) => inPage)));
  await user.leave();
}
row(
  "Run, as a multiple of the speed of native `plain_sim`: fib, matmul, sieve",
  ratios.map((it) => it.toFixed(1)).join(", "),
);
await stop();
