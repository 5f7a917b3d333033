// Boards as tables of tiles.

import { element } from "#explorer/dom.js";

/**
 * Sizes a board so that its cells are square, and their text fits.
 * @param {HTMLElement} board
 * @param {import("#lab/requests.js").Picture} picture
 */
export function sizeBoard(board, { rows }) {
  const longest = rows.flat().reduce((most, tile) => Math.max(most, tile.text.length), 2);
  board.style.setProperty("--columns", String(rows[0]?.length ?? 1));
  board.style.setProperty("--letters", String(longest));
}

/**
 * A board with the numbers of its rows and columns, by which narrations name cells.
 * @param {import("#lab/requests.js").Picture} picture
 */
function boardTable(picture) {
  const { origin, rows } = picture;
  const numbered = rows.flat().length > 1;
  const number = (/** @type {number} */ value) => (numbered ? [element("th", "", String(value))] : []);
  const columns = element("tr", "", element("td", "corner"), ...rows[0].flatMap((_, col) => number(origin.col + col)));
  const body = rows.map((tiles, row) =>
    element(
      "tr",
      "",
      ...number(origin.row + row),
      ...tiles.map(({ role, text }) => element("td", `tile ${role}`, text)),
    ),
  );
  const board = element("div", "board", element("table", "tiles", ...(numbered ? [columns] : []), ...body));
  sizeBoard(board, picture);
  return board;
}

/**
 * A board between its caption and its words.
 * @param {import("#lab/requests.js").Exhibit} exhibit
 */
export function exhibit({ caption, picture, text }) {
  const board = picture.rows.length === 0 ? [] : [boardTable(picture)];
  return element("figure", "", element("figcaption", "", caption), ...board, element("p", "words", text));
}

/** @param {import("#lab/requests.js").Exhibit[]} exhibits */
export function sideBySide(exhibits) {
  return element("div", "exhibits", ...exhibits.map(exhibit));
}
