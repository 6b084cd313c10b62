// What survives a reload. Each tab keeps its own copy; a new tab starts from the latest of any.

const KEY = "sicpas";

const defaults = {
  name: "",
  language: "pascal",
  text: "",
  /** @type {import("./api.js").Form | null} how the text's file is stored */
  form: null,
  /** The text as it was last opened or saved. */
  pristine: "",
  /** The text of the file that `sicpas serve` was last given. */
  served: "",
  input: "",
  /** @type {number[]} */
  breakpoints: [],
  level: "0",
  /** @type {string[]} */
  passes: [],
  /** @type {Record<string, string>} */
  options: {},
  mode: "translate",
  view: "quads",
  format: "text",
  stride: "line",
  theme: "",
  zoom: 1,
};

function restore() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** @type {Readonly<typeof defaults>} */
export const state = { ...defaults, ...restore() };

/** @param {Partial<typeof defaults>} changes */
export function remember(changes) {
  const saved = JSON.stringify(Object.assign(state, changes));
  try {
    sessionStorage.setItem(KEY, saved);
    localStorage.setItem(KEY, saved);
  } catch {
    // A browser that stores nothing can still do everything else.
  }
}
