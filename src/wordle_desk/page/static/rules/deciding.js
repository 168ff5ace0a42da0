// What a friend's code opens. It is race/deciding.py, step for step, and tests/cases/links.json holds both to it.

import { TO_A_RACE, TO_A_WORD } from "./codes.js";

/**
 * @typedef {{answer: string, number: number | null, web: boolean, guesses: string[] | null, reply: string,
 *   bare: boolean}} Link
 * @typedef {{id: string, answer: string | null, number: number | null, web: boolean, guesses: string[],
 *   over: boolean, moved: number, challenge: boolean, raced: number[]}} Played
 * @typedef {{today: number, games: Played[], daily: string | null, ours: string | null, chosen: boolean,
 *   sent: boolean}} Known
 * @typedef {{what: string, id: string, why: string}} Opened
 */

const REMEMBERED = 30; // days

/** @type {(link: Link, known: Known) => Opened} */
export function decide(link, known) {
  const [what, why = "", game] = choose(link, known);
  const unfinished = known.games.filter((one) => one.number !== null && !one.over).map((one) => one.answer);
  const spoils = [known.daily, ...unfinished].includes(link.answer) && game?.over;
  return { what, id: game?.id ?? "", why: spoils ? "spoils" : why };
}

/** @type {(link: Link, known: Known) => [what: string, why?: string, game?: Played]} */
function choose(link, known) {
  const { number, guesses, reply } = link;
  const same = known.games.filter((game) => hasItsAnswer(game, link, known));
  const itsDays = same.filter((game) => number !== null && [game.number, ...game.raced].includes(number));
  if (number !== null && !itsDays.length) {
    if (number > known.today) return ["nothing", number === known.today + 1 ? "tomorrow" : "future"];
    if (number === known.today && link.answer === known.daily) return ["daily", known.sent ? "namesake" : ""];
  }
  const games = itsDays.length ? itsDays : same.filter((game) => isMeant(game, link, known));
  games.sort((a, b) => +(a.number !== number) - +(b.number !== number) || +b.over - +a.over || b.moved - a.moved);
  const candidates = [...games, ...same.filter((game) => game.over && game.number === number)];
  const mine = candidates.find((game) => known.sent && guesses?.length && game.guesses.join() === guesses.join());
  if (mine) return ["game", "mine", mine];
  const hasPlayed = games.some((game) => game.over) && reply !== TO_A_WORD;
  if (known.chosen && number === null && (guesses || reply) && !hasPlayed) return ["my word"];
  if (games.length) return ["game", "", games[0]];
  if (number !== null) return ["challenge", number < known.today ? "past day" : link.web ? "web word" : ""];
  return ["challenge", reply === TO_A_WORD ? "reply to a word" : ""];
}

/** @type {(game: Played, link: Link, known: Known) => boolean} */
function hasItsAnswer(game, link, known) {
  if (game.answer !== null) return game.answer === link.answer;
  return game.number === link.number && game.web === link.web && (link.web || link.answer === known.ours);
}

/** @type {(game: Played, link: Link, known: Known) => boolean} */
function isMeant(game, link, known) {
  if (game.challenge) return true;
  if (link.bare || (game.number !== null && (link.number !== null || !game.over))) return false;
  return link.reply === TO_A_RACE || (!!link.guesses && known.today - game.moved < REMEMBERED);
}
