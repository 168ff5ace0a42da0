// A transfer: the code that carries a player's dailies, and what adding one changes. The format is in formats.md.

import { DIGITS, LONGEST_NAME, masked, oneLine } from "./codes.js";
import { DATE_LINE } from "./days.js";
import { isArchive, isOver, isWon, isWordless, lengthOf, newGame, taken } from "./game.js";
import { crc32 } from "./hashes.js";
import { Refusal } from "./refusal.js";

/** @import { Figures } from "./days.js" */
/** @import { Game, Moment } from "./game.js" */
/** @typedef {{name: string, figures: Figures | null, games: Game[]}} Transfer */

const START = /games-(\d{1,4})-(\d{1,9})-/gi;
const [VERSION, LONGEST, LOSS, WITH_WORDS, TRIES] = [1, 200_000, 7, 3, 6];
const MODES = ["normal", "hard", "ultra"];

/** @type {(text: string) => boolean} */
export const isATransfer = (text) => text.search(START) >= 0;

const damaged = () => new Refusal("That transfer is damaged. Make a new one");
const tooLong = () => new Refusal("That transfer is longer than the limit of {n:,} characters", { n: LONGEST });
const numberOf = (/** @type {Game} */ game) => game.puzzle.number ?? 0;
const scoreOf = (/** @type {Game} */ game) => (isWon(game) ? taken(game) : LOSS);
const styleOf = (/** @type {Game} */ game) => MODES.indexOf(game.mode) + (game.assumed ? 6 : game.puzzle.web ? 3 : 0);
const inBits = (/** @type {number} */ value, /** @type {number} */ count) => value.toString(2).padStart(count, "0");

/** @type {(bits: string, size: number) => number[]} */
const valuesIn = (bits, size) =>
  (bits.match(new RegExp(`.{1,${size}}`, "g")) ?? []).map((one) => Number.parseInt(one.padEnd(size, "0"), 2));

/** @type {(transfer: Transfer, now: Moment) => string} */
export function write({ name, figures, games }, { day: today, offset }) {
  const counting = games.filter((game) => !isArchive(game) && numberOf(game) <= today + 1);
  const kindOf = (/** @type {Game} */ { puzzle }) => `${puzzle.game}/${puzzle.lang}`;
  let bits = "";
  const calendars = [...new Set(counting.map(kindOf))].map((kind) => {
    const own = counting.filter((game) => kindOf(game) === kind).sort((a, b) => numberOf(a) - numberOf(b));
    const finished = own.filter(isOver);
    const byNumber = new Map(finished.map((game) => [numberOf(game), game]));
    const [first, last] = [finished[0], finished.at(-1)].map((game, at) => (game ? numberOf(game) : -at));
    for (let [day, style] = [first, 0]; day <= last; day++) {
      const game = byNumber.get(day);
      bits += inBits(game ? scoreOf(game) : 0, 3);
      if (game) bits += styleOf(game) === style ? "0" : `1${inBits(styleOf(game), 3)}`;
      if (game) style = styleOf(game);
    }
    const open = own.filter((game) => !isOver(game) && numberOf(game) >= today - 1);
    const worded = [...finished.slice(-WITH_WORDS), ...open].filter((game) => game.guesses.length);
    const zones = new Map([[today, offset]]);
    for (const game of [...finished, ...open]) zones.set(numberOf(game), game.begun?.offset ?? offset);
    const days = [...zones].sort(([one], [other]) => one - other);
    const flew = (/** @type {number} */ at) => days[at] && days[at - 1] && days[at][1] - days[at - 1][1] > DATE_LINE;
    return [
      ...kind.split("/"),
      first,
      last - first + 1,
      worded.map((game) => [numberOf(game), game.puzzle.answer, game.guesses, styleOf(game)]),
      days.filter((_, at) => flew(at) || flew(at + 1)),
    ];
  });
  const { played, won, current, longest, wins, last, dated } = figures ?? {};
  const header = JSON.stringify([name, figures && [played, won, current, longest, wins, last, dated], calendars]);
  const data = Uint8Array.from([...new TextEncoder().encode(`${header}\n`), ...valuesIn(bits, 8)]);
  const whole = [...crc32(data), ...masked(data, crc32(data))].map((byte) => inBits(byte, 8)).join("");
  const digits = valuesIn(whole, 5).map((value) => DIGITS[value]);
  if (digits.length > LONGEST) throw tooLong();
  return `games-${VERSION}-${digits.length}-${digits.join("")}`;
}

/**
 * What the last code in a message holds. A chat app may have broken it into lines, or quoted them.
 * @type {(message: string, now: Moment) => Transfer}
 */
export function read(message, now) {
  const start = [...message.matchAll(START)].at(-1);
  if (!start) throw damaged();
  const [version, length] = [Number(start[1]), Number(start[2])];
  if (version > VERSION) throw new Refusal("That transfer comes from a newer release. Upgrade this one first");
  if (length > LONGEST) throw tooLong();
  const rest = message.slice(start.index + start[0].length).slice(0, 3 * length + 100);
  const typed = rest.toUpperCase().replace(/%0A|%20|[^0-9A-Z]/g, "");
  const digits = [...typed.replace(/O/g, "0").replace(/[IL]/g, "1").slice(0, length)];
  if (digits.length < length) throw new Refusal("That transfer is cut short. Send it again, or as a file");
  const all = digits.map((digit) => inBits(DIGITS.indexOf(digit) & 31, 5)).join("");
  const bytes = Uint8Array.from(valuesIn(all.slice(0, all.length - (all.length % 8)), 8));
  const data = masked(bytes.slice(4), bytes.slice(0, 4));
  if (version !== VERSION || digits.includes("U") || crc32(data).join() !== bytes.slice(0, 4).join()) throw damaged();
  const end = data.includes(10) ? data.indexOf(10) : data.length;
  const bits = [...data.slice(end + 1)].map((byte) => inBits(byte, 8)).join("");
  try {
    return parsed(JSON.parse(new TextDecoder().decode(data.slice(0, end))), bits, now);
  } catch {
    throw damaged(); // it had another shape than we write
  }
}

/** @param {unknown} isTrue */
function expect(isTrue) {
  if (!isTrue) throw damaged();
}

const isACount = (/** @type {any} */ value) => Number.isInteger(value) && value >= 0 && value <= 1_000_000;
const isAWord = (/** @type {any} */ value) => typeof value === "string" && /^\p{L}{4,11}$/u.test(value);

/** @type {(header: any, bits: string, now: Moment) => Transfer} */
function parsed([name, listed, calendars], bits, now) {
  let at = 0;
  const take = (/** @type {number} */ count) => {
    at += count;
    expect(at <= bits.length);
    return Number.parseInt(bits.slice(at - count, at), 2);
  };
  /** @type {Map<string, Game>} */
  const games = new Map();
  for (const [kind, lang, first, count, worded, offsets] of calendars) {
    expect(/^[a-z-]{1,20}\/[a-z][a-z0-9_-]{0,31}$/.test(`${kind}/${lang}`) && isACount(first) && isACount(count));
    const zones = new Map(offsets);
    /** @type {(number: number, answer: string, style: number) => Game} */
    const dayOf = (number, answer, style) => {
      const offset = zones.get(number) ?? now.offset;
      expect(Number.isInteger(offset) && (style < 3 || `${kind}/${lang}` === "wordle/en"));
      const [played, web] = [{ day: number, offset }, Math.floor(style / 3) === 1];
      const game = newGame({ game: kind, lang, answer, tries: TRIES, number, web });
      return { ...game, mode: MODES[style % 3], begun: played, moved: played, ...(style > 5 ? { assumed: true } : {}) };
    };
    for (let [number, style] = [first, 0]; number < first + count; number++) {
      const score = take(3);
      if (score && take(1)) style = take(3);
      if (score) games.set(`${kind}/${lang}/${number}`, { ...dayOf(number, "?????", style), posted: score % LOSS });
    }
    for (const [number, answer, guesses, style] of worded) {
      expect(isACount(number) && isACount(style) && style < 6 && [answer, ...guesses].every(isAWord));
      const [game, scored] = [{ ...dayOf(number, answer, style), guesses }, games.get(`${kind}/${lang}/${number}`)];
      expect(guesses.every((/** @type {string} */ guess) => lengthOf(guess) === lengthOf(answer)));
      expect(guesses.length && guesses.length <= TRIES && !guesses.slice(0, -1).includes(answer));
      expect(isOver(game) ? scored && scoreOf(scored) === scoreOf(game) : !scored);
      games.set(`${kind}/${lang}/${number}`, game);
    }
  }
  const [played, won, current, longest, wins, last, dated] = listed ?? [];
  expect(lengthOf(oneLine(name)) <= LONGEST_NAME);
  expect(!listed || (wins.length === TRIES && [played, won, current, longest, last, ...wins].every(isACount)));
  const figures = listed && { played, won, current, longest, wins, last, dated: !!dated };
  return { name: oneLine(name), figures: figures || null, games: [...games.values()] };
}

/**
 * Whether a day of a transfer takes the place of what is here. A finished game only ever gains its words.
 * @type {(here: Game | null, game: Game) => boolean}
 */
export function addsTo(here, game) {
  if (!here) return true;
  if (isOver(here)) return isWordless(here) && isOver(game) && !isWordless(game) && scoreOf(here) === scoreOf(game);
  return isOver(game) || game.guesses.join().startsWith(`${here.guesses},`);
}

/** @type {(here: Game | null, game: Game) => boolean} whether both finished a day, and not alike */
export const differs = (here, game) =>
  !!here && isOver(here) && isOver(game) && (scoreOf(here) !== scoreOf(game) || isArchive(here));
