// The browser's storage. A browser may refuse it, or have no more room; the page then goes on, and says so.

import { recordOf } from "./file.js";

/** @typedef {"localStorage" | "sessionStorage"} Place all the browser's windows share the first */

/** @type {Set<string>} what could not be written */
const unkept = new Set();
/** @type {(isKept: boolean) => void} */
let listener = () => {};

/** @param {(isKept: boolean) => void} told hears whether everything is being kept */
export function watch(told) {
  listener = told;
  told(unkept.size === 0);
}

/**
 * @param {Place} place
 * @param {string} key
 */
export function read(place, key) {
  try {
    const json = window[place].getItem(key);
    return json === null ? null : recordOf(JSON.parse(json));
  } catch {
    return null;
  }
}

/**
 * @param {Place} place
 * @param {string} key
 * @param {object | null} value null removes it
 * @returns {boolean} whether that was done
 */
export function write(place, key, value) {
  const name = `${place} ${key}`;
  try {
    unkept.delete(name);
    if (value === null) window[place].removeItem(key);
    else window[place].setItem(key, JSON.stringify(value));
  } catch {
    if (value !== null) unkept.add(name);
  }
  listener(unkept.size === 0);
  return !unkept.has(name);
}

/**
 * @param {Place} place
 * @param {string} prefix
 */
export function keys(place, prefix) {
  try {
    return Object.keys(window[place]).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/**
 * What this window has under a key or, in a new window, the latest that any has put there.
 * @param {string} key
 */
export const recall = (key) => read("sessionStorage", key) ?? read("localStorage", key) ?? {};

/**
 * @param {string} key
 * @param {object} value
 */
export function note(key, value) {
  write("sessionStorage", key, value);
  write("localStorage", key, value);
}
