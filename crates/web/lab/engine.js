// Asking the engine, and showing how far its long work has come.

import { byId, commas, setText } from "#explorer/dom.js";

/** @typedef {import("#lab/requests.js").Requests} Requests */
/** @typedef {import("#lab/requests.js").Call} Call */

/** The engine's reason for not carrying out a request. */
export class Refusal extends Error {
  /** @param {import("#lab/requests.js").Failure} failure */
  constructor(failure) {
    super(failure.message);
    this.failure = failure;
  }
}

export class Engine {
  /** @param {import("#lab/requests.js").Send} send */
  constructor(send) {
    this.send = send;
    /**
     * The calls that have taken long enough to report progress, each with its latest.
     * @type {Map<Call, import("#lab/requests.js").Progress>}
     */
    this.working = new Map();
    byId("stop").addEventListener("click", () => {
      for (const call of this.working.keys()) call.stop();
    });
  }

  /**
   * @template {keyof Requests} Kind
   * @param {Kind} kind
   * @param {Requests[Kind][0]} request
   * @param {AbortSignal} [signal] It abandons the request.
   * @returns {Promise<import("#lab/requests.js").Answer<Requests[Kind][1]>>}
   */
  async ask(kind, request, signal) {
    const call = this.send(JSON.stringify({ [kind]: request }), (line) => {
      if (signal?.aborted) return;
      this.working.set(call, JSON.parse(line).progress);
      this.showProgress();
    });
    const abandoned = new Promise((_, reject) => signal?.addEventListener("abort", () => reject(signal.reason)));
    try {
      const { done, failure } = JSON.parse(await Promise.race([call.reply, abandoned]));
      if (failure !== undefined) throw new Refusal(failure);
      return done;
    } finally {
      if (signal?.aborted) call.abandon();
      this.working.delete(call);
      this.showProgress();
    }
  }

  showProgress() {
    const latest = [...this.working.values()].at(-1);
    byId("working").hidden = latest === undefined;
    if (latest === undefined) return;
    const { label, generated, best } = latest;
    const found = best === null ? "no plan yet" : `best ${commas(best)}`;
    setText(
      byId("progress"),
      generated === null ? label || "Working" : `${label}: ${commas(generated)} states, ${found}`,
    );
  }
}
