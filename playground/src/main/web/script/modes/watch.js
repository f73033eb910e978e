import { sprites } from "../board/sprites.js";
import { button, byId, find, input, prefersReducedMotion, setFacts } from "../dom.js";
import { count, t, tCount } from "../i18n.js";
import { hasHelpers, letterOf, NO_CELL, piecesOf, placeOf, positionOf } from "../model/level.js";
import { countOf, DIRECTIONS, unpackPlan } from "../model/moves.js";
/** @import { BoardView } from "../board/view.js" */
/** @import { Frame, Mode } from "./mode.js" */
/** @import { RouteSprites } from "../board/sprites.js" */
/** @import { DistanceTable } from "../replies.js" */
/** @import { Workspace } from "../workspace.js" */

const MAX_STEP_MS = 550;
const PLAN_STEP_MS = 900;
const MAX_TOTAL_MS = 10_000;

/**
 * Shows the search depth by depth or, with helpers, the solution move by move.
 *
 * @implements {Mode}
 */
export class WatchMode {
  keepsFocus = true;
  #workspace;
  #view;
  /** @type {DistanceTable | "pending" | null} */
  #table = null;
  /** The number of moves shown. It has a fraction while the search is being played. */
  #step = 0;
  #running = false;
  #lastFrame = 0;
  /** @type {{cell: number, route: RouteSprites} | null} */
  #pointed = null;
  #fetchingRoute = false;

  /**
   * @param {Workspace} workspace
   * @param {BoardView} view
   */
  constructor(workspace, view) {
    this.#workspace = workspace;
    this.#view = view;
    workspace.addEventListener("edit", () => {
      this.#table = this.#pointed = null;
      this.enter();
    });
    // The picture that is saved is the one that was showing.
    button("save").addEventListener("click", () => this.#pauseAt(this.#step));
    button("run").onclick = () => this.#toggle();
    button("step-back").onclick = () => this.key(",");
    button("step-on").onclick = () => this.key(".");
    input("step").oninput = () => this.#pauseAt(input("step").valueAsNumber);
  }

  get #farthest() {
    const { level, results } = this.#workspace;
    if (hasHelpers(level)) return results?.level === level ? countOf(results.solution.route) : 0;
    return this.#table instanceof Object ? this.#table.reachedBy.length - 1 : 0;
  }

  enter() {
    this.#running = !prefersReducedMotion();
    this.#step = this.#running ? 0 : Infinity;
    this.#lastFrame = 0;
  }

  undo() {
    this.#workspace.undo();
  }

  redo() {
    this.#workspace.redo();
  }

  /** @param {string} key */
  key(key) {
    if (key === " ") this.#toggle();
    else if (key === ",") this.#pauseAt(Math.max(0, Math.floor(this.#step) - 1));
    else if (key === ".") this.#pauseAt(Math.floor(this.#step) + 1);
    else return false;
    return true;
  }

  /** @returns {Frame} */
  render() {
    const { level, results } = this.#workspace;
    const { cursor } = this.#view;
    /** @type {Frame} */
    const frame = {
      scene: { level, cursor, badCell: results?.solution.badCell },
      status: t("watchHelp"),
      keys: [
        [t("keyRun"), t("spaceKey")],
        [t("keyStep"), ", ."],
        [t("keyCursor"), "← ↑ → ↓"],
        [t("keyZoom"), "+ − 0"],
      ],
    };
    byId("search-legend").hidden = hasHelpers(level);
    if (hasHelpers(level)) return { ...frame, ...this.#renderPlan() };
    const hasEnd = level.start !== NO_CELL || level.goals.length > 0;
    if (!hasEnd) frame.status = t("nothingToWatch");
    if (this.#table === null && this.#workspace.playable && hasEnd) this.#fetchTable();
    const table = this.#table instanceof Object ? this.#table : null;
    const step = table ? this.#advance() : 0;
    this.#renderPanel(step, table?.reachedBy ?? []);
    if (!table) return frame;

    const { distances } = table;
    frame.title = t("searchAtStep", count(step), count(this.#farthest));
    frame.scene.heat = { ...table, farthest: this.#farthest, step };
    if (cursor === NO_CELL) {
      if (results && results.solution.moves <= step) frame.scene.route = results.solution.sprites;
    } else if (distances[cursor] < 0) {
      frame.status = t("unreachable");
    } else {
      frame.status = tCount(
        level.start === NO_CELL ? "movesToGoal" : "movesAway",
        distances[cursor],
      );
      if (this.#pointed?.cell !== cursor) this.#fetchRoute(cursor);
      frame.scene.route = this.#pointed?.route;
    }
    return frame;
  }

  /** @returns {Partial<Frame>} */
  #renderPlan() {
    const { level, results } = this.#workspace;
    const step = this.#farthest > 0 ? this.#advance() : 0;
    const cells = piecesOf(level);
    const played = results ? unpackPlan(results.solution.route, cells).slice(0, step) : [];
    for (const { piece, to } of played) cells[piece] = to;
    const last = played.at(-1);
    this.#renderControls(step);
    setFacts(byId("search-facts"), [[t("planStep"), `${count(step)} / ${count(this.#farthest)}`]]);
    const status = last
      ? t(
          "pieceWent",
          letterOf(last.piece),
          t(DIRECTIONS[last.direction][0]),
          positionOf(level, last.to),
        )
      : t(this.#farthest > 0 ? "planHelp" : "noPlan");
    const scene = {
      level,
      trail: played.slice(0, -1),
      aim: last,
      pieces: cells.map((cell) => placeOf(level, cell)),
    };
    return { scene, status, title: `${t("planStep")} ${count(step)} / ${count(this.#farthest)}` };
  }

  /** @param {number} step */
  #renderControls(step) {
    input("step").max = String(this.#farthest);
    input("step").valueAsNumber = step;
    const isMoving = this.#running && this.#farthest > 0;
    button("run").ariaLabel = button("run").title = t(isMoving ? "pause" : "run");
    find("run-icon", SVGUseElement).setAttribute("href", isMoving ? "#i-pause" : "#i-play");
  }

  /** @type {(step: number, reachedBy: ArrayLike<number>) => void} */
  #renderPanel(step, reachedBy) {
    this.#renderControls(step);
    const ramp = Array.from(sprites.sheet.heat, (colour) => sprites.css(colour));
    byId("ramp").style.background = `linear-gradient(to right, ${ramp})`;
    const reached = reachedBy[step] ?? 0;
    const { level } = this.#workspace;
    const isToGoal = level.start === NO_CELL && level.goals.length > 0;
    setFacts(byId("search-facts"), [
      [t(isToGoal ? "stepToGoal" : "searchStep"), `${count(step)} / ${count(this.#farthest)}`],
      [t("newCells"), count(reached - (reachedBy[step - 1] ?? 0))],
      [t("cellsSoFar"), count(reached)],
    ]);
  }

  /** Moves on by the time since the last frame, and returns the whole number of moves to show. */
  #advance() {
    if (this.#running) {
      const now = performance.now();
      const isPlan = hasHelpers(this.#workspace.level);
      const stepMs = isPlan ? PLAN_STEP_MS : Math.min(MAX_STEP_MS, MAX_TOTAL_MS / this.#farthest);
      this.#step += (now - (this.#lastFrame || now)) / stepMs;
      this.#lastFrame = now;
      this.#running = this.#step < this.#farthest;
      this.#workspace.refresh();
    }
    this.#step = Math.min(this.#step, this.#farthest);
    return Math.floor(this.#step);
  }

  #toggle() {
    if (this.#step >= this.#farthest) this.#step = 0;
    this.#running = !this.#running;
    this.#lastFrame = 0;
    this.#workspace.refresh();
  }

  /** @param {number} step */
  #pauseAt(step) {
    this.#running = false;
    this.#step = step;
    this.#workspace.refresh();
  }

  async #fetchTable() {
    const { engine, level } = this.#workspace;
    this.#table = "pending";
    const table = await engine.distanceTable(level);
    if (level === this.#workspace.level) this.#table = table;
    this.#workspace.refresh();
  }

  /** @param {number} cell one request at a time, so that a quick mouse builds up no queue */
  async #fetchRoute(cell) {
    if (this.#fetchingRoute) return;
    const { engine, level } = this.#workspace;
    this.#fetchingRoute = true;
    const route = await engine.routeTo(level, cell).finally(() => (this.#fetchingRoute = false));
    if (level === this.#workspace.level) this.#pointed = { cell, route };
    this.#workspace.refresh();
  }
}
