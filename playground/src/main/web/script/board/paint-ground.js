// The colour of each cell, as one small bitmap stretched over the view. Its cost follows the size
// of the screen, not that of the board.

import { code, isSlide, WALL } from "../model/level.js";
import { pixelOf, rampPixels, shadeOf } from "./palette.js";
import { DETAIL } from "./pen.js";
/** @import { Pen } from "./pen.js" */
/** @import { Scene } from "./paint.js" */

const bitmap = document.createElement("canvas");

/** @type {(pen: Pen, scene: Scene) => void} */
export function paintGround(pen, scene) {
  const { context, camera, window } = pen;
  const { top, bottom, left, right } = window;
  if (top === bottom || left === right) return;
  const image = sample(pen, scene, Math.max(1, Math.floor(1 / camera.scale)));
  bitmap.width = image.width;
  bitmap.height = image.height;
  bitmap.getContext("2d")?.putImageData(image, 0, 0);

  const x = camera.x + left * camera.scale;
  const y = camera.y + top * camera.scale;
  const width = Math.max(1, (right - left) * camera.scale);
  const height = Math.max(1, (bottom - top) * camera.scale);
  context.save();
  context.beginPath();
  context.roundRect(x, y, width, height, Math.min(10, camera.scale / 5));
  pen.stroke(pen.colors.frame, 2);
  context.clip();
  context.imageSmoothingEnabled = camera.scale < 2;
  context.drawImage(bitmap, x, y, width, height);
  if (camera.scale >= 7) paintGrid(pen, x, y, width, height);
  context.restore();
}

/** @type {(pen: Pen, scene: Scene, stride: number) => ImageData} */
function sample(pen, { level, heat, traps }, stride) {
  const { top, bottom, left, right } = pen.window;
  const width = Math.ceil((right - left) / stride);
  const image = new ImageData(width, Math.ceil((bottom - top) / stride));
  const pixels = new Uint32Array(image.data.buffer);
  const ofTile = tilePixels(pen);
  const ramp = rampPixels(pen.colors);
  let next = 0;
  for (let row = top; row < bottom; row += stride) {
    const first = row * level.columns;
    for (let cell = first + left; cell < first + right; cell += stride) {
      const moves = heat ? heat.distances[cell] : -1;
      const reached = heat && moves >= 0 && moves <= heat.step;
      pixels[next++] = reached ? ramp[shadeOf(moves, heat.farthest)] : ofTile[level.tiles[cell]];
    }
  }
  const trapPixel = pixelOf(pen.camera.scale < DETAIL ? pen.colors.trap : pen.colors.trapFill);
  for (const trap of traps ?? []) {
    const row = Math.floor(trap / level.columns);
    const column = trap % level.columns;
    if (row < top || row >= bottom || column < left || column >= right) continue;
    if ((row - top) % stride !== 0 || (column - left) % stride !== 0) continue;
    pixels[((row - top) / stride) * width + (column - left) / stride] = trapPixel;
  }
  return image;
}

/** @param {Pen} pen */
function tilePixels({ level, colors, camera }) {
  const pixels = new Uint32Array(128).fill(pixelOf(isSlide(level) ? colors.ice : colors.open));
  pixels[code("_")] = pixelOf(colors.floor);
  if (camera.scale >= DETAIL) return pixels;
  pixels[WALL] = pixelOf(colors.wall);
  pixels[code("!")] = pixelOf(colors.hole);
  for (const symbol of "^v<>/\\") pixels[code(symbol)] = pixelOf(colors.holeRim);
  pixels.fill(pixelOf(colors.portal), code("1"), code("9") + 1);
  return pixels;
}

/** @type {(pen: Pen, x: number, y: number, width: number, height: number) => void} */
function paintGrid({ context, camera: { scale }, colors }, x, y, width, height) {
  context.fillStyle = colors.grid;
  for (let at = scale; at < width - 1; at += scale) {
    context.fillRect(Math.round(x + at), y, 1, height);
  }
  for (let at = scale; at < height - 1; at += scale) {
    context.fillRect(x, Math.round(y + at), width, 1);
  }
}

/** @param {Pen} pen numbers the rows and columns from 1, where there is room */
export function paintRulers(pen) {
  const { x, y, scale, margin } = pen.camera;
  if (scale < 24 || margin < 24) return;
  const { top, bottom, left, right } = pen.window;
  /** @type {(index: number, point: [number, number]) => void} */
  const label = (index, point) => pen.write(String(index + 1), point, 11, pen.colors.label, 400);
  for (let row = top; row < bottom; row++) label(row, [x - 14, y + (row + 0.5) * scale]);
  for (let column = left; column < right; column++) {
    label(column, [x + (column + 0.5) * scale, y - 12]);
  }
}
