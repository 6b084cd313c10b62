// The files that the page gets only when it needs them: the engine's modules, and the translations.

import { bytesOf } from "./engine/ask.js";
import { say } from "./texts.js";

/** @import { Texts } from "./texts.js" */
/** @typedef {{ page: Texts, engine: unknown[] }} Translation as `src/page.rs` writes it */

/** Each language by its tag, with its name in itself. */
export const LANGUAGES = { en: "English", "zh-TW": "繁體中文", "zh-CN": "简体中文" };

/**
 * Reads a file from inside the page, or else from beside it.
 * @template T
 * @param {string} file
 * @param {() => Promise<Response>} download
 * @param {(bytes: ReadableStream<Uint8Array<ArrayBuffer>>) => Promise<T>} unpack
 */
export async function load(file, download, unpack) {
  const inside = document.getElementById(file)?.textContent;
  try {
    const response = inside ? new Response(bytesOf(inside)) : await download();
    if (!response.ok || !response.body) throw new Error(say("server-says", { status: response.status }));
    return await unpack(response.body);
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    const advice = location.protocol === "file:" && !inside ? say("only-one-file") : cause;
    throw new Error(say("cannot-load", { file, advice }));
  }
}

/** @type {Map<string, Translation>} */
const translations = new Map();

/**
 * The texts of the page and of the engine, in any language but English.
 * @param {string} tag
 * @returns {Promise<Translation>}
 */
export async function translation(tag) {
  const file = `${tag}.bin`;
  // A browser that has kept the file must ask whether the site has been renewed since.
  const download = () => fetch(file, { cache: "no-cache" });
  const texts =
    translations.get(tag) ??
    (await load(file, download, (bytes) => new Response(bytes.pipeThrough(new DecompressionStream("gzip"))).json()));
  translations.set(tag, texts);
  return texts;
}
