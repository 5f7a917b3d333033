// One thing that the page keeps asking, such as the race. Only its latest request counts.

/** @typedef {import("#lab/requests.js").Requests} Requests */

/** @template {keyof Requests} Kind */
export class Job {
  /**
   * @param {import("#lab/engine.js").Engine} engine
   * @param {Kind} kind
   */
  constructor(engine, kind) {
    this.engine = engine;
    this.kind = kind;
    /** The latest request, as JSON. */
    this.key = "";
    /** @type {Promise<import("#lab/requests.js").Answer<Requests[Kind][1]>> | null} */
    this.answer = null;
    /**
     * It abandons the request, while that is at work.
     * @type {AbortController | null}
     */
    this.working = null;
  }

  /**
   * Gives the answer, which is the very same object as before if the request is the same.
   * @param {Requests[Kind][0]} request
   * @param {AbortSignal} signal It says that the page has moved on, so that the answer must not be shown.
   */
  async ask(request, signal) {
    signal.throwIfAborted();
    const key = JSON.stringify(request);
    if (this.answer === null || key !== this.key) {
      this.forget();
      const working = new AbortController();
      this.key = key;
      this.working = working;
      this.answer = this.engine.ask(this.kind, request, working.signal).finally(() => {
        if (this.working === working) this.working = null;
      });
    }
    return this.answer.finally(() => signal.throwIfAborted());
  }

  /** Abandons a request that is still at work, and keeps an answer that has come. */
  rest() {
    if (this.working !== null) this.forget();
  }

  forget() {
    this.working?.abort();
    this.working = null;
    this.answer = null;
  }
}
