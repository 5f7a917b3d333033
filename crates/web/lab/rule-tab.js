// Trying a change of rules: both answers, and the first move that differs.

import { byId, commas, element } from "#explorer/dom.js";
import { Job } from "#lab/job.js";
import { sideBySide } from "#lab/pictures.js";
import { FRESH_PLACES, inputOf } from "#lab/state.js";
import { SwitchForm } from "#lab/switch-form.js";
import { attempt, fill, showFailure } from "#lab/widgets.js";

export class RuleTab {
  /**
   * @param {import("#lab/engine.js").Engine} engine
   * @param {import("#lab/store.js").Store} store
   */
  constructor(engine, store) {
    this.store = store;
    this.flipping = new Job(engine, "flip");
    this.hunting = new Job(engine, "hunt");
    this.jobs = [this.flipping, this.hunting];
    /** It says that the view in which a hunt began is gone. */
    this.signal = new AbortController().signal;
    this.form = new SwitchForm(byId("flips"), (flips) => store.change({ flips }), true);
    byId("hunt").addEventListener("click", () => attempt(byId("hunt-failure"), () => this.hunt()));
    byId("adopt").addEventListener("click", () => {
      byId("rule").focus();
      store.change({ ...FRESH_PLACES, set: [...store.state.set, ...store.state.flips], flips: [] });
    });
  }

  async hunt() {
    const { state } = this.store;
    this.hunting.forget();
    const { value } = await this.hunting.ask({ input: inputOf(state), flips: state.flips }, this.signal);
    // The new text holds the rules.
    this.store.change({ ...FRESH_PLACES, ...value, pick: 0, set: [], meal: null });
  }

  /** @param {import("#lab/state.js").View} view */
  async show({ state: { flips }, input, opened, game, signal }) {
    this.signal = signal;
    this.hunting.rest();
    showFailure(byId("hunt-failure"), null);
    this.form.show(game, opened.settings, flips);
    byId("flip-actions").hidden = flips.length === 0;
    if (flips.length === 0) {
      this.flipping.rest();
      fill(byId("flipped"), "", () => [
        element("p", "verdict", "Change a switch, to see what that does on this board."),
      ]);
      return [];
    }
    const { value, notes } = await this.flipping.ask({ input, flips }, signal);
    fill(byId("flipped"), value, () => story(value, flips.join(", ")));
    return notes;
  }
}

/** @param {import("#lab/requests.js").Side} side */
function answerOf({ answer, proved }) {
  if (answer !== null) return commas(answer);
  return proved ? "no plan" : "not proved in time";
}

/**
 * @param {import("#lab/requests.js").Flipped} flipped
 * @param {string} change
 */
function story({ difference: { before, after, verdict }, first }, change) {
  const answers = element(
    "p",
    "verdict",
    `The answer as it is: ${answerOf(before)}. With ${change}: ${answerOf(after)}.`,
  );
  if (first === null) {
    const words =
      verdict === "same" ? "No move differs on this board." : "No move differs, as far as the two games were compared.";
    return [answers, element("p", "", words)];
  }
  const sides = ["As it is", `With ${change}`];
  const boards = first.boards.map((board, side) => ({
    ...board,
    caption: [sides[side], board.caption].filter(Boolean).join("\n"),
  }));
  return [answers, element("p", "", first.lead), sideBySide(boards)];
}
