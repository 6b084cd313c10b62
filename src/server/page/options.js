// The options of the command line, as fields. The server lists them, so a new one needs nothing here.

import { byId, choice, make, prose } from "./dom.js";
import { remember, state } from "./store.js";

/** @import { Catalogue, Option, View } from "./api.js" */

export class Options {
  #all;
  #changed;
  #pressLevel = choice("levels", (level) => this.#choose(level, []));
  /** @type {Map<string, [HTMLInputElement, HTMLElement]>} each pass's box, and where its turn is shown */
  #passes = new Map();

  /**
   * @param {Catalogue} catalogue
   * @param {() => void} changed
   */
  constructor(catalogue, changed) {
    this.#all = catalogue.options;
    this.#changed = changed;
    for (const pass of catalogue.passes) {
      const [box, turn] = [make("input", ""), make("span", "")];
      box.type = "checkbox";
      box.addEventListener("change", () => {
        this.#choose(state.level, box.checked ? [...state.passes, pass] : state.passes.filter((it) => it !== pass));
      });
      byId("passes").append(make("label", "", box, pass, turn));
      this.#passes.set(pass, [box, turn]);
    }
  }

  /** Offers the options that apply to the present language. */
  offer() {
    const applying = this.#applying();
    const optimises = applying.some(({ name }) => name === "pass");
    byId("levels").hidden = byId("passes-button").hidden = !optimises;
    const fields = applying.filter(({ shared, name }) => shared && name !== "optimise" && name !== "pass");
    byId("options").replaceChildren(...fields.map((option) => this.#field(option)));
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
    const level = state.passes.length > 0 || state.level === "0" ? "" : state.level;
    /** @type {Record<string, string>} */
    const values = { ...state.options, optimise: level, pass: state.passes.join(" ") };
    const heeded = this.#applying().filter(({ name, shared }) => (view ? view.takes.includes(name) : shared));
    /** @type {Record<string, string[]>} */
    const settings = {};
    for (const { name, hint, repeats } of heeded) {
      const value = values[name]?.trim();
      if (value) settings[name] = hint === null ? [] : repeats ? value.split(/\s+/) : [value];
    }
    return settings;
  }

  #applying() {
    return this.#all.filter((option) => option.languages.includes(state.language));
  }

  /**
   * @param {string} level
   * @param {string[]} passes
   */
  #choose(level, passes) {
    remember({ level, passes });
    this.#showChoices();
    this.#changed();
  }

  #showChoices() {
    this.#pressLevel(state.passes.length > 0 ? "" : state.level);
    for (const [pass, [box, turn]] of this.#passes) {
      box.checked = state.passes.includes(pass);
      turn.textContent = box.checked ? String(state.passes.indexOf(pass) + 1) : "";
    }
    byId("passes-button").classList.toggle("in-use", state.passes.length > 0);
    const inUse = this.#applying().some(({ name, shared }) => shared && state.options[name]);
    byId("options-button").classList.toggle("in-use", inUse);
  }

  /** @param {Option} option */
  #field({ name, help, hint, values }) {
    const saved = state.options[name] ?? "";
    const control =
      values.length > 0
        ? make("select", "", new Option("default", ""), ...values.map((value) => new Option(value)))
        : Object.assign(make("input", ""), hint === null ? { type: "checkbox", checked: !!saved } : { placeholder: hint });
    if (hint !== null) control.value = saved;
    control.addEventListener("input", () => {
      const ticked = control instanceof HTMLInputElement && control.checked;
      remember({ options: { ...state.options, [name]: hint === null ? (ticked ? "on" : "") : control.value } });
      this.#showChoices();
      this.#changed();
    });
    const label = make("label", "", make("code", "", `--${name}`), control, make("small", "", ...prose(help)));
    label.title = help;
    return label;
  }
}
