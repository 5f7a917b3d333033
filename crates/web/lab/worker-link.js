// The way to the engine in the single file: WebAssembly, in a worker for each request that is at work.
//
// A busy worker hears no message, and a page from a disk may not share memory with it. So each request gets a ticket,
// which is the URL of an empty blob. The worker fetches it now and then, and the page revokes it to stop the work.

/** A request that has been abandoned gets so many milliseconds to end, before its worker is ended instead. */
const GRACE = 150;
/** A worker never gives memory back, so it is replaced after a request that took more milliseconds than this. */
const LONG_WORK = 2000;
const IDLE_WORKERS = 2;

/**
 * @param {{ script: string, module: string }} packed
 * @returns {Promise<import("#lab/requests.js").Send>}
 */
export async function linkToWorkers(packed) {
  const gzip = await fetch(`data:application/gzip;base64,${packed.module}`);
  const bytes = new Response(gzip.body?.pipeThrough(new DecompressionStream("gzip")));
  const module = await WebAssembly.compile(await bytes.arrayBuffer());
  const script = URL.createObjectURL(new Blob([packed.script], { type: "text/javascript" }));
  const hire = () => {
    const worker = new Worker(script);
    worker.postMessage({ module });
    return worker;
  };
  const idle = Array.from({ length: IDLE_WORKERS }, hire);

  return (request, onProgress) => {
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
    const reply = new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        if (data.progress !== undefined) return onProgress(data.progress);
        release(performance.now() - began < LONG_WORK);
        resolve(data.reply);
      };
      worker.onerror = (error) => {
        release(false);
        reject(new Error(`the engine has crashed, perhaps for want of memory (${error.message})`));
      };
    });
    worker.postMessage({ request, ticket });
    return {
      reply,
      stop: () => URL.revokeObjectURL(ticket),
      abandon: () => void setTimeout(() => release(false), GRACE),
    };
  };
}
