// The engine as WebAssembly, in a worker for each request that is at work. This is no module.
//
// A busy worker hears no message, and a page from a disk may not share memory with it. So each request gets a ticket,
// which is the URL of an empty blob. The worker fetches it now and then, and the pool revokes it to stop the work.
// Chromium lets no worker fetch a blob of a page from a disk, which is why the pool has a sandboxed frame of its own.

/** A request that has been abandoned gets so many milliseconds to end, before its worker is ended instead. */
const GRACE = 150;
/** A worker never gives memory back, so it is replaced after a request that took more milliseconds than this. */
const LONG_WORK = 2000;
const IDLE_WORKERS = 2;

/** @type {Worker[]} */
const idle = [];
/** @type {() => Worker} */
let hire;

/** @param {{ script: string, module: string }} engine */
async function start(engine) {
  const gzip = await fetch(`data:application/gzip;base64,${engine.module}`);
  const bytes = new Response(gzip.body?.pipeThrough(new DecompressionStream("gzip")));
  const module = await WebAssembly.compile(await bytes.arrayBuffer());
  const script = URL.createObjectURL(new Blob([engine.script], { type: "text/javascript" }));
  hire = () => {
    const worker = new Worker(script);
    worker.postMessage({ module });
    return worker;
  };
  idle.push(...Array.from({ length: IDLE_WORKERS }, hire));
}

/**
 * @param {string} request
 * @param {MessagePort} line
 */
function carryOut(request, line) {
  const worker = idle.pop() ?? hire();
  const ticket = URL.createObjectURL(new Blob());
  const began = performance.now();
  let isOver = false;
  const release = (/** @type {boolean} */ isFit) => {
    if (isOver) return;
    isOver = true;
    URL.revokeObjectURL(ticket);
    if (isFit && idle.length < IDLE_WORKERS) return void idle.push(worker);
    worker.terminate();
    if (idle.length === 0) idle.push(hire());
  };
  worker.onmessage = ({ data }) => {
    line.postMessage(data);
    if (data.reply !== undefined) release(performance.now() - began < LONG_WORK);
  };
  worker.onerror = (error) => {
    line.postMessage({ error: `the engine has crashed, perhaps for want of memory (${error.message})` });
    release(false);
  };
  line.onmessage = ({ data }) => {
    if (data === "stop") URL.revokeObjectURL(ticket);
    else setTimeout(() => release(false), GRACE);
  };
  worker.postMessage({ request, ticket });
}

addEventListener("message", ({ source, data, ports: [line] }) => {
  if (source !== parent) return;
  if (data.request !== undefined) return carryOut(data.request, line);
  start(data.engine).then(
    () => line.postMessage({ reply: "" }),
    (error) => line.postMessage({ error: String(error) }),
  );
});
