// The calendar: a date gives a number, a number gives the answer, and the days played give the streak.

import { isArchive, isOver, isWon, taken } from "./game.js";

/** @import { Game, Moment } from "./game.js" */
/** @typedef {{start: number, order: string, replaced: [first: number, old: string, now: string][]}} Schedule */

const DAY = 86_400_000;
export const DATE_LINE = 12 * 60;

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
 * @typedef {object} Figures  brought from the web game, by way of the app
 * @property {number} played
 * @property {number} won
 * @property {number} current
 * @property {number} longest
 * @property {number[]} wins  in one guess, in two, and so on
 * @property {number} last  the day of the last game that they include
 * @property {boolean} dated  if not, a game that is played here on that day comes after them
 */

/**
 * The figures of one game's dailies. Those far in the future are from a wrong clock, and wait for their day.
 * @param {Game[]} dailies
 * @param {Moment} now
 * @param {Figures | null} brought
 */
export function statistics(dailies, now, brought = null) {
  const finished = dailies.filter((game) => isOver(game) && !isArchive(game));
  const isAmongThem = (/** @type {Game} */ { puzzle, assumed }) =>
    !!brought && (puzzle.web || !!assumed) && (puzzle.number ?? 0) <= brought.last;
  const apart = finished.filter((game) => !isAmongThem(game));
  const scores = apart.filter(isWon).map(taken);
  const wins = [1, 2, 3, 4, 5, 6].map((n) => scores.filter((one) => one === n).length + (brought?.wins[n - 1] ?? 0));
  const comesAfter = brought && !brought.dated && apart.some((game) => game.puzzle.number === brought.last);
  const run = brought?.current ? { length: brought.current, last: brought.last - Number(comesAfter) } : null;
  const { current, longest } = streaks(dailies, finished, now, run);
  const [played, won] = [apart.length + (brought?.played ?? 0), scores.length + (brought?.won ?? 0)];
  const isALowerBound = !!brought && isOnlyAStreak(brought);
  return { played, won, wins, current, longest: Math.max(longest, brought?.longest ?? 0), isALowerBound };
}

/**
 * Whether the player brought only a streak. The other figures are then the least that they can be.
 * @param {Figures} figures
 */
export const isOnlyAStreak = ({ played, current, longest, wins }) =>
  current > 0 && played === longest && played > wins.reduce((sum, count) => sum + count, 0);

/**
 * @param {Game[]} dailies
 * @param {Game[]} finished  those of them that count
 * @param {Moment} now
 * @param {{length: number, last: number} | null} brought  a run of wins in the web game
 */
function streaks(dailies, finished, now, brought) {
  const open = dailies.filter((game) => game.puzzle.number === now.day - 1 && !isOver(game) && !isArchive(game));
  /** @type {Map<number, {offset: number, game?: Game}>} today is among them, so that the days missed before it count */
  const days = new Map([now.day, ...(brought ? [brought.last] : [])].map((day) => [day, { offset: now.offset }]));
  for (const game of [...open, ...finished])
    if ((game.puzzle.number ?? 0) <= now.day + 1)
      days.set(game.puzzle.number ?? 0, { offset: game.begun?.offset ?? 0, game });
  const begun = new Set(dailies.map((game) => game.puzzle.number));
  const losses = finished.filter((game) => !isWon(game)).map((game) => game.puzzle.number ?? 0);
  /** @type {Map<number, number>} */
  const runs = new Map();
  let [current, run, longest, before] = [0, 0, 0, { day: 0, offset: 0 }];
  for (const [day, { offset, game }] of [...days].sort(([one], [other]) => one - other)) {
    // A flight west over the date line skips a day.
    const flew = offset - before.offset > DATE_LINE && !begun.has(before.day + 1);
    if (day - before.day > (flew ? 2 : 1) || losses.includes(day)) [current, run] = [0, 0];
    if (game && isWon(game)) [current, run] = [current + 1, run + 1];
    else if (day !== brought?.last) run = 0; // an unfinished day holds the current streak, but a record is all wins
    if (day === brought?.last) {
      const joined = brought.length + (runs.get(day - brought.length) ?? 0);
      const length = losses.some((lost) => day - brought.length < lost && lost <= day) ? brought.length : joined;
      [current, run, longest] = [Math.max(current, length), Math.max(run, length), Math.max(longest, joined)];
    }
    longest = Math.max(longest, run);
    runs.set(day, current);
    before = { day, offset };
  }
  return { current, longest };
}
