// The box with the board's text. A copy of the text lies behind it, to carry the mark of an error.

import { byId, element } from "#explorer/dom.js";
import { Refusal } from "#lab/engine.js";
import { splitAtCause } from "#lab/widgets.js";

export class TextBox {
  /** @param {(text: string, isWhole: boolean) => void} onType A paste that replaces all of the text is whole. */
  constructor(onType) {
    this.box = /** @type {HTMLTextAreaElement} */ (byId("text"));
    this.behind = byId("text-marks");
    let isWhole = false;
    this.box.addEventListener("beforeinput", ({ inputType }) => {
      const { selectionStart, selectionEnd, value } = this.box;
      isWhole = inputType === "insertFromPaste" && selectionEnd - selectionStart >= value.trim().length;
    });
    this.box.addEventListener("input", () => onType(this.box.value, isWhole));
    this.box.addEventListener("scroll", () => this.align());
  }

  /** @param {string} text */
  show(text) {
    if (this.box.value !== text) this.box.value = text;
  }

  /** @param {Error | null} error */
  mark(error) {
    this.box.ariaInvalid = String(error !== null);
    const excerpt = error instanceof Refusal ? error.failure.excerpt : null;
    if (excerpt?.name !== "board") return this.behind.replaceChildren();
    const [before, cause] = splitAtCause(excerpt);
    const lines = this.box.value.split("\n");
    // The excerpt of a very long line starts in its middle.
    const line = lines[excerpt.first_line - 1] ?? "";
    const start = Math.max(0, line.indexOf(before + cause.split("\n")[0])) + before.length;
    const mark = element("mark", "", cause || " ");
    this.behind.replaceChildren("\n".repeat(excerpt.first_line - 1) + line.slice(0, start), mark);
    if (document.activeElement !== this.box)
      this.box.scrollTo(mark.offsetLeft - this.box.clientWidth / 2, mark.offsetTop - this.box.clientHeight / 2);
    this.align();
  }

  align() {
    this.behind.style.translate = `${-this.box.scrollLeft}px ${-this.box.scrollTop}px`;
  }
}
