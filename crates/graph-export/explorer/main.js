// The page that `sharklab graph` writes: the explorer, with the searches that the page holds.

import { byId } from "#explorer/dom.js";
import { Explorer } from "#explorer/explorer.js";

export const explorer = new Explorer(document, () => {});
explorer.show(JSON.parse(byId("data").textContent ?? "[]"));
