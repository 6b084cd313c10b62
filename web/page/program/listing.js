// A pane of quadruples or instructions, each of which knows the source line and the quadruple that it came from.
// There may be thousands, and they change at every keystroke, so only those near the visible part are elements.

import { STRIPES, byId, make } from "../dom.js";

/** @import { Row } from "../engine/protocol.js" */

/** How many rows are drawn beyond each edge of the pane. */
const SPARE = 12;

/** @param {Row} row */
function lineOf([line, , , styles, texts]) {
  const classes = styles.split("\t");
  const pieces = texts.split("\t").map((text, index) => (classes[index] ? make("span", classes[index], text) : text));
  const element = make("div", "line", ...pieces);
  if (line !== null) element.dataset.stripe = String(line % STRIPES);
  return element;
}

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
  /** In pixels. To ask the browser for these between two changes would make it lay the page out twice. */
  #measures = { top: 0, height: 0, row: 1 };
  /** @type {Map<string, HTMLElement>} the elements that are drawn, by all that is in their rows */
  #drawn = new Map();

  /**
   * @param {string} id
   * @param {(row: Row | undefined) => void} pointed
   */
  constructor(id, pointed) {
    const element = byId(id);
    this.#element = element;
    element.append(this.#sheet);
    new ResizeObserver(() => this.#measure()).observe(element);
    element.addEventListener("scroll", () => this.#measure());
    element.addEventListener("mousemove", ({ clientY }) => {
      this.#cursor = Math.floor((clientY - this.#sheet.getBoundingClientRect().top) / this.#measures.row);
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
    this.show(this.#rows.map(([, , , styles, texts]) => [null, null, null, styles, texts]));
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

  #measure() {
    const row = parseFloat(getComputedStyle(this.#element).lineHeight) || 1;
    this.#measures = { top: this.#element.scrollTop, height: this.#element.clientHeight, row };
    this.#draw();
  }

  /** @param {number} index */
  #reveal(index) {
    const { top, height, row } = this.#measures;
    if (index < 0 || (index * row >= top && (index + 3) * row <= top + height)) return;
    this.#element.scrollTop = index * row - height / 4;
    this.#measure();
  }

  /** A row that is the same as before keeps its element. */
  #draw() {
    const { top, height, row } = this.#measures;
    this.#first = Math.max(0, Math.min(Math.floor(top / row), this.#rows.length - Math.ceil(height / row)) - SPARE);
    const before = this.#drawn;
    this.#drawn = new Map();
    this.#rows.slice(this.#first, (top + height) / row + SPARE).forEach((shown, index) => {
      const key = String([this.#first + index, shown]);
      this.#drawn.set(key, before.get(key) ?? lineOf(shown));
    });
    for (const [key, line] of before) if (!this.#drawn.has(key)) line.remove();
    [...this.#drawn.values()].forEach(
      (line, index) => line.isConnected || this.#sheet.insertBefore(line, this.#sheet.children[index] ?? null),
    );
    this.#sheet.style.paddingTop = `calc(${this.#first} * var(--line))`;
    this.#paint();
  }

  #paint() {
    [...this.#sheet.children].forEach((line, index) => {
      const row = this.#rows[this.#first + index];
      for (const [className, wanted] of this.#lights) line.classList.toggle(className, !!row && wanted(row));
    });
  }
}
