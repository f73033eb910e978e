// Places the engine's sprites for the cells in view, and adds the page's own overlays.

import { hasHelpers, NO_CELL, OPEN, piecesOf, placeOf, startsOf } from "../model/level.js";
import { paintBackground } from "./background.js";
import { NONE, Painter } from "./painter.js";
import { sprites } from "./sprites.js";

/** @import { Camera } from "./camera.js" */
/** @import { Level } from "../model/level.js" */
/** @import { Move } from "../model/moves.js" */
/** @import { Options, Point, Shape } from "./painter.js" */
/** @import { DistanceTable } from "../replies.js" */
/** @import { RouteSprites, TileSprites } from "./sprites.js" */

/**
 * Everything that a frame shows.
 *
 * @typedef {object} Scene
 * @property {Level} level
 * @property {RouteSprites} [route]
 * @property {Int32Array} [traps]
 * @property {DistanceTable & {farthest: number, step: number}} [heat]
 * @property {Move[]} [trail] the moves played
 * @property {Move[]} [legal] the moves that can be chosen
 * @property {Move} [aim] the one about to be chosen
 * @property {Move} [hint]
 * @property {[row: number, column: number][]} [pieces] where they are now; between cells in a move
 * @property {number} [chosen] the piece that is to move
 * @property {boolean} [stuck]
 * @property {number} [cursor]
 * @property {number} [badCell]
 */

// Sizes of a cell, in pixels.
const MIN_THIN_WALL_CELL = 2;
const MIN_NUMBERED_CELL = 17;
const MIN_LABEL_CELL = 32;
/** Starts, goals and move numbers stay this large, so that they can be found on any board. */
const MIN_MARKER = 24;

/** Traps are smaller than in a picture, where they are the subject. */
const TRAP_SHARE = 0.65;

/** More starts or goals than this would hide a large board, if they were enlarged. */
const MAX_ENLARGED = 200;
/** A longer outline on tiny cells is a hairline. */
const MAX_WIDE_OUTLINE_PARTS = 8;

/** @type {(canvas: HTMLCanvasElement, camera: Camera, scene: Scene) => void} */
export function paintScene(canvas, camera, scene) {
  const context = canvas.getContext("2d");
  if (!context) return;
  const width = Math.round(camera.width * devicePixelRatio);
  const height = Math.round(camera.height * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, camera.width, camera.height);
  new ScenePainter(context, camera, scene).paintAll();
}

class ScenePainter extends Painter {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {Scene} scene
   */
  constructor(context, camera, scene) {
    super(context, camera);
    this.scene = scene;
    this.level = scene.level;
    this.tiles = sprites.tilesOf(scene.level);
    this.zoom = camera.scale / sprites.sheet.cellSize;
    /** The cells in view, if they are large enough to be drawn one by one. */
    this.cells = camera.scale < sprites.sheet.minIconCell ? [] : camera.cellsInView(scene.level);
  }

  paintAll() {
    const { context, camera, scene, level } = this;
    const { route, traps, trail = [], hint, aim } = scene;
    const { colours } = sprites.sheet;
    const isNumbered = camera.scale >= MIN_NUMBERED_CELL && route && route.markers.length > 0;
    const origin = /** @type {Point[]} */ ([[camera.x, camera.y]]);
    paintBackground(context, camera, scene);
    context.globalAlpha = 0.3;
    for (const move of trail) this.#arrow(move);
    context.globalAlpha = 1;
    this.#onTiles(this.cells, (tile) => (tile.iconIsOnTop ? [] : tile.icon));
    if (traps && this.cells.length > 0)
      this.#onTiles(camera.inView(level, traps), (tile) => tile.trap, TRAP_SHARE * camera.scale);
    const isEasyToFind = this.cells.length > 0 || hasHelpers(level);
    const minGoal = isEasyToFind || level.goals.length > MAX_ENLARGED ? 4 : MIN_MARKER;
    this.#onTiles(level.goals, (tile) => tile.goal, Math.max(camera.scale, minGoal));
    this.#thinWalls();
    if (route && isNumbered) this.paint(route.arrows, origin, this.zoom, { minLine: 2 });
    else if (route) this.#routeOutline(route.outline);
    if (hint) this.#arrow(hint, colours.hint);
    if (aim) this.#arrow(aim);
    this.#onTiles(this.cells, (tile) => (tile.iconIsOnTop ? tile.icon : []));
    this.#distances();
    const grow = Math.max(1, MIN_MARKER / camera.scale);
    if (isNumbered) this.paint(route.markers, origin, this.zoom, { grow });
    this.#legalMoves();
    // With helpers, a route's markers include the pieces.
    if (!isNumbered || !hasHelpers(level)) this.#pieces();
    this.#outline(scene.badCell, colours.trap, MIN_MARKER);
    this.#outline(scene.cursor, colours.text, 6);
  }

  /** @type {(shapes: Shape[], cells: number[], size?: number, options?: Options) => void} */
  #onCells(shapes, cells, size = this.camera.scale, options) {
    const origins = cells.map((cell) => {
      const [x, y] = this.camera.centreOf(this.level, cell);
      return /** @type {Point} */ ([x - size / 2, y - size / 2]);
    });
    this.paint(shapes, origins, size / sprites.sheet.cellSize, options);
  }

  /** @type {(cells: number[], sprite: (tile: TileSprites) => Shape[], size?: number) => void} */
  #onTiles(cells, sprite, size) {
    for (const [code, group] of Map.groupBy(cells, (cell) => this.level.tiles[cell])) {
      const shapes = sprite(this.tiles[code]);
      if (shapes.length > 0) this.#onCells(shapes, group, size);
    }
  }

  #thinWalls() {
    if (this.camera.scale < MIN_THIN_WALL_CELL) return;
    const walls = this.camera.inView(this.level, this.level.thinWalls, 2);
    sprites.sheet.thinWalls.forEach((shapes, side) => {
      const cells = walls.filter((wall) => wall % 2 === side).map((wall) => wall >> 1);
      this.#onCells(shapes, cells);
    });
  }

  /** @param {Shape[]} parts */
  #routeOutline(parts) {
    const { x, y, scale } = this.camera;
    // A hairline is drawn many times faster than any wider stroke.
    const isHairline = scale < 4 && parts.length > MAX_WIDE_OUTLINE_PARTS;
    if (this.scene.heat && !isHairline) {
      // The far end of a heat map has nearly the colour of the line.
      const border = parts.map((part) => ({ ...part, stroke: sprites.sheet.colours.background }));
      this.paint(border, [[x, y]], this.zoom, { minLine: 4 });
    }
    this.paint(parts, [[x, y]], this.zoom, { minLine: isHairline ? 1 / devicePixelRatio : 2 });
  }

  /** @param {number} piece */
  #moveColour(piece) {
    const { pieceColours, colours } = sprites.sheet;
    return hasHelpers(this.level) ? pieceColours[piece] : colours.move;
  }

  /** @param {Move} move */
  #arrow(move, colour = this.#moveColour(move.piece)) {
    const { x, y } = this.camera;
    this.paint(sprites.arrow(this.level, move, colour), [[x, y]], this.zoom, { minLine: 2 });
  }

  /** Writes each distance, and outlines the cells reached last. */
  #distances() {
    if (!this.scene.heat || this.camera.scale < MIN_NUMBERED_CELL) return;
    const { distances, labels, step, farthest } = this.scene.heat;
    const reached = this.cells.filter((cell) => distances[cell] >= 0 && distances[cell] <= step);
    const frontier = reached.filter((cell) => distances[cell] === step && step < farthest);
    this.#onCells(square(0.86, sprites.sheet.colours.move, 0.04), frontier);
    for (const [code, cells] of Map.groupBy(reached, (cell) => this.level.tiles[cell])) {
      for (const [moves, group] of Map.groupBy(cells, (cell) => distances[cell])) {
        const label = labels[code][sprites.band(moves, farthest)] ?? labels[code][0];
        // On small cells a label grows, as far as its background fits the cell.
        const room = label[0]?.kind === "box" ? sprites.sheet.cellSize / label[0].width : 1;
        const grow = Math.min(room, 1.4, Math.max(1, MIN_LABEL_CELL / this.camera.scale));
        this.#onCells(label, group, this.camera.scale, { text: String(moves), grow });
      }
    }
  }

  #legalMoves() {
    const { level, legal = [], aim, hint } = this.scene;
    for (const move of legal) {
      const isHinted = move.to === hint?.to;
      const colour = isHinted ? sprites.sheet.colours.hint : this.#moveColour(move.piece);
      const isCovered = level.tiles[move.to] !== OPEN || level.goals.includes(move.to);
      const dot = circle(move === aim || isHinted ? 0.2 : 0.12, colour, NONE, 0);
      this.#onCells(isCovered ? circle(0.45, NONE, colour, 0.06) : dot, [move.to]);
    }
  }

  #pieces() {
    const { level, pieces, chosen, stuck } = this.scene;
    const { cellSize, pieceColours, colours } = sprites.sheet;
    const { x, y, scale } = this.camera;
    const isTeam = hasHelpers(level);
    const starts = isTeam ? piecesOf(level) : startsOf(level);
    const size = Math.max(scale, isTeam || starts.length > MAX_ENLARGED ? 0 : MIN_MARKER);
    if (pieces && !isTeam) this.#onCells(circle(0.2, NONE, pieceColours[0], 0.05), starts);
    (pieces ?? starts.map((cell) => placeOf(level, cell))).forEach(([row, column], index) => {
      const piece = isTeam ? index : 0;
      const atRest = Number.isInteger(row) && Number.isInteger(column) && size === scale;
      const tile = this.tiles[atRest ? level.tiles[row * level.columns + column] : OPEN];
      const side = size * tile.pieceScale;
      const left = x + (column + tile.pieceX / cellSize) * scale - side / 2;
      const top = y + (row + tile.pieceY / cellSize) * scale - side / 2;
      const ring = stuck ? colours.trap : isTeam && piece === chosen ? pieceColours[piece] : NONE;
      const shapes = [...sprites.sheet.pieces[piece], ...circle(0.44, NONE, ring, 0.07)];
      this.paint(shapes, [[left, top]], side / cellSize);
    });
  }

  /** @type {(cell: number | undefined, colour: number, minSize: number) => void} */
  #outline(cell, colour, minSize) {
    if (cell === undefined || cell === NO_CELL) return;
    const size = Math.max(this.camera.scale, minSize);
    this.#onCells(square(0.98, colour, 2 / size), [cell], size);
  }
}

/**
 * An overlay in the middle of a cell. Lengths are shares of the cell.
 *
 * @type {(side: number, radius: number, fill: number, stroke: number, line: number) => Shape[]}
 */
function overlay(side, radius, fill, stroke, line) {
  const unit = sprites.sheet.cellSize;
  const [x, y, width, height] = [unit / 2, unit / 2, side * unit, side * unit];
  return [
    {
      kind: "box",
      x,
      y,
      width,
      height,
      radius: radius * unit,
      fill,
      stroke,
      strokeWidth: line * unit,
    },
  ];
}

/** @type {(radius: number, fill: number, stroke: number, line: number) => Shape[]} */
const circle = (radius, fill, stroke, line) => overlay(2 * radius, radius, fill, stroke, line);

/** @type {(side: number, stroke: number, line: number) => Shape[]} */
const square = (side, stroke, line) => overlay(side, 0.12, NONE, stroke, line);
