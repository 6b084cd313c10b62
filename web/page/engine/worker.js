// A worker is given the compiled module, with the questions that install its translations, and then the page's
// questions. What the module throws reaches the page as an error event.

import { reply, initSync } from "sicpas-module";

self.onmessage = ({ data }) => {
  if (typeof data === "string") {
    self.postMessage(reply(data));
  } else {
    initSync({ module: data.module });
    for (const question of data.questions) reply(question);
  }
};
