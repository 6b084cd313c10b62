// Colours for the files that the engine does not scan as it translates them: grammars, automata and documents.

/** @import { Colour } from "../engine/protocol.js" */

const COMMENT = String.raw`(?<comment>/\*[^]*?(?:\*/|$(?![^]))|^[ \t]*(?://|#[ \t]).*)`;
const QUOTED = String.raw`(?<string>'[^'\s]+'|"[^"\n]*")`;

/** The name of each group is a class of the style sheet. */
const PATTERNS = /** @type {Record<string, RegExp>} */ ({
  grammar: new RegExp(
    String.raw`${COMMENT}|(?<label><[\p{L}][^<>\n]*>|^[\p{L}_][\p{L}\d_'.-]*(?=\s*(?:::=|->|→|:|=)))|` +
      String.raw`(?<keyword>::=|->|→|\||%%|%\w+|ε)|(?<constant>\$[$\d]+)|(?<![\p{L}\d'])${QUOTED}`,
    "gmu",
  ),
  automaton: new RegExp(
    String.raw`${COMMENT}|${QUOTED}|(?<constant>\[(?:\\.|[^\]\n])*\]|\\.)|(?<label>\{\w+\})|(?<keyword>->|→|%%|[|*+?=ε])`,
    "gmu",
  ),
  markdown: /(?<keyword>^#{1,6} .*)|(?<label>^(?:```|~~~).*)|(?<string>`[^`\n]+`)|(?<comment>^---$)/gmu,
});

/**
 * @param {string} kind
 * @param {string} text
 * @returns {Colour[]}
 */
export function coloursOf(kind, text) {
  const pattern = PATTERNS[kind];
  if (!pattern) return [];
  return [...text.matchAll(pattern)].map(({ 0: found, index, groups = {} }) => {
    return [index, index + found.length, Object.keys(groups).find((style) => groups[style] !== undefined) ?? ""];
  });
}
