// However the page reaches a browser, it works.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FACTORIAL, User, binary, folder, oneFile, served, sicpas } from "./support.js";

const plain = process.env.SICPAS_PLAIN;

export default ({ address, sent }) => {
  test("the first table needs at most 1.5 MB", async () => {
    sent.length = 0;
    const user = await User.at(address);
    await user.sees("#quads .line", "SUM");
    assert.deepEqual(
      sent.map(({ name }) => name),
      ["index.html", "first.bin"],
    );
    assert.ok(sent.reduce((sum, { bytes }) => sum + bytes, 0) <= 1_500_000, JSON.stringify(sent));
    await user.leave();
  });

  const ways = { "on a web space": () => address, "in one file": oneFile, "from `serve`": () => served(binary) };
  if (plain) ways["from `serve` in a plain build"] = () => served(plain);
  for (const [way, start] of Object.entries(ways)) {
    test(`a homework is done ${way}`, async () => {
      const user = await User.at(await start());
      const { page } = user;
      await user.press("Run");
      await user.sees("#status", "Halted");
      await user.open("f.pas", FACTORIAL.replace("writeln", "writln"));
      await user.press("Write writeln");
      await user.sees("#quads .line", "JNE");
      await page.keyboard.press("F2");
      await user.press("Run");
      await page.getByLabel("A line of input").fill("4");
      await page.keyboard.press("Enter");
      await user.sees("#status", "breakpoint");
      await user.sees("#data", "k");
      await user.press("Run");
      await user.sees("#output", "<b>k?</b> 4\n24");

      await user.press("Views");
      await user.view("flow-graph");
      await page.locator("#view svg").waitFor();
      for (const [format, start] of Object.entries({ docx: "PK", xlsx: "PK", png: "\x89PNG" })) {
        await page.locator("#format").selectOption(format);
        const { name, bytes } = await user.download(() => user.press("Download"));
        assert.deepEqual([name, bytes.toString("latin1", 0, start.length)], [`f-flow-graph.${format}`, start]);
      }
      await user.leave();
    });
  }

  test("`site` renews its own page and spares any other", () => {
    sicpas("site", "-o", "site");
    mkdirSync(join(folder, "home"));
    writeFileSync(join(folder, "home/index.html"), "my home page");
    for (const output of ["home", "home/index.html"])
      assert.throws(() => sicpas("site", "-o", output), /is another page/);
    assert.equal(readFileSync(join(folder, "home/index.html"), "utf8"), "my home page");
  });

  test("`site` in a plain build says how to get the module", { skip: !plain }, () => {
    assert.throws(() => execFileSync(plain, ["site", "-o", "none"], { cwd: folder, stdio: "pipe" }), /web\/build/);
  });
};
