// The trees that a parser has built after some of its steps, and a drawing of them.

import { say } from "../texts.js";

/** @import { Growth } from "../engine/protocol.js" */
/** @typedef {{ name: string, spelling: string, children: Tree[], step: number, isExpected?: boolean }} Tree */

/** The width of a letter, the gap between two nodes and the height of a level, in the drawing's units. */
const [LETTER, GAP, LEVEL] = [7.9, 14, 46];

/**
 * @param {[row: number, change: Growth][]} growth
 * @param {number} steps how many have been taken
 */
export function forestAfter(growth, steps) {
  /** @type {(name: string, step: number, children?: Tree[]) => Tree} */
  const node = (name, step, children = []) => ({ name, spelling: "", children, step });
  const top = node("", -1);
  const [open, expected] = [[top], [top]];
  for (const [step, change] of growth) {
    if (step >= steps) break;
    const siblings = (open.at(-1) ?? top).children;
    if (change === "close") {
      open.pop();
    } else if ("leaf" in change) {
      siblings.push({ ...node(change.leaf.name, step), spelling: change.leaf.spelling });
    } else if ("open" in change) {
      const parent = node(change.open.name, step, siblings.splice(siblings.length - change.open.adopts));
      siblings.push(parent);
      open.push(parent);
    } else if ("expand" in change) {
      const children = change.expand.map((name) => ({ ...node(name, step), isExpected: true }));
      Object.assign(expected.pop() ?? top, {
        isExpected: false,
        children: children.length > 0 ? children : [node("ε", step)],
      });
      expected.push(...children.toReversed());
    } else {
      Object.assign(expected.pop() ?? top, { isExpected: false, spelling: change.match, step });
    }
  }
  return top.children;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Each tree gets a strip as wide as its children's strips together, with its root over the middle of them.
 * @param {Tree[]} forest
 * @param {number} latest the step whose nodes are lit
 */
export function draw(forest, latest) {
  const svg = shape("svg", { role: "img", "aria-label": say("tree-so-far"), "font-size": 13, "text-anchor": "middle" });
  let [right, depth] = [0, 0];
  /** @type {(tree: Tree, level: number) => number} gives the place of its root */
  const place = ({ name, spelling, children, step, isExpected }, level) => {
    const detail = spelling && spelling.toLowerCase() !== name.toLowerCase() ? `{${spelling}}` : "";
    const [left, width, y] = [right, Math.max(name.length, detail.length) * LETTER + GAP, level * LEVEL + 18];
    const below = children.map((child) => place(child, level + 1));
    const x = Math.max(left + width / 2, ((below[0] ?? 0) + (below.at(-1) ?? 0)) / 2);
    [right, depth] = [Math.max(right, x + width / 2), Math.max(depth, level)];
    for (const x2 of below) svg.append(shape("line", { x1: x, y1: y + 6, x2, y2: y + LEVEL - 14 }));
    if (step === latest)
      svg.append(shape("rect", { class: "lit", x: x - width / 2 + 3, y: y - 14, width: width - 6, height: 20, rx: 4 }));
    svg.append(shape("text", { x, y, class: isExpected ? "expected" : "" }, name));
    if (detail) svg.append(shape("text", { x, y: y + 17, class: "expected" }, detail));
    return x;
  };
  for (const tree of forest) place(tree, 0);
  const height = depth * LEVEL + 44;
  svg.setAttribute("viewBox", `0 0 ${right} ${height}`);
  svg.style.width = `${right / 13}rem`;
  return svg;
}
