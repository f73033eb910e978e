import { sprites } from "./sprites.js";

/** @import { Camera } from "./camera.js" */

/**
 * A shape as SpriteExports.java encodes it. (x, y) is its centre, and a colour is 0xRRGGBB or NONE.
 *
 * @typedef {{x: number, y: number, fill: number}} Filled
 * @typedef {Filled & {width: number, height: number, stroke: number, strokeWidth: number}} Stroked
 * @typedef {Stroked & {kind: "box", radius: number}} Box
 * @typedef {Stroked & {kind: "path", points: Float64Array, dotSpacing?: number}} Path
 * @typedef {Filled & {kind: "label", text: string, size: number, baseline: number}} Label
 * @typedef {Box | Path | Label} Shape
 * @typedef {[x: number, y: number]} Point
 */

/**
 * @typedef {object} Options
 * @property {number} [grow] enlarges each box and label about its own centre
 * @property {number} [minLine] a path's least width, in pixels
 * @property {string} [text] replaces a label's
 */

export const NONE = -1;
const MIN_TEXT_SIZE = 5;
/** How far a label or a stroke may reach past a shape's bounds, in pixels. */
const OVERHANG = 100;

/** Paints shapes on a canvas, and skips those that are out of view. It knows nothing of boards. */
export class Painter {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   */
  constructor(context, camera) {
    this.context = context;
    this.camera = camera;
    context.lineCap = context.lineJoin = "round";
    context.textAlign = "center";
  }

  /**
   * Paints a copy of the shapes at each origin.
   *
   * @param {Shape[]} shapes
   * @param {Point[]} origins in pixels
   * @param {number} zoom the pixels for one unit of a shape
   * @param {Options} [options]
   */
  paint(shapes, origins, zoom, { grow = 1, minLine = 1, text } = {}) {
    const { context } = this;
    for (const shape of shapes) {
      const shown = origins.filter((origin) => this.#isInView(shape, origin, zoom));
      if (shown.length === 0) continue;
      const size = zoom * grow;
      if (shape.kind === "path") {
        context.beginPath();
        for (const origin of shown) this.#trace(shape.points, origin, zoom);
        const width = Math.max(minLine, shape.strokeWidth * zoom);
        if (shape.dotSpacing)
          context.setLineDash([0, (shape.dotSpacing * width) / shape.strokeWidth]);
        this.#fillAndStroke(shape, width);
        if (shape.dotSpacing) context.setLineDash([]);
      } else if (shape.kind === "box") {
        const [width, height] = [shape.width * size, shape.height * size];
        const isDisc = shape.width === 2 * shape.radius && width === height;
        for (const [left, top] of shown) {
          const [x, y] = [left + shape.x * zoom, top + shape.y * zoom];
          context.beginPath();
          // An arc is filled much faster than a rounded rectangle of the same outline.
          if (isDisc) context.arc(x, y, width / 2, 0, 2 * Math.PI);
          else context.roundRect(x - width / 2, y - height / 2, width, height, shape.radius * size);
          this.#fillAndStroke(shape, shape.strokeWidth * size);
        }
      } else if (shape.size * size >= MIN_TEXT_SIZE) {
        context.font = `bold ${shape.size * size}px Helvetica, Arial, sans-serif`;
        context.fillStyle = sprites.css(shape.fill);
        const [x, y] = [shape.x * zoom, shape.y * zoom + shape.baseline * size];
        for (const [left, top] of shown) context.fillText(text ?? shape.text, left + x, top + y);
      }
    }
  }

  /** @type {(shape: Shape, origin: Point, zoom: number) => boolean} */
  #isInView(shape, [left, top], zoom) {
    const { width, height } = this.camera;
    const reachX = (width + (shape.kind === "label" ? 0 : shape.width * zoom)) / 2 + OVERHANG;
    const reachY = (height + (shape.kind === "label" ? 0 : shape.height * zoom)) / 2 + OVERHANG;
    return (
      Math.abs(left + shape.x * zoom - width / 2) < reachX &&
      Math.abs(top + shape.y * zoom - height / 2) < reachY
    );
  }

  /**
   * Leaves out a point within a pixel of the last, since a path may have millions.
   *
   * @type {(path: Float64Array, origin: Point, zoom: number) => void}
   */
  #trace(path, [left, top], zoom) {
    let [x, y] = [left + path[0] * zoom, top + path[1] * zoom];
    this.context.moveTo(x, y);
    for (let i = 2; i < path.length; i += 2) {
      const toX = left + path[i] * zoom;
      const toY = top + path[i + 1] * zoom;
      if (Math.abs(toX - x) + Math.abs(toY - y) < 1.5 && i < path.length - 2) continue;
      this.context.lineTo((x = toX), (y = toY));
    }
  }

  /** @type {(shape: Stroked, lineWidth: number) => void} */
  #fillAndStroke({ fill, stroke }, lineWidth) {
    const { context } = this;
    if (fill !== NONE) {
      context.fillStyle = sprites.css(fill);
      context.fill();
    }
    if (stroke !== NONE) {
      context.strokeStyle = sprites.css(stroke);
      context.lineWidth = lineWidth;
      context.stroke();
    }
  }
}
