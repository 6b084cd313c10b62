// The size of the text, and light or dark.

import { byId } from "./dom.js";
import { choices, choose } from "./files/store.js";

const zoom = () => Number(choices.zoom) || 1;

/** @param {{ theme?: string, zoom?: string }} changes */
function set(changes) {
  choose(changes);
  document.documentElement.dataset.theme = choices.theme;
  document.documentElement.style.setProperty("--zoom", String(zoom()));
  // Larger text leaves less room, just as a smaller screen does.
  document.body.classList.toggle("narrow", innerWidth / zoom() <= 850);
  for (const list of document.querySelectorAll("select.side")) {
    if (list instanceof HTMLSelectElement) list.size = document.body.classList.contains("narrow") ? 1 : 2;
  }
}

export function offerAppearance() {
  byId("smaller").addEventListener("click", () => set({ zoom: Math.max(0.7, zoom() - 0.1).toFixed(1) }));
  byId("larger").addEventListener("click", () => set({ zoom: Math.min(2, zoom() + 0.1).toFixed(1) }));
  byId("theme").addEventListener("click", () => {
    const isDark = choices.theme ? choices.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    set({ theme: isDark ? "light" : "dark" });
  });
  window.addEventListener("resize", () => set({}));
  set({});
}
