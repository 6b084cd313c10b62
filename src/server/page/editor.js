// The editor: a transparent text area over a copy of its text, which the server's scanner colours.

import { byId, colouredLine, find, light, make, reveal, stripe } from "./dom.js";
import { remember, state } from "./store.js";

/** @import { Message, Piece } from "./api.js" */

export class Editor {
  #scroller = byId("editor");
  #area = find("#editor textarea", HTMLTextAreaElement);
  #copy = find("#editor .lines", HTMLElement);
  #margin = find("#editor .margin", HTMLElement);
  /** @type {string[]} the lines of the copy */
  #lines = [];
  /** @type {WeakMap<Element, string>} how each line of the copy is coloured */
  #colours = new WeakMap();
  /** Whether the next Tab moves the focus. */
  #escaped = false;

  /**
   * @param {() => void} edited
   * @param {(line: number | null) => void} pointed called with the line under the mouse or the caret
   */
  constructor(edited, pointed) {
    this.#area.addEventListener("input", () => {
      this.#follow();
      edited();
    });
    this.#area.addEventListener("keydown", (event) => this.#key(event));
    this.#area.addEventListener("keyup", () => pointed(this.#caretLine()));
    // The area scrolls by itself for a moment when its text outgrows the copy.
    this.#area.addEventListener("scroll", () => {
      this.#scroller.scrollBy(this.#area.scrollLeft, this.#area.scrollTop);
      this.#area.scrollTo(0, 0);
    });
    this.#scroller.addEventListener("mousemove", (event) => pointed(this.#lineAt(event)));
    this.#scroller.addEventListener("mouseleave", () => pointed(null));
    this.#margin.addEventListener("click", (event) => this.toggleBreakpoint(this.#lineAt(event)));
  }

  get text() {
    return this.#area.value;
  }

  /**
   * @param {string} text
   * @param {number[]} breakpoints
   */
  load(text, breakpoints) {
    this.#area.value = text;
    this.#area.setSelectionRange(0, 0);
    this.#follow();
    this.#setBreakpoints(breakpoints);
    this.#scroller.scrollTo(0, 0);
  }

  /** @param {number | null} line */
  toggleBreakpoint(line = this.#caretLine()) {
    if (line === null) return;
    const others = state.breakpoints.filter((other) => other !== line);
    this.#setBreakpoints(others.length < state.breakpoints.length ? others : [...others, line]);
  }

  /**
   * @param {Piece[][]} colours the pieces of each line
   * @param {Set<number | null>} translated the lines that have code
   */
  colour(colours, translated) {
    [...this.#copy.querySelectorAll("div")].forEach((old, index) => {
      const pieces = colours[index];
      const key = JSON.stringify(pieces);
      const line = !pieces || this.#colours.get(old) === key ? old : colouredLine(pieces);
      if (line !== old) old.replaceWith(line);
      this.#colours.set(line, key);
      stripe(line, translated.has(index + 1) ? index + 1 : null);
    });
  }

  /** @param {Message[]} messages */
  underline(messages) {
    for (const old of this.#copy.querySelectorAll(".squiggle")) old.remove();
    for (const { severity, place } of messages) {
      if (!place) continue;
      const squiggle = make("span", `squiggle ${severity}`, place.before, make("span", "", place.marked || " "));
      this.#copy.children[place.line - 1]?.prepend(squiggle);
    }
  }

  /**
   * @param {string} className
   * @param {number | null} line
   * @param {boolean} scroll
   */
  light(className, line, scroll) {
    const element = this.#copy.children[(line ?? 0) - 1];
    light(this.#scroller, className, element ? [element] : [], scroll);
  }

  /**
   * Selects what a message is about.
   * @param {Message} message
   */
  visit({ place }) {
    const line = place && this.#copy.children[place.line - 1];
    if (!place || !line) return;
    const start = this.#lines.slice(0, place.line - 1).reduce((sum, text) => sum + text.length + 1, place.before.length);
    this.#area.focus({ preventScroll: true });
    this.#area.setSelectionRange(start, start + place.marked.length);
    reveal(this.#scroller, line);
  }

  /** Brings the copy up to date. Lines that have not changed keep their colours and their breakpoints. */
  #follow() {
    const [old, now] = [this.#lines, this.text.split("\n")];
    const shorter = Math.min(old.length, now.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === now[head]) head++;
    while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
    for (const line of [...this.#copy.children].slice(head, old.length - tail)) line.remove();
    const next = this.#copy.children[head] ?? null;
    for (const text of now.slice(head, now.length - tail)) this.#copy.insertBefore(colouredLine([["", text]]), next);
    for (let line = old.length; line < now.length; line++) this.#margin.append(make("div", "", String(line + 1)));
    for (let line = old.length; line > now.length; line--) this.#margin.lastChild?.remove();
    this.#lines = now;

    const kept = state.breakpoints.filter((line) => line > old.length - tail || line <= now.length - tail);
    this.#setBreakpoints(kept.map((line) => (line > old.length - tail ? line + now.length - old.length : line)));
  }

  /** @param {number[]} breakpoints */
  #setBreakpoints(breakpoints) {
    remember({ breakpoints });
    light(this.#margin, "breakpoint", breakpoints.flatMap((line) => this.#margin.children[line - 1] ?? []), false);
  }

  #caretLine() {
    return this.text.slice(0, this.#area.selectionStart).split("\n").length;
  }

  /** @param {MouseEvent} event */
  #lineAt(event) {
    const { top, height } = this.#copy.getBoundingClientRect();
    const line = Math.floor(((event.clientY - top) / height) * this.#lines.length) + 1;
    return line >= 1 && line <= this.#lines.length ? line : null;
  }

  /**
   * Enter keeps the indentation, and Tab indents.
   * @param {KeyboardEvent} event
   */
  #key(event) {
    const leaving = this.#escaped;
    this.#escaped = event.key === "Escape";
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const { selectionStart: start, selectionEnd: end } = this.#area;
    const lineStart = this.text.slice(0, start).lastIndexOf("\n") + 1;
    const step = state.language === "pascal" ? "  " : "\t";
    if (event.key === "Enter" && !event.shiftKey) {
      this.#type(`\n${/^[ \t]*/.exec(this.text.slice(lineStart, start))}`);
    } else if (event.key !== "Tab" || leaving) {
      return;
    } else if (start < end) {
      this.#rewrite(lineStart, end, event.shiftKey ? /^(\t| {1,2})/gm : /^(?=.)/gm, event.shiftKey ? "" : step);
    } else if (event.shiftKey) {
      return;
    } else {
      this.#type(step);
    }
    event.preventDefault();
  }

  /**
   * Replaces a pattern in a part of the text, and selects that part.
   * @param {number} start
   * @param {number} end
   * @param {RegExp} pattern
   * @param {string} replacement
   */
  #rewrite(start, end, pattern, replacement) {
    const rewritten = this.text.slice(start, end).replace(pattern, replacement);
    this.#area.setSelectionRange(start, end);
    this.#type(rewritten);
    this.#area.setSelectionRange(start, start + rewritten.length);
  }

  /** @param {string} text */
  #type(text) {
    // No newer call keeps the browser's undo history.
    document.execCommand("insertText", false, text);
  }
}
