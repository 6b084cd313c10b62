// A pane of quadruples or instructions, each of which knows the source line and the quadruple that it came from.

import { byId, colouredLine, light, stripe } from "./dom.js";

/** @import { Row } from "./api.js" */

export class Listing {
  #element;
  /** @type {Row[]} */
  #rows = [];
  /** The row that the mouse or the arrow keys last pointed at. */
  #cursor = -1;

  /**
   * @param {string} id
   * @param {(row: Row | undefined) => void} pointed
   */
  constructor(id, pointed) {
    const element = byId(id);
    this.#element = element;
    element.addEventListener("mouseover", ({ target }) => {
      this.#cursor = [...element.children].findIndex((line) => target instanceof Node && line.contains(target));
      pointed(this.#rows[this.#cursor]);
    });
    element.addEventListener("mouseleave", () => pointed(undefined));
    element.addEventListener("keydown", (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      this.#cursor = Math.max(0, Math.min(this.#cursor + step, this.#rows.length - 1));
      element.children[this.#cursor]?.scrollIntoView({ block: "nearest" });
      pointed(this.#rows[this.#cursor]);
    });
  }

  /**
   * Shows new rows. With none, the last good ones stay, dimmed, while the source has errors.
   * @param {Row[] | undefined} rows
   */
  show(rows) {
    this.#element.classList.toggle("stale", !rows);
    this.#rows = rows ?? [];
    if (!rows) return;
    const lines = rows.map((row) => {
      const line = colouredLine(row.pieces);
      stripe(line, row.line);
      return line;
    });
    this.#element.replaceChildren(...lines);
  }

  /**
   * @param {string} className
   * @param {(row: Row) => boolean} wanted
   * @param {boolean} scroll
   */
  light(className, wanted, scroll) {
    const lines = this.#rows.flatMap((row, index) => (wanted(row) && this.#element.children[index]) || []);
    light(this.#element, className, lines, scroll);
  }
}
