// The race: strategies side by side in the explorer, with tables that follow its clock.

import { byId, commas, setText } from "#explorer/dom.js";
import { Explorer } from "#explorer/explorer.js";
import { Job } from "#lab/job.js";
import { RaceTables } from "#lab/race-tables.js";
import { StrategyForm } from "#lab/strategy-form.js";
import { inputById, showValue } from "#lab/widgets.js";

export class RaceTab {
  /**
   * @param {import("#lab/requests.js").Menu} menu
   * @param {import("#lab/engine.js").Engine} engine
   * @param {import("#lab/store.js").Store} store
   */
  constructor(menu, engine, store) {
    this.store = store;
    this.racing = new Job(engine, "race");
    this.jobs = [this.racing];
    /** @type {RaceTables | null} */
    this.tables = null;
    /** While the explorer is being set to the state, its changes are not the user's. */
    this.isSetting = false;
    this.explorer = new Explorer(byId("explorer"), () => this.follow());
    this.form = new StrategyForm(menu.strategies, (strategies) => store.change({ strategies, time: null }));

    const steps = inputById("steps");
    steps.addEventListener("change", () =>
      store.change({ steps: steps.checked, strategies: [], meal: null, time: null }),
    );
    const meal = inputById("meal");
    meal.addEventListener(
      "change",
      () => meal.reportValidity() && store.change({ meal: Number(meal.value), time: null }),
    );
    byId("blackboard").addEventListener("toggle", () => this.tables?.seek(this.explorer.time));
    byId("to-parting").addEventListener("click", () => this.goToParting());
  }

  /** @param {import("#lab/state.js").View} view */
  async show({ state, opened, race, signal }) {
    this.form.show(race.strategies, opened.suited);
    byId("stepping").hidden = !opened.has_steps;
    inputById("steps").checked = opened.steps;
    byId("which-meal").hidden = !opened.steps;
    showValue(inputById("meal"), String(state.meal ?? 1));

    const { value: raced, notes } = await this.racing.ask(race, signal);
    this.isSetting = true;
    if (raced !== this.tables?.raced) {
      this.tables = new RaceTables(raced);
      const ends = raced.rows.map(({ expanded }) => expanded);
      const tabulated = raced.tables.flatMap((rows) => rows.map((_, index) => index + 1));
      this.explorer.show(raced.runs, [...ends, ...tabulated, raced.parting?.expansion ?? 0]);
      byId("parting").hidden = raced.rows.length < 2;
      byId("to-parting").hidden = raced.parting === null;
      setText(byId("parting-words"), partingWords(raced));
    }
    // The user may have moved the clock while this waited.
    const { time, tree } = this.store.state;
    if (this.explorer.prefersBoard === tree) this.explorer.showBoard(!tree);
    if (this.explorer.time !== (time ?? this.end)) this.explorer.goTo(time ?? this.end);
    this.tables.seek(this.explorer.time);
    this.isSetting = false;
    return notes;
  }

  /** The last time on the clock. */
  get end() {
    return Math.max(0, ...(this.tables?.raced.rows ?? []).map(({ expanded }) => expanded));
  }

  follow() {
    if (this.isSetting || this.tables === null) return;
    const { time, prefersBoard } = this.explorer;
    this.tables.seek(time);
    this.store.remember({ time: time >= this.end ? null : time, tree: !prefersBoard });
  }

  goToParting() {
    const parting = this.tables?.raced.parting;
    if (parting) this.explorer.goTo(parting.expansion);
  }
}

/** @param {import("#lab/requests.js").Raced} raced */
function partingWords({ parting, rows, tables }) {
  if (parting === null) {
    const known = Math.min(...tables.map((table) => table.length));
    const isWhole = rows.every(({ expanded }) => expanded === known);
    return isWhole
      ? "They expand the same states in the same order."
      : `They agree on their first ${commas(known)} expansions.`;
  }
  const deed = (/** @type {number} */ lane) => {
    const { strategy, expanded, stop } = rows[lane];
    // A state that has only a number in its table is known by its last move.
    const taken = tables[lane][parting.expansion - 1]?.state.replace(/^s\d+: /, "the move ");
    if (expanded < parting.expansion) return `${strategy} ${stop === "finished" ? "has ended" : "has been stopped"}`;
    return `${strategy} ${taken === undefined ? "goes on" : `takes ${taken}`}`;
  };
  return `At expansion ${commas(parting.expansion)}, ${deed(0)} and ${deed(parting.rival)}.`;
}
