// The options of the command line, as fields. The engine lists them, so a new one needs nothing here.

import { byId, choice, make, prose } from "../dom.js";
import * as store from "../files/store.js";
import { say } from "../texts.js";

/** @import { Catalogue, Option, View } from "../engine/protocol.js" */
/** @import { Desk } from "../main.js" */

export class Options {
  #desk;
  #all;
  #pressLevel = choice("levels", (level) => this.#choose(level, []));
  /** @type {Map<string, [HTMLInputElement, HTMLElement]>} each pass's box, and where its turn is shown */
  #passes = new Map();

  /**
   * @param {Desk} desk
   * @param {Catalogue} catalogue
   */
  constructor(desk, catalogue) {
    this.#desk = desk;
    this.#all = catalogue.options;
    for (const pass of catalogue.passes) {
      const [box, turn] = [Object.assign(make("input", ""), { type: "checkbox" }), make("span", "")];
      box.addEventListener("change", () => {
        const { level, passes } = desk.file();
        this.#choose(level, box.checked ? [...passes, pass] : passes.filter((other) => other !== pass));
      });
      byId("pass-list").append(make("label", "", box, pass, turn));
      this.#passes.set(pass, [box, turn]);
    }
  }

  /** Offers the options that apply to the present file. */
  offer() {
    const applying = this.#applying();
    byId("levels").hidden = byId("passes-button").hidden = !applying.some(({ name }) => name === "pass");
    const fields = applying.filter(({ shared, name }) => shared && name !== "optimise" && name !== "pass");
    byId("options").replaceChildren(...fields.map((option) => this.#field(option)));
    byId("options-button").hidden = fields.length === 0;
    this.#showChoices();
  }

  /**
   * The fields for the options that are a view's own.
   * @param {View} view
   */
  fieldsOf(view) {
    const own = this.#applying().filter(({ shared, name }) => !shared && view.takes.includes(name));
    return own.map((option) => this.#field(option));
  }

  /**
   * The chosen options as the engine takes them: those that a view heeds, or else the shared ones.
   * @param {View} [view]
   */
  settings(view) {
    const { level, passes, options } = this.#desk.file();
    // With no level `passes` shows -O2, and every other view -O0.
    const isImplied = passes.length > 0 || (level === "0" && view?.name !== "passes");
    /** @type {Record<string, string>} */
    const values = { ...options, optimise: isImplied ? "" : level, pass: passes.join(" ") };
    const heeded = this.#applying().filter(({ name, shared }) => (view ? view.takes.includes(name) : shared));
    /** @type {Record<string, string[]>} */
    const settings = {};
    for (const { name, hint, repeats } of heeded) {
      const value = values[name]?.trim();
      if (value) settings[name] = hint === null ? [] : repeats ? wordsOf(value) : [value];
    }
    return settings;
  }

  #applying() {
    return this.#all.filter((option) => option.kinds.includes(this.#desk.file().kind));
  }

  /**
   * @param {string} level
   * @param {string[]} passes
   */
  #choose(level, passes) {
    store.change(this.#desk.file(), { level, passes });
    this.#showChoices();
    this.#desk.changed();
  }

  #showChoices() {
    const { level, passes, options } = this.#desk.file();
    this.#pressLevel(passes.length > 0 ? "" : level);
    for (const [pass, [box, turn]] of this.#passes) {
      box.checked = passes.includes(pass);
      turn.textContent = box.checked ? String(passes.indexOf(pass) + 1) : "";
    }
    byId("passes-button").classList.toggle("in-use", passes.length > 0);
    byId("options-button").classList.toggle(
      "in-use",
      this.#applying().some(({ name, shared }) => shared && options[name]),
    );
  }

  /** @param {Option} option */
  #field({ name, help, hint, values }) {
    const file = this.#desk.file();
    const saved = file.options[name] ?? "";
    const control =
      values.length > 0
        ? make("select", "", new Option(say("default"), ""), ...values.map((value) => new Option(value)))
        : Object.assign(
            make("input", ""),
            hint === null ? { type: "checkbox", checked: !!saved } : { placeholder: hint },
          );
    Object.assign(control, { name, spellcheck: false, autocapitalize: "off" }, hint === null ? {} : { value: saved });
    control.addEventListener("input", () => {
      const ticked = control instanceof HTMLInputElement && control.checked;
      store.change(file, {
        options: { ...file.options, [name]: hint === null ? (ticked ? "on" : "") : control.value },
      });
      this.#showChoices();
      this.#desk.changed();
    });
    const title = make("code", "", name === "sentence" ? say("sentence") : `--${name}`);
    return Object.assign(make("label", "", title, control, make("small", "", ...prose(help))), { title: help });
  }
}

/**
 * The values of an option that may be repeated. Blanks part them, but not between double quotes.
 * @param {string} text
 */
const wordsOf = (text) => (text.match(/(?:"[^"]*"|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"/g, "$1"));
