// The page in Chinese, and its own texts in each language.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import english from "../page/english.js";
import { User, browser, oneFile, root, sicpas } from "./support.js";

const read = (...path) => readFileSync(join(root, "web", ...path), "utf8");
const gapsOf = (texts) => Object.entries(texts).map(([name, text]) => [name, text.match(/\{\w+\}/g)?.sort()]);

export default ({ address, sent }) => {
  test("every translation has the names and the gaps of the English", () => {
    for (const file of readdirSync(join(root, "web/messages"))) {
      assert.deepEqual(gapsOf(JSON.parse(read("messages", file))), gapsOf(english), file);
    }
  });

  test("the page uses every text, and index.html names no other", () => {
    const scripts = readdirSync(join(root, "web/page"), { recursive: true }).filter((name) => name.endsWith(".js"));
    const code = scripts.flatMap((name) => (name === "english.js" ? [] : read("page", name))).join("");
    const attributes = read("page/index.html").matchAll(/data-(?:text|aria-label|title|placeholder)="(.*?)"/g);
    const inHtml = Array.from(attributes, ([, name]) => name);
    const isUsed = (name) => /^(phase|search)-/.test(name) || inHtml.includes(name) || code.includes(`"${name}"`);
    const faults = [
      ...Object.keys(english).filter((name) => !isUsed(name)),
      ...inHtml.filter((it) => !(it in english)),
    ];
    assert.deepEqual(faults, []);
  });

  test("a browser in Hong Kong gets one translation, and may hand in the other's table", async () => {
    sent.length = 0;
    const user = await User.at(address, await browser.newContext({ locale: "zh-HK" }));
    await user.press("執行");
    await user.sees("#output", /\d/);
    assert.deepEqual(sent.map(({ name }) => name).sort(), ["first.bin", "index.html", "zh-TW.bin"]);
    await user.choose("開啟", "p.asm", "P START 0\nF CLEAR Q\n  END F\n");
    await user.sees("#messages", "暫存器");

    await user.choose("開啟", "q.asm", "Q START 0\nF RSUB\n  END F\n");
    await user.sees("#tabs .current", "q.asm");
    await user.press("檢視");
    await user.view("symbols");
    await user.sees("#view td", "相對");
    await user.press("自己做做看");
    const key = sicpas("show", "symbols", "-e", "Q START 0\nF RSUB\n  END F\n", "--lang", "asm", "--locale", "zh-CN");
    await user.choose("批改檔案…", "wrong.txt", key.replace("相对", "绝对"));
    await user.sees(".verdict", /^還不對：\d+%。第 1 列的「類型」：\S/);
    await user.choose("批改檔案…", "mine.txt", key);
    await user.sees(".verdict", "答對了");
    await user.leave();
  });

  test("the page in one file changes its language, and keeps the work and the choice", async () => {
    const user = await User.at(oneFile());
    await user.write("X := ;");
    await user.page.getByLabel("Language").selectOption("zh-CN");
    await user.sees("#messages", "语法错误");
    await user.reload();
    await user.sees("#modes", "调试");
    await user.leave();
  });
};
