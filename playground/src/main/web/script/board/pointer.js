import { isTaken, NO_CELL } from "../model/level.js";
/** @import { BoardView } from "./view.js" */
/** @import { Drag, Mode } from "../modes/mode.js" */

/** @typedef {{x: number, y: number}} Point */

/** A press that moves fewer pixels than this is a tap. */
const TAP_SLOP = 10;

/** Turns mouse, pen and touch into strokes, taps, swipes, pans and pinches. */
export class PointerInput {
  #view;
  #mode;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {{origin: Point, kind: "stroke" | "pan" | "swipe", drag?: Drag, taps: boolean} | null} */
  #gesture = null;

  /**
   * @param {BoardView} view
   * @param {() => Mode} mode
   */
  constructor(view, mode) {
    this.#view = view;
    this.#mode = mode;
    const { canvas } = view;
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#release(event);
    canvas.onpointerleave = ({ pointerType }) => {
      if (pointerType !== "touch") view.pointAt(NO_CELL);
    };
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const view = this.#view;
    const origin = pointOf(event);
    // A size that was being typed takes effect now, and the press was not meant for the new board.
    const { level } = view;
    view.focus();
    if (view.level !== level) return;
    view.canvas.setPointerCapture(event.pointerId);
    view.canvas.classList.remove("keyboard");
    this.#pointers.set(event.pointerId, origin);
    if (this.#pointers.size > 1 || event.button !== 0 || view.panning) {
      // The first finger of a pinch was not meant to draw.
      this.#gesture?.drag?.cancel();
      this.#gesture = { origin, kind: "pan", taps: false };
      return;
    }
    const mode = this.#mode();
    const cell = this.#cellAt(origin);
    const drag =
      cell === NO_CELL ? undefined : mode.press?.(cell, view.camera.sideAt(origin.x, origin.y));
    const kind = drag ? "stroke" : mode.swipe ? "swipe" : "pan";
    this.#gesture = { origin, kind, drag, taps: !drag };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const point = pointOf(event);
    const last = this.#pointers.get(event.pointerId);
    const gesture = this.#gesture;
    const cell = this.#cellAt(point);
    if (event.pointerType !== "touch") this.#hover(cell);
    if (!last || !gesture) return;
    gesture.taps &&= distance(point, gesture.origin) < TAP_SLOP;
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      this.#view.pan((point.x - last.x) / 2, (point.y - last.y) / 2);
      const factor = Math.max(1, distance(point, other)) / Math.max(1, distance(last, other));
      this.#view.zoom(factor, (point.x + other.x) / 2, (point.y + other.y) / 2);
    } else if (gesture.kind === "pan" && !gesture.taps) {
      this.#view.pan(point.x - last.x, point.y - last.y);
    } else if (cell !== NO_CELL) {
      gesture.drag?.moveTo(cell);
    }
    this.#pointers.set(event.pointerId, point);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    this.#pointers.delete(event.pointerId);
    const gesture = this.#gesture;
    if (!gesture || this.#pointers.size > 0) return;
    this.#gesture = null;
    gesture.drag?.finish();
    if (event.type === "pointercancel") return;
    const point = pointOf(event);
    if (gesture.taps) {
      // A finger does not hover, so where a tap makes a move it leaves nothing pointed at.
      const keepsCursor = event.pointerType !== "touch" || !this.#mode().tap;
      this.#view.pointAt(keepsCursor ? this.#cellAt(point) : NO_CELL);
      this.#mode().tap?.(this.#cellAt(point));
    } else if (gesture.kind === "swipe") {
      this.#mode().swipe?.(
        point.y - gesture.origin.y,
        point.x - gesture.origin.x,
        this.#cellAt(gesture.origin),
      );
    }
  }

  /** @param {number} cell */
  #hover(cell) {
    const view = this.#view;
    view.pointAt(cell);
    const draws = cell !== NO_CELL && this.#mode().press;
    const grabs = view.panning || (draws && isTaken(view.level, cell));
    view.canvas.style.cursor = grabs ? "grab" : draws ? "crosshair" : "";
  }

  /** @param {WheelEvent} event a touchpad's pinch arrives as a slow wheel with the control key */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const factor = Math.exp(-pixels * (event.ctrlKey ? 0.008 : 0.002));
    this.#view.zoom(factor, event.offsetX, event.offsetY);
  }

  /** @param {Point} point */
  #cellAt({ x, y }) {
    return this.#view.camera.cellAt(this.#view.level, x, y);
  }
}

/** @param {PointerEvent} event */
const pointOf = (event) => ({ x: event.offsetX, y: event.offsetY });

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
