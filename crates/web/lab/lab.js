// The whole page as a function of the state: the puzzle is opened, and then the tab that is in front shows it.

import { byId } from "#explorer/dom.js";
import { ARROWS } from "#explorer/keys.js";
import { BoardPanel } from "#lab/board-panel.js";
import { HeuristicTab } from "#lab/heuristic-tab.js";
import { KeepTab } from "#lab/keep-tab.js";
import { PlanTab } from "#lab/plan-tab.js";
import { RaceTab } from "#lab/race-tab.js";
import { RuleTab } from "#lab/rule-tab.js";
import { inputOf } from "#lab/state.js";
import { MOST_STRATEGIES } from "#lab/strategy-form.js";
import { attempt, showNotes } from "#lab/widgets.js";

/**
 * A tab shows a view, and gives the engine's notes on it.
 * @typedef {{ show: (view: import("#lab/state.js").View) => Promise<string[]>, jobs: { rest(): void, forget(): void }[] }} Tab
 */

export class Lab {
  /**
   * @param {import("#lab/requests.js").PageData} data
   * @param {import("#lab/engine.js").Engine} engine
   * @param {import("#lab/store.js").Store} store
   */
  constructor(data, engine, store) {
    this.store = store;
    this.panel = new BoardPanel(data, engine, store);
    this.race = new RaceTab(data.menu, engine, store);
    this.keep = new KeepTab(engine, store, this.race);
    /** @type {Map<string, Tab>} */
    this.tabs = new Map(
      Object.entries({
        race: this.race,
        plan: new PlanTab(engine, store),
        rule: new RuleTab(engine, store),
        heuristic: new HeuristicTab(engine, store),
        keep: this.keep,
      }),
    );
    this.showing = new AbortController();
    /** The puzzle, as JSON, on which the user has stopped some work. Its results stay until they ask again. */
    this.stopped = "";

    const names = [...this.tabs.keys()];
    for (const [index, tab] of names.entries()) {
      byId(`to-${tab}`).addEventListener("click", () => store.amend({ tab }));
      // An arrow only moves the focus, since turning to a tab starts its searches.
      byId(`to-${tab}`).addEventListener("keydown", ({ key }) => {
        byId(`to-${names.at((index + (ARROWS[key]?.x ?? 0)) % names.length)}`).focus();
      });
    }
    byId("stop").addEventListener("click", () => {
      this.stopped = JSON.stringify(inputOf(store.state));
      byId("again").hidden = false;
      byId("again").focus();
    });
    byId("again").addEventListener("click", () => {
      for (const job of [...this.tabs.values()].flatMap(({ jobs }) => jobs)) job.forget();
      this.stopped = "";
      byId(`to-${this.front}`).focus();
      this.show();
    });
    store.onChange = () => this.show();
  }

  /** The name of the tab that is in front. */
  get front() {
    return this.tabs.has(this.store.state.tab) ? this.store.state.tab : "race";
  }

  async show() {
    this.showing.abort();
    this.showing = new AbortController();
    const { signal } = this.showing;
    const {
      front,
      store: { state },
    } = this;
    byId("work").ariaBusy = "true";
    byId("again").hidden = JSON.stringify(inputOf(state)) !== this.stopped;
    this.turnTo(front);

    const opened = await this.panel.show(state, signal);
    if (signal.aborted) return;
    byId("results").inert = opened === null;
    byId("unread").hidden = opened !== null;
    const tab = /** @type {Tab} */ (this.tabs.get(front));
    if (opened === null) {
      for (const job of tab.jobs) job.rest();
    } else {
      const input = inputOf(state);
      const strategies = state.strategies.length > 0 ? state.strategies : opened.rivals.slice(0, MOST_STRATEGIES);
      const view = {
        state,
        input,
        opened,
        game: this.panel.game,
        race: { input, strategies, meal: state.meal },
        signal,
      };
      const error = await attempt(byId(`${front}-failure`), async () =>
        showNotes(byId(`${front}-notes`), await tab.show(view)),
      );
      if (signal.aborted) return;
      // What a tab showed before a failure is no longer true.
      for (const part of byId(front).querySelectorAll(".outcome")) part.toggleAttribute("inert", error !== null);
    }
    byId("work").ariaBusy = "false";
  }

  /** @param {string} front */
  turnTo(front) {
    for (const [name, { jobs }] of this.tabs) {
      byId(name).hidden = name !== front;
      Object.assign(byId(`to-${name}`), { ariaSelected: String(name === front), tabIndex: name === front ? 0 : -1 });
      if (name !== front) for (const job of jobs) job.rest();
    }
    if (front !== "keep") this.keep.cameFrom = front;
    this.race.explorer.clock.pause();
  }
}
