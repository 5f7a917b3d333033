// The steps that can be undone and redone, each as a link's fragment. A browser's own history keeps only about fifty.

const KEY = "sharklab-past";

export class Past {
  /**
   * A page that is reloaded takes up its past, whose present may be newer than the address.
   * @param {string} present
   */
  constructor(present) {
    this.steps = [present];
    this.place = 0;
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (visit?.type === "reload")
      withStorage((storage) => Object.assign(this, JSON.parse(storage.getItem(KEY) ?? "{}")));
    addEventListener("pagehide", () =>
      withStorage((storage) => {
        storage.removeItem(KEY);
        storage.setItem(KEY, JSON.stringify(this));
      }),
    );
  }

  get present() {
    return this.steps[this.place];
  }

  set present(fragment) {
    this.steps[this.place] = fragment;
  }

  /**
   * Makes a new step, after which there is nothing to redo.
   * @param {string} fragment
   */
  add(fragment) {
    this.steps.splice(++this.place, Infinity, fragment);
  }

  /** @param {number} by */
  canMove(by) {
    return this.place + by in this.steps;
  }

  /**
   * Follows the browser to another address. If that is the step before or after, Back is an undo and Forward a redo.
   * @param {string} fragment
   */
  arriveAt(fragment) {
    const by = [0, -1, 1].find((by) => this.steps[this.place + by] === fragment);
    if (by === undefined) this.add(fragment);
    else this.place += by;
  }
}

/**
 * Storage may be turned off, or full. A reloaded page then has its address, and no past.
 * @param {(storage: Storage) => void} use
 */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    return;
  }
}
