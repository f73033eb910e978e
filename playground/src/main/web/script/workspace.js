import { History } from "./model/history.js";
import { equal, isSlide, NO_CELL, sameSize } from "./model/level.js";
/** @import { Analysis, Engine, Solution } from "./engine.js" */
/** @import { Level } from "./model/level.js" */

/**
 * The level being worked on, its history, and the engine's latest answers about it.
 *
 * Events: "edit" when the level changes, "open" when a whole new one arrives, "commit" when there
 * is something to save, and "render" at most once a frame after anything has changed.
 */
export class Workspace extends EventTarget {
  history = new History();
  showTraps = true;
  /** @type {{level: Level, solution: Solution, analysis: Analysis | null} | null} */
  #answers = null;
  #solving = false;
  #renderDue = false;
  /** The level as of the last commit, which is where undo returns to. */
  #committed;

  /**
   * @param {Engine} engine
   * @param {Level} level
   */
  constructor(engine, level) {
    super();
    this.engine = engine;
    this.level = level;
    this.#committed = level;
    this.#solve();
  }

  /** Whether the answers are for an earlier level, or some are yet to come. */
  get busy() {
    return this.#solving;
  }

  /** Answers for an earlier level stand in while they fit, so that drawing does not flicker. */
  get answers() {
    const answers = this.#answers;
    return answers && sameSize(answers.level, this.level) ? answers : null;
  }

  /** Whether the present level is known to have no tile that the engine refuses. */
  get playable() {
    return this.#answers?.level === this.level && this.#answers.solution.badCell === NO_CELL;
  }

  /** @param {Level} level a step of a stroke, which joins the history at the next commit */
  preview(level) {
    if (level === this.level) return;
    this.level = level;
    this.#solve();
    this.#emit("edit");
    this.refresh();
  }

  commit(level = this.level) {
    this.preview(level);
    if (!equal(level, this.#committed)) this.history.record(this.#committed);
    this.#settle(level);
  }

  /** @param {Level} level one from elsewhere; undo brings back the one that it replaces */
  open(level) {
    this.#answers = null;
    this.commit(level);
    this.#emit("open");
  }

  undo() {
    this.#settle(this.history.undo(this.#committed));
  }

  redo() {
    this.#settle(this.history.redo(this.#committed));
  }

  requestSave() {
    this.#emit("commit");
  }

  refresh() {
    if (this.#renderDue) return;
    this.#renderDue = true;
    requestAnimationFrame(() => {
      this.#renderDue = false;
      this.#emit("render");
    });
  }

  /** @param {Level} level */
  #settle(level) {
    this.#committed = level;
    this.preview(level);
    this.requestSave();
    this.refresh();
  }

  /** Levels that come and go while the engine is busy are never sent, so it cannot fall behind. */
  async #solve() {
    if (this.#solving) return;
    this.#solving = true;
    try {
      let level;
      do await this.#answer((level = this.level));
      while (level !== this.level);
    } finally {
      this.#solving = false;
      this.refresh();
    }
  }

  /** @param {Level} level */
  async #answer(level) {
    const solution = await this.engine.solve(level);
    const analysable = isSlide(level) && solution.badCell === NO_CELL;
    const analysis = analysable ? (this.answers?.analysis ?? null) : null;
    this.#answers = { level, solution, analysis };
    this.refresh();
    if (analysable && level === this.level) {
      this.#answers = { level, solution, analysis: await this.engine.analyze(level) };
    }
  }

  /** @param {string} type */
  #emit(type) {
    this.dispatchEvent(new Event(type));
  }
}
