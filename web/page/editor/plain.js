// The editor of a build without packages: a text area beside a margin, over a copy of its text that has the colours.

import { make, reveal } from "../dom.js";
import { say } from "../texts.js";
import { indentOf } from "./interface.js";

/** @import { Colour, Message, Place } from "../engine/protocol.js" */
/** @import { OpenFile } from "../files/file.js" */
/** @import { Editor, Listener } from "./interface.js" */

/** @implements {Editor} */
export class PlainEditor {
  #area = Object.assign(make("textarea", ""), { ariaLabel: say("editor"), wrap: "off", spellcheck: false });
  #copy = Object.assign(make("pre", ""), { ariaHidden: "true" });
  /** A line of the margin carries the line's breakpoint and its lights. */
  #margin = make("div", "margin");
  #listener;
  #indent = "";
  /** @type {number[]} */
  #breakpoints = [];
  /** Whether the next Tab moves the focus. */
  #escaped = false;

  /**
   * @param {HTMLElement} parent
   * @param {Listener} listener
   */
  constructor(parent, listener) {
    this.#listener = listener;
    parent.append(make("div", "plain", this.#margin, make("div", "text", this.#copy, this.#area)));
    this.#area.addEventListener("input", () => this.#edited());
    this.#area.addEventListener("keydown", (event) => this.#key(event));
    this.#area.addEventListener("keyup", () => listener.pointed(this.#caretLine()));
    // The area scrolls by itself for a moment when its text outgrows the copy.
    this.#area.addEventListener("scroll", () => {
      this.#scroller().scrollBy(this.#area.scrollLeft, this.#area.scrollTop);
      this.#area.scrollTo(0, 0);
    });
    parent.addEventListener("mousemove", (event) => listener.pointed(this.#lineAt(event)));
    parent.addEventListener("mouseleave", () => listener.pointed(null));
    this.#margin.addEventListener("click", (event) => this.toggleBreakpoint(this.#lineAt(event)));
  }

  /** @param {OpenFile} file */
  load({ kind, text, breakpoints }) {
    this.#area.value = kind === "binary" ? "" : text;
    this.#area.setSelectionRange(0, 0);
    this.#indent = indentOf(kind);
    this.#breakpoints = breakpoints;
    this.#draw();
    this.#scroller().scrollTo(0, 0);
  }

  /** @param {Colour[]} colours */
  colour(colours) {
    const [text, pieces] = [this.#area.value, document.createDocumentFragment()];
    let done = 0;
    for (const [from, to, style] of colours) {
      pieces.append(text.slice(done, from), make("span", style, text.slice(from, to)));
      done = to;
    }
    this.#copy.replaceChildren(pieces, `${text.slice(done)}\n`);
  }

  /** @param {Message[]} messages */
  underline(messages) {
    this.#mark(
      "faulty",
      messages.flatMap(({ place }) => place?.line ?? []),
    );
  }

  /**
   * @param {string} style
   * @param {number | null} line
   * @param {boolean} scroll
   */
  light(style, line, scroll) {
    this.#mark(style, line === null ? [] : [line]);
    const number = this.#margin.children[(line ?? 0) - 1];
    if (scroll && number) reveal(this.#scroller(), number);
  }

  /** @param {Place} place */
  select({ line, before, marked }) {
    const lines = this.#area.value.split("\n");
    if (!lines[line - 1]?.startsWith(before + marked)) return false;
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, before.length);
    this.#area.focus({ preventScroll: true });
    this.#area.setSelectionRange(start, start + marked.length);
    this.light("pointed", line, true);
    const ruler = this.#copy.appendChild(make("span", "", before + marked));
    this.#scroller().scrollLeft = ruler.offsetWidth - this.#scroller().clientWidth / 2;
    ruler.remove();
    return true;
  }

  /** @param {string} text */
  type(text) {
    // No newer call keeps the browser's undo history.
    document.execCommand("insertText", false, text);
  }

  /** @param {number | null} line */
  toggleBreakpoint(line = this.#caretLine()) {
    if (line === null) return;
    const others = this.#breakpoints.filter((other) => other !== line);
    this.#breakpoints = others.length < this.#breakpoints.length ? others : [...others, line];
    this.#mark("stops", this.#breakpoints);
    this.#listener.marked(this.#breakpoints);
  }

  #scroller() {
    return this.#margin.parentElement ?? this.#margin;
  }

  /** The breakpoints below the caret move with their lines. */
  #edited() {
    const added = this.#area.value.split("\n").length - this.#margin.children.length;
    const first = this.#caretLine() - Math.max(added, 0);
    this.#breakpoints = this.#breakpoints.map((line) => (line > first ? Math.max(first, line + added) : line));
    this.#draw();
    this.#listener.edited(this.#area.value, this.#breakpoints);
  }

  #draw() {
    const lines = this.#area.value.split("\n").length;
    this.colour([]);
    for (let line = this.#margin.children.length; line < lines; line++)
      this.#margin.append(make("div", "", `${line + 1}`));
    for (let line = this.#margin.children.length; line > lines; line--) this.#margin.lastChild?.remove();
    this.#mark("stops", this.#breakpoints);
  }

  /**
   * @param {string} style
   * @param {number[]} lines
   */
  #mark(style, lines) {
    for (const number of this.#margin.querySelectorAll(`.${style}`)) number.classList.remove(style);
    for (const line of lines) this.#margin.children[line - 1]?.classList.add(style);
  }

  #caretLine() {
    return this.#area.value.slice(0, this.#area.selectionStart).split("\n").length;
  }

  /** @param {MouseEvent} event */
  #lineAt({ clientY }) {
    const { top = 0, height = 1 } = this.#margin.firstElementChild?.getBoundingClientRect() ?? {};
    const line = Math.floor((clientY - top) / height) + 1;
    return line >= 1 && line <= this.#margin.children.length ? line : null;
  }

  /**
   * Enter keeps the indentation, and Tab indents.
   * @param {KeyboardEvent} event
   */
  #key(event) {
    const leaving = this.#escaped;
    this.#escaped = event.key === "Escape";
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const { selectionStart: start, selectionEnd: end, value } = this.#area;
    const lineStart = value.slice(0, start).lastIndexOf("\n") + 1;
    if (event.key === "Enter") {
      this.type(`\n${/^[ \t]*/.exec(value.slice(lineStart, start))}`);
    } else if (event.key !== "Tab" || leaving || (event.shiftKey && start === end)) {
      return;
    } else if (start === end) {
      this.type(this.#indent);
    } else {
      const lines = value.slice(lineStart, end);
      const moved = event.shiftKey ? lines.replace(/^(\t| {1,2})/gm, "") : lines.replace(/^(?=.)/gm, this.#indent);
      this.#area.setSelectionRange(lineStart, end);
      this.type(moved);
      this.#area.setSelectionRange(lineStart, lineStart + moved.length);
    }
    event.preventDefault();
  }
}
