import { withThinWalls, withTiles } from "./edits.js";
import {
  cellsBetween,
  code,
  isSlide,
  isTaken,
  MAX_HELPERS,
  NO_CELL,
  OPEN,
  placeOf,
  symbolAt,
  thinWallAt,
  WALL,
} from "./level.js";
import { traitsOf } from "./rules.js";

/** @import { Level } from "./level.js" */

export const ICE_TILES = /** @type {const} */ (["floor", "hole", "arrow", "mirror", "portal"]);

/** In the panel's order. The last is shown, in place of extraGoal, for a judge that has many. */
export const TOOLS = /** @type {const} */ ([
  "wall",
  "erase",
  "start",
  "goal",
  "extraGoal",
  "thinWall",
  "helper",
  ...ICE_TILES,
  "extraStart",
]);

/** @typedef {typeof TOOLS[number]} Tool */

/** The side of a cell that the pointer is nearest to. @typedef {[down: number, right: number]} Side */

/**
 * One press of the pointer. It is called for the pressed cell, then for each cell dragged to.
 *
 * @typedef {(level: Level, cell: number) => Level} Stroke
 */

/** The symbols that a tool lays. Pressing on one lays the next, and after the last, an open cell. */
const CYCLES = { wall: "#", floor: "_", hole: "!", arrow: ">v<^", mirror: "/\\" };
const PORTALS = "123456789";
/** @type {Side[]} */
const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** The lists of markers, and the tool that adds to each. */
const MARKERS = /** @type {const} */ ([
  ["helpers", "helper"],
  ["moreStarts", "extraStart"],
  ["goals", "extraGoal"],
]);

/**
 * @param {Tool} tool
 * @param {Level} level
 * @param {string} judgesTools those that the level's judge allows besides the plain ones
 */
export function isAvailable(tool, level, judgesTools) {
  if (tool === "wall" || tool === "erase") return true;
  if (tool === "start") return level.start !== NO_CELL;
  if (tool === "goal") return level.goals.length > 0;
  if (level.judge) return judgesTools.split(" ").includes(tool);
  return tool === "extraGoal" || (tool !== "extraStart" && isSlide(level));
}

/**
 * @param {Tool} tool
 * @param {Level} level
 * @param {number} cell where the stroke begins
 * @param {Side} [side] none from the keyboard
 * @returns {Stroke}
 */
export function strokeOf(tool, level, cell, side) {
  if (tool === "thinWall") return side ? lineOfThinWalls(level, cell, side) : cycleThinWalls;
  if (cell === level.start) return moveStart;
  for (const [list, adder] of MARKERS) {
    if (!level[list].includes(cell)) continue;
    const mayGo = list !== "goals" || level.goals.length > 1;
    if (!mayGo || (tool !== "erase" && tool !== adder))
      return place(list, level[list], level[list].indexOf(cell));
    return (now) => ({ ...now, [list]: level[list].filter((marker) => marker !== cell) });
  }
  switch (tool) {
    case "start":
      return moveStart;
    case "goal":
      return place("goals", []);
    case "extraGoal":
      return place("goals", level.goals);
    case "extraStart":
      return place("moreStarts", level.moreStarts);
    case "helper":
      return level.helpers.length < MAX_HELPERS ? place("helpers", level.helpers) : (now) => now;
    case "erase":
      return erase(cell);
    case "portal":
      return (now) => withTiles(now, [cell], nextPortal(level, cell));
    default: {
      const cycle = `${CYCLES[tool]}.`;
      const index = CYCLES[tool].indexOf(symbolAt(level, cell));
      return paint(code(cycle[index + 1]), cell);
    }
  }
}

/** @type {(first: number, change: (level: Level, cells: number[]) => Level) => Stroke} */
function along(first, change) {
  let last = first;
  return (level, cell) => {
    const cells = cellsBetween(level, last, cell).filter((passed) => !isTaken(level, passed));
    last = cell;
    return change(level, cells);
  };
}

/** @type {(tile: number, first: number) => Stroke} */
const paint = (tile, first) => along(first, (level, cells) => withTiles(level, cells, tile));

/** @type {(first: number) => Stroke} */
function erase(first) {
  return along(first, (level, cells) => {
    const round = cells.flatMap((cell) => SIDES.map((side) => thinWallAt(level, cell, ...side)));
    return withThinWalls(withTiles(level, cells, OPEN), round, false);
  });
}

/**
 * Lays or removes thin walls along the line of the grid that was pressed.
 *
 * @type {(level: Level, first: number, side: Side) => Stroke}
 */
function lineOfThinWalls(level, first, [down, right]) {
  const stand = !level.thinWalls.includes(thinWallAt(level, first, down, right));
  const [row, column] = placeOf(level, first);
  return (now, cell) => {
    const [toRow, toColumn] = placeOf(level, cell);
    const last = down === 0 ? toRow * level.columns + column : row * level.columns + toColumn;
    const cells = [first, ...cellsBetween(level, first, last)];
    return withThinWalls(
      now,
      cells.map((each) => thinWallAt(level, each, down, right)),
      stand,
    );
  };
}

/** Goes through a wall on the right, both, one below, and none. @type {Stroke} */
function cycleThinWalls(level, cell) {
  const walls = [thinWallAt(level, cell, 0, 1), thinWallAt(level, cell, 1, 0)];
  const [right, below] = walls.map((wall) => level.thinWalls.includes(wall));
  const turnsRight = walls[1] === NO_CELL || (walls[0] !== NO_CELL && right === below);
  return turnsRight
    ? withThinWalls(level, [walls[0]], !right)
    : withThinWalls(level, [walls[1]], !below);
}

/**
 * A marker that is dragged over a wall stays beside it, unless the walls are a cannon's pieces.
 *
 * @type {(level: Level, cell: number) => boolean}
 */
function canHoldMarker(level, cell) {
  const blocked = level.tiles[cell] === WALL && !traitsOf(level).captures;
  return !blocked && symbolAt(level, cell) !== "!" && !isTaken(level, cell);
}

/** @type {Stroke} */
function moveStart(level, cell) {
  return canHoldMarker(level, cell) ? { ...level, start: cell } : level;
}

/**
 * Puts a marker at an index of a list, by default at its end.
 *
 * @type {(list: typeof MARKERS[number][0], markers: number[], index?: number) => Stroke}
 */
function place(list, markers, index = markers.length) {
  return (level, cell) =>
    canHoldMarker(level, cell) ? { ...level, [list]: markers.toSpliced(index, 1, cell) } : level;
}

/**
 * Removes a portal that is pressed. Elsewhere it completes a pair before it begins another.
 *
 * @type {(level: Level, cell: number) => number}
 */
function nextPortal(level, cell) {
  if (PORTALS.includes(symbolAt(level, cell))) return OPEN;
  const digits = [...PORTALS].map(code);
  const { tiles } = level;
  const single = digits.find((d) => tiles.includes(d) && tiles.indexOf(d) === tiles.lastIndexOf(d));
  return single ?? digits.find((digit) => !tiles.includes(digit)) ?? tiles[cell];
}
