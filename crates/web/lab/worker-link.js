// The way to the engine in the single file: a hidden frame, in which `worker-pool.js` runs it.

/**
 * @param {import("#lab/requests.js").PackedEngine} packed
 * @returns {Promise<import("#lab/requests.js").Send>}
 */
export async function linkToWorkers({ pool, ...engine }) {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, sandbox: "allow-scripts" });
  frame.srcdoc = `<script src="data:text/javascript,${encodeURIComponent(pool)}"></script>`;
  await new Promise((loaded) => (document.body.appendChild(frame).onload = loaded));

  /** Sends the pool a message, and gives the line on which to talk about it. */
  const call = (/** @type {object} */ message) => {
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage(message, "*", [port2]);
    return port1;
  };
  await replyOn(call({ engine }), () => {});

  return (request, onProgress) => {
    const line = call({ request });
    return {
      reply: replyOn(line, onProgress),
      stop: () => line.postMessage("stop"),
      abandon: () => line.postMessage("abandon"),
    };
  };
}

/**
 * @param {MessagePort} line
 * @param {(progress: string) => void} onProgress
 * @returns {Promise<string>}
 */
function replyOn(line, onProgress) {
  return new Promise((resolve, reject) => {
    line.onmessage = ({ data: { progress, reply, error } }) => {
      if (progress !== undefined) return onProgress(progress);
      line.close();
      if (error === undefined) resolve(reply);
      else reject(new Error(error));
    };
  });
}
