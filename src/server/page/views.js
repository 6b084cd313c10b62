// Every view of `sicpas show`, drawn in the page, and copied or downloaded in any format.

import * as api from "./api.js";
import { byId, download, find, listMessages, showDocument } from "./dom.js";
import { remember, state } from "./store.js";

/** @import { Catalogue, Message, Program, View } from "./api.js" */
/** @import { Options } from "./options.js" */

export class Views {
  #list = find("#view-list", HTMLSelectElement);
  #format = find("#format", HTMLSelectElement);
  #catalogue;
  #options;
  #program;
  #visit;
  /** The timer that will show the rest of a long table. */
  #rest = 0;

  /**
   * @param {Catalogue} catalogue
   * @param {Options} options
   * @param {(view: View) => Program} program
   * @param {(message: Message) => void} visit
   */
  constructor(catalogue, options, program, visit) {
    this.#catalogue = catalogue;
    this.#options = options;
    this.#program = program;
    this.#visit = visit;
    this.#format.append(...catalogue.formats.map(({ name }) => new Option(name)));
    this.#format.value = state.format;
    this.#format.addEventListener("change", () => remember({ format: this.#format.value }));
    this.#list.addEventListener("change", () => {
      remember({ view: this.#list.value });
      this.#introduce();
      byId("view-body").scrollTo(0, 0);
      this.refresh();
    });
    byId("view").addEventListener("click", ({ target }) => {
      if (target instanceof Element) target.closest("svg")?.classList.toggle("whole");
    });
    byId("copy").addEventListener("click", () => this.#export((_, text) => this.#copy(text)));
    byId("download").addEventListener("click", () => this.#export(download));
  }

  /** Lists the views of the present language. */
  offer() {
    const views = this.#catalogue.views.filter((view) => view.reads.includes(state.language));
    this.#list.replaceChildren();
    for (const label of new Set(views.map(({ topic }) => topic))) {
      const group = this.#list.appendChild(Object.assign(document.createElement("optgroup"), { label }));
      for (const { name, summary } of views.filter(({ topic }) => topic === label)) {
        group.append(Object.assign(new Option(name), { title: summary }));
      }
    }
    this.#list.selectedIndex = Math.max(0, views.findIndex(({ name }) => name === state.view));
    this.#introduce();
  }

  refresh = api.oneAtATime(async () => {
    const view = this.#chosen();
    if (state.mode !== "views" || !view) return;
    const failed = (/** @type {unknown} */ error) => ({ document: "", messages: api.messagesOf(error) });
    const shown = await api.show(this.#program(view), view.name, state.input).catch(failed);
    // While the source has errors, the view's last tables stay, dimmed.
    const stale = !shown.document && byId("view").dataset.view === view.name;
    byId("view").classList.toggle("stale", stale);
    byId("view").dataset.view = view.name;
    if (!stale) this.#draw(shown.document);
    this.#report(shown.messages);
  });

  /**
   * A long table is slow to lay out, so its later rows wait until the typing pauses, unless they are in view.
   * @param {string} html
   */
  #draw(html) {
    clearTimeout(this.#rest);
    byId("view").classList.toggle("brief", byId("view-body").scrollTop === 0);
    showDocument(byId("view"), html);
    this.#rest = window.setTimeout(() => byId("view").classList.remove("brief"), 500);
  }

  #chosen() {
    return this.#catalogue.views.find(({ name }) => name === this.#list.value);
  }

  #introduce() {
    const view = this.#chosen();
    byId("view-summary").textContent = byId("view-summary").title = view?.summary ?? "";
    byId("view-options").replaceChildren(...(view ? this.#options.fieldsOf(view) : []));
  }

  /** @param {Message[]} messages */
  #report(messages) {
    listMessages(byId("view-messages"), messages, this.#visit);
  }

  /** @param {(name: string, text: string) => void | Promise<void>} deliver */
  async #export(deliver) {
    const [view, format] = [this.#chosen(), this.#catalogue.formats[this.#format.selectedIndex]];
    if (!view || !format) return;
    try {
      const shown = await api.show(this.#program(view), view.name, state.input, format.name);
      this.#report(shown.messages);
      const stem = state.name.replace(/\.[^.]*$/, "");
      if (shown.document) await deliver(`${stem}-${view.name}.${format.extension}`, shown.document);
    } catch (error) {
      this.#report(api.messagesOf(error));
    }
  }

  /** @param {string} text */
  async #copy(text) {
    await navigator.clipboard.writeText(text);
    byId("copy").textContent = "Copied";
    setTimeout(() => (byId("copy").textContent = "Copy"), 1200);
  }
}
