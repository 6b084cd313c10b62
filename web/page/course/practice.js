// Practice: generated problems of one kind after another, and a tally of those solved.

import { button, byId, choice, find, listMessages, prose, showDocument } from "../dom.js";
import * as engine from "../engine/ask.js";
import { gridOf, recordOf, textOf } from "../files/file.js";
import * as storage from "../files/storage.js";
import { say } from "../texts.js";
import { Worksheet } from "./worksheet.js";

/** @import { Exercise, Verdict } from "../engine/protocol.js" */

/** The kind and the level that are chosen. */
const CHOSEN = "sicpas:practice";
/** With a kind and a level: the problem in hand, and what has been written for it. */
const PROBLEM = "sicpas:problem:";
/** With a kind: the seeds of the problems that have been solved. */
const SOLVED = "sicpas:solved:";

const newSeed = () => String(100_000 + Math.floor(Math.random() * 900_000));

export class Practice {
  #list = find("#exercise-list", HTMLSelectElement);
  #kind = textOf(storage.recall(CHOSEN).kind, "decode");
  #level = textOf(storage.recall(CHOSEN).level, "1");
  /** @type {Exercise | null} a problem from a link, which takes the place of none that is in hand */
  #guest = null;
  /** @type {Map<string, Record<string, unknown>>} for a browser that stores nothing */
  #problems = new Map();
  #pressLevel = choice("exercise-levels", (level) => this.#choose(this.#kind, level));
  #worksheet = new Worksheet(byId("exercise-worksheet"), (grid) => this.#note({ grid }));
  #next = button(say("next-problem"), () => this.#goOn());

  constructor() {
    this.#list.addEventListener("change", () => this.#choose(this.#list.value, this.#level));
    this.#worksheet.judged = (verdict) => this.#count(verdict);
    this.#worksheet.bar.append(this.#next);
  }

  /** @returns {Exercise} */
  exercise() {
    if (!this.#guest && !this.#problem().seed) this.#note({ seed: newSeed() });
    return this.#guest ?? { kind: this.#kind, level: this.#level, seed: textOf(this.#problem().seed) };
  }

  /** @param {unknown} linked */
  adopt(linked) {
    const { kind, level, seed } = recordOf(linked);
    [this.#kind, this.#level] = [textOf(kind), textOf(level, "1")];
    this.#guest = { kind: this.#kind, level: this.#level, seed: textOf(seed, "1") };
  }

  refresh = engine.following("view", async (isOutdated) => {
    if (document.body.dataset.layout !== "practice") return;
    byId("exercise-body").ariaBusy = "true";
    try {
      if (this.#list.length === 0) await this.#offer();
      if (![...this.#list.options].some(({ value }) => value === this.#kind))
        this.#kind = this.#list.options[0]?.value ?? "";
      const subject = { exercise: this.exercise() };
      this.#list.value = this.#kind;
      this.#pressLevel(this.#level);
      const [{ figures }, blank] = [await engine.show(subject), await engine.blank(subject)];
      if (isOutdated()) return;
      byId("exercise-about").replaceChildren(...prose(this.#list.selectedOptions[0]?.title ?? ""));
      byId("exercise-seed").textContent = say("seed", { seed: subject.exercise.seed });
      showDocument(byId("exercise"), figures.map(({ html }) => html).join(""));
      this.#worksheet.pose(subject, blank, gridOf(this.#problem().grid));
      this.#next.classList.remove("primary");
      this.#tally();
      byId("exercise-messages").replaceChildren();
      byId("exercise-worksheet").hidden = false;
    } catch (error) {
      if (!isOutdated()) listMessages(byId("exercise-messages"), engine.messagesOf(error));
    }
    byId("exercise-body").ariaBusy = "false";
  });

  async #offer() {
    const { rows } = await engine.exercises();
    for (const chapter of new Set(rows.map((row) => row[1]))) {
      const group = Object.assign(document.createElement("optgroup"), { label: say("chapter", { chapter }) });
      for (const [kind, , title] of rows.filter((row) => row[1] === chapter)) {
        group.append(Object.assign(new Option(kind, kind), { title }));
      }
      this.#list.append(group);
    }
  }

  #key() {
    return PROBLEM + [this.#kind, this.#level, ...(this.#guest ? [this.#guest.seed] : [])].join(":");
  }

  #problem() {
    return this.#problems.get(this.#key()) ?? storage.recall(this.#key());
  }

  /** @param {Record<string, unknown>} changes */
  #note(changes) {
    this.#problems.set(this.#key(), { ...this.#problem(), ...changes });
    storage.note(this.#key(), this.#problem());
  }

  /**
   * @param {string} kind
   * @param {string} level
   */
  #choose(kind, level) {
    [this.#kind, this.#level, this.#guest] = [kind, level, null];
    storage.note(CHOSEN, { kind, level });
    byId("exercise-body").scrollTo(0, 0);
    this.refresh();
  }

  #goOn() {
    if (!this.#guest) this.#note({ seed: newSeed(), grid: null, isRevealed: false });
    this.#choose(this.#kind, this.#level);
  }

  /**
   * A problem counts once, and not after its answer has been shown.
   * @param {Verdict | null} verdict
   */
  #count(verdict) {
    if (!verdict) return this.#note({ isRevealed: true });
    if (verdict.verdict !== "right") return;
    const { kind, level, seed } = this.exercise();
    // Another window may have added to the tally, so it is read afresh.
    const solved = { ...storage.read("localStorage", SOLVED + kind), [`${level} ${seed}`]: true };
    if (!this.#problem().isRevealed) storage.write("localStorage", SOLVED + kind, solved);
    this.#tally();
    this.#next.classList.add("primary");
    this.#next.focus();
  }

  #tally() {
    for (const option of this.#list.options) {
      const count = Object.keys(storage.read("localStorage", SOLVED + option.value) ?? {}).length;
      option.text = count > 0 ? `${option.value}  ✓ ${count}` : option.value;
    }
  }
}
