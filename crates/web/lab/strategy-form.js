// The strategies of a race, each with the parameters that it declares.

import { byId, element, setText } from "#explorer/dom.js";
import { button, fill, inputById, labelled, showValue, textField } from "#lab/widgets.js";

export const MOST_STRATEGIES = 4;

/**
 * Reads `name:key=value,key=value`. A formula has commas too, but none before a key.
 * @param {string} spec
 */
function parse(spec) {
  const [name, rest = ""] = spec.split(/:(.*)/s);
  const pairs = rest.split(/,(?=\s*\w+\s*=(?!=))/).map((pair) => pair.split(/=(.*)/s));
  return {
    name: name.trim(),
    given: new Map(pairs.filter(([, value]) => value).map(([key, value]) => [key.trim(), value.trim()])),
  };
}

export class StrategyForm {
  /**
   * @param {import("#lab/requests.js").Strategy[]} declared
   * @param {(strategies: string[]) => void} onChange
   */
  constructor(declared, onChange) {
    this.declared = declared;
    this.onChange = onChange;
    /** @type {string[]} */
    this.specs = [];
    /** @type {string[]} */
    this.suited = [];
    /**
     * The strategy whose parameters are shown.
     * @type {number | null}
     */
    this.tuned = null;
    byId("add-strategy").addEventListener("click", () => {
      const unused = this.suited.find((name) => !this.specs.includes(name));
      if (unused !== undefined && this.specs.length < MOST_STRATEGIES) onChange([...this.specs, unused]);
    });
  }

  /**
   * @param {string[]} specs
   * @param {string[]} suited The names of those that can search the puzzle.
   */
  show(specs, suited) {
    this.specs = specs;
    this.suited = suited;
    const lanes = specs.slice(0, MOST_STRATEGIES + 1).map(parse);
    const names = lanes.map(({ name }) => name);
    byId("add-strategy").ariaDisabled = String(specs.length >= MOST_STRATEGIES);
    fill(byId("lanes"), JSON.stringify([names, suited]), () => names.map((name, index) => this.lane(name, index)));
    for (const [index, { given }] of lanes.entries()) {
      const tune = byId(`tune-${index}`);
      setText(tune, [...given].map((pair) => pair.join("=")).join(", ") || "Parameters");
      tune.ariaExpanded = String(index === this.tuned);
    }

    const tuned = lanes[this.tuned ?? -1];
    const declared = this.declared.find(({ name }) => name === tuned?.name);
    byId("parameters").hidden = declared === undefined;
    if (declared === undefined) return;
    fill(byId("parameters"), `${this.tuned} ${declared.name}`, () => [
      element(
        "p",
        "",
        element("b", "", declared.name),
        `: ${declared.summary}.`,
        declared.parameters.length === 0 ? " It has no parameters." : "",
      ),
      ...declared.parameters.map((parameter) => this.parameter(parameter)),
    ]);
    for (const { name } of declared.parameters) showValue(inputById(`parameter-${name}`), tuned.given.get(name) ?? "");
  }

  /**
   * @param {string} chosen
   * @param {number} index
   */
  lane(chosen, index) {
    const names = this.suited.includes(chosen) ? this.suited : [chosen, ...this.suited];
    const select = element("select", "", ...names.map((name) => new Option(name, name, false, name === chosen)));
    Object.assign(select, { id: `strategy-${index}`, ariaLabel: `Strategy ${index + 1}` });
    select.addEventListener("change", () => this.onChange(this.specs.with(index, select.value)));
    const tune = button(`tune-${index}`, () => {
      this.tuned = this.tuned === index ? null : index;
      this.show(this.specs, this.suited);
    });
    tune.className = "tune";
    const remove = button(`remove-${index}`, () => this.onChange(this.specs.toSpliced(index, 1)), "×");
    Object.assign(remove, { ariaLabel: `Take ${chosen} out`, hidden: this.specs.length === 1 });
    return element("div", "lane", select, tune, remove);
  }

  /** @param {import("#lab/requests.js").Strategy["parameters"][number]} declared */
  parameter({ name: key, default: usual, takes, help }) {
    const field = Object.assign(textField(`parameter-${key}`), { placeholder: usual ?? "" });
    field.addEventListener("change", () => {
      const index = this.tuned ?? 0;
      const { name, given } = parse(this.specs[index]);
      const pairs = [...given.set(key, field.value.trim())]
        .filter(([, value]) => value !== "")
        .map((pair) => pair.join("="));
      this.onChange(this.specs.with(index, pairs.length === 0 ? name : `${name}:${pairs.join(",")}`));
    });
    return labelled(key, field, `${help}. It takes ${takes}.`);
  }
}
