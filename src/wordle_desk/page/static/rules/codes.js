// Challenge codes, with or without a sender. The format is in the manual's formats.md.

import { brokenRule, score } from "./clues.js";
import { isOver, lengthOf, newGame, turnsOf } from "./game.js";
import { crc32, shake128 } from "./hashes.js";
import { Refusal } from "./refusal.js";

/** @import { Game, Puzzle } from "./game.js" */
/** @typedef {{puzzle: Puzzle, name: string, note: string, game: Game | null, reply: string}} Invitation */

export const [TO_A_RACE, TO_A_WORD] = ["r", "c"];
export const [LONGEST_NAME, LONGEST_NOTE] = [24, 100];
const LONGEST = 1200;
export const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const DEFAULTS = ["", "wordle", "en", "6"];
const FACTS = /^(\d{1,7})?(w)?([hu]?)(g)?([rc]?)(?:i(\d{1,4}))?$/;
/** @type {Record<string, string>} */
const MODES = { "": "normal", h: "hard", u: "ultra" };

const mistyped = () => new Refusal("That challenge code is mistyped or cut short", {}, "resend");
const fromANewerRelease = () =>
  new Refusal("That challenge code is mistyped, or comes from a newer release", {}, "resend");

/** @type {(puzzle: Puzzle) => Invitation} */
export const onlyThe = (puzzle) => {
  return { puzzle: { ...puzzle, number: null, web: false }, name: "", note: "", game: null, reply: "" };
};

/** @type {(text: string) => string} */
export const oneLine = (text) =>
  text
    .replace(/[\p{Cs}\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|[^\P{Cc}\s]/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize();

/** @type {(data: Uint8Array, checksum: Uint8Array) => Uint8Array} */
export const masked = (data, checksum) => shake128(checksum, data.length).map((byte, at) => byte ^ data[at]);

/** @type {(version: string, text: string) => string} */
function packed(version, text) {
  const data = new TextEncoder().encode(text);
  const bits = [...crc32(data), ...masked(data, crc32(data))].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  const fives = bits.padStart(Math.ceil(bits.length / 5) * 5, "0").match(/.{5}/g) ?? [];
  return version + fives.map((five) => DIGITS[Number.parseInt(five, 2)]).join("");
}

/**
 * What a code holds, if it is whole.
 * @param {string} code
 */
function textOf(code) {
  const bits = [...code.slice(1)].map((digit) => (DIGITS.indexOf(digit) & 31).toString(2).padStart(5, "0")).join("");
  const bytes = Uint8Array.from(bits.slice(bits.length % 8).match(/.{8}/g) ?? [], (byte) => Number.parseInt(byte, 2));
  const text = new TextDecoder().decode(masked(bytes.slice(4), bytes.slice(0, 4)));
  return packed(code[0], text) === code ? text : null;
}

/**
 * The text of the last code in a message. Its checksum shows where it ends.
 * @param {string} message
 */
function unpacked(message) {
  const text = message.slice(-20_000).toUpperCase();
  const starts = [...text.matchAll(/^|--CHALLENGE|#|%23|[^0-9A-Z](?=[12][0-9A-Z]{7})/g)].reverse().slice(0, 40);
  for (const start of starts) {
    const rest = text.slice(start.index + start[0].length).slice(0, 3 * LONGEST);
    let code = "";
    for (const piece of rest
      .replace(/O/g, "0")
      .replace(/[IL]/g, "1")
      .match(/[0-9A-Z]+/g) ?? []) {
      code += piece;
      if (code.length > LONGEST || !/^\d/.test(code)) break;
      const found = code.length >= 12 && textOf(code);
      if (!found) continue;
      if (!"12".includes(code[0])) throw fromANewerRelease();
      if ((code[0] === "2") !== found.includes("\n")) throw mistyped();
      return found;
    }
  }
  if (text.split(/[^0-9A-Z]/).some((run) => run.length > LONGEST))
    throw new Refusal("That challenge code is too long: the limit is {n:,} characters", { n: LONGEST }, "resend");
  throw mistyped();
}

/** @param {Puzzle} puzzle */
function written({ answer, game, lang, tries }) {
  const fields = [answer, game, lang, String(tries ?? 0)].map((field, at) => (field === DEFAULTS[at] ? "" : field));
  return fields.join(",").replace(/,+$/, "");
}

/**
 * A game that is too long for a code is left out.
 * @param {Invitation} sent
 * @returns {string}
 */
export function encode(sent) {
  const { puzzle, name, note, reply } = sent;
  const { guesses, mode, gaveUp, hints } = sent.game ?? newGame(puzzle);
  const sign = Object.keys(MODES).find((key) => MODES[key] === mode);
  const facts = [puzzle.number, puzzle.web ? "w" : "", sign, gaveUp ? "g" : "", reply, hints ? `i${hints}` : ""];
  const played = guesses.map((guess) => (guess === puzzle.answer ? "!" : guess));
  const text = [written(puzzle), name, played.join(""), facts.join(""), note].join("\n").replace(/\n+$/, "");
  const code = packed(text.includes("\n") ? "2" : "1", text);
  return code.length <= LONGEST || !sent.game ? code : encode({ ...sent, game: null });
}

/**
 * What the code in a message holds, if it could have been sent and is of one of these games.
 * @param {string} message
 * @param {import("./share.js").Games} games
 * @returns {Invitation}
 */
export function decode(message, games) {
  const [first, name = "", guesses = "", writtenFacts = "", note = "", ...more] = unpacked(message).split("\n");
  const [answer, game, lang, tries] = DEFAULTS.map((usual, at) => first.split(",")[at] || usual);
  if (!Object.keys(games).includes(game))
    throw new Refusal("This kind of puzzle needs the desktop game", {}, "desktop");
  const facts = FACTS.exec(writtenFacts);
  if (!facts || more.some(Boolean)) throw fromANewerRelease();
  const [, number, web, mode, gaveUp, reply, hints] = facts;
  const puzzle = { game, lang, answer, tries: Number(tries) || null, number: number ? +number : null, web: !!web };
  if (!isSound(puzzle, games) || written(puzzle) !== first) throw mistyped();
  const sent = { puzzle, name: oneLine(name), note: oneLine(note), game: null, reply };
  if (lengthOf(sent.name) > LONGEST_NAME || lengthOf(sent.note) > LONGEST_NOTE) throw mistyped();
  if (!guesses && !gaveUp) return sent;

  const pieces = guesses.match(new RegExp(`!|[^!]{1,${lengthOf(answer)}}`, "gu")) ?? [];
  const words = pieces.map((piece) => (piece === "!" ? answer : piece));
  const theirs = { puzzle, mode: MODES[mode], guesses: words, hints: Number(hints ?? 0), gaveUp: !!gaveUp };
  if (!couldBePlayed(theirs)) throw new Refusal("That code holds a game that could not have been played", {}, "resend");
  return { ...sent, game: theirs };
}

/** @type {(puzzle: Puzzle, games: import("./share.js").Games) => boolean} */
const isSound = ({ game, lang, answer, tries, number, web }, games) =>
  /^\p{L}{4,11}$/u.test(answer) &&
  /^[a-z][a-z0-9_-]{0,31}$/.test(lang) &&
  /^\d{1,3}$/.test(String(tries ?? 0)) &&
  (number === null || tries === games[game].tries) &&
  (!web || (number !== null && game === DEFAULTS[1] && lang === DEFAULTS[2]));

/** @param {Game} game */
function couldBePlayed(game) {
  const { puzzle, guesses, mode, gaveUp, hints } = game;
  const fits = (/** @type {string} */ guess) => /^\p{L}+$/u.test(guess) && lengthOf(guess) === lengthOf(puzzle.answer);
  if (!guesses.every(fits) || guesses.length > (puzzle.tries ?? Infinity)) return false;
  const keepsItsMode = guesses.every((guess, at) => {
    const earlier = turnsOf(game).slice(0, at);
    if (mode === "ultra") return earlier.every(([word, clue]) => score(word, guess) === clue);
    return mode === "normal" || !brokenRule(guess, earlier);
  });
  const beforeItsEnd = { ...game, gaveUp: false, guesses: gaveUp ? guesses : guesses.slice(0, -1) };
  return keepsItsMode && isOver(game) && !isOver(beforeItsEnd) && hints <= 3 * (guesses.length + 1);
}
