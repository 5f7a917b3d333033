// The panel with the puzzle: its board as a drawing and as text, and its rules.

import { byId, setText } from "#explorer/dom.js";
import { Editor } from "#lab/editor.js";
import { Job } from "#lab/job.js";
import { offerSources } from "#lab/sources.js";
import { FRESH_GAME, FRESH_PLACES, inputOf } from "#lab/state.js";
import { SwitchForm, nameOf } from "#lab/switch-form.js";
import { TextBox } from "#lab/text-box.js";
import { attempt, inputById, showFailure, showNotes, showValue } from "#lab/widgets.js";

export class BoardPanel {
  /**
   * @param {import("#lab/requests.js").PageData} data
   * @param {import("#lab/engine.js").Engine} engine
   * @param {import("#lab/store.js").Store} store
   */
  constructor(data, engine, store) {
    this.menu = data.menu;
    this.engine = engine;
    this.store = store;
    this.recognising = new Job(engine, "recognise");
    this.opening = new Job(engine, "open");
    /** The game of the last text that was of one. */
    this.game = data.menu.games[0];
    /** Whether the present text is of a game. */
    this.isSound = true;
    /**
     * The text that the user last brought. If it is of another game, the settings of the old one must go.
     * @type {string | null}
     */
    this.brought = null;
    /** Each stroke paints on what the one before it left. */
    this.strokes = Promise.resolve();

    this.textBox = new TextBox((text, isWhole) =>
      this.bring(isWhole ? { text, game: null } : { text }, isWhole, "typing"),
    );
    this.editor = new Editor((brush, cells, stroke) => this.paint(brush, cells, stroke));
    this.rules = new SwitchForm(byId("rules"), (set) => store.change({ ...FRESH_PLACES, set }), false);
    offerSources(data, engine, (text, isWhole) =>
      this.bring({ ...text, pick: 0, meal: null, set: isWhole ? [] : this.lastingRules() }, isWhole),
    );

    byId("to-puzzle").addEventListener("click", () => {
      byId("puzzle").scrollIntoView();
      byId("puzzle").focus();
    });
    const readAs = inputById("read-as");
    readAs.append(...data.menu.games.map(({ name }) => new Option(name)));
    readAs.addEventListener("change", () => store.change({ ...FRESH_GAME, game: readAs.value || null }));
    const pick = inputById("pick");
    pick.addEventListener(
      "change",
      () => pick.reportValidity() && store.change({ ...FRESH_PLACES, pick: Number(pick.value) - 1 }),
    );
  }

  /**
   * @param {Partial<import("#lab/state.js").State> & { text: string }} patch
   * @param {boolean} isWhole Whether it replaces the rules and the strategies too.
   */
  bring(patch, isWhole, cause = "") {
    this.brought = patch.text;
    this.store.change({ ...(isWhole ? FRESH_GAME : FRESH_PLACES), ...patch }, isWhole ? "" : cause);
  }

  /** The changes of rules that suit any board of the game, since they name no cell and no place. */
  lastingRules() {
    const lasting = this.game.switches.filter(({ takes }) => !/^a (cell|name)/.test(takes)).map(({ name }) => name);
    return this.store.state.set.filter((change) => lasting.includes(nameOf(change)));
  }

  /**
   * @param {number} brush
   * @param {number[][]} cells
   * @param {number} stroke
   */
  paint(brush, cells, stroke) {
    const paint = async () => {
      const before = this.store.state.text;
      const { value } = await this.engine.ask("paint", { input: inputOf(this.store.state), brush, cells });
      const isNew = value.text !== before && this.store.state.text === before;
      if (isNew) this.store.change({ ...FRESH_PLACES, ...value, pick: 0 }, `stroke ${stroke}`);
    };
    this.strokes = this.strokes.then(async () => void (await attempt(byId("paint-failure"), paint)));
  }

  /**
   * Shows the puzzle of a state, or what is wrong with it.
   * @param {import("#lab/state.js").State} state
   * @param {AbortSignal} signal
   * @returns {Promise<import("#lab/requests.js").Opened | null>}
   */
  async show(state, signal) {
    this.textBox.show(state.text);
    showValue(inputById("read-as"), state.game ?? "");
    showValue(inputById("pick"), String(state.pick + 1));
    inputById("sample").value = this.menu.samples.find(({ board }) => board === state.text)?.name ?? "";
    /** @type {import("#lab/requests.js").Opened | null} */
    let opened = null;
    const error = await attempt(byId("board-failure"), async () => (opened = await this.open(state, signal)));
    if (signal.aborted) return null;
    this.textBox.mark(error);
    byId("editor").inert = error !== null;
    if (error === null) return opened;
    showNotes(byId("board-notes"), []);
    this.rules.show(this.game, {}, state.set);
    // A sound board can still lack a switch, such as where to start.
    if (this.isSound) byId("ruling").setAttribute("open", "");
    byId("picking").hidden = state.pick === 0;
    return null;
  }

  /**
   * @param {import("#lab/state.js").State} state
   * @param {AbortSignal} signal
   */
  async open(state, signal) {
    if (!this.store.fits(state.text))
      throw new Error(`this text is larger than the lab's limit of ${this.store.mostBytes >> 10} KiB`);
    const named = await this.recognising.ask({ input: { text: state.text, game: state.game } }, signal);
    const game = this.menu.games.find(({ name }) => name === named.value) ?? this.game;
    if (game !== this.game) {
      this.game = game;
      inputById("generate-game").value = game.name;
      if (state.text === this.brought) this.store.amend(FRESH_GAME);
    }
    this.isSound = named.value !== null;
    if (this.isSound) this.brought = null;

    const { value: opened, notes } = await this.opening.ask({ input: inputOf(state) }, signal);
    setText(byId("description"), [opened.title, opened.description].filter(Boolean).join(": "));
    showNotes(byId("board-notes"), notes);
    showFailure(byId("source-failure"), null);
    this.editor.show(opened);
    this.rules.show(game, opened.settings, state.set);
    byId("picking").hidden = opened.boards === 1;
    inputById("pick").max = String(opened.boards);
    setText(byId("board-count"), `of ${opened.boards}`);
    return opened;
  }
}
