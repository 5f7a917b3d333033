// Where a whole new board comes from: a sample, a generator or a file.

import { byId, element } from "#explorer/dom.js";
import { attempt, inputById } from "#lab/widgets.js";

/** @typedef {import("#lab/requests.js").Text} Text */

/** A text takes up to twice as many bytes in a file, as UTF-16, and more with its line endings. */
const FILE_BYTES_PER_BYTE = 3;

/**
 * @param {import("#lab/requests.js").PageData} data
 * @param {import("#lab/engine.js").Engine} engine
 * @param {(text: Text, isWhole: boolean) => void} bring A whole input, such as a file, brings its own rules and strategies.
 */
export function offerSources({ menu, most_bytes }, engine, bring) {
  const failure = byId("source-failure");

  const samples = inputById("sample");
  for (const { name } of menu.games) {
    const options = menu.samples.filter(({ game }) => game === name).map((sample) => new Option(sample.name));
    if (options.length > 0) samples.append(Object.assign(element("optgroup", "", ...options), { label: name }));
  }
  samples.addEventListener("change", () => {
    const sample = menu.samples.find(({ name }) => name === samples.value);
    if (sample !== undefined) bring({ text: sample.board, game: null }, false);
  });

  byId("generate-game").append(...menu.games.map(({ name }) => new Option(name)));
  byId("generator").addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(failure, async () => bring(await generate(engine), false));
  });

  /** @param {File | undefined} file */
  const open = (file) =>
    attempt(failure, async () => {
      if (file === undefined) return;
      if (file.size > FILE_BYTES_PER_BYTE * most_bytes)
        throw new Error(`${file.name} is larger than the lab's limit of ${most_bytes >> 10} KiB`);
      const bytes = [...new Uint8Array(await file.arrayBuffer())];
      bring((await engine.ask("decode", { name: file.name, bytes })).value, true);
    });
  const picker = inputById("file");
  byId("open-file").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => open(picker.files?.[0]).then(() => (picker.value = "")));
  for (const name of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (name === "drop") open(event.dataTransfer.files[0]);
    });
  }
}

/**
 * Makes the board that the form asks for, and moves the seed on so that the next is another.
 * @param {import("#lab/engine.js").Engine} engine
 */
async function generate(engine) {
  const [rows, cols, pieces, seed] = ["rows", "cols", "pieces", "seed"]
    .map((id) => inputById(`generate-${id}`).value)
    .map((text) => (text === "" ? null : Number(text)));
  const side = rows ?? cols;
  const size = side === null ? null : [side, cols ?? side];
  const { value } = await engine.ask("generate", {
    game: inputById("generate-game").value,
    size,
    pieces,
    seed: seed ?? 0,
  });
  inputById("generate-seed").value = String((seed ?? 0) + 1);
  return value;
}
