// The debugger's controls. The machine lives in the server, which runs it for a moment at each request: a long run is
// many requests, and to pause is to stop asking.

import * as api from "./api.js";
import { byId, choice, find, reveal, showDocument } from "./dom.js";
import { showInstruction, showRegisters } from "./machine.js";
import { remember, state } from "./store.js";

/** @import { Motion, Order, Program, Snapshot } from "./api.js" */
/** @import { Panes } from "./panes.js" */

export class Debugger {
  #program;
  #panes;
  /** @type {string | null} the server's name for this tab's machine */
  #machine = null;
  /** Whether the program has changed since it was loaded. */
  #outdated = true;
  /** Whether to ask again when a motion is not yet done. */
  #going = false;
  /** @type {Snapshot | null} */
  #snapshot = null;
  /** @type {Partial<Order>[]} */
  #orders = [];
  /** What the two panes with tabs show. */
  #panels = { data: "variables", picture: "stack" };
  #address = find("#address", HTMLInputElement);
  #line = find("#prompt input", HTMLInputElement);
  #pressStride = choice("strides", (stride) => remember({ stride }));
  #pressConsole = choice("console-tabs", (tab) => this.#showConsole(tab));
  #moves = [...byId("controls").querySelectorAll("button")].filter((button) => button.dataset.move);

  /**
   * @param {() => Program} program
   * @param {Panes} panes
   */
  constructor(program, panes) {
    this.#program = program;
    this.#panes = panes;
    for (const button of this.#moves) {
      const { move = "", key, back } = button.dataset;
      button.title = back === undefined ? `${key}` : `Shift+${key}`;
      button.addEventListener("click", () => this.#move({ move, stride: this.#stride(), back: back !== undefined }));
    }
    for (const pane of /** @type {const} */ (["data", "picture"])) {
      const press = choice(`${pane}-tabs`, (panel) => {
        this.#panels[pane] = panel;
        this.#send({});
      });
      press(this.#panels[pane]);
    }
    byId("enlarge").addEventListener("click", () => {
      byId("enlarge").ariaPressed = String(byId("enlarge").ariaPressed !== "true");
    });
    byId("restart").addEventListener("click", () => this.restart());
    this.#address.addEventListener("input", () => this.#send({}));
    byId("prompt").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#supply({ input: `${this.#line.value}\n` });
    });
    byId("end-input").addEventListener("click", () => this.#supply({ input: this.#line.value, endInput: true }));
  }

  /**
   * Presses the button that a key stands for, and says whether there was one.
   * @param {KeyboardEvent} event
   */
  press({ key, shiftKey }) {
    const button = this.#moves.find(({ dataset }) => dataset.key === key && "back" in dataset === shiftKey);
    button?.click();
    return button !== undefined;
  }

  /** Starts the program again, as it now stands. */
  restart() {
    this.#outdated = true;
    this.#orders = [];
    this.follow();
  }

  /** Comes to life when the page turns to debugging, and pauses when it turns away. */
  follow() {
    this.#going = false;
    for (const button of byId("strides").querySelectorAll("button")) {
      button.hidden = button.value === "quadruple" && state.language === "asm";
    }
    this.#pressStride(this.#stride());
    if (state.mode !== "debug") this.#showConsole("input");
    else if (document.activeElement !== byId("input")) this.#showConsole("output");
    if (state.mode === "debug") this.#send({});
    else this.#panes.showStop(null);
  }

  #stride() {
    return state.language === "asm" && state.stride === "quadruple" ? "line" : state.stride;
  }

  /** @param {Motion} motion */
  #move(motion) {
    const pausing = this.#going && this.#snapshot?.state === "running";
    this.#going = !pausing;
    if (pausing) return;
    // A key that is held down must not pile up steps faster than they are taken.
    if (this.#orders.length < 8) this.#send({ motion });
    this.#showConsole("output");
  }

  /** @param {Partial<Order>} order */
  #supply(order) {
    this.#line.value = "";
    this.#going = true;
    this.#send({ ...order, resume: true });
  }

  /** @param {Partial<Order>} order */
  #send(order) {
    this.#orders.push(order);
    this.#work();
  }

  #work = api.oneAtATime(async () => {
    try {
      for (let order; (order = this.#orders.shift()); ) {
        const snapshot = await this.#obey(order);
        if (this.#outdated || state.mode !== "debug") continue;
        this.#show(snapshot);
        if (snapshot.state === "running") this.#orders.unshift({ resume: this.#going });
      }
    } catch (error) {
      this.#outdated = true;
      this.#show(null);
      byId("status").textContent = byId("status").title = `Cannot run: ${api.messagesOf(error)[0]?.text}`;
    }
  });

  /** @param {Partial<Order>} order */
  async #obey(order) {
    if (this.#outdated || this.#machine === null) {
      this.#outdated = false;
      this.#machine = await api.load(this.#program(), state.input, this.#machine);
    }
    const panels = Object.values(this.#panels);
    return api.command(this.#machine, { breakpoints: state.breakpoints, panels, address: this.#address.value, ...order });
  }

  /** @param {Snapshot | null} snapshot */
  #show(snapshot) {
    const asks = snapshot?.state === "waiting" && this.#snapshot?.state !== "waiting";
    this.#snapshot = snapshot;
    this.#panes.showStop(snapshot);
    byId("run").textContent = snapshot?.state === "running" ? "Pause" : "Run";
    byId("status").textContent = byId("status").title = snapshot?.summary ?? "";
    showRegisters(snapshot?.registers ?? []);
    showInstruction(snapshot?.instruction ?? null);
    this.#address.hidden = this.#panels.data !== "memory";
    Object.keys(this.#panels).forEach((id, index) => showDocument(byId(id), snapshot?.panels[index] ?? ""));
    const lit = byId("picture").querySelector(".lit");
    if (lit) reveal(byId("picture"), lit);
    byId("prompt").hidden = snapshot?.state !== "waiting";
    if (asks) this.#line.focus();
    if (byId("output").textContent !== (snapshot?.output ?? "")) {
      byId("output").textContent = snapshot?.output ?? "";
      byId("output").scrollTop = byId("output").scrollHeight;
    }
  }

  /** @param {string} tab */
  #showConsole(tab) {
    this.#pressConsole(tab);
    for (const id of ["input", "output"]) byId(id).hidden = id !== tab;
  }
}
