// The calendar: a date gives a number, a number gives the answer, and the days played give the streak.

import { isArchive, isOver, isWon } from "./game.js";

/** @import { Game, Moment } from "./game.js" */
/** @typedef {{start: number, order: string, replaced: [first: number, old: string, now: string][]}} Schedule */

const DAY = 86_400_000;
const DATE_LINE = 12 * 60;

/**
 * Dates are subtracted, never times, since a day on which the clocks change is shorter or longer.
 * @param {Date} time
 * @param {string} firstDay
 * @returns {Moment}
 */
export function momentAt(time, firstDay) {
  const date = Date.UTC(time.getFullYear(), time.getMonth(), time.getDate());
  return { day: (date - Date.parse(firstDay)) / DAY, offset: -time.getTimezoneOffset() };
}

/** @type {(number: number, firstDay: string) => Date} */
export const dateOf = (number, firstDay) => new Date(Date.parse(firstDay) + number * DAY);

/**
 * @param {number} number
 * @param {Schedule} schedule
 */
export function answerOn(number, { start, order, replaced }) {
  const words = order.split(" ");
  let answer = words[(((number - start) % words.length) + words.length) % words.length];
  for (const [first, old, now] of replaced) if (answer === old && number >= first) answer = now;
  return answer;
}

/**
 * The figures of one game's dailies. Those far in the future are from a wrong clock, and wait for their day.
 * @param {Game[]} dailies
 * @param {Moment} now
 */
export function statistics(dailies, now) {
  const finished = dailies.filter((game) => isOver(game) && !isArchive(game));
  const wins = finished.filter(isWon);
  const won = wins.flatMap(({ puzzle, begun }) => (begun ? [{ day: puzzle.number ?? 0, offset: begun.offset }] : []));
  const open = dailies.find((game) => game.puzzle.number === now.day - 1 && !isOver(game) && !isArchive(game));
  const lost = new Set(finished.filter((game) => !isWon(game)).map((game) => game.puzzle.number));

  const last = won.some(({ day }) => day === now.day) ? [] : [now];
  const waiting = open?.begun ? [{ day: now.day - 1, offset: open.begun.offset }] : [];
  const days = [...won.filter(({ day }) => day <= now.day + 1), ...waiting, ...last];
  const begun = new Set(dailies.map((game) => game.puzzle.number));
  let [current, run, longest] = [0, 0, 0];
  days.sort((one, other) => one.day - other.day);
  days.forEach((moment, at) => {
    const before = days[at - 1] ?? moment;
    // A flight west over the date line skips a day.
    const flew = moment.offset - before.offset > DATE_LINE && !begun.has(before.day + 1);
    if (moment.day - before.day > (flew ? 2 : 1) || lost.has(moment.day)) [current, run] = [0, 0];
    if (won.includes(moment)) [current, run] = [current + 1, run + 1];
    else run = 0; // an unfinished day holds the current streak, but a record is a run of wins
    longest = Math.max(longest, run);
  });
  if (lost.has(now.day + 1)) current = 0;
  return { played: finished.length, guessesOfWins: wins.map((game) => game.guesses.length), current, longest };
}
