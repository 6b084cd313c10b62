// Which language the page is in, and the words of `index.html` in that language.

import { find, prose } from "./dom.js";
import * as storage from "./files/storage.js";
import { LANGUAGES, translation } from "./parts.js";
import { locale, lookUp, say, speak } from "./texts.js";

const CHOSEN = "sicpas:language";

/** In `index.html`, `data-title="NAME"` stands for a `title` with the text of that name, and so on. */
const ATTRIBUTES = ["aria-label", "title", "placeholder"];

/** The texts that the style sheets show, each as a custom property. */
const IN_STYLES = /** @type {const} */ (["download-as", "press-run", "written", "working"]);

/**
 * The language that serves a tag such as `zh-HK`, by the rule of `Locale::of_tag` in the engine.
 * @param {unknown} tag
 */
function serving(tag) {
  const [language, variant = ""] = String(tag).toLowerCase().split(/[-_]/);
  if (language === "zh") return ["hant", "tw", "hk", "mo"].includes(variant) ? "zh-TW" : "zh-CN";
  return language === "en" ? "en" : undefined;
}

/**
 * The first that is named by the page's address, by `sicpas serve`, by the user's last choice, or by the browser.
 * @param {URL} address
 */
function wanted(address) {
  const served = document.querySelector("meta[name=sicpas-server]")?.getAttribute("content");
  const tags = [address.searchParams.get("locale"), served, storage.recall(CHOSEN).tag, ...navigator.languages];
  return tags.map(serving).find(Boolean) ?? "en";
}

/**
 * Starts the page again in another language. The files are kept, as they are at any reload.
 * @param {string} tag
 */
function change(tag) {
  storage.note(CHOSEN, { tag });
  const address = new URL(location.href);
  address.searchParams.delete("locale");
  if (wanted(address) !== tag) address.searchParams.set("locale", tag);
  history.replaceState(null, "", address);
  location.reload();
}

function label() {
  document.documentElement.lang = locale;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.replaceChildren(...prose(lookUp(element.getAttribute("data-text") ?? "")));
  }
  for (const attribute of ATTRIBUTES) {
    for (const element of document.querySelectorAll(`[data-${attribute}]`)) {
      element.setAttribute(attribute, lookUp(element.getAttribute(`data-${attribute}`) ?? ""));
    }
  }
  for (const name of IN_STYLES) document.documentElement.style.setProperty(`--${name}`, JSON.stringify(say(name)));
  for (const option of find("#speed", HTMLSelectElement).options) {
    if (option.value !== "0") option.text = say("per-second", { count: Number(option.value).toLocaleString("en") });
  }
  for (const button of document.querySelectorAll("#exercise-levels button")) {
    button.textContent = say("level-number", { level: button.getAttribute("value") });
  }
}

/** Puts the page into the user's language. If that cannot be loaded, the page is in English when this fails. */
export async function offerLanguages() {
  const tag = wanted(new URL(location.href));
  const chooser = find("#language", HTMLSelectElement);
  try {
    if (tag !== "en") speak(tag, (await translation(tag)).page);
  } finally {
    label();
    for (const [lang, name] of Object.entries(LANGUAGES)) {
      chooser.append(Object.assign(new Option(name, lang), { lang, selected: lang === locale }));
    }
    chooser.addEventListener("change", () => change(chooser.value));
  }
}
