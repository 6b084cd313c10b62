// The registers, and the bits of the instruction that is about to be executed.

import { byId, make } from "../dom.js";
import { say } from "../texts.js";

/** @import { Instruction, Register } from "../engine/protocol.js" */

/** @param {Register[]} registers */
export function showRegisters(registers) {
  const cells = registers.map(({ name, hex, value, changed }) => {
    // There is room for a word in both hexadecimal and decimal, and for anything else only as its value.
    const shown = hex.length === 6 ? [hex, make("span", "faint", value)] : [value];
    const cell = make("div", changed ? "changed" : "", make("b", "", name), ...shown);
    const register = `${name}: ${hex} ${value}`;
    cell.title = changed ? say("register-changed", { register }) : register;
    return cell;
  });
  byId("registers").replaceChildren(...cells);
}

/** @param {Instruction | null} instruction */
export function showInstruction(instruction) {
  if (!instruction) return byId("instruction").replaceChildren();
  const fields = instruction.fields.map(([name, bits]) =>
    make("div", "", make("small", "", name), make("span", bits === "1" ? "set" : "", bits)),
  );
  const remarks = instruction.remarks.map((remark) => {
    const colon = remark.search(/[:：]/) + 1;
    return make("div", "", make("span", "faint", remark.slice(0, colon)), remark.slice(colon));
  });
  byId("instruction").replaceChildren(make("b", "", instruction.text), make("div", "bits", ...fields), ...remarks);
}
