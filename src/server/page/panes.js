// Source, quadruples and assembly side by side. Pointing at a line in one lights its counterparts in the others.

import * as api from "./api.js";
import { byId, listMessages } from "./dom.js";
import { Editor } from "./editor.js";
import { Listing } from "./listing.js";

/** @import { Message, Program, Row, Snapshot } from "./api.js" */

export class Panes {
  editor;
  #quads = new Listing("quads", (row) => this.#point("quads", row?.line ?? null, row?.quad ?? null));
  #code = new Listing("code", (row) => this.#point("code", row?.line ?? null, row?.quad ?? null));
  #pointedAt = "";
  /** @type {Snapshot | null} */
  #stop = null;
  /** @type {Message[]} */
  #messages = [];
  #program;

  /**
   * @param {() => Program} program
   * @param {() => void} edited
   */
  constructor(program, edited) {
    this.#program = program;
    this.editor = new Editor(edited, (line) => this.#point("source", line, null));
  }

  /** Translates the program again. */
  refresh = api.oneAtATime(async () => {
    const program = this.#program();
    const failed = (/** @type {unknown} */ error) => ({ colours: [], messages: api.messagesOf(error), panes: null });
    const { colours, messages, panes } = await api.translate(program).catch(failed);
    if (program.text !== this.editor.text) return;
    this.editor.colour(colours, new Set(panes?.code.map((row) => row.line)));
    this.#quads.show(panes?.quads);
    this.#code.show(panes?.code);
    this.#messages = messages;
    this.#pointedAt = "";
    this.showStop(this.#stop);
  });

  /**
   * Lights the line, the quadruple and the instruction at which a machine stands.
   * @param {Snapshot | null} stop
   */
  showStop(stop) {
    this.#stop = stop;
    const at = stop?.state === "running" ? null : stop;
    const messages = [...(at?.messages ?? []), ...this.#messages];
    listMessages(byId("messages"), messages, (message) => this.editor.visit(message));
    this.editor.underline(messages);
    this.editor.light("current", at?.line ?? null, true);
    this.#quads.light("current", (row) => row.quad !== null && row.quad === at?.quad, true);
    this.#code.light("current", (row) => row.address !== null && row.address === at?.address, true);
  }

  /**
   * @param {string} pane the one pointed at, which must not scroll
   * @param {number | null} line
   * @param {number | null} quad
   */
  #point(pane, line, quad) {
    const pointedAt = String([pane, line, quad]);
    if (pointedAt === this.#pointedAt) return;
    this.#pointedAt = pointedAt;
    // While debugging, the panes stay where the machine is.
    const scrolls = (/** @type {string} */ other) => other !== pane && !this.#stop;
    const related = (/** @type {Row} */ row) => (quad === null ? line !== null && row.line === line : row.quad === quad);
    this.editor.light("pointed", line, scrolls("source"));
    this.#quads.light("pointed", related, scrolls("quads"));
    this.#code.light("pointed", related, scrolls("code"));
  }
}
