import { unpack } from "./moves.js";
/** @import { Engine } from "../engine.js" */
/** @import { Level } from "./level.js" */
/** @import { Move } from "./moves.js" */

/**
 * A game in progress. It is never changed in place: each position points to the one before.
 *
 * @typedef {object} Game
 * @property {Level} level
 * @property {number} piece
 * @property {Move[]} played
 * @property {Game | null} before
 * @property {boolean} won
 * @property {Move[]} legal
 * @property {Move | null} best the first move of a shortest win; null if won or stuck for good
 * @property {number} movesLeft in that win
 */

/** @type {(engine: Engine, level: Level) => Promise<Game>} */
export const newGame = (engine, level) => arrive(engine, level, level.start, [], null);

/** @type {(engine: Engine, game: Game, move: Move) => Promise<Game>} */
export const afterMove = (engine, game, move) =>
  arrive(engine, game.level, move.to, [...game.played, move], game);

/**
 * Plays a saved game again, as far as it is legal.
 *
 * @param {Engine} engine
 * @param {Level} level
 * @param {number[]} stops
 */
export async function replay(engine, level, stops) {
  let game = await newGame(engine, level);
  for (const stop of stops) {
    const move = game.legal.find(({ to }) => to === stop);
    if (!move) break;
    game = await afterMove(engine, game, move);
  }
  return game;
}

/**
 * The legal moves in one direction, the shortest first.
 *
 * @param {Game} game
 * @param {number} direction
 */
export function movesTowards({ legal, piece }, direction) {
  return legal
    .filter((move) => move.direction === direction)
    .sort((a, b) => Math.abs(a.to - piece) - Math.abs(b.to - piece));
}

/** @param {Game} game */
export const isStuck = (game) => !game.won && !game.best;

/**
 * @param {Engine} engine
 * @param {Level} level
 * @param {number} piece
 * @param {Move[]} played
 * @param {Game | null} before
 * @returns {Promise<Game>}
 */
async function arrive(engine, level, piece, played, before) {
  const { legal, best, movesLeft } = await engine.position(level, piece);
  const won = movesLeft === 0;
  return {
    level,
    piece,
    played,
    before,
    won,
    legal: won ? [] : unpack(legal),
    best: unpack(best)[0] ?? null,
    movesLeft,
  };
}
