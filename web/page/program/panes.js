// Source, quadruples and assembly side by side. Pointing at a line in one lights its counterparts in the others.

import { byId, listMessages, make, prose } from "../dom.js";
import { coloursOf } from "../editor/notations.js";
import * as engine from "../engine/ask.js";
import { PROGRAMS } from "../files/file.js";
import * as store from "../files/store.js";
import { Listing } from "./listing.js";

/** @import { EditorClass } from "../editor/interface.js" */
/** @import { Message, Row, Snapshot, Translation } from "../engine/protocol.js" */
/** @import { Desk } from "../main.js" */

export class Panes {
  editor;
  #desk;
  #quads = new Listing("quads", (row) => this.#point("quads", row?.[0] ?? null, row?.[1] ?? null));
  #code = new Listing("code", (row) => this.#point("code", row?.[0] ?? null, row?.[1] ?? null));
  #pointedAt = "";
  /** @type {Snapshot | null} */
  #stop = null;
  /** @type {Message[]} */
  #messages = [];

  /**
   * @param {Desk} desk
   * @param {EditorClass} Editor
   */
  constructor(desk, Editor) {
    this.#desk = desk;
    const isProgram = () => PROGRAMS.includes(desk.file().kind);
    this.editor = new Editor(byId("editor"), {
      edited: (text, breakpoints) => desk.edited({ text, breakpoints }),
      marked: (breakpoints) => store.change(desk.file(), { breakpoints }),
      pointed: (line) => this.#point("source", line, null),
      describe: async (word, line) => (isProgram() ? engine.describe(desk.draft(), word, line).catch(() => []) : []),
      words: async () => (isProgram() ? engine.words(desk.draft()).catch(() => []) : []),
    });
  }

  /** Turns to another file. Nothing of the last one stays. */
  present() {
    this.editor.load(this.#desk.file());
    this.#quads.show([]);
    this.#code.show([]);
    byId("idle").replaceChildren();
    byId("idle-passes").replaceChildren();
    this.#stop = null;
    this.report([]);
  }

  /** Translates the file again. */
  refresh = engine.following("source", async (isOutdated) => {
    const draft = this.#desk.draft();
    if (!PROGRAMS.includes(draft.kind)) return this.editor.colour(coloursOf(draft.kind, draft.text), new Set());
    /** @type {(error: unknown) => Translation} */
    const failed = (error) => ({ colours: [], messages: engine.messagesOf(error), idle: [], panes: null });
    const hasPanes = ["translate", "debug"].includes(document.body.dataset.layout ?? "");
    const { colours, messages, idle, panes } = await engine.translate(draft, hasPanes).catch(failed);
    if (isOutdated()) return;
    for (const [listing, rows] of /** @type {const} */ ([
      [this.#quads, panes?.quads],
      [this.#code, panes?.code],
    ])) {
      if (rows) listing.show(rows);
      else listing.outdate();
    }
    // The rows are painted first: the editor's old colours have moved with the text, and can wait a frame.
    if (!document.hidden) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (isOutdated()) return;
    this.editor.colour(colours, new Set(panes?.code.flatMap(([line]) => line ?? [])));
    for (const id of ["idle", "idle-passes"])
      byId(id).replaceChildren(...idle.map((it) => make("li", "", ...prose(it))));
    this.#pointedAt = "";
    this.report(draft.text.trim() ? messages : []);
  });

  /**
   * Lists the messages about the file, and marks their places in it.
   * @param {Message[]} messages
   */
  report(messages) {
    this.#messages = messages;
    this.showStop(this.#stop);
  }

  /**
   * Lights the line, the quadruple and the instruction at which a machine stands.
   * @param {Snapshot | null} stop
   */
  showStop(stop) {
    this.#stop = stop;
    const at = stop?.state === "running" ? null : stop;
    const messages = [...(at?.messages ?? []), ...this.#messages];
    listMessages(byId("messages"), messages, this);
    this.editor.underline(messages.filter(({ place }) => place?.file === this.#desk.file().name));
    this.editor.light("current", at?.line ?? null, true);
    this.#quads.light("current", ([, quad]) => quad !== null && quad === at?.quad, true);
    this.#code.light("current", ([, , address]) => address !== null && address === at?.address, true);
  }

  /**
   * Selects what a message is about, in whichever file that is.
   * @param {Message} message
   */
  visit({ place }) {
    const file = store.files.find(({ name }) => name === place?.file);
    if (!place || !file) return false;
    if (file !== this.#desk.file()) this.#desk.show(file);
    return this.editor.select(place);
  }

  /** @param {Message} message */
  mend(message) {
    if (message.fix && this.visit(message)) this.editor.type(message.fix.replacement);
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
    const scrolls = (/** @type {string} */ other) => other !== pane && store.choices.mode !== "debug";
    const related = (/** @type {Row} */ row) => (quad === null ? line !== null && row[0] === line : row[1] === quad);
    this.editor.light("pointed", line, scrolls("source"));
    this.#quads.light("pointed", related, scrolls("quads"));
    this.#code.light("pointed", related, scrolls("code"));
  }
}
