// Trying a formula: what it saves A*, and whether it ever promises too much.

import { byId, element } from "#explorer/dom.js";
import { Job } from "#lab/job.js";
import { sideBySide } from "#lab/pictures.js";
import { countsTable } from "#lab/race-tables.js";
import { FRESH_PLACES } from "#lab/state.js";
import { MOST_STRATEGIES } from "#lab/strategy-form.js";
import { attempt, button, fill, inputById, showValue } from "#lab/widgets.js";

/** @typedef {import("#lab/state.js").View} View */

export class HeuristicTab {
  /**
   * @param {import("#lab/engine.js").Engine} engine
   * @param {import("#lab/store.js").Store} store
   */
  constructor(engine, store) {
    this.store = store;
    this.counting = new Job(engine, "counts");
    this.auditing = new Job(engine, "audit");
    this.jobs = [this.counting, this.auditing];
    /**
     * The race with the formula in it.
     * @type {string[]}
     */
    this.strategies = [];
    const formula = inputById("formula");
    formula.addEventListener("input", () => store.change({ formula: formula.value }, "formula"));
    const random = inputById("random");
    random.addEventListener("change", () => store.change({ random: random.checked }));
    byId("race-formula").addEventListener("click", () => {
      store.change({ tab: "race", strategies: this.strategies, time: null });
      byId("to-race").focus();
    });
  }

  /** @param {View} view */
  async show(view) {
    const { state, input, opened, game, race, signal } = view;
    const measures = opened.steps ? game.step_measures : game.measures;
    fill(byId("measures"), measures, () =>
      measures.flatMap(({ name, help }) => [element("dt", "", name), element("dd", "", help)]),
    );
    showValue(inputById("formula"), state.formula);
    inputById("formula").placeholder = measures.length > 0 ? `2 * ${measures[0].name}` : "0";
    inputById("random").checked = state.random;
    byId("tried").hidden = state.formula.trim() === "";
    if (byId("tried").hidden) {
      for (const job of this.jobs) job.rest();
      return [];
    }

    const newcomer = `astar:h=${state.formula.trim()}`;
    this.strategies = [...race.strategies.filter((spec) => spec !== newcomer).slice(0, MOST_STRATEGIES - 1), newcomer];
    const audited = attempt(byId("audit-failure"), () => this.audit(view));
    const { value: rows, notes } = await this.counting.ask({ input, newcomer, strategies: race.strategies }, signal);
    fill(byId("formula-counts"), rows, () => [countsTable(rows)]);
    if ((await audited) !== null && !signal.aborted) fill(byId("audited"), "", () => []);
    return notes;
  }

  /** @param {View} view */
  async audit(view) {
    const { input, state, signal } = view;
    const { value } = await this.auditing.ask({ input, formula: state.formula, random: state.random }, signal);
    fill(byId("audited"), value, () => this.findings(value, view.opened.steps));
  }

  /**
   * @param {import("#lab/requests.js").Audited} audited
   * @param {boolean} steps
   */
  findings({ heading, verdicts, counterexample, board }, steps) {
    const said = [element("p", "", heading), ...verdicts.map((verdict) => element("p", "verdict", verdict))];
    if (counterexample === null) return said;
    const { lead, boards, lesson, plan, meal } = counterexample;
    const open = () => {
      // A random board's text holds the rules.
      const puzzle = board === null ? {} : { ...board, pick: 0, set: [], meal: null, random: false };
      const place = steps
        ? { tab: "race", strategies: this.strategies, meal }
        : { tab: "plan", opening: plan, depth: plan.length };
      this.store.change({ ...FRESH_PLACES, ...puzzle, ...place });
      byId(`to-${place.tab}`).focus();
    };
    const opener = button("open-counterexample", open, "Open it as the board");
    return [
      ...said,
      element("h3", "", counterexample.heading),
      element("p", "lead", lead),
      sideBySide(boards),
      element("p", "", lesson),
      opener,
    ];
  }
}
