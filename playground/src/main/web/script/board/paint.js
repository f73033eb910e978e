import { NO_CELL, OPEN } from "../model/level.js";
import { paintGround, paintRulers } from "./paint-ground.js";
import { paintMove, paintMoveNumbers, paintRoute } from "./paint-moves.js";
import { paintDistances, paintPortals, paintTiles, paintTraps } from "./paint-tiles.js";
import { palette } from "./palette.js";
import { Pen } from "./pen.js";
/** @import { Camera } from "./camera.js" */
/** @import { Level } from "../model/level.js" */
/** @import { Move, Moves } from "../model/moves.js" */

/** @typedef {{distances: Int32Array, farthest: number, step: number}} Heat */

/**
 * Everything that a frame shows.
 *
 * @typedef {object} Scene
 * @property {Level} level
 * @property {Moves} [route]
 * @property {Int32Array} [traps]
 * @property {Heat} [heat]
 * @property {Move[]} [trail] the moves played
 * @property {Move[]} [legal] the moves on offer
 * @property {Move} [aim] the one about to be chosen
 * @property {Move} [hint]
 * @property {[row: number, column: number]} [piece] where it has left the start; between cells in a move
 * @property {boolean} [stuck]
 * @property {number} [cursor]
 * @property {number} [badCell]
 */

const FLAG = new Path2D("M-.12.2V-.19H.17L.09-.08L.17.03H-.12");
/** The start and the goals stay this large, so that they can be found on any board. */
const LEAST_MARK = 18;

/** @type {(canvas: HTMLCanvasElement, camera: Camera, scene: Scene) => void} */
export function paint(canvas, camera, scene) {
  const context = canvas.getContext("2d");
  if (!context) return;
  const width = Math.round(camera.width * devicePixelRatio);
  const height = Math.round(camera.height * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, camera.width, camera.height);

  const pen = new Pen(context, camera, scene.level, palette());
  paintGround(pen, scene);
  paintRulers(pen);
  context.globalAlpha = 0.25;
  for (const move of scene.trail ?? []) paintMove(pen, move, pen.colors.route);
  context.globalAlpha = 1;
  paintTiles(pen);
  if (scene.traps) paintTraps(pen, scene.traps);
  if (scene.route) paintRoute(pen, scene.route);
  if (scene.hint) paintMove(pen, scene.hint, pen.colors.hint);
  if (scene.aim) paintMove(pen, scene.aim, pen.colors.route);
  paintPortals(pen);
  if (scene.heat) paintDistances(pen, scene.heat);
  if (scene.route) paintMoveNumbers(pen, scene.route);
  paintGoals(pen);
  paintChoices(pen, scene);
  paintPiece(pen, scene);
  outline(pen, scene.badCell, pen.colors.trap, LEAST_MARK);
  outline(pen, scene.cursor, pen.colors.ink, 6);
}

/** @param {Pen} pen */
function paintGoals(pen) {
  const { colors, context } = pen;
  const draw = () => {
    pen.disc(0.39, colors.open);
    pen.disc(0.35, colors.goal);
    context.fillStyle = colors.onGoal;
    context.fill(FLAG);
    pen.trace(FLAG, colors.onGoal, 0.05);
  };
  for (const goal of pen.level.goals) pen.at(pen.centre(goal), draw, LEAST_MARK);
}

/** @type {(pen: Pen, scene: Scene) => void} */
function paintChoices(pen, { level, legal = [], aim, hint }) {
  for (const move of legal) {
    const color = move.to === hint?.to ? pen.colors.hint : pen.colors.route;
    const covered = level.tiles[move.to] !== OPEN || level.goals.includes(move.to);
    pen.at(pen.centre(move.to), () => {
      if (covered) pen.ring(0.43, color, 0.06);
      else pen.disc(move === aim || move.to === hint?.to ? 0.2 : 0.12, color);
    });
  }
}

/** @type {(pen: Pen, scene: Scene) => void} */
function paintPiece(pen, { level, piece, stuck }) {
  const { colors, camera } = pen;
  let centre = pen.centre(level.start);
  if (piece) {
    pen.at(centre, () => pen.ring(0.2, colors.route, 0.05));
    const [row, column] = piece;
    centre = [camera.x + (column + 0.5) * camera.scale, camera.y + (row + 0.5) * camera.scale];
  }
  const draw = () => {
    pen.disc(0.39, colors.open);
    pen.disc(0.35, stuck ? colors.trap : colors.route);
    pen.ring(0.16, colors.onRoute, 0.075);
  };
  pen.at(centre, draw, LEAST_MARK);
}

/** @type {(pen: Pen, cell: number | undefined, color: string, leastSize: number) => void} */
function outline(pen, cell, color, leastSize) {
  if (cell === undefined || cell === NO_CELL) return;
  const width = 2 / Math.max(pen.camera.scale, leastSize);
  pen.at(pen.centre(cell), () => pen.square(0.98).stroke(color, width), leastSize);
}
