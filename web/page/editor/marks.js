// What CodeMirror draws on the text: colours, stripes, lit lines and breakpoints. Each moves with the text as it is edited.

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter } from "@codemirror/view";
import { make } from "../dom.js";

/** @import { EditorState, StateEffectType } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */

/** Decorations that are replaced as a whole. */
function layer() {
  /** @type {StateEffectType<DecorationSet>} */
  const set = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update: (drawn, { changes, effects }) => effects.findLast((effect) => effect.is(set))?.value ?? drawn.map(changes),
    provide: (drawn) => EditorView.decorations.from(drawn),
  });
  return { set, field };
}

export const layers = { colours: layer(), current: layer(), pointed: layer() };

const DOT = new (class extends GutterMarker {
  toDOM() {
    return make("span", "breakpoint");
  }
})();

/** @type {StateEffectType<number[]>} the lines that have a breakpoint */
export const setBreakpoints = StateEffect.define();

/** @type {StateField<RangeSet<GutterMarker>>} */
const breakpoints = StateField.define({
  create: () => RangeSet.empty,
  update(dots, { changes, effects, newDoc }) {
    const lines = effects.findLast((effect) => effect.is(setBreakpoints))?.value;
    if (lines)
      return RangeSet.of(
        lines.filter((it) => it <= newDoc.lines).map((it) => DOT.range(newDoc.line(it).from)),
        true,
      );
    if (changes.empty) return dots;
    // A dot follows the text of its line, and then goes back to that line's start.
    const moved = [];
    for (const dot = dots.iter(); dot.value; dot.next())
      moved.push(DOT.range(newDoc.lineAt(changes.mapPos(dot.from, 1)).from));
    return RangeSet.of(moved, true);
  },
});

/** @param {EditorState} state */
export function breakpointsIn(state) {
  /** @type {Set<number>} */
  const lines = new Set();
  for (const dot = state.field(breakpoints).iter(); dot.value; dot.next()) lines.add(state.doc.lineAt(dot.from).number);
  return [...lines];
}

/** @param {Record<string, (view: EditorView, line: { from: number }) => boolean>} domEventHandlers */
export const breakpointMargin = (domEventHandlers) => [
  breakpoints,
  gutter({
    class: "breakpoints",
    markers: (view) => view.state.field(breakpoints),
    renderEmptyElements: true,
    domEventHandlers,
  }),
];
