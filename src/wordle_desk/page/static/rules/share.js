// The text that a player pastes into a chat. It is the app's, letter for letter.

import { encode, onlyThe } from "./codes.js";
import { isArchive, isWon, taken, turnsOf } from "./game.js";

/** @import { Game, Puzzle } from "./game.js" */
/** @typedef {Record<string, {title: string, lang: string, tries: number}>} Games */

/** @type {(puzzle: {game: string, lang: string}, games: Games) => string} */
export const title = ({ game, lang }, games) =>
  lang === games[game].lang ? games[game].title : `${games[game].title} ${lang.toUpperCase()}`;

/** @type {(puzzle: Puzzle, games: Games) => string} */
export const heading = (puzzle, games) =>
  `${title(puzzle, games)} ${puzzle.number?.toLocaleString("en-US") ?? "challenge"}`;

/** @type {(game: Game) => string} */
export const result = (game) =>
  `${isWon(game) ? taken(game) : "X"}/${game.puzzle.tries ?? "∞"}${game.mode === "normal" ? "" : "*"}`;

/** It has the web game's heading, and another word. @type {(game: Game) => boolean} */
const hasOurEnglishDaily = ({ puzzle, assumed }) =>
  puzzle.game === "wordle" && puzzle.lang === "en" && puzzle.number !== null && !puzzle.web && !assumed;

/**
 * @param {Game} game
 * @param {Games} games
 * @param {Record<string, string>} squares  for each mark
 * @param {string} before  what stands before a challenge's code
 */
export function shareText(game, games, squares, before = "wordle --challenge ") {
  return [
    `${heading(game.puzzle, games)} ${result(game)}`,
    "",
    ...turnsOf(game).map(([, clue]) => [...clue].map((mark) => squares[mark]).join("")),
    ...(isArchive(game) ? ["Archive"] : []),
    ...(hasOurEnglishDaily(game) && !isArchive(game) ? ["wordle-desk’s own word"] : []),
    ...(game.puzzle.number === null ? [before + encode(onlyThe(game.puzzle))] : []),
  ].join("\n");
}
