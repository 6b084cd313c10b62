// The engine as WebAssembly. Each lane is a worker, so no question holds up the page, and a worker that has crashed or
// takes too long is simply replaced. Only the machine's worker remembers anything.

import { XzReadableStream } from "xz-decompress";
import { bytesOf } from "./ask.js";

/** @import { Lane, Transport } from "./protocol.js" */
/** @typedef {{ resolve: (reply: string) => void, reject: (error: Error) => void, question: string }} Pending */

/** A module with the script that calls it. It is fetched and compiled once, when first needed. */
class Build {
  /** @type {Promise<WebAssembly.Module> | null} */
  #module = null;
  #file;

  /**
   * @param {string} file the compressed module, beside the page or inside it
   * @param {string} script
   */
  constructor(file, script) {
    this.#file = file;
    this.script = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  }

  module() {
    this.#module ??= this.#compile().catch((error) => {
      this.#module = null;
      const advice =
        location.protocol === "file:" && !document.getElementById(this.#file)
          ? "From a disk, only the page in one file works."
          : error.message;
      throw new Error(`${this.#file} cannot be loaded. ${advice}`);
    });
    return this.#module;
  }

  async #compile() {
    const inside = document.getElementById(this.#file)?.textContent;
    // A browser that has kept the module of another build must not use it with this build's script.
    const response = inside ? new Response(bytesOf(inside)) : await fetch(`${this.#file}?${BUILD}`);
    if (!response.ok || !response.body) throw new Error(`The web server says ${response.status}.`);
    return WebAssembly.compile(await new Response(new XzReadableStream(response.body)).arrayBuffer());
  }
}

/** The questions of one lane, and the worker that answers them. */
class Queue {
  #build;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Pending[]} the first is being answered */
  #pending = [];

  /** @param {Build} build */
  constructor(build) {
    this.#build = build;
  }

  /**
   * @param {string} question
   * @returns {Promise<string>}
   */
  async send(question) {
    const module = await this.#build.module();
    return new Promise((resolve, reject) => {
      if (this.#pending.push({ resolve, reject, question }) === 1) this.#next(module);
    });
  }

  /**
   * Gives up the question that is being answered, and its worker.
   * @param {string} reason
   */
  async fail(reason) {
    const failed = this.#pending[0];
    if (!failed || !this.#worker) return;
    this.#worker.terminate();
    this.#worker = null;
    const module = await this.#build.module();
    this.#pending.shift();
    this.#next(module);
    failed.reject(new Error(reason));
  }

  /** @param {WebAssembly.Module} module */
  #next(module) {
    const pending = this.#pending[0];
    if (!pending) return;
    if (!this.#worker) {
      this.#worker = new Worker(this.#build.script);
      this.#worker.postMessage(module);
    }
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.fail(crashed(event.message));
    };
    this.#worker.onmessage = ({ data }) => {
      this.#pending.shift();
      this.#next(module);
      pending.resolve(data);
    };
    this.#worker.postMessage(pending.question);
  }
}

/** @param {string} [cause] what the browser says */
function crashed(cause = "") {
  const reason = /stack|recursion/i.test(cause)
    ? "this is nested too deeply for a browser, though the command line may manage it"
    : `it has run out of memory, or has a fault of its own (${cause})`;
  return `the engine has been restarted: ${reason}. Your work is safe.`;
}

/**
 * The first module has only the views and the machine. The whole engine is fetched when that one has no answer.
 * @returns {Transport}
 */
export function workers() {
  const [first, whole] = [new Build("first.bin", FIRST_WORKER), new Build("whole.bin", WHOLE_WORKER)];
  /** @type {() => [Queue, Queue]} */
  const queues = () => [new Queue(first), new Queue(whole)];
  const lanes = { source: queues(), view: queues(), machine: queues(), chores: queues() };
  return {
    async send(lane, question) {
      const reply = await lanes[lane][0].send(question);
      return reply === "null" ? lanes[lane][1].send(question) : reply;
    },
    abandon: (lane) => lanes[lane].forEach((queue) => queue.fail("a newer question has taken this one's place")),
  };
}
