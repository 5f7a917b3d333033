// A still picture of the panes, side by side, each under its heading.

import { element } from "#explorer/dom.js";
import { FONT, INK } from "#explorer/looks.js";

/** @typedef {import("#explorer/pane.js").Pane} Pane */

/** The size of each pane, if none has been on the screen. */
const UNSEEN_SIZE = { x: 640, y: 560 };
const MARGIN = 16;
const LINE_HEIGHT = 24;
const HEADING_HEIGHT = MARGIN + 2 * LINE_HEIGHT;
const SUMMARY_FONT = `600 16px ${FONT}`;
const TALLY_FONT = `15px ${FONT}`;
/** A longer heading is squeezed into this many pixels. */
const WIDEST_HEADING = 900;
/** How many pixels of the picture stand for one of the page, so that it stays sharp on a slide. */
const SHARPNESS = 2;

/**
 * @param {Pane[]} panes
 * @returns {Promise<Blob>} A PNG.
 */
export async function portrait(panes) {
  const canvas = element("canvas", "");
  const context = canvas.getContext("2d");
  if (context === null) throw new Error("this browser cannot draw a picture");

  // A pane that is out of sight takes the size of one that is shown, so that all have one scale.
  const shown = panes.find((pane) => pane.canvas.clientWidth > 0) ?? panes.find((pane) => pane.size !== null);
  const size = shown?.size ?? UNSEEN_SIZE;
  const width = Math.ceil(Math.max(size.x, ...panes.map((pane) => headingWidth(context, pane))));
  canvas.width = SHARPNESS * (MARGIN + panes.length * (width + MARGIN));
  canvas.height = SHARPNESS * (HEADING_HEIGHT + size.y + MARGIN);
  context.fillStyle = "#ffffff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(SHARPNESS, SHARPNESS);

  for (const [index, pane] of panes.entries()) {
    const middle = MARGIN + index * (width + MARGIN) + width / 2;
    paintHeading(context, pane, middle);
    context.save();
    context.translate(Math.round(middle - size.x / 2), HEADING_HEIGHT);
    context.beginPath();
    context.rect(0, 0, size.x, size.y);
    context.clip();
    pane.resize(size);
    pane.paintOn(context);
    context.restore();
  }
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob === null ? reject(new Error("the picture is too large")) : resolve(blob)));
  });
}

/** @param {Pane} pane */
function headingLines(pane) {
  return [
    { text: pane.summary.textContent ?? "", font: SUMMARY_FONT },
    { text: pane.tally.textContent ?? "", font: TALLY_FONT },
  ];
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Pane} pane
 */
function headingWidth(context, pane) {
  const widths = headingLines(pane).map(({ text, font }) => {
    context.font = font;
    return context.measureText(text).width;
  });
  return Math.min(WIDEST_HEADING, Math.max(...widths));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Pane} pane
 * @param {number} middle
 */
function paintHeading(context, pane, middle) {
  context.fillStyle = INK;
  context.textAlign = "center";
  context.textBaseline = "top";
  for (const [index, { text, font }] of headingLines(pane).entries()) {
    context.font = font;
    context.fillText(text, middle, MARGIN + index * LINE_HEIGHT, WIDEST_HEADING);
  }
}
