// A link that holds some files and what to show of them. It is all in the fragment, which a browser sends to no server.

import { bytesOf } from "../engine/ask.js";
import { say } from "../texts.js";
import { recordOf } from "./file.js";

/** A fragment is this mark, and then JSON that is deflated and written in URL-safe base 64. */
const MARK = "#v1.";
const MOST_BYTES = 8 << 20;

/** @param {object} state */
export async function linkTo(state) {
  const deflated = new Blob([JSON.stringify(state)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return location.href.replace(/#.*/, "") + MARK + base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

/** @param {string} base64 */
async function inflate(base64) {
  const bytes = bytesOf(base64.replace(/-/g, "+").replace(/_/g, "/"));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let size = 0, read; !(read = await reader.read()).done; chunks.push(read.value)) {
    size += read.value.length;
    if (size > MOST_BYTES) return null;
  }
  return JSON.parse(await new Blob(chunks).text());
}

/** What the page's address holds, if anything. The address is cleared, so that a reload does not open it again. */
export async function takeLink() {
  const fragment = location.hash;
  if (!/^#v\d+\./.test(fragment)) return null;
  history.replaceState(null, "", location.href.replace(/#.*/, ""));
  if (!fragment.startsWith(MARK)) throw new Error(say("link-newer"));
  const state = await inflate(fragment.slice(MARK.length)).catch(() => {
    throw new Error(say("link-damaged"));
  });
  if (state === null) throw new Error(say("link-too-large", { limit: MOST_BYTES >> 20 }));
  return recordOf(state);
}
