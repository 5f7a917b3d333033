// A plan, move by move. It is the user's own moves, if there are any, and then the best way on from them.

import { byId, commas, setText } from "#explorer/dom.js";
import { Job } from "#lab/job.js";
import { exhibit } from "#lab/pictures.js";
import { button, fill, inputById } from "#lab/widgets.js";

/** @typedef {import("#lab/requests.js").Line} Line */
/** @typedef {import("#lab/requests.js").Outcome} Outcome */
/** @typedef {import("#lab/state.js").View} View */

/** After so many milliseconds without a plan, the board is shown anyway, so that the user can play on. */
const PATIENCE = 150;
/** It is past the end of every narration. */
const LAST_FRAME = 9999;

export class PlanTab {
  /**
   * @param {import("#lab/engine.js").Engine} engine
   * @param {import("#lab/store.js").Store} store
   */
  constructor(engine, store) {
    this.store = store;
    this.best = new Job(engine, "line");
    this.onward = new Job(engine, "line");
    this.staging = new Job(engine, "stage");
    this.jobs = [this.best, this.onward, this.staging];
    /** What is shown. */
    this.shown = { plan: /** @type {number[]} */ ([]), depth: 0, frame: 0, frames: 1 };

    byId("plan-back").addEventListener("click", () => this.step(-1));
    byId("plan-on").addEventListener("click", () => this.step(1));
    const slider = inputById("plan-depth");
    slider.addEventListener("input", () => store.amend({ depth: Number(slider.value), frame: 0 }));
    const detailed = inputById("detailed");
    detailed.addEventListener("change", () => store.amend({ detailed: detailed.checked, frame: 0 }));
    byId("plan-reset").addEventListener("click", () => {
      slider.focus();
      store.change({ opening: [], depth: 0, frame: 0 });
    });
  }

  /** @param {1 | -1} by */
  step(by) {
    const { plan, depth, frame, frames } = this.shown;
    if (frame + by >= 0 && frame + by < frames) this.store.amend({ depth, frame: frame + by });
    else if (depth + by >= 0 && depth + by <= plan.length)
      this.store.amend({ depth: depth + by, frame: by > 0 ? 0 : LAST_FRAME });
  }

  /** @param {View} view */
  async show(view) {
    const { opening } = view.state;
    byId("plan-reset").hidden = opening.length === 0;
    const found = this.findLines(view);
    const isQuick = await Promise.race([
      found.then(() => true),
      new Promise((late) => setTimeout(late, PATIENCE, false)),
    ]);
    if (!isQuick) {
      view.signal.throwIfAborted();
      setText(byId("plan-verdict"), "Looking for the best plan. You can play by hand meanwhile.");
      await this.showStage(view, opening);
    }
    const [best, own] = await found;
    await this.showStage(view, own.value.plan);
    setText(byId("plan-verdict"), verdict(best.value.record, own.value, opening.length));
    return own.notes;
  }

  /**
   * The best plan of all, and the best that begins with the user's moves.
   * @param {View} view
   */
  async findLines({ input, state: { opening }, signal }) {
    const best = await this.best.ask({ input, opening: [] }, signal);
    const followsBest = opening.every((move, depth) => move === best.value.plan[depth]);
    if (followsBest) this.onward.rest();
    if (followsBest) return [best, best];
    if (best.value.record.stop !== "interrupted") return [best, await this.onward.ask({ input, opening }, signal)];
    // The user has asked to stop, so no way on is looked for.
    const record = { ...best.value.record, answer: null, proved: false };
    return [best, { ...best, value: { plan: opening, moves: [], record } }];
  }

  /**
   * @param {View} view
   * @param {number[]} plan
   */
  async showStage({ input, state, signal }, plan) {
    const depth = Math.min(state.depth, plan.length);
    const chosen = plan[depth] ?? null;
    const { value: stage } = await this.staging.ask(
      { input, plan: plan.slice(0, depth), chosen, detailed: state.detailed },
      signal,
    );
    const frame = Math.min(state.frame, stage.frames.length - 1);
    this.shown = { plan, depth, frame, frames: stage.frames.length };

    Object.assign(inputById("plan-depth"), { max: plan.length, value: depth });
    setText(
      byId("plan-place"),
      `after ${commas(depth)} of ${counted(plan.length, "move")}, total ${commas(stage.total)}`,
    );
    byId("plan-back").ariaDisabled = String(depth === 0 && frame === 0);
    byId("plan-on").ariaDisabled = String(depth === plan.length && frame === stage.frames.length - 1);
    byId("detailing").hidden = !stage.has_details && !state.detailed;
    inputById("detailed").checked = state.detailed;
    fill(byId("narration"), stage.frames[frame], () => [exhibit(stage.frames[frame])]);
    byId("choosing").hidden = stage.moves.length === 0;
    fill(byId("choices"), stage, () => stage.moves.map((name, index) => this.choice(name, index, index === chosen)));
  }

  /**
   * @param {string} name
   * @param {number} index
   * @param {boolean} isPlanned
   */
  choice(name, index, isPlanned) {
    const play = () => {
      const { plan, depth } = this.shown;
      this.store.change({ opening: [...plan.slice(0, depth), index], depth: depth + 1, frame: LAST_FRAME });
    };
    return Object.assign(button(`move-${index}`, play, name), { ariaCurrent: isPlanned ? "step" : null });
  }
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${commas(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * How far the user's moves are from the best plan.
 * @param {Outcome} best
 * @param {Line} own
 * @param {number} played
 */
function verdict(best, { record, plan }, played) {
  const whole =
    best.answer === null
      ? best.proved
        ? "No plan exists."
        : "No plan was found."
      : `The best plan${best.proved ? "" : " that was found"} comes to ${commas(best.answer)}.`;
  if (played === 0) return whole;
  const moves = `After your ${counted(played, "move")}`;
  if (record.answer === null)
    return `${whole} ${moves}, ${record.proved ? "there is no way on" : "no way on was found"}.`;
  const reach =
    plan.length === played
      ? "the game ends at"
      : record.proved
        ? "the best that you can reach is"
        : "the best way on that was found comes to";
  const gap = Math.abs(record.answer - (best.answer ?? record.answer));
  const distance = best.answer === null ? "" : gap === 0 ? ", which is as good" : `, which is ${commas(gap)} away`;
  return `${whole} ${moves}, ${reach} ${commas(record.answer)}${distance}.`;
}
