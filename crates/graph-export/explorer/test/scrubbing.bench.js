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
  // Time on the processor says what a frame costs even where the machine is too busy to show that.
  const session = await page.createCDPSession();
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySeconds = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  };

  console.log("| View | Median | 95th percentile | On the processor |\n| --- | --: | --: | --: |");
  const views = { "Whole tree": [], "Half way in": Array(7).fill("+"), "Close up": ["c"] };
  for (const [name, keys] of Object.entries(views)) {
    await press(page, "0", ...keys);
    await painted(page);
    const before = await busySeconds();
    const times = (await page.evaluate(scrub, FRAMES)).sort((a, b) => a - b);
    const busy = (((await busySeconds()) - before) * 1000) / FRAMES;
    const at = (/** @type {number} */ share) => times[Math.floor(share * FRAMES)].toFixed(0);
    console.log(`| ${name} | ${at(0.5)} ms | ${at(0.95)} ms | ${busy.toFixed(0)} ms |`);
  }
}).finally(() => browser.close());
