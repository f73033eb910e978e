/** @import { Level } from "./level.js" */

const MAX_STEPS = 200;
const MAX_KEPT_CELLS = 100_000_000;

/** The levels that undo and redo lead to. The nearest is last in both lists. */
export class History {
  /** @type {Level[]} */
  past = [];
  /** @type {Level[]} */
  future = [];

  /** @param {Level} replaced */
  record(replaced) {
    this.future = [];
    this.past = newest([...this.past.slice(1 - MAX_STEPS), replaced], MAX_KEPT_CELLS);
  }

  /** @param {Level} present */
  undo(present) {
    return shift(this.past, present, this.future);
  }

  /** @param {Level} present */
  redo(present) {
    return shift(this.future, present, this.past);
  }
}

/**
 * As many levels from the end of the list as fit in a number of cells.
 *
 * @param {Level[]} levels
 * @param {number} cells
 */
export function newest(levels, cells) {
  let room = cells;
  return levels.slice(levels.findLastIndex((level) => (room -= level.tiles.length) < 0) + 1);
}

/** @type {(from: Level[], present: Level, to: Level[]) => Level} */
function shift(from, present, to) {
  const next = from.pop();
  if (next) to.push(present);
  return next ?? present;
}
