// The side panel: the selected state's board and the path to it. All text goes in as text, never as markup.

/** A longer path is shown by its two ends. */
const LONGEST_PATH = 400;

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (found === null) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name @param {string} className @param {(Node | string)[]} children
 */
export function element(name, className, ...children) {
  const made = document.createElement(name);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {"td" | "span"} name @param {import("./data.js").Tile} tile */
function swatch(name, [text, paper, ink]) {
  const made = element(name, "", text);
  [made.style.background, made.style.color] = [paper, ink];
  return made;
}

/** @param {import("./tree.js").Tree} tree @param {number} id @param {(id: number) => void} select */
export function showDetails(tree, id, select) {
  const { run } = tree;
  const node = run.nodes[id];
  byId("state").textContent = `${run.total} ${node.total}`;
  const facts = [
    run.strategy,
    node.order === null ? null : `expansion #${node.order.toLocaleString("en")}`,
    node.verdict ?? (node.plan ? "on the best plan" : null),
    tree.folded.has(id) ? "folded" : null,
    node.hidden > 0 ? `${node.hidden.toLocaleString("en")} hidden below` : null,
  ];
  byId("facts").textContent = facts.filter(Boolean).join(" · ");

  const tiles = tree.board(id).map((tile) => swatch("td", run.palette[tile]));
  const rows = Array.from({ length: tiles.length / Math.max(1, node.cols) }, (_, row) =>
    element("tr", "", ...tiles.slice(row * node.cols, (row + 1) * node.cols)),
  );
  byId("board").replaceChildren(...rows);
  byId("board").style.fontSize = `${Math.min(15, 120 / Math.max(1, node.cols) + 2)}px`;
  byId("roles").replaceChildren(...run.legend.map((tile) => swatch("span", tile)), run.moment && ` Drawn ${run.moment}.`);

  const route = [...tree.route(id).entries()];
  if (route.length > LONGEST_PATH) route.splice(LONGEST_PATH / 2, route.length - LONGEST_PATH);
  const steps = route.map(([depth, step]) => {
    const button = element("button", "", step.label || "start", element("b", "", String(run.nodes[step.id].total)));
    button.addEventListener("click", () => select(step.id));
    return Object.assign(element("li", "", button), { value: depth });
  });
  byId("path").replaceChildren(...steps);
}
