import { ARROWS } from "../board/keyboard.js";
import { button, byId, setText } from "../dom.js";
import { t } from "../i18n.js";
import { afterMove, isStuck, movesTowards, replay } from "../model/game.js";
import { placeOf, positionOf } from "../model/level.js";
import { directionOf, DIRECTIONS } from "../model/moves.js";
import { reportFailure } from "../ui/toast.js";
import { Glide } from "./glide.js";
import * as panel from "./play-panel.js";
/** @import { BoardView } from "../board/view.js" */
/** @import { Fact } from "../dom.js" */
/** @import { Frame, Mode } from "./mode.js" */
/** @import { Game } from "../model/game.js" */
/** @import { Move } from "../model/moves.js" */
/** @import { Workspace } from "../workspace.js" */

/** By a key's place, so that they lie round S on any keyboard. @type {typeof ARROWS} */
const STEERING = {
  ...ARROWS,
  ...{ KeyQ: [-1, -1], KeyW: [-1, 0], KeyE: [-1, 1], KeyA: [0, -1], KeyD: [0, 1] },
  ...{ KeyZ: [1, -1], KeyS: [1, 0], KeyX: [1, 0], KeyC: [1, 1] },
};

/** @implements {Mode} */
export class PlayMode {
  #workspace;
  #view;
  /** @type {Game | "asked" | null} */
  #game = null;
  /** @type {{aim?: Move, hint?: Move, blocked: boolean}} */
  #aids = { blocked: false };
  /** @type {Glide | null} */
  #glide = null;
  /** Input waits here for the engine's reply to the move before, so that no quick key is lost. */
  #queue = Promise.resolve();

  /**
   * @param {Workspace} workspace
   * @param {BoardView} view
   * @param {number[]} stops where each move of a saved game ended
   */
  constructor(workspace, view, stops) {
    this.#workspace = workspace;
    this.#view = view;
    this.stops = stops;
    workspace.addEventListener("edit", () => {
      this.#game = null;
      this.stops = [];
    });
    panel.buildPad(
      (direction) => this.#steer(direction),
      () => this.#confirm(),
    );
    button("take-back").onclick = () => this.undo();
    button("restart").onclick = () => this.#restart();
    button("hint").onclick = () => this.#hint();
  }

  /** @param {boolean} takeFocus */
  enter(takeFocus) {
    if (takeFocus) this.#view.canvas.focus({ preventScroll: true });
  }

  undo() {
    this.#whenReady((game) => this.#arrive(game.before ?? game));
  }

  /** @param {number} cell */
  tap(cell) {
    this.#whenReady((game) => this.#play(game, moveThrough(game, cell)));
  }

  /** @type {(down: number, right: number) => void} */
  swipe(down, right) {
    if (this.#game instanceof Object) this.#steer(panel.swipeDirection(this.#game, down, right));
  }

  /** @param {KeyboardEvent} event */
  key({ key, code }) {
    const step = STEERING[key] ?? STEERING[code];
    const letter = key.toLowerCase();
    if (step) {
      this.#view.canvas.focus({ preventScroll: true });
      this.#steer(directionOf(...step));
    } else if (key === "Enter" || key === " ") this.#confirm();
    else if (letter === "u" || key === "Backspace") this.undo();
    else if (letter === "h") this.#hint();
    else if (letter === "r") this.#restart();
    else return false;
    return true;
  }

  /** @returns {Frame} */
  render() {
    const { level, playable, answers } = this.#workspace;
    if (this.#game === null && playable) this.#begin();
    const game = this.#game;
    byId("mode-play").inert = !(game instanceof Object);
    if (!(game instanceof Object)) {
      setText(byId("outcome"), "");
      return { scene: { level, badCell: answers?.solution.badCell }, keys: [] };
    }
    panel.renderPanel(game, this.#aids);
    const { hint, aim = moveThrough(game, this.#view.cursor) } = this.#aids;
    const gliding = this.#glide?.now();
    if (gliding) this.#workspace.refresh();
    return {
      scene: gliding
        ? { level, trail: game.played.slice(0, -1), piece: gliding }
        : {
            ...{ level, trail: game.played, piece: placeOf(level, game.piece) },
            ...{ legal: game.legal, aim, hint, stuck: isStuck(game) },
          },
      summary: panel.summaryOf(game),
      status: t("pieceAt", positionOf(level, game.piece)),
      keys: keysFor(game),
    };
  }

  #begin() {
    const { engine, level } = this.#workspace;
    const { stops } = this;
    this.#game = "asked";
    this.#enqueue(async () => this.#arrive(await replay(engine, level, stops)));
  }

  /** Pressing on aims further, and pressing the opposite way aims nearer. @param {number} direction */
  #steer(direction) {
    if (direction < 0) return;
    this.#whenReady(async (game) => {
      const { aim } = this.#aids;
      const [, down, right] = DIRECTIONS[direction];
      const nearer = aim?.direction === directionOf(-down, -right);
      const moves = movesTowards(game, aim && nearer ? aim.direction : direction);
      this.#aids.blocked = moves.length === 0;
      if (panel.movesAtOnce(game)) return this.#play(game, moves[0]);
      const next = (aim ? moves.indexOf(aim) : -1) + (nearer ? -1 : 1);
      this.#aids.aim = moves[Math.min(next, moves.length - 1)];
      this.#view.camera.reveal(game.level, this.#aids.aim?.to ?? game.piece);
    });
  }

  #confirm() {
    this.#whenReady((game) => this.#play(game, this.#aids.aim));
  }

  #restart() {
    this.#whenReady((game) => this.#arrive(panel.firstPosition(game)));
  }

  #hint() {
    this.#whenReady((game) => {
      this.#aids = { hint: game.best ?? undefined, blocked: false };
    });
  }

  /** @type {(game: Game, move: Move | undefined) => Promise<void>} */
  async #play(game, move) {
    if (!move) return;
    this.#arrive(await afterMove(this.#workspace.engine, game, move));
    this.#glide = new Glide(game.level, move);
  }

  /** @param {Game} game */
  #arrive(game) {
    if (game.level !== this.#workspace.level) return;
    this.#game = game;
    this.#aids = { blocked: false };
    this.#glide = null;
    this.stops = game.played.map((move) => move.to);
    this.#view.camera.reveal(game.level, game.piece);
    this.#workspace.requestSave();
  }

  /** @param {(game: Game) => void | Promise<void>} action */
  #whenReady(action) {
    if (this.#game === null && this.#workspace.playable) this.#begin();
    this.#enqueue(() => (this.#game instanceof Object ? action(this.#game) : undefined));
  }

  /** @param {() => void | Promise<void>} action */
  #enqueue(action) {
    this.#queue = this.#queue.then(action).then(() => this.#workspace.refresh(), reportFailure);
  }
}

/**
 * The move that ends on a cell, or else one that sets off towards it and is the only one that way.
 *
 * @type {(game: Game, cell: number) => Move | undefined}
 */
function moveThrough(game, cell) {
  const exact = game.legal.find((move) => move.to === cell);
  if (exact || cell < 0 || !panel.movesAtOnce(game)) return exact;
  const [row, column] = placeOf(game.level, cell);
  const [fromRow, fromColumn] = placeOf(game.level, game.piece);
  if (row !== fromRow && column !== fromColumn) return undefined;
  return movesTowards(
    game,
    directionOf(Math.sign(row - fromRow), Math.sign(column - fromColumn)),
  )[0];
}

/** @param {Game} game */
function keysFor(game) {
  /** @type {Fact[]} */
  const keys = [[t(panel.movesAtOnce(game) ? "keyMove" : "keyAim"), "← ↑ → ↓"]];
  if (panel.hasDiagonals(game)) keys.push([t("keyDiagonals"), "Q E Z C"]);
  if (!panel.movesAtOnce(game)) keys.push([t("confirm"), "Enter"]);
  keys.push([t("undo"), "U"], [t("hint"), "H"], [t("restart"), "R"]);
  return keys;
}
