// What `bundle.js` supplies.

/** The scripts of the two kinds of worker. */
declare const FIRST_WORKER: string;
declare const WHOLE_WORKER: string;
/** A digest of the modules. */
declare const BUILD: string;

/** What wasm-bindgen writes for `web/module/src/lib.rs`. */
declare module "sicpas-module" {
  export function initSync(options: { module: WebAssembly.Module }): void;
  export function reply(question: string): string;
}
