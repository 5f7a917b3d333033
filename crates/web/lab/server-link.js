// The way to the engine of `sharklab serve`.

/** @type {import("#lab/requests.js").Send} */
export function sendToServer(request, onProgress) {
  const name = crypto.randomUUID();
  const abandoned = new AbortController();
  return {
    reply: lastLine(fetch(`ask/${name}`, { method: "POST", body: request, signal: abandoned.signal }), onProgress),
    // If the server is gone, the reply says so.
    stop: () => void fetch(`stop/${name}`, { method: "POST" }).catch(() => {}),
    abandon: () => abandoned.abort(),
  };
}

/**
 * @param {Promise<Response>} asked
 * @param {(line: string) => void} onProgress It gets every line but the last.
 */
async function lastLine(asked, onProgress) {
  const gone = () => Promise.reject(new Error("the server does not answer; start `sharklab serve` again, and reload"));
  const response = await asked.catch(gone);
  if (!response.ok || response.body === null) throw new Error(await response.text());
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (;;) {
    const { value, done } = await reader.read().catch(gone);
    if (done) return text.endsWith("\n") ? text : gone();
    text += value;
    for (let line; (line = /^\{"progress".*\n/.exec(text)?.[0]); text = text.slice(line.length)) onProgress(line);
  }
}
