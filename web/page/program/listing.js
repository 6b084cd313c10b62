// A pane of quadruples or instructions, each of which knows the source line and the quadruple that it came from.
// There may be thousands, and they change at every keystroke, so only those near the visible part are elements.

import { STRIPES, byId, colouredLine, make } from "../dom.js";

/** @import { Row } from "../engine/protocol.js" */

/** How many rows are drawn beyond each edge of the pane. */
const SPARE = 20;

export class Listing {
  #element;
  /** As tall as all the rows together. */
  #sheet = make("div", "");
  /** @type {Row[]} */
  #rows = [];
  /** The first row that is drawn. */
  #first = 0;
  /** The row that the mouse or the arrow keys last pointed at. */
  #cursor = -1;
  /** @type {Map<string, (row: Row) => boolean>} which rows have each class */
  #lights = new Map();

  /**
   * @param {string} id
   * @param {(row: Row | undefined) => void} pointed
   */
  constructor(id, pointed) {
    const element = byId(id);
    this.#element = element;
    element.append(this.#sheet);
    new ResizeObserver(() => this.#draw()).observe(element);
    element.addEventListener("scroll", () => this.#draw());
    element.addEventListener("mousemove", ({ clientY }) => {
      this.#cursor = Math.floor((clientY - this.#sheet.getBoundingClientRect().top) / this.#rowHeight());
      pointed(this.#rows[this.#cursor]);
    });
    element.addEventListener("mouseleave", () => pointed(undefined));
    element.addEventListener("keydown", (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      this.#cursor = Math.max(0, Math.min(this.#cursor + step, this.#rows.length - 1));
      this.#reveal(this.#cursor);
      pointed(this.#rows[this.#cursor]);
    });
  }

  /** @param {Row[]} rows */
  show(rows) {
    this.#element.classList.remove("stale");
    this.#rows = rows;
    this.#sheet.style.height = `calc(${rows.length} * var(--line))`;
    this.#draw();
  }

  /** While the source has errors its last rows stay, dimmed. They no longer belong to any of its lines. */
  outdate() {
    this.show(this.#rows.map(({ pieces }) => ({ pieces, line: null, quad: null, address: null })));
    this.#element.classList.add("stale");
  }

  /**
   * @param {string} className
   * @param {(row: Row) => boolean} wanted
   * @param {boolean} scroll whether to bring the first such row into view
   */
  light(className, wanted, scroll) {
    this.#lights.set(className, wanted);
    this.#paint();
    if (scroll) this.#reveal(this.#rows.findIndex(wanted));
  }

  #rowHeight() {
    return this.#sheet.offsetHeight / this.#rows.length || 1;
  }

  /** @param {number} index */
  #reveal(index) {
    if (index < 0) return;
    const { scrollTop, clientHeight } = this.#element;
    const top = index * this.#rowHeight();
    if (top >= scrollTop && top + 3 * this.#rowHeight() <= scrollTop + clientHeight) return;
    this.#element.scrollTop = top - clientHeight / 4;
    this.#draw();
  }

  #draw() {
    const [{ scrollTop, clientHeight }, height] = [this.#element, this.#rowHeight()];
    this.#first = Math.max(0, Math.floor(scrollTop / height) - SPARE);
    const lines = this.#rows.slice(this.#first, (scrollTop + clientHeight) / height + SPARE).map((row) => {
      const line = colouredLine(row.pieces);
      if (row.line !== null) line.dataset.stripe = String(row.line % STRIPES);
      return line;
    });
    this.#sheet.style.paddingTop = `calc(${this.#first} * var(--line))`;
    this.#sheet.replaceChildren(...lines);
    this.#paint();
  }

  #paint() {
    [...this.#sheet.children].forEach((line, index) => {
      const row = this.#rows[this.#first + index];
      for (const [className, wanted] of this.#lights) line.classList.toggle(className, !!row && wanted(row));
    });
  }
}
