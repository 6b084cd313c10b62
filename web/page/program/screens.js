// A running program's colour screen and text screen, the keys that are pressed on them, and the pace of its run.

import { byId, find } from "../dom.js";
import { bytesOf } from "../engine/ask.js";

/** @import { ColourScreen, Order, Snapshot } from "../engine/protocol.js" */

/** The time between two pictures, and the most lost time that is made up for, in milliseconds. */
const TICK = 20;
const MOST_LOST = 100;

/** The keys with a name of their own that a program gets. The rest stay the browser's and the page's. */
const NAMED_KEYS = /^(Enter|Backspace|Escape|Delete|Arrow\w+)$/;

export class Screens {
  #canvas = find("#colour-screen", HTMLCanvasElement);
  #speed = find("#speed", HTMLSelectElement);
  /** @type {string[]} the keys that the machine has yet to get */
  #keys = [];
  /** @type {boolean | null} whether the user wants them in sight, or null if that is left to the program */
  #isWanted = null;
  /** The screens that have had something on them. They keep their places from then on. */
  #used = { colour: false, text: false };
  #wantsFocus = false;
  /** When the last order was given, and what part of an instruction it was owed. */
  #ordered = 0;
  #owed = 0;

  /** @param {() => void} changed asks for a new snapshot, unless one is coming anyway */
  constructor(changed) {
    byId("screens").addEventListener("keydown", (event) => {
      const isOwn = [...event.key].length === 1 || NAMED_KEYS.test(event.key);
      if (!isOwn || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      // A key that is held down must not pile up faster than a game takes it.
      if (this.#keys.length < 4) this.#keys.push(event.key);
      changed();
    });
    for (const [id, isWanted] of Object.entries({ "show-screen": true, "hide-screen": false })) {
      byId(id).addEventListener("click", () => {
        this.#isWanted = isWanted;
        this.focus();
        changed();
      });
    }
    this.#speed.addEventListener("change", () => byId("screens").focus());
  }

  /** Forgets a run that is over. */
  reset() {
    this.#keys = [];
    this.#isWanted = null;
    this.#used = { colour: false, text: false };
    this.show(null);
  }

  /** Lets the keys reach the program, as soon as it is running with its screens in sight. */
  focus() {
    this.#wantsFocus = true;
  }

  /**
   * Waits until the next order is due, and gives what it says about the screens.
   * @param {boolean} isPaced whether it is for a run that someone may be watching
   * @returns {Promise<Partial<Order>>}
   */
  async order(isPaced) {
    const speed = isPaced ? Number(this.#speed.value) : 0;
    const rest = this.#ordered + TICK - performance.now();
    if (speed && this.#isInSight() && rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
    const now = performance.now();
    this.#owed += (speed * Math.min(now - this.#ordered, MOST_LOST)) / 1000;
    this.#ordered = now;
    const budget = Math.floor(this.#owed);
    this.#owed -= budget;
    return { key: this.#keys.shift(), screens: this.#isWanted, budget: speed ? budget : null };
  }

  /** @param {Snapshot | null} snapshot */
  show(snapshot) {
    const screens = snapshot?.screens;
    document.body.classList.toggle("screens", Boolean(screens));
    byId("show-screen").hidden = Boolean(screens) || !snapshot?.mayDraw;
    if (!screens) return;
    const { colour, text } = screens;
    this.#used.colour ||= colour?.isBlank === false;
    this.#used.text ||= text?.isBlank === false;
    this.#canvas.hidden = !colour || (!this.#used.colour && this.#used.text);
    byId("text-screen").hidden = !text || (!this.#used.text && this.#used.colour);
    if (colour) this.#paint(colour);
    byId("text-screen").textContent = text?.lines.join("\n") ?? "";
    byId("text-screen").style.setProperty("--columns", String(text?.columns));
    byId("text-screen").style.setProperty("--rows", String(text?.lines.length));
    if (this.#wantsFocus && snapshot?.state === "running") {
      this.#wantsFocus = false;
      byId("screens").focus();
    }
  }

  #isInSight() {
    return document.body.classList.contains("screens");
  }

  /** @param {ColourScreen} screen */
  #paint({ columns, ...screen }) {
    const [pixels, palette] = [bytesOf(screen.pixels), bytesOf(screen.palette)];
    const image = new ImageData(columns, pixels.length / columns);
    image.data.fill(255);
    pixels.forEach((pixel, index) => image.data.set(palette.subarray(3 * pixel, 3 * pixel + 3), 4 * index));
    Object.assign(this.#canvas, { width: image.width, height: image.height });
    this.#canvas.getContext("2d")?.putImageData(image, 0, 0);
  }
}
