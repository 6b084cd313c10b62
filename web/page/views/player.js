// A parser's trace, played step by step: a row of its table as a stack, an input and an action, above the tree so far.

import { button, make, reveal } from "../dom.js";
import { say } from "../texts.js";
import { draw, forestAfter } from "./tree.js";

/** @import { Trace } from "../engine/protocol.js" */

/** How long each step is shown, in milliseconds. */
const PACE = 800;
/** The columns whose cells are symbols with blanks between them. */
const SEQUENCES = ["states", "stack", "calls", "input"];
const SYMBOL = /<\w[^<>]*>(?!\S)|'[^']*'(?!\S)|\S+/g;

export class Player {
  element = Object.assign(make("div", "player"), { role: "group", ariaLabel: say("trace") });
  #trace;
  #table;
  #step = 0;
  #timer = 0;
  #slider = Object.assign(make("input", ""), { type: "range", min: "0", ariaLabel: say("trace-step") });
  #count = make("span", "faint");
  #play = button(say("play"), () => this.#toggle());
  #row = Object.assign(make("dl", ""), { ariaLive: "polite" });
  #tree = Object.assign(make("div", "tree"), { tabIndex: 0, role: "group", ariaLabel: say("tree") });

  /**
   * @param {Trace} trace
   * @param {HTMLTableElement | null} table the same trace, whose rows are lit in turn
   */
  constructor(trace, table) {
    this.#trace = trace;
    this.#table = table;
    this.#slider.max = String(trace.rows.length - 1);
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber));
    const back = button(say("back"), () => this.#go(this.#step - 1));
    const forwards = button(say("step"), () => this.#go(this.#step + 1));
    this.element.append(
      button(say("play-trace"), () => {
        this.element.replaceChildren(
          make("div", "bar", back, forwards, this.#play, this.#slider, this.#count),
          this.#row,
          this.#tree,
        );
        this.element.classList.add("open");
        this.#go(0);
        forwards.focus();
      }),
    );
  }

  #toggle() {
    clearInterval(this.#timer);
    const isLast = () => this.#step === this.#trace.rows.length - 1;
    if (!this.#timer && isLast()) this.#go(0);
    const advance = () => (isLast() || !this.element.isConnected ? this.#toggle() : this.#go(this.#step + 1));
    this.#timer = this.#timer ? 0 : window.setInterval(advance, PACE);
    this.#play.textContent = this.#timer ? say("pause") : say("play");
  }

  /** @param {number} step */
  #go(step) {
    const { keys, labels, rows, growth } = this.#trace;
    this.#step = this.#slider.valueAsNumber = Math.max(0, Math.min(step, rows.length - 1));
    this.#count.textContent = `${this.#step + 1} / ${rows.length}`;
    const cells = keys.flatMap((key, column) => {
      const text = rows[this.#step]?.[column] ?? "";
      const symbols = SEQUENCES.includes(key) ? (text.match(SYMBOL) ?? []).map((it) => make("span", "", it)) : [text];
      return key === "step" ? [] : [make("dt", "", labels[column] ?? ""), make("dd", key, ...symbols)];
    });
    this.#row.replaceChildren(...cells);
    // A row shows the stack before its action, so the tree is that of the steps before it.
    this.#tree.replaceChildren(draw(forestAfter(growth, this.#step), this.#step - 1));
    const lit = [...this.#tree.querySelectorAll(".lit")].at(-1);
    if (lit) reveal(this.#tree, lit);
    [...(this.#table?.tBodies[0]?.rows ?? [])].forEach((row, index) =>
      row.classList.toggle("current", index === this.#step),
    );
  }
}
