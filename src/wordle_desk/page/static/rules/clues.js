// A guess earns a clue, one mark a letter; and in hard mode the clues bind later guesses.

import { Refusal } from "./refusal.js";

export const [RIGHT, ELSEWHERE, ABSENT] = ["G", "Y", "-"];

/** @typedef {[guess: string, clue: string]} Turn */

/**
 * Greens first, then yellows from the left while unmatched copies last.
 * @param {string} guess
 * @param {string} answer
 */
export function score(guess, answer) {
  const [letters, wanted] = [[...guess], [...answer]];
  const unmatched = wanted.filter((letter, at) => letter !== letters[at]);
  const marks = letters.map((letter, at) => {
    if (letter === wanted[at]) return RIGHT;
    if (!unmatched.includes(letter)) return ABSENT;
    unmatched.splice(unmatched.indexOf(letter), 1);
    return ELSEWHERE;
  });
  return marks.join("");
}

/** @param {Turn[]} turns */
const tiles = (turns) =>
  turns.flatMap(([guess, clue]) => [...guess].map((letter, at) => ({ letter, at, mark: clue[at] })));

/**
 * The best mark that each letter has had.
 * @param {Turn[]} turns
 */
export function keyMarks(turns) {
  const worstFirst = [ABSENT, ELSEWHERE, RIGHT].flatMap((mark) => tiles(turns).filter((tile) => tile.mark === mark));
  return new Map(worstFirst.map(({ letter, mark }) => [letter, mark]));
}

/**
 * The first rule of hard mode that a guess breaks, if any.
 * @param {string} guess
 * @param {Turn[]} turns
 * @param {(letters: string) => string} upper
 */
export function brokenRule(guess, turns, upper = String) {
  const letters = [...guess];
  const greens = tiles(turns).filter(({ mark }) => mark === RIGHT);
  for (const { letter, at } of greens.sort((one, other) => one.at - other.at)) {
    const place = { n: at + 1, nth: `${at + 1}${["st", "nd", "rd"][at] ?? "th"}`, letter: upper(letter) };
    if (letters[at] !== letter) return new Refusal("{nth} letter must be {letter}", place);
  }
  for (const turn of turns) {
    const revealed = tiles([turn]).flatMap(({ letter, mark }) => (mark === ABSENT ? [] : [letter]));
    for (const letter of revealed) {
      const [used, n] = [letters, revealed].map((some) => some.filter((one) => one === letter).length);
      if (!used) return new Refusal("Guess must contain {letter}", { letter: upper(letter) });
      if (used < n) return new Refusal("Guess must contain {letter} {n} times", { letter: upper(letter), n });
    }
  }
  return null;
}
