// A control for each switch that a game declares.

import { element } from "#explorer/dom.js";
import { fill, inputById, labelled, showValue, textField } from "#lab/widgets.js";

/**
 * A setting as `--set` takes it.
 * @param {import("#lab/requests.js").Setting} setting
 */
function written(setting) {
  return Array.isArray(setting) ? `[${setting.join(", ")}]` : String(setting);
}

/** @param {string} change As `SWITCH=VALUE`. */
export function nameOf(change) {
  return change.split("=")[0].trim();
}

export class SwitchForm {
  /**
   * @param {HTMLElement} root
   * @param {(changes: string[]) => void} onChange
   * @param {boolean} isTrial Whether its changes are tried against the settings that it is shown, rather than part of them.
   */
  constructor(root, onChange, isTrial) {
    this.root = root;
    this.onChange = onChange;
    this.isTrial = isTrial;
    /** @type {string[]} */
    this.changes = [];
    /** @type {Record<string, import("#lab/requests.js").Setting>} */
    this.settings = {};
  }

  /**
   * @param {import("#lab/requests.js").Game} game
   * @param {Record<string, import("#lab/requests.js").Setting>} settings
   * @param {string[]} changes
   */
  show(game, settings, changes) {
    this.changes = changes;
    this.settings = settings;
    fill(this.root, game, () =>
      game.switches.length > 0 ? game.switches.map((each) => this.field(each)) : ["This game has no switches."],
    );
    for (const { name, default: standard } of game.switches) {
      const change = changes.findLast((each) => nameOf(each) === name);
      const control = inputById(`${this.root.id}-${name}`);
      const value = change?.slice(change.indexOf("=") + 1).trim() ?? written(settings[name] ?? standard);
      showValue(control, value);
      control.classList.toggle("changed", this.isTrial ? change !== undefined : value !== written(standard));
    }
  }

  /** @param {import("#lab/requests.js").Switch} declared */
  field({ name, choices, takes, help }) {
    const id = `${this.root.id}-${name}`;
    const control =
      choices === null
        ? textField(id)
        : Object.assign(element("select", "", ...choices.map((choice) => new Option(choice))), { id });
    control.addEventListener("change", () => {
      const value = control.value.trim();
      const others = this.changes.filter((change) => nameOf(change) !== name);
      const isNoChange = value === "" || (this.isTrial && value === written(this.settings[name]));
      control.dataset.shown = value;
      this.onChange(isNoChange ? others : [...others, `${name}=${value}`]);
    });
    return labelled(name, control, choices === null ? `${help} It takes ${takes}.` : help);
  }
}
