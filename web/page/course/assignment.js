// A student's assignment: each problem above its table. The tables are those of the form in the tab, so to save the
// file is to have what `grade` reads.

import { announce, byId, listMessages, make, showDocument } from "../dom.js";
import * as engine from "../engine/ask.js";
import * as store from "../files/store.js";
import { GridEditor } from "./grid.js";

/** @import { Grid } from "../engine/protocol.js" */
/** @import { OpenFile } from "../files/file.js" */
/** @import { Desk } from "../main.js" */

export class Assignment {
  #desk;
  /** Settles when all that has been typed is in the form's text. */
  written = Promise.resolve();

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  refresh = engine.following("view", async (isOutdated) => {
    if (document.body.dataset.layout !== "assignment") return;
    const file = this.#desk.file();
    byId("paper").replaceChildren();
    byId("paper").scrollTo(0, 0);
    byId("paper").ariaBusy = "true";
    try {
      await this.written;
      const sections = await engine.form(file.text, file.sheet);
      if (isOutdated()) return;
      /** @type {GridEditor[]} */
      const editors = [];
      for (const { html, grid } of sections) {
        showDocument(byId("paper").appendChild(make("div", "document")), html);
        if (!grid) continue;
        const editor = new GridEditor(() =>
          this.#write(
            file,
            editors.map((it) => it.grid),
          ),
        );
        editor.show(grid, []);
        editors.push(editor);
        byId("paper").append(editor.element);
      }
    } catch (error) {
      if (!isOutdated()) listMessages(byId("paper").appendChild(make("ul", "messages")), engine.messagesOf(error));
    }
    byId("paper").ariaBusy = "false";
  });

  /**
   * @param {OpenFile} file
   * @param {Grid[]} tables
   */
  #write(file, tables) {
    const write = async () => {
      store.change(file, { text: await engine.fill(file.text, tables), isSaved: false });
      this.#desk.drawTabs();
    };
    this.written = this.written.then(write).catch((error) => announce(engine.messagesOf(error)));
  }
}
