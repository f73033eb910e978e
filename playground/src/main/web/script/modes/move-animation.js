import { prefersReducedMotion } from "../dom.js";
import { placeOf } from "../model/level.js";
import { cellOf } from "../model/moves.js";
/** @import { Level } from "../model/level.js" */
/** @import { Move } from "../model/moves.js" */

/** Interpolates a piece's position during one move. */
export class MoveAnimation {
  #began = performance.now();
  #legs;
  #length;

  /**
   * @param {Level} level
   * @param {Move} move
   */
  constructor(level, { points }) {
    this.#legs = Array.from(points.subarray(1), (point, i) => {
      const from = placeOf(level, cellOf(points[i]));
      const to = placeOf(level, cellOf(point));
      return { from, to, length: point < 0 ? 0 : Math.hypot(to[0] - from[0], to[1] - from[1]) };
    });
    this.#length = this.#legs.reduce((sum, leg) => sum + leg.length, 0);
  }

  /** @returns {[row: number, column: number] | null} null once it has arrived */
  now() {
    const duration = prefersReducedMotion() ? 0 : Math.min(700, 90 + 28 * this.#length);
    const time = (performance.now() - this.#began) / duration;
    if (!(time < 1)) return null;
    let along = this.#length * time * (2 - time);
    for (const { from, to, length } of this.#legs) {
      const share = along / length;
      if (share < 1)
        return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
      along -= length;
    }
    return null;
  }
}
