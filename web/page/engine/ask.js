// Questions to the engine. Whether it runs in this browser or in `sicpas serve`, it takes and gives the same JSON.

import { locale, say } from "../texts.js";

/** @import * as P from "./protocol.js" */

/** How long a question may go on once a newer one is waiting, in milliseconds. */
const PATIENCE = 700;

/** @type {P.Transport} */
let transport;

/** @param {P.Transport} chosen */
export function connect(chosen) {
  transport = chosen;
}

/** A question that the engine has refused. */
export class Refusal extends Error {
  /** @param {P.Message[]} messages */
  constructor(messages) {
    super(messages[0]?.text);
    this.messages = messages;
  }
}

/**
 * The messages to show for something thrown.
 * @param {unknown} error
 * @returns {P.Message[]}
 */
export function messagesOf(error) {
  if (error instanceof Refusal) return error.messages;
  const text = error instanceof Error ? error.message : String(error);
  return [{ severity: "error", phase: null, text, remarks: [], place: null, fix: null }];
}

/**
 * @param {P.Lane} lane
 * @param {P.Question} question
 */
async function ask(lane, question) {
  // Half of a surrogate pair is no character, and the engine would refuse the whole question.
  const json = JSON.stringify({ ...question, locale }, (_, value) =>
    typeof value === "string" ? value.toWellFormed() : value,
  );
  const reply = JSON.parse(await transport.send(lane, json));
  if ("refusal" in reply) throw new Refusal(reply.refusal);
  return reply.answer;
}

/**
 * Keeps something up to date. The task runs one at a time; if it is asked for again meanwhile, it runs once more
 * afterwards, and a question of its lane that takes too long is abandoned.
 * @param {P.Lane | null} lane
 * @param {(isOutdated: () => boolean) => Promise<void>} task
 */
export function following(lane, task) {
  let [busy, wanted, timer] = [false, false, 0];
  return async () => {
    wanted = true;
    if (busy) {
      if (lane) timer ||= window.setTimeout(() => transport.abandon(lane), PATIENCE);
      return;
    }
    busy = true;
    try {
      while (wanted) {
        wanted = false;
        await task(() => wanted);
        clearTimeout(timer);
        timer = 0;
      }
    } finally {
      busy = false;
    }
  };
}

/** @param {Blob} file */
async function base64Of(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** The most that the engine reads of one file. */
const MOST_BYTES = 8 << 20;

/** @param {File} file */
async function upload(file) {
  if (file.size > MOST_BYTES) throw new Error(say("file-too-large", { file: file.name, limit: MOST_BYTES >> 20 }));
  return { name: file.name, base64: await base64Of(file), locale: navigator.language };
}

/** @type {() => Promise<P.Catalogue>} */
export const catalogue = () => ask("source", { ask: "catalogue" });

/** @type {(file: File) => Promise<P.Document>} */
export const open = async (file) => ask("chores", { ask: "open", file: await upload(file) });

/** @type {(document: P.Document) => Promise<P.Written>} */
export const save = (document) => ask("chores", { ask: "save", document });

/** @type {(draft: P.Draft, rows: boolean) => Promise<P.Translation>} */
export const translate = (draft, rows) => ask("source", { ask: "translate", draft, rows });

/** @type {(draft: P.Draft, word: string, line: number) => Promise<P.Fact[][]>} */
export const describe = (draft, word, line) => ask("chores", { ask: "describe", draft, word, line });

/** @type {(draft: P.Draft) => Promise<P.Word[]>} */
export const words = (draft) => ask("chores", { ask: "words", draft });

/** @type {(draft: P.Draft, extension: string) => Promise<P.Written>} */
export const compile = (draft, extension) => ask("chores", { ask: "compile", draft, extension });

/** @type {(subject: P.Subject) => Promise<P.Shown>} */
export const show = (subject) => ask("view", { ask: "show", subject });

/** @type {(subject: P.Subject, format: string) => Promise<P.Written>} */
export const write = (subject, format) => ask("chores", { ask: "write", subject, format });

/** @type {(subject: P.Subject) => Promise<P.Grid>} */
export const blank = (subject) => ask("view", { ask: "blank", subject });

/** @type {(subject: P.Subject) => Promise<P.Shown>} */
export const key = (subject) => ask("chores", { ask: "key", subject });

/** @type {(subject: P.Subject, grid: P.Grid) => Promise<P.Verdict>} */
export const check = (subject, grid) => ask("chores", { ask: "check", subject, answer: { grid } });

/** @type {(subject: P.Subject, file: File) => Promise<P.Verdict>} */
export const checkFile = async (subject, file) =>
  ask("chores", { ask: "check", subject, answer: { file: await upload(file) } });

/** @type {(grid: P.Grid, format: string) => Promise<P.Written>} */
export const tabulate = (grid, format) => ask("chores", { ask: "tabulate", grid, format });

/** @type {() => Promise<P.Grid>} */
export const exercises = () => ask("view", { ask: "exercises" });

/** @type {(draft: P.Draft) => Promise<P.Preview>} */
export const preview = (draft) => ask("view", { ask: "preview", draft });

/** @type {(draft: P.Draft, format: string) => Promise<P.Written>} */
export const report = (draft, format) => ask("chores", { ask: "report", draft, format });

/** @type {(draft: P.Draft, id: string) => Promise<P.Paper[]>} */
export const paperOfStudent = (draft, id) => ask("chores", { ask: "papers", draft, whom: { student: id } });

/** @type {(draft: P.Draft, roster: File) => Promise<P.Paper[]>} */
export const papersOfClass = async (draft, roster) =>
  ask("chores", { ask: "papers", draft, whom: { roster: await upload(roster) } });

/** @type {(text: string, sheet: string[]) => Promise<P.Section[]>} */
export const form = (text, sheet) => ask("view", { ask: "form", text, sheet });

/** @type {(text: string, tables: P.Grid[]) => Promise<string>} */
export const fill = (text, tables) => ask("chores", { ask: "fill", text, tables });

/** @type {(machine: string, draft: P.Draft) => Promise<null>} */
export const load = (machine, draft) => ask("machine", { ask: "load", machine, draft });

/** @type {(machine: string, order: P.Order) => Promise<P.Snapshot>} */
export const command = (machine, order) => ask("machine", { ask: "command", machine, order });

/** @type {(draft: P.Draft, address: number | null) => Promise<string>} */
export const flow = (draft, address) => ask("chores", { ask: "flow", draft, address });
