// The page's own texts. Code names a text, and `english.js` or a translation of it has the words.

import english from "./english.js";

/** @typedef {keyof typeof english} Name */
/** @typedef {Partial<Record<Name, string>>} Texts */

/** The tag of the language that the page is in. */
export let locale = "en";
/** @type {Texts} */
let translated = {};

/**
 * @param {string} tag
 * @param {Texts} texts
 */
export function speak(tag, texts) {
  locale = tag;
  translated = texts;
}

/**
 * A text, with each `{gap}` filled.
 * @param {Name} name
 * @param {Record<string, unknown>} values
 */
export const say = (name, values = {}) =>
  (translated[name] ?? english[name]).replace(/\{(\w+)\}/g, (_, gap) => String(values[gap]));

/**
 * The text of a name that is data, such as one in `index.html`. A name that has none stands for itself.
 * @param {string} name
 */
export const lookUp = (name) => (Object.hasOwn(english, name) ? say(/** @type {Name} */ (name)) : name);

/**
 * The texts whose names start alike, by their English.
 * @param {string} prefix
 */
export function wordingsOf(prefix) {
  const entries = Object.entries(english).filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(entries.map(([name, text]) => [text, lookUp(name)]));
}
