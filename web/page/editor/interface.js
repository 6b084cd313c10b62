// What the page needs of an editor. CodeMirror is one; a build that has no packages uses a text area.

/** @import { Colour, Fact, Message, Place, Word } from "../engine/protocol.js" */
/** @import { OpenFile } from "../files/file.js" */

/**
 * @typedef {object} Listener
 * @property {(text: string, breakpoints: number[]) => void} edited
 * @property {(breakpoints: number[]) => void} marked
 * @property {(line: number | null) => void} pointed with the line under the mouse or the caret
 * @property {(word: string, line: number) => Promise<Fact[][]>} describe
 * @property {() => Promise<Word[]>} words
 */

/**
 * @typedef {object} Editor
 * @property {(file: OpenFile) => void} load
 * @property {(colours: Colour[], translated: Set<number>) => void} colour also given the lines that have code
 * @property {(messages: Message[]) => void} underline
 * @property {(style: "current" | "pointed", line: number | null, scroll: boolean) => void} light
 * @property {(place: Place) => boolean} select says whether the text there is still the same
 * @property {(text: string) => void} type in place of the selection
 * @property {() => void} toggleBreakpoint on the caret's line
 */

/** @typedef {new (parent: HTMLElement, listener: Listener) => Editor} EditorClass */

/**
 * What one level of indentation is.
 * @param {string} kind
 */
export const indentOf = (kind) => (kind === "asm" ? "\t" : "  ");
