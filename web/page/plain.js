// The page as a build with only Rust serves it: these modules as they are, with no package and no bundler.

import { PlainEditor } from "./editor/plain.js";
import { server } from "./engine/server.js";
import { start } from "./main.js";

start(server, PlainEditor);
