// The page in Chromium. The suites share one browser and one web space.

import { after, describe, test } from "node:test";
import agreement from "./agreement.js";
import coursework from "./coursework.js";
import editing from "./editing.js";
import everywhere from "./everywhere.js";
import keeping from "./keeping.js";
import languages from "./languages.js";
import running from "./running.js";
import screens from "./screens.js";
import { User, stop, webSpace } from "./support.js";

const { address, sent } = await webSpace();
after(stop);

/** A test in a new profile of the browser. */
function scenario(name, steps) {
  test(name, async () => {
    const user = await User.at(address);
    await steps(user, user.page);
    await user.leave();
  });
}

const suites = { everywhere, editing, running, coursework, keeping, screens, agreement, languages };
for (const [name, suite] of Object.entries(suites)) {
  describe(name, () => suite({ scenario, address, sent }));
}
