// A game is its puzzle and its guesses. Everything else is computed from those.

import { score } from "./clues.js";

/**
 * @typedef {object} Puzzle
 * @property {string} game
 * @property {string} lang
 * @property {string} answer
 * @property {number | null} tries
 * @property {number | null} number  of its day; a challenge has none
 * @property {boolean} web  whether it has the web game's word
 *
 * @typedef {{day: number, offset: number}} Moment  a puzzle's number, and minutes ahead of UTC
 *
 * @typedef {object} Game
 * @property {Puzzle} puzzle
 * @property {string} mode  normal or hard; a rival's may be ultra
 * @property {string[]} guesses
 * @property {number} hints
 * @property {boolean} gaveUp
 * @property {Moment} [begun]
 * @property {Moment} [moved]
 */

/** @type {(puzzle: Puzzle) => Game} */
export const newGame = (puzzle) => ({ puzzle, mode: "normal", guesses: [], hints: 0, gaveUp: false });

/** @type {(word: string) => number} */
export const lengthOf = (word) => [...word].length;

/** @type {(game: Game) => import("./clues.js").Turn[]} */
export const turnsOf = (game) => game.guesses.map((guess) => [guess, score(guess, game.puzzle.answer)]);

/** @type {(game: Game) => boolean} */
export const isWon = (game) => game.guesses.includes(game.puzzle.answer);

/** @type {(game: Game) => boolean} */
export const isOver = (game) => isWon(game) || game.gaveUp || game.guesses.length === game.puzzle.tries;

/**
 * A daily must be begun on its day and finished by the next.
 * @param {Game} game
 */
export function isArchive({ puzzle: { number }, begun, moved }) {
  return number !== null && !!begun && !!moved && (begun.day > number || moved.day > number + 1);
}

/**
 * 1 if the first of two finished games wins, -1 if the second does, and 0 for a draw.
 * @param {Game} mine
 * @param {Game} theirs
 */
export function outcome(mine, theirs) {
  const [myCost, theirCost] = [mine, theirs].map((game) => (isWon(game) ? game.guesses.length : Infinity));
  return myCost === theirCost ? 0 : Math.sign(theirCost - myCost);
}
