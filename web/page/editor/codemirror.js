// The editor of the full page. CodeMirror does the editing; the colours and the errors come from the engine.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { Decoration, EditorView, drawSelection, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { STRIPES, make, prose } from "../dom.js";
import { say, wordingsOf } from "../texts.js";
import { assistance } from "./assistance.js";
import { indentOf } from "./interface.js";
import { breakpointMargin, breakpointsIn, layers, setBreakpoints } from "./marks.js";

/** @import { Diagnostic } from "@codemirror/lint" */
/** @import { ViewUpdate } from "@codemirror/view" */
/** @import { Colour, Message, Place } from "../engine/protocol.js" */
/** @import { OpenFile } from "../files/file.js" */
/** @import { Editor, Listener } from "./interface.js" */

/** @implements {Editor} */
export class CodeEditor {
  #view;
  #listener;
  /** @type {OpenFile | null} */
  #file = null;
  /** @type {WeakMap<OpenFile, { kind: string, state: EditorState }>} each file has its own caret and its own undo */
  #left = new WeakMap();
  #kind = "";
  /** What each layer of lit lines shows, and the messages that are underlined, to save drawing them again. */
  #drawn = { current: "", pointed: "", messages: "" };

  /**
   * @param {HTMLElement} parent
   * @param {Listener} listener
   */
  constructor(parent, listener) {
    this.#listener = listener;
    const view = new EditorView({ parent });
    this.#view = view;
    view.scrollDOM.addEventListener("mousemove", ({ clientY }) => {
      const height = clientY - view.documentTop;
      const block = view.lineBlockAtHeight(height);
      listener.pointed(height > block.bottom ? null : view.state.doc.lineAt(block.from).number);
    });
    view.scrollDOM.addEventListener("mouseleave", () => listener.pointed(null));
  }

  /** @param {OpenFile} file */
  load(file) {
    if (this.#file) this.#left.set(this.#file, { kind: this.#kind, state: this.#view.state });
    const left = this.#left.get(file);
    const isSame = left?.kind === file.kind && left.state.doc.toString() === file.text;
    [this.#file, this.#kind] = [file, file.kind];
    this.#view.setState(isSame ? left.state : this.#stateOf(file));
    this.#drawn = { current: "", pointed: "", messages: "" };
    const caret = EditorView.scrollIntoView(this.#view.state.selection.main.head, { y: "center" });
    this.#view.dispatch({ effects: [setBreakpoints.of(file.breakpoints), caret] });
  }

  /**
   * @param {Colour[]} colours
   * @param {Set<number>} translated
   */
  colour(colours, translated) {
    const { doc } = this.#view.state;
    const marks = colours.filter(([from, to]) => from < to && to <= doc.length);
    const stripes = [...translated]
      .filter((line) => line >= 1 && line <= doc.lines)
      .map((line) => {
        return Decoration.line({ attributes: { "data-stripe": String(line % STRIPES) } }).range(doc.line(line).from);
      });
    const all = [...marks.map(([from, to, style]) => Decoration.mark({ class: style }).range(from, to)), ...stripes];
    this.#view.dispatch({ effects: layers.colours.set.of(Decoration.set(all, true)) });
  }

  /** @param {Message[]} messages */
  underline(messages) {
    if (!this.#redraws("messages", messages)) return;
    this.#view.dispatch(
      setDiagnostics(
        this.#view.state,
        messages.flatMap((message) => this.#diagnosticOf(message) ?? []),
      ),
    );
  }

  /**
   * @param {"current" | "pointed"} style
   * @param {number | null} line
   * @param {boolean} scroll
   */
  light(style, line, scroll) {
    const { doc } = this.#view.state;
    const start = line !== null && line >= 1 && line <= doc.lines ? doc.line(line).from : null;
    if (!this.#redraws(style, start)) return;
    const lit = Decoration.set(start === null ? [] : [Decoration.line({ class: style }).range(start)]);
    const moved = scroll && start !== null ? [EditorView.scrollIntoView(start, { yMargin: 40 })] : [];
    this.#view.dispatch({ effects: [layers[style].set.of(lit), ...moved] });
  }

  /** @param {Place} place */
  select(place) {
    const range = this.#rangeOf(place);
    if (!range) return false;
    const effects = EditorView.scrollIntoView(range.to, { y: "center", xMargin: 80 });
    this.#view.dispatch({ selection: { anchor: range.from, head: range.to }, effects });
    this.#view.focus();
    return true;
  }

  /** @param {string} text */
  type(text) {
    this.#view.dispatch(this.#view.state.replaceSelection(text));
  }

  toggleBreakpoint(position = this.#view.state.selection.main.head) {
    const [line, lines] = [this.#view.state.doc.lineAt(position).number, breakpointsIn(this.#view.state)];
    const breakpoints = lines.includes(line) ? lines.filter((other) => other !== line) : [...lines, line];
    this.#view.dispatch({ effects: setBreakpoints.of(breakpoints) });
    this.#listener.marked(breakpoints);
  }

  /**
   * @param {"current" | "pointed" | "messages"} what
   * @param {unknown} value
   */
  #redraws(what, value) {
    const before = this.#drawn[what];
    this.#drawn[what] = JSON.stringify(value);
    return before !== this.#drawn[what];
  }

  /** @param {OpenFile} file */
  #stateOf({ kind, text }) {
    const inMargin = {
      mousedown: (/** @type {EditorView} */ _, /** @type {{ from: number }} */ line) => {
        this.toggleBreakpoint(line.from);
        return true;
      },
    };
    /** @type {import("@codemirror/view").Command} */
    const tab = (view) => {
      if (!view.state.selection.main.empty) return indentMore(view);
      view.dispatch(view.state.replaceSelection(indentOf(kind)), { scrollIntoView: true, userEvent: "input" });
      return true;
    };
    const extensions = [
      Object.values(layers).map(({ field }) => field),
      [breakpointMargin(inMargin), lineNumbers({ domEventHandlers: inMargin })],
      [history(), drawSelection(), highlightSpecialChars(), bracketMatching(), search(), highlightSelectionMatches()],
      assistance(kind, this.#listener),
      keymap.of([{ key: "Tab", run: tab, shift: indentLess }, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      // F8 is the debugger's.
      keymap.of(lintKeymap.filter(({ key }) => key !== "F8")),
      kind === "markdown" ? EditorView.lineWrapping : [],
      EditorView.contentAttributes.of({ "aria-label": say("editor"), tabindex: "0" }),
      EditorState.phrases.of(wordingsOf("search-")),
      EditorView.updateListener.of((update) => this.#follow(update)),
    ];
    return EditorState.create({ doc: kind === "binary" ? "" : text, extensions });
  }

  /** @param {ViewUpdate} update */
  #follow({ state, docChanged, selectionSet }) {
    if (docChanged) {
      // What was drawn has moved with the text, so it may have to be drawn again at the same place.
      for (const what of /** @type {const} */ (["current", "pointed", "messages"])) {
        if (!["null", "[]"].includes(this.#drawn[what])) this.#drawn[what] = "";
      }
      this.#listener.edited(state.doc.toString(), breakpointsIn(state));
    } else if (selectionSet) {
      this.#listener.pointed(state.doc.lineAt(state.selection.main.head).number);
    }
  }

  /**
   * Where a place is, if the text there has not changed since.
   * @param {Place} place
   */
  #rangeOf({ line, before, marked }) {
    const { doc } = this.#view.state;
    if (line < 1 || line > doc.lines || !doc.line(line).text.startsWith(before + marked)) return null;
    const from = doc.line(line).from + before.length;
    return { from, to: from + marked.length };
  }

  /**
   * @param {Message} message
   * @returns {Diagnostic | null}
   */
  #diagnosticOf({ severity, text, remarks, place, fix }) {
    const range = place && this.#rangeOf(place);
    if (!range) return null;
    const renderMessage = () =>
      make("div", "", ...prose(text), ...remarks.map((it) => make("small", "", ...prose(it))));
    /** @type {(view: EditorView, from: number, to: number) => void} */
    const apply = (view, from, to) => view.dispatch({ changes: { from, to, insert: fix?.replacement ?? "" } });
    const actions = fix ? [{ name: fix.title.replaceAll("`", ""), apply }] : [];
    return { ...range, severity, message: text, renderMessage, actions };
  }
}
