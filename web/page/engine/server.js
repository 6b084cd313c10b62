// The engine in `sicpas serve`.

import { say } from "../texts.js";

/** @import { Lane, Transport } from "./protocol.js" */

/** @type {Map<Lane, AbortController>} */
const lanes = new Map();

/** @type {Transport} */
export const server = {
  async send(lane, question) {
    const controller = lanes.get(lane) ?? new AbortController();
    lanes.set(lane, controller);
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("api", { method: "POST", body: question, headers, signal: controller.signal }).catch(
      () => {
        throw new Error(say("no-server"));
      },
    );
    if (!response.ok) throw new Error(await response.text());
    return response.text();
  },

  abandon(lane) {
    lanes.get(lane)?.abort();
    lanes.delete(lane);
  },
};
