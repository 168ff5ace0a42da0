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
 * @property {number} [posted]  for a day that is known only by its score: that, or 0 for a loss. It has no guesses
 * @property {boolean} [assumed]  such a day may have had the web game's word, though it is taken for ours
 */

/** @type {(puzzle: Puzzle) => Game} */
export const newGame = (puzzle) => ({ puzzle, mode: "normal", guesses: [], hints: 0, gaveUp: false });

/** @type {(word: string) => number} */
export const lengthOf = (word) => [...word].length;

/** @type {(game: Game) => import("./clues.js").Turn[]} */
export const turnsOf = (game) => game.guesses.map((guess) => [guess, score(guess, game.puzzle.answer)]);

/** @type {(game: Game) => boolean} */
export const isWordless = (game) => game.posted !== undefined;

/** @type {(game: Game) => number} how many guesses were made */
export const taken = (game) => game.posted || game.guesses.length;

/** @type {(game: Game) => boolean} */
export const isWon = (game) => !!game.posted || game.guesses.includes(game.puzzle.answer);

/** @type {(game: Game) => boolean} */
export const isOver = (game) =>
  isWon(game) || isWordless(game) || game.gaveUp || game.guesses.length === game.puzzle.tries;

/**
 * A daily must be begun on its day and finished by the next.
 * @param {Game} game
 */
export function isArchive({ puzzle: { number }, begun, moved }) {
  return number !== null && !!begun && !!moved && (begun.day > number || moved.day > number + 1);
}

/**
 * Each finished game's place, counting from 1. Fewer guesses win, and equal games share a place.
 * @param {Game[]} games
 */
export function places(games) {
  const costs = games.map((game) => (isWon(game) ? taken(game) : Infinity));
  return costs.map((cost) => 1 + costs.filter((other) => other < cost).length);
}
