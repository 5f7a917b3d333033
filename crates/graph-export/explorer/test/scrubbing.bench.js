// How long a frame takes while the clock is dragged over 20,000 states, from the slider's event to the pixels.

import { MANY_STATES, explore, launchChromium, painted, press } from "./browser.js";

const FRAMES = 200;

/**
 * Runs in the page, and gives the milliseconds of each frame.
 * @param {number} frames
 */
async function scrub(frames) {
  const slider = /** @type {HTMLInputElement} */ (document.getElementById("time"));
  const context = document.querySelector("canvas")?.getContext("2d");
  const nextFrame = () => new Promise(requestAnimationFrame);
  const times = [];
  await nextFrame();
  for (let frame = 0; frame < frames; frame++) {
    const began = performance.now();
    // Back and forth over the second half, where most states are drawn.
    slider.value = String(Math.round(Number(slider.max) * (0.75 + 0.25 * Math.cos(frame / 10))));
    slider.dispatchEvent(new Event("input"));
    await nextFrame();
    // Reading a pixel waits until the canvas has really been painted.
    context?.getImageData(0, 0, 1, 1);
    times.push(performance.now() - began);
  }
  return times;
}

const browser = await launchChromium();
await explore(browser, MANY_STATES, async (page) => {
  // Chromium advises against reading pixels, which only this benchmark does.
  page.removeAllListeners("console");
  const views = { "whole tree": [], "half way in": Array(7).fill("+"), "close up": ["c"] };
  for (const [name, keys] of Object.entries(views)) {
    await press(page, "0", ...keys);
    await painted(page);
    const times = (await page.evaluate(scrub, FRAMES)).sort((a, b) => a - b);
    const at = (/** @type {number} */ share) => times[Math.floor(share * FRAMES)].toFixed(1);
    console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
  }
}).finally(() => browser.close());
