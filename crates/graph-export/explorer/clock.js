// The one clock of the page, with its slider and its play button. Time is counted in expansions.

import { clamp } from "#explorer/camera.js";
import { byId, commas, setText } from "#explorer/dom.js";

/** At normal speed a search plays for this many seconds, unless it is so short that its steps would crawl. */
const PLAYING_SECONDS = 15;
const FEWEST_STEPS_A_SECOND = 2;

export class Clock {
  /** @param {(time: number) => void} onChange */
  constructor(onChange) {
    this.times = [0];
    this.lastStep = 0;
    this.onChange = onChange;
    /** The place in `times`, which has a fraction while playing. */
    this.step = 0;
    /** @type {number | null} */
    this.time = null;
    /**
     * The frame that has been asked for, while playing.
     * @type {number | null}
     */
    this.nextFrame = null;

    this.speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    this.slider = /** @type {HTMLInputElement} */ (byId("time"));
    this.slider.addEventListener("input", () => this.jumpTo(Number(this.slider.value)));
  }

  /**
   * Takes the times to stop at, and goes to the last. Expansions of hidden states are passed over.
   * @param {number[]} times
   */
  wind(times) {
    this.times = [...new Set([0, ...times])].sort((a, b) => a - b);
    this.lastStep = this.times.length - 1;
    this.slider.max = String(this.lastStep);
    this.time = null;
    this.jumpTo(Infinity);
  }

  /** @param {number} step */
  moveTo(step) {
    this.step = clamp(step, 0, this.lastStep);
    const whole = Math.floor(this.step);
    const time = this.times[whole];
    if (time === this.time) return;
    this.time = time;
    this.slider.value = String(whole);
    setText(byId("clock"), `after ${commas(time)} ${time === 1 ? "expansion" : "expansions"}`);
    this.onChange(time);
  }

  /** @param {number} step */
  jumpTo(step) {
    this.pause();
    this.moveTo(step);
  }

  /** @param {number} steps */
  jumpBy(steps) {
    this.jumpTo(Math.floor(this.step) + steps);
  }

  pause() {
    if (this.nextFrame !== null) cancelAnimationFrame(this.nextFrame);
    this.nextFrame = null;
    setText(byId("play"), "Play");
  }

  playOrPause() {
    if (this.nextFrame !== null) return this.pause();
    if (this.step >= this.lastStep) this.moveTo(0);
    setText(byId("play"), "Pause");
    const stepsASecond = Math.max(FEWEST_STEPS_A_SECOND, this.times.length / PLAYING_SECONDS);
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      const seconds = (now - before) / 1000;
      before = now;
      this.moveTo(this.step + seconds * stepsASecond * Number(this.speed.value));
      if (this.step >= this.lastStep) this.pause();
      else this.nextFrame = requestAnimationFrame(advance);
    };
    this.nextFrame = requestAnimationFrame(advance);
  }
}
