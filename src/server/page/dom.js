// Small tools for the page. Text becomes text nodes, so nothing that a user types is ever read as markup.

/** @import { Message, Piece } from "./api.js" */

/**
 * The element of `index.html` that a selector names.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${selector}`);
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * A sentence in which what stands between backquotes is code.
 * @param {string} text
 */
export const prose = (text) => text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? make("code", "", part) : part));

/** @param {Piece[]} pieces */
export function colouredLine(pieces) {
  return make("div", "line", ...pieces.map(([style, text]) => (style ? make("span", style, text) : text)));
}

/**
 * Gives a line the stripe of a source line, or none.
 * @param {HTMLElement} element
 * @param {number | null} line
 */
export function stripe(element, line) {
  if (line === null) delete element.dataset.stripe;
  else element.dataset.stripe = String(line % 5);
}

/**
 * Gives a class to some of the lines in `scroller` and takes it from the rest.
 * @param {HTMLElement} scroller
 * @param {string} className
 * @param {Element[]} lines
 * @param {boolean} scroll whether to bring the first into view
 */
export function light(scroller, className, lines, scroll) {
  for (const line of scroller.querySelectorAll(`.${className}`)) line.classList.remove(className);
  for (const line of lines) line.classList.add(className);
  if (scroll && lines[0]) reveal(scroller, lines[0]);
}

/**
 * Scrolls up or down to an element that is out of sight, and across to a part of a picture.
 * @param {HTMLElement} scroller
 * @param {Element} element
 */
export function reveal(scroller, element) {
  const [frame, box] = [scroller.getBoundingClientRect(), element.getBoundingClientRect()];
  const hidden = box.top < frame.top || box.bottom + Math.min(box.height, frame.height / 8) > frame.bottom;
  if (hidden) scroller.scrollTop += box.top - frame.top - frame.height / 4;
  if (element instanceof SVGElement) scroller.scrollLeft += (box.left + box.right - frame.left - frame.right) / 2;
}

/**
 * Makes a row of buttons act as one choice.
 * @param {string} id
 * @param {(value: string) => void} chosen
 * @returns {(value: string) => void} shows a value as chosen
 */
export function choice(id, chosen) {
  const buttons = [...byId(id).querySelectorAll("button")];
  /** @param {string} value */
  const press = (value) => buttons.forEach((button) => (button.ariaPressed = String(button.value === value)));
  for (const button of buttons) {
    button.addEventListener("click", () => {
      press(button.value);
      chosen(button.value);
    });
  }
  return press;
}

/**
 * @param {HTMLElement} list
 * @param {Message[]} messages
 * @param {(message: Message) => void} visit called when one is clicked
 */
export function listMessages(list, messages, visit) {
  const items = messages.map((message) => {
    const { severity, phase, place, text, remarks } = message;
    const heading = [place && `Line ${place.line}:`, phase, severity].filter(Boolean).join(" ");
    const details = remarks.map((remark) => make("small", "", ...prose(remark)));
    const button = make("button", severity, make("b", "", heading), "  ", ...prose(text), ...details);
    button.addEventListener("click", () => visit(message));
    return make("li", "", button);
  });
  list.replaceChildren(...items);
}

/**
 * Shows tables and pictures from the server's HTML writer, which has escaped all text in them.
 * @param {HTMLElement} element
 * @param {string} html
 */
export function showDocument(element, html) {
  element.innerHTML = html;
  for (const picture of element.querySelectorAll("svg")) {
    // A picture's letters are 13 units high. They should be as large as the page's, and may shrink only so far.
    const width = picture.viewBox.baseVal.width / 13;
    picture.style.width = `${width}rem`;
    picture.style.minWidth = `${width * 0.6}rem`;
    picture.style.height = "auto";
  }
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
