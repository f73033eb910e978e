/** @import { Scene } from "../board/paint.js" */
/** @import { Fact } from "../dom.js" */
/** @import { Workspace } from "../workspace.js" */

/** @typedef {{moveTo: (cell: number) => void, finish: () => void, cancel: () => void}} Drag */

/** @typedef {{figure: string, caption: string, facts: Fact[]}} Summary */

/**
 * What a mode shows in one frame. The page supplies the solution's summary where there is none.
 *
 * @typedef {{scene: Scene, keys: Fact[], summary?: Summary, status?: string}} Frame
 */

/**
 * One tab of the page.
 *
 * @typedef {object} Mode
 * @property {() => Frame} render updates its own panel too
 * @property {() => void} undo
 * @property {() => void} [redo]
 * @property {(takeFocus: boolean) => void} [enter]
 * @property {(cell: number) => Drag} [press]
 * @property {(cell: number) => void} [tap]
 * @property {(down: number, right: number) => void} [swipe]
 * @property {(event: KeyboardEvent) => boolean} [key] returns whether it took the key
 */

/**
 * The level with its best route and, if wanted, its traps.
 *
 * @param {Workspace} workspace
 * @returns {Scene}
 */
export function solvedScene({ level, answers, showTraps }) {
  return {
    level,
    route: answers?.solution.route,
    badCell: answers?.solution.badCell,
    traps: showTraps ? answers?.analysis?.traps : undefined,
  };
}
