// Runs a test that was built for WebAssembly. It is given no imports, and a failed assertion is a trap.

import { readFileSync } from "node:fs";
import process from "node:process";

const instance = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(process.argv[2] ?? "")));
const main = /** @type {(count: number, words: number) => number} */ (instance.exports.main);
process.exitCode = main(0, 0);
