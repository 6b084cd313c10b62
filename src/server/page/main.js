// The workbench: joins the editor, the options, the views and the debugger, and looks after files and appearance.

import * as api from "./api.js";
import { Debugger } from "./debugger.js";
import { byId, choice, download, find, listMessages } from "./dom.js";
import { Options } from "./options.js";
import { Panes } from "./panes.js";
import { remember, state } from "./store.js";
import { Views } from "./views.js";

/** @import { Document, Program, View } from "./api.js" */

const catalogue = await api.catalogue();
const language = find("#language", HTMLSelectElement);
const samples = find("#samples", HTMLSelectElement);
const file = find("#file", HTMLInputElement);
const input = find("#input", HTMLTextAreaElement);

const options = new Options(catalogue, changed);
const panes = new Panes(program, changed);
const views = new Views(catalogue, options, program, (message) => panes.editor.visit(message));
const debug = new Debugger(program, panes);
const pressMode = choice("modes", setMode);

/**
 * The program as it stands, with the options that a view heeds or else the shared ones.
 * @param {View} [view]
 * @returns {Program}
 */
function program(view) {
  const { name, language, text, form } = state;
  return { name, language, text, form, settings: options.settings(view) };
}

/** Brings everything up to date with the text, the options and the input. */
function changed() {
  remember({ text: panes.editor.text, input: input.value });
  panes.refresh();
  views.refresh();
  debug.restart();
}

/** @param {string} mode */
function setMode(mode) {
  remember({ mode });
  document.body.dataset.mode = mode;
  pressMode(mode);
  views.refresh();
  debug.follow();
}

/** Shows the remembered program. */
function present() {
  document.title = `${state.name} - sicpas`;
  byId("name").textContent = state.name;
  document.body.dataset.language = language.value = state.language;
  input.value = state.input;
  panes.editor.load(state.text, state.breakpoints);
  options.offer();
  views.offer();
  changed();
}

/** @param {Document & { input?: string }} opened */
function adopt({ name, language, text, form = null, input = "" }) {
  remember({ name, language, text, form, pristine: text, input, breakpoints: [] });
}

/** @param {Document} opened */
function open(opened) {
  if (state.text !== state.pristine && !confirm(`Replace your unsaved changes to ${state.name}?`)) return;
  adopt(opened);
  present();
}

/** Saves in the file's own form. If that cannot be done, the text is still not lost. */
async function save() {
  const { name, language, text, form } = state;
  try {
    download(name, form ? Uint8Array.from(await api.save({ name, language, text, form })) : text);
  } catch (error) {
    if (!confirm(`${api.messagesOf(error)[0]?.text}\n\nSave it as UTF-8?`)) return;
    download(name, text);
    remember({ form: null });
    changed();
  }
  remember({ pristine: text });
}

/** @param {{ theme?: string, zoom?: number }} changes */
function setAppearance(changes) {
  remember(changes);
  document.documentElement.dataset.theme = state.theme;
  document.documentElement.style.setProperty("--zoom", String(state.zoom));
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const chord = (event.ctrlKey || event.metaKey ? "Ctrl+" : "") + event.key;
  const action = { "Ctrl+s": save, "Ctrl+o": () => file.click(), F2: () => panes.editor.toggleBreakpoint() }[chord];
  action?.();
  if (action || (state.mode === "debug" && debug.press(event))) event.preventDefault();
}

language.append(...catalogue.languages.map(({ name }) => new Option(name)));
language.addEventListener("change", () => {
  const extension = catalogue.languages[language.selectedIndex]?.extension;
  remember({ language: language.value, name: state.name.replace(/(\.[^.]*)?$/, `.${extension}`) });
  present();
});
samples.append(...catalogue.samples.map(({ name }) => new Option(name)));
samples.addEventListener("change", () => {
  const sample = catalogue.samples[samples.selectedIndex - 1];
  samples.value = "";
  if (sample) open(sample);
});
file.addEventListener("change", async () => {
  try {
    if (file.files?.[0]) open(await api.open(file.files[0]));
  } catch (error) {
    listMessages(byId("messages"), api.messagesOf(error), () => {});
  }
  file.value = "";
});
input.addEventListener("input", changed);
byId("open").addEventListener("click", () => file.click());
byId("save").addEventListener("click", save);
byId("smaller").addEventListener("click", () => setAppearance({ zoom: Math.max(0.7, state.zoom - 0.1) }));
byId("larger").addEventListener("click", () => setAppearance({ zoom: Math.min(2, state.zoom + 0.1) }));
byId("theme").addEventListener("click", () => {
  const isDark = state.theme ? state.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  setAppearance({ theme: isDark ? "light" : "dark" });
});
document.addEventListener("keydown", shortcut);

// A file given to `sicpas serve` is opened once; after that a reload keeps what was typed.
const { served } = catalogue;
if (served && served.text !== state.served.replace(/\r\n?/g, "\n")) adopt(served);
else if (!state.name && catalogue.samples[0]) adopt(catalogue.samples[0]);
remember({ served: served?.text ?? "" });
setAppearance({});
present();
setMode(state.mode);
