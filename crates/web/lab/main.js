// Starts the lab, on the engine that the page holds or else on its server's.

import { byId } from "#explorer/dom.js";
import { Engine } from "#lab/engine.js";
import { Lab } from "#lab/lab.js";
import { sendToServer } from "#lab/server-link.js";
import { BLANK } from "#lab/state.js";
import { Store } from "#lab/store.js";
import { showFailure } from "#lab/widgets.js";
import { linkToWorkers } from "#lab/worker-link.js";

/** @type {import("#lab/requests.js").PageData} */
const data = JSON.parse(byId("data").textContent ?? "");
try {
  const engine = new Engine(data.worker === null ? sendToServer : await linkToWorkers(data.worker));
  await new Lab(data, engine, new Store({ ...BLANK, ...data.start }, data.most_bytes)).show();
} catch (error) {
  showFailure(
    byId("link-failure"),
    new Error(`The lab cannot start in this browser. A recent one should do. (${error})`),
  );
}
