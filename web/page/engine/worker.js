// A worker is given the compiled module, and then questions. What the module throws reaches the page as an error event.

import { reply, initSync } from "sicpas-module";

self.onmessage = ({ data }) => {
  if (typeof data === "string") self.postMessage(reply(data));
  else initSync({ module: data });
};
