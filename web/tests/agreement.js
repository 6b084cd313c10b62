// Every view of every sample has the same JSON in the page as on the command line.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { binary, root } from "./support.js";

/** What a view needs besides its file, as the page's fields have it and as the command line does. */
const NEEDS = {
  "show trace": [{ range: "..20000" }, ["--range", "..20000"]],
  "grammar parse": [{ sentence: "id + id" }, ["-e", "id + id"]],
  "grammar run": [{ sentence: "id + id" }, ["-e", "id + id"]],
  "automaton run": [{ on: "A_1" }, ["--on", "A_1"]],
  "automaton equal": [{ against: "A*" }, ["--against", "A*"]],
};
/** These measure time, so no two runs agree in their figures. */
const TIMED = ["engines"];

function commandLine(words, input) {
  return new Promise((resolve) => {
    const options = { cwd: join(root, "samples"), maxBuffer: 1 << 26 };
    const child = execFile(binary, [...words, "--format", "json"], options, (_, stdout) => resolve(stdout));
    child.stdin.on("error", () => {}).end(input);
  });
}

/** Lets a test put questions to the page's own workers, of which the last to start has the whole engine. */
async function wholeEngine(user, page) {
  await user.press("Practice");
  await user.sees(".grid th", "");
  const worker = page.workers().at(-1);
  const ask = (question) => {
    let reply;
    self.postMessage = (text) => (reply = text);
    self.onmessage({ data: JSON.stringify(question) });
    return reply;
  };
  return async (question) => JSON.parse(await worker.evaluate(ask, question));
}

export default ({ scenario }) => {
  scenario("every view of every sample is the command line's, byte for byte", async (user, page) => {
    const ask = await wholeEngine(user, page);
    const { samples, views } = (await ask({ ask: "catalogue" })).answer;
    let compared = 0;
    for (const { name, kind, text, input } of samples.filter((it) => existsSync(join(root, "samples", it.name)))) {
      const command = ["grammar", "automaton"].includes(kind) ? kind : "show";
      for (const view of views.filter(({ reads }) => reads.includes(kind))) {
        const [fields, words] = NEEDS[`${command} ${view.name}`] ?? [{}, []];
        const settings = Object.fromEntries(Object.entries(fields).map(([option, value]) => [option, [value]]));
        const subject = { view: { name: view.name, draft: { name, kind, text, input, settings, beside: [] } } };
        const [expected, { answer }] = await Promise.all([
          commandLine([command, view.name, name, ...words], input),
          ask({ ask: "write", subject, format: "json" }),
        ]);
        const untimed = (json) => (TIMED.includes(view.name) ? json.replace(/[\d.]+/g, "0") : json);
        const written = Buffer.from(answer?.base64 ?? "", "base64").toString();
        assert.ok(untimed(written) === untimed(expected), `${view.name} of ${name}`);
        compared += Number(written !== "");
      }
    }
    assert.ok(compared > 600, `only ${compared} views gave a table`);
  });
};
