// Taking the work away: as a link, as files, and as commands.

import { byId, element, setText } from "#explorer/dom.js";
import { Job } from "#lab/job.js";
import { attempt, button, fill, inputById } from "#lab/widgets.js";

/** @typedef {import("#lab/state.js").View} View */

export class KeepTab {
  /**
   * @param {import("#lab/engine.js").Engine} engine
   * @param {import("#lab/store.js").Store} store
   * @param {import("#lab/race-tab.js").RaceTab} raceTab
   */
  constructor(engine, store, raceTab) {
    this.store = store;
    this.exporting = new Job(engine, "export");
    this.drawing = new Job(engine, "dot");
    this.jobs = [this.exporting, this.drawing];
    /** @type {View | null} */
    this.view = null;
    /** The tab that the link opens on. */
    this.cameFrom = "race";

    byId("copy-link").addEventListener("click", () => copy(inputById("link").value, "The link"));
    this.offer("save-scenario", "toml", async (view) => (await this.export(view)).scenario);
    this.offer("save-dot", "dot", async ({ race, signal }) => (await this.drawing.ask(race, signal)).value);
    this.offer("save-picture", "png", (view) => raceTab.show(view).then(() => raceTab.explorer.picture()));
  }

  /**
   * @param {string} id The button that saves it.
   * @param {string} ending
   * @param {(view: View) => Promise<Blob | string>} make
   */
  offer(id, ending, make) {
    const save = async (/** @type {View} */ view) => {
      const href = URL.createObjectURL(new Blob([await make(view)]));
      const download = `${view.game.name}.${ending}`;
      Object.assign(element("a", ""), { href, download }).click();
      setText(byId("kept"), `Saved ${download}.`);
    };
    byId(id).addEventListener("click", () => attempt(byId("keep-failure"), async () => this.view && save(this.view)));
  }

  /** @param {View} view */
  async export({ race, state: { opening, flips, formula, random }, signal }) {
    return (await this.exporting.ask({ race, plan: opening, flips, formula: formula.trim(), random }, signal)).value;
  }

  /** @param {View} view */
  async show(view) {
    this.view = view;
    setText(byId("kept"), "");
    inputById("link").value = this.store.link({ tab: this.cameFrom });
    const { commands } = await this.export(view);
    const item = (/** @type {[string, string]} */ [job, command], /** @type {number} */ index) => {
      const copier = Object.assign(
        button(`copy-${index}`, () => copy(command, "The command"), "Copy"),
        { ariaLabel: `Copy: ${job}` },
      );
      const text = Object.assign(element("pre", "", command), { tabIndex: 0 });
      return element("li", "", element("h3", "", job), text, copier);
    };
    fill(byId("commands"), commands, () => commands.map(item));
    return [];
  }
}

/**
 * @param {string} text
 * @param {string} what
 */
async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    setText(byId("kept"), `${what} is copied.`);
  } catch {
    setText(byId("kept"), "The browser does not let this page copy, so select the text and copy it yourself.");
  }
}
