// The worker that runs the engine in the single file. It follows the script that wasm-bindgen makes, and is no module.

/* global wasm_bindgen */

/** The work goes on as long as this URL can be fetched. `worker-pool.js` says why. */
let ticket = "";

/**
 * The engine calls this with each line of progress, and goes on if it gives true.
 * @param {string} progress
 */
function report(progress) {
  postMessage({ progress });
  const fetching = new XMLHttpRequest();
  try {
    fetching.open("GET", ticket, false);
    fetching.send();
    return true;
  } catch {
    return false;
  }
}

Object.assign(globalThis, { report });

addEventListener("message", ({ data }) => {
  if (data.module !== undefined) return wasm_bindgen.initSync({ module: data.module });
  ticket = data.ticket;
  postMessage({ reply: wasm_bindgen.answer(data.request) });
});
