// Help as one types in CodeMirror: what a name means, how a word may go on, and how far a line is indented.

import { acceptCompletion, autocompletion, completeAnyWord } from "@codemirror/autocomplete";
import { indentService, indentUnit } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { activateHover, hoverTooltip, keymap } from "@codemirror/view";
import { make } from "../dom.js";
import { indentOf } from "./interface.js";
import { layers } from "./marks.js";

/** @import { CompletionContext } from "@codemirror/autocomplete" */
/** @import { EditorView, Tooltip } from "@codemirror/view" */
/** @import { Listener } from "./interface.js" */

const COMMENTS = /** @type {Record<string, object>} */ ({
  pascal: { line: "//" },
  asm: { line: "." },
  grammar: { block: { open: "/*", close: "*/" } },
});

/** A line of Pascal that ends with one of these opens a deeper level. */
const OPENER = /\b(begin|repeat|record|of|then|do|else|var|const|type)\s*$/i;

/**
 * Whether a place is inside a comment or a string, by the colours.
 * @param {EditorState} state
 * @param {number} position
 */
function isInProse(state, position) {
  let found = false;
  state.field(layers.colours.field).between(position - 1, position - 1, (_from, _to, { spec }) => {
    found ||= spec.class === "comment" || spec.class === "string";
  });
  return found;
}

/**
 * What the word at a position means, if anything.
 * @param {Listener} listener
 * @param {EditorState} state
 * @param {number} position
 * @returns {Promise<Tooltip | null>}
 */
async function description(listener, state, position) {
  const word = state.wordAt(position);
  if (!word || isInProse(state, word.from + 1)) return null;
  const groups = await listener.describe(state.sliceDoc(word.from, word.to), state.doc.lineAt(position).number);
  if (groups.length === 0) return null;
  const lists = groups.map((facts) =>
    make("dl", "", ...facts.flatMap(([name, it]) => [make("dt", "", name), make("dd", "", it)])),
  );
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom: make("div", "facts", ...lists) }) };
}

/**
 * CodeMirror drops a description that it is waiting for at any update, such as the colours after an edit. So F1 does its
 * own waiting, and hands over one that is ready.
 * @param {Listener} listener
 */
function hover(listener) {
  /** @type {Tooltip | null} */
  let ready = null;
  const tooltip = hoverTooltip(({ state }, position) => ready ?? description(listener, state, position));
  /** @param {EditorView} view */
  async function describeAtCursor(view) {
    const { doc, selection } = view.state;
    const found = await description(listener, view.state, selection.main.head);
    if (!found || view.state.doc !== doc || !view.state.selection.eq(selection)) return;
    ready = found;
    activateHover(view, found.pos, 1, { tooltip, until: (change) => change.docChanged || Boolean(change.selection) });
    ready = null;
  }
  /** @param {EditorView} view */
  const run = (view) => {
    void describeAtCursor(view);
    return true;
  };
  return [tooltip, keymap.of([{ key: "F1", run }])];
}

/**
 * Nothing is chosen until an arrow key is pressed, so Enter after a finished word still starts a line.
 * @param {string} kind
 * @param {Listener} listener
 */
function completion(kind, listener) {
  /** @param {CompletionContext} context */
  async function complete(context) {
    const typed = context.matchBefore(/[A-Za-z_]\w*/);
    if (!context.explicit && (!typed || typed.text.length < 2 || isInProse(context.state, typed.from + 1))) return null;
    const words = await listener.words();
    if (words.length === 0) return completeAnyWord(context);
    const options = words.filter(({ label }) => label.toLowerCase() !== typed?.text.toLowerCase());
    return { from: typed?.from ?? context.pos, options, validFor: /^\w*$/ };
  }
  const isCode = ["pascal", "asm", "grammar"].includes(kind);
  return [
    autocompletion({ override: [complete], activateOnTyping: isCode, selectOnOpen: false, icons: false }),
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
  ];
}

/** @param {string} kind */
function indentation(kind) {
  const service = indentService.of((context, position) => {
    const above = context.lineAt(position, -1);
    const isDeeper = kind === "pascal" && OPENER.test(above.text);
    return context.lineIndent(above.from, -1) + (isDeeper ? context.unit : 0);
  });
  return [service, indentUnit.of(indentOf(kind)), EditorState.tabSize.of(8)];
}

/**
 * @param {string} kind
 * @param {Listener} listener
 */
export const assistance = (kind, listener) => [
  hover(listener),
  completion(kind, listener),
  indentation(kind),
  EditorState.languageData.of(() => [{ commentTokens: COMMENTS[kind] }]),
];
