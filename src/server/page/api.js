// What the server offers. All compiling and running happens there; the types mirror those of `course/src/workbench`.

/**
 * @typedef {[style: string, text: string]} Piece
 * @typedef {{ encoding: string, byteOrderMark: boolean, codes: Record<string, number[]>, lineEnd: string }} Form
 * @typedef {{ name: string, language: string, text: string, form?: Form | null }} Document
 * @typedef {Document & { settings: Record<string, string[]> }} Program
 * @typedef {Document & { input: string }} Sample
 * @typedef {{ name: string, summary: string, topic: string, reads: string[], takes: string[] }} View
 * @typedef {{ name: string, help: string, hint: string | null, values: string[], repeats: boolean,
 *   languages: string[], shared: boolean }} Option
 * @typedef {{ name: string, extension: string }} Kind
 * @typedef {{ views: View[], options: Option[], passes: string[], formats: Kind[], languages: Kind[],
 *   samples: Sample[], served: Document | null }} Catalogue
 * @typedef {{ severity: string, phase: string | null, text: string, remarks: string[],
 *   place: { line: number, before: string, marked: string } | null }} Message
 * @typedef {{ pieces: Piece[], line: number | null, quad: number | null, address: number | null }} Row
 * @typedef {{ colours: Piece[][], messages: Message[], panes: { quads: Row[], code: Row[] } | null }} Translation
 * @typedef {{ document: string, messages: Message[] }} Shown
 * @typedef {{ move: string, stride: string, back: boolean }} Motion
 * @typedef {{ breakpoints: number[], panels: string[], address: string, motion?: Motion, resume?: boolean,
 *   input?: string, endInput?: boolean }} Order
 * @typedef {{ name: string, hex: string, value: string, changed: boolean }} Register
 * @typedef {{ text: string, fields: [name: string, bits: string][], remarks: string[] }} Instruction
 * @typedef {{ state: "paused" | "running" | "waiting" | "ended", summary: string, messages: Message[],
 *   line: number | null, quad: number | null, address: number | null, registers: Register[],
 *   instruction: Instruction | null, output: string, panels: string[] }} Snapshot
 */

/** A request that the server refused, or never got. */
export class Refusal extends Error {
  /** @param {Message[]} messages */
  constructor(messages) {
    super(messages[0]?.text);
    this.messages = messages;
  }
}

/**
 * The messages to show for something thrown.
 * @param {unknown} error
 * @returns {Message[]}
 */
export function messagesOf(error) {
  if (error instanceof Refusal) return error.messages;
  const text = error instanceof Error ? error.message : String(error);
  return [{ severity: "error", phase: null, text, remarks: [], place: null }];
}

/**
 * @param {string} path
 * @param {object} body
 */
async function post(path, body) {
  const content = body instanceof Blob ? body : new Blob([JSON.stringify(body)], { type: "application/json" });
  const response = await fetch(`api/${path}`, { method: "POST", body: content }).catch(() => {
    throw new Error("the server does not answer; is `sicpas serve` still running?");
  });
  if (response.ok) return response.json();
  const isJson = response.headers.get("content-type") === "application/json";
  throw isJson ? new Refusal(await response.json()) : new Error(await response.text());
}

/** @type {() => Promise<Catalogue>} */
export const catalogue = () => post("catalogue", {});

/** @type {(file: File) => Promise<Document>} */
export const open = (file) => post(`open/${encodeURIComponent(file.name)}`, file);

/**
 * The bytes of a document's file.
 * @type {(document: Document) => Promise<number[]>}
 */
export const save = (document) => post("save", document);

/** @type {(program: Program) => Promise<Translation>} */
export const translate = (program) => post("translate", program);

/**
 * A view as a file of some format or, with none, as HTML for this page.
 * @type {(program: Program, view: string, input: string, format?: string) => Promise<Shown>}
 */
export const show = (program, view, input, format) => post("show", { program, view, input, format });

/**
 * Loads a program into a new machine, which replaces an earlier one of this tab.
 * @type {(program: Program, input: string, replaces: string | null) => Promise<string>}
 */
export const load = (program, input, replaces) => post("machines", { program, input, replaces });

/** @type {(machine: string, order: Order) => Promise<Snapshot>} */
export const command = (machine, order) => post(`machines/${machine}`, order);

/**
 * Makes a task run one at a time. However often it is asked for meanwhile, it runs once more afterwards.
 * @param {() => Promise<void>} task
 */
export function oneAtATime(task) {
  let busy = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (busy) return;
    busy = true;
    try {
      while (wanted) {
        wanted = false;
        await task();
      }
    } finally {
      busy = false;
    }
  };
}
