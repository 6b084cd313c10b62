// The page as `web/build` bundles it: with CodeMirror and, unless `sicpas serve` is there to ask, the engine inside.

import { CodeEditor } from "./editor/codemirror.js";
import { server } from "./engine/server.js";
import { workers } from "./engine/workers.js";
import { start } from "./main.js";

start(document.querySelector("meta[name=sicpas-server]") ? server : workers(), CodeEditor);
