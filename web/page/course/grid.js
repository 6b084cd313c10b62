// A table to fill in. It is moved through and pasted into as a spreadsheet is.

import { button, make } from "../dom.js";
import { say } from "../texts.js";

/** @import { Grid } from "../engine/protocol.js" */

const MOST_ROWS = 3000;

/**
 * The cells that a spreadsheet puts on the clipboard: tabs between them, and quotes round one that has several lines.
 * @param {string} text
 */
export function cellsOf(text) {
  /** @type {string[][]} */
  const rows = [[]];
  const cell = /(?:"((?:[^"]|"")*[\n\t"](?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/y;
  const lines = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  for (let found; (found = cell.exec(lines));) {
    rows.at(-1)?.push(found[1]?.replaceAll('""', '"') ?? found[2] ?? "");
    if (!found[3]) break;
    if (found[3] === "\n") rows.push([]);
  }
  return rows;
}

export class GridEditor {
  element = make("div", "grid");
  /** @type {Grid} */
  grid = { keys: [], labels: [], rows: [] };
  /** @type {string[][]} what the question has filled in */
  #given = [];
  #body = make("tbody", "");
  /** The row and the column that last had the focus. */
  #at = { row: 0, column: 0 };
  #changed;

  /** @param {(grid: Grid) => void} changed */
  constructor(changed) {
    this.#changed = changed;
    this.#body.addEventListener("focusin", ({ target }) => {
      const cell = target instanceof Element ? target.closest("td") : null;
      if (cell?.parentElement instanceof HTMLTableRowElement) {
        this.#at = { row: cell.parentElement.sectionRowIndex, column: cell.cellIndex };
      }
    });
    this.#body.addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      this.grid.rows[this.#at.row]?.splice(this.#at.column, 1, target.value);
      fit(target);
      this.#changed(this.grid);
    });
    this.#body.addEventListener("keydown", (event) => this.#key(event));
    this.#body.addEventListener("paste", (event) => this.#paste(event));
  }

  /**
   * @param {Grid} grid
   * @param {string[][]} given
   */
  show({ keys, labels, rows }, given) {
    this.grid = { keys, labels, rows: rows.map((row) => keys.map((_, column) => row[column] ?? "")) };
    this.#given = given;
    this.#at = { row: Math.max(0, rows.length - 1), column: 0 };
    const headings = make("tr", "", ...labels.map((label) => make("th", "", label)));
    const add = button(say("add-row"), () => this.#splice(this.#at.row + 1, 0, 1));
    const remove = button(say("remove-row"), () => this.#splice(this.#at.row, 1, this.grid.rows.length === 1 ? 1 : 0));
    const table = make("div", "cells", make("table", "", make("thead", "", headings), this.#body));
    this.element.replaceChildren(table, make("div", "bar", add, remove, make("small", "faint", say("paste-cells"))));
    this.#draw();
  }

  /**
   * Marks a cell, or with no column a row. A checker counts only the rows that have something in them.
   * @param {number | null} number from 1
   * @param {string | null} key
   */
  mark(number, key) {
    for (const input of this.#body.querySelectorAll("[aria-invalid]")) input.ariaInvalid = null;
    const filled = this.grid.rows.flatMap((row, index) => (row.some((cell) => cell.trim()) ? index : []));
    const inputs = [...(this.#body.rows[filled[(number ?? 0) - 1] ?? -1]?.querySelectorAll("input") ?? [])];
    const cell = inputs[this.grid.keys.indexOf(key ?? "")];
    for (const input of cell ? [cell] : inputs) input.ariaInvalid = "true";
    (cell ?? inputs[0])?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #draw() {
    const rows = this.grid.rows.map((cells, row) => {
      const inputs = cells.map((value, column) => {
        const ariaLabel = say("cell", { column: this.grid.labels[column], row: row + 1 });
        const input = Object.assign(make("input", ""), {
          value: value.replaceAll("\n", " "),
          ariaLabel,
          spellcheck: false,
        });
        Object.assign(input, { autocomplete: "off", autocapitalize: "off", size: 1 });
        // Tab passes over what is given.
        if (value && this.#given[row]?.[column] === value) Object.assign(input, { className: "given", tabIndex: -1 });
        return make("td", "", fit(input));
      });
      return make("tr", "", ...inputs);
    });
    this.#body.replaceChildren(...rows);
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #focus(row, column) {
    const input = this.#body.rows[row]?.cells[column]?.querySelector("input");
    input?.focus();
    input?.select();
  }

  /**
   * @param {number} row
   * @param {number} removed
   * @param {number} added
   */
  #splice(row, removed, added) {
    const { column } = this.#at;
    this.grid.rows.splice(row, removed, ...Array.from({ length: added }, () => this.grid.keys.map(() => "")));
    this.#draw();
    this.#focus(Math.min(row, this.grid.rows.length - 1), column);
    this.#changed(this.grid);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { target, key } = event;
    const isChord = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (event.isComposing || isChord || !(target instanceof HTMLInputElement)) return;
    const { row, column } = this.#at;
    if (key === "Enter" && row === this.grid.rows.length - 1) this.#splice(row + 1, 0, 1);
    else if (key === "Enter" || key === "ArrowDown") this.#focus(row + 1, column);
    else if (key === "ArrowUp") this.#focus(row - 1, column);
    else if (key === "ArrowLeft" && target.selectionEnd === 0) this.#focus(row, column - 1);
    else if (key === "ArrowRight" && target.selectionStart === target.value.length) this.#focus(row, column + 1);
    else return;
    event.preventDefault();
  }

  /**
   * A block of cells goes where the caret is. Whole rows start at the left, and a table with its headings at the top.
   * @param {ClipboardEvent} event
   */
  #paste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    const [cells, { keys, labels, rows }] = [cellsOf(text).slice(0, MOST_ROWS), this.grid];
    const left = (cells[0]?.length ?? 0) >= keys.length ? 0 : this.#at.column;
    const isHeading = (/** @type {string} */ cell, /** @type {number} */ column) =>
      [keys, labels].some((names) => names[left + column]?.toLowerCase() === cell.trim().toLowerCase());
    const hasHeadings = cells.length > 1 && cells[0]?.every(isHeading);
    const top = hasHeadings ? 0 : this.#at.row;
    cells.slice(hasHeadings ? 1 : 0).forEach((pasted, index) => {
      const row = rows[top + index] ?? keys.map(() => "");
      rows[top + index] = row.map((cell, column) => pasted[column - left] ?? cell);
    });
    this.#draw();
    this.#focus(top, left);
    this.#changed(this.grid);
  }
}

/**
 * Makes a cell wide enough for its text.
 * @param {HTMLInputElement} input
 */
function fit(input) {
  // A Chinese character is as wide as two letters.
  const width = input.value.replace(/[\u2E80-\uFF60]/g, "  ").length;
  input.style.minWidth = `calc(${Math.max(width + 1, input.className ? 0 : 10)}ch + 1rem)`;
  return input;
}
