// What the page asks the engine, and what it gets back. The types mirror those of `course/src/workbench`.

/**
 * Files, and the questions about them.
 * @typedef {{ encoding: string, byteOrderMark: boolean, codes: Record<string, number[]>, lineEnd: string }} Form
 * @typedef {{ name: string, kind: string, text: string, form: Form | null }} Document
 * @typedef {Document & { settings: Record<string, string[]>, input: string, beside: Document[] }} Draft
 * @typedef {{ kind: string, seed: string, level: string }} Exercise
 * @typedef {{ view: { name: string, draft: Draft } } | { exercise: Exercise }} Subject
 * @typedef {{ ask: string } & Record<string, unknown>} Question which is sent with the page's `locale`
 */

/**
 * The catalogue.
 * @typedef {Document & { input: string, about: string }} Sample
 * @typedef {{ name: string, summary: string, topic: string, reads: string[], takes: string[], checked: boolean }} View
 * @typedef {{ name: string, help: string, hint: string | null, values: string[], repeats: boolean,
 *   kinds: string[], shared: boolean }} Option
 * @typedef {{ name: string, extension: string, binary: boolean }} Format
 * @typedef {{ name: string, title: string, extension: string }} Kind
 * @typedef {{ views: View[], options: Option[], passes: string[], formats: Format[], kinds: Kind[],
 *   samples: Sample[], served: Document | null }} Catalogue
 */

/**
 * Messages, and help in the editor.
 * @typedef {{ file: string, line: number, before: string, marked: string }} Place
 * @typedef {{ title: string, replacement: string }} Fix
 * @typedef {{ severity: "error" | "warning", phase: string | null, text: string, remarks: string[],
 *   place: Place | null, fix: Fix | null }} Message
 * @typedef {[from: number, to: number, style: string]} Colour
 * @typedef {[label: string, value: string]} Fact
 * @typedef {{ label: string, detail: string }} Word
 */

/**
 * Panes, views and exercises.
 * @typedef {[style: string, text: string]} Piece
 * @typedef {[line: number | null, quad: number | null, address: number | null, styles: string, texts: string]} Row
 *   with a tab after each of its styles and texts
 * @typedef {{ colours: Colour[], messages: Message[], idle: string[],
 *   panes: { quads: Row[], code: Row[] } | null }} Translation
 * @typedef {{ keys: string[], labels: string[], rows: string[][] }} Grid
 * @typedef {{ open: { name: string, adopts: number } } | { leaf: { name: string, spelling: string } } | "close"
 *   | { expand: string[] } | { match: string }} Growth
 * @typedef {Grid & { growth: [row: number, change: Growth][] }} Trace
 * @typedef {{ html: string, trace: Trace | null }} Figure
 * @typedef {{ figures: Figure[], messages: Message[], notice: string | null }} Shown
 * @typedef {{ base64: string, messages: Message[] }} Written
 * @typedef {{ verdict: "right" | "wrong", score: number, row: number | null, column: string | null, heading: string,
 *   reason: string | null }} Verdict
 * @typedef {{ html: string, messages: Message[], isAssignment: boolean }} Preview
 * @typedef {{ id: string, name: string, form: string, sheet: string[] }} Paper
 * @typedef {{ html: string, grid: Grid | null }} Section
 */

/**
 * The machine.
 * @typedef {{ move: string, stride: string, back: boolean }} Motion
 * @typedef {{ breakpoints: number[], panels: string[], address: string, motion?: Motion, resume?: boolean,
 *   input?: string, endInput?: boolean, key?: string, screens?: boolean | null, budget?: number | null }} Order
 * @typedef {{ columns: number, isBlank: boolean, lines: string[] }} TextScreen
 * @typedef {{ columns: number, isBlank: boolean, pixels: string, palette: string }} ColourScreen
 * @typedef {{ name: string, hex: string, value: string, changed: boolean }} Register
 * @typedef {{ text: string, fields: [name: string, bits: string][], remarks: string[] }} Instruction
 * @typedef {{ state: "paused" | "running" | "waiting" | "ended", summary: string, messages: Message[],
 *   atBreakpoint: boolean, line: number | null, quad: number | null, address: number | null, registers: Register[],
 *   instruction: Instruction | null, transcript: Piece[], panels: string[], files: Document[], mayDraw: boolean,
 *   screens: { text: TextScreen | null, colour: ColourScreen | null } | null }} Snapshot
 */

/**
 * What answers questions. Those of one lane are answered in turn, and no lane waits for another.
 * @typedef {"source" | "view" | "machine" | "chores"} Lane
 * @typedef {{ send: (lane: Lane, question: string) => Promise<string>, abandon: (lane: Lane) => void }} Transport
 */

export {};
