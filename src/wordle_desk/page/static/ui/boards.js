// The player's board, and beside it each rival's: colours a row for each guess, and letters once the game is over.

import { ELSEWHERE, RIGHT } from "../rules/clues.js";
import { isOver, turnsOf } from "../rules/game.js";
import { result } from "../rules/share.js";
import { say } from "../say.js";
import { element, fill, part } from "./dom.js";

/** @import { Table } from "../table.js" */
/** @import { Game } from "../rules/game.js" */

const FLIP = { each: 140, whole: 420 }; // milliseconds, as in style.css
const [LARGEST, SMALLEST, MOST_ROWS] = [64, 24, 8]; // a tile's pixels, with its gap
const RIVALS_SHARE = 0.27; // of a tile, for a rival's mark

/** @type {(mark: string) => string} */
export const markName = (mark) =>
  mark === RIGHT ? say("correct") : mark === ELSEWHERE ? say("elsewhere") : say("absent");

/** @type {(letters: string, clue: string) => string} */
export const spoken = (letters, clue) =>
  [...clue].map((mark, at) => `${[...letters][at] ?? ""} ${markName(mark)}`.trim()).join(", ");

/** @type {(letter: string, mark: string) => HTMLElement} */
export const tile = (letter, mark) => element("span", { class: "tile", "data-mark": mark }, letter);

/** @type {(length: number, letters?: string, clue?: string) => HTMLElement} */
function row(length, letters = "", clue = "") {
  const tiles = Array.from({ length }, (_, at) =>
    tile([...letters][at] ?? "", clue[at] ?? ([...letters][at] ? "typed" : "")),
  );
  for (const [at, one] of tiles.entries()) one.style.setProperty("--at", String(at));
  const label = clue ? spoken(letters, clue) : [...letters].join(" ");
  return element("div", { class: "row", ...(label ? { role: "img", "aria-label": label } : {}) }, ...tiles);
}

/** @type {(name: string, kind: string, rows: HTMLElement[], score?: string) => HTMLElement} */
function board(name, kind, rows, score = "") {
  const caption = name && element("h3", {}, element("bdi", {}, name), score && element("span", {}, score));
  const letters = rows.length ? `, ${say("{n} letters", { n: rows[0].children.length })}` : "";
  const label = (name || say("Your game")) + letters;
  return element("section", { class: `board ${kind}`, "aria-label": label }, caption, ...rows);
}

export class Boards {
  /** @type {HTMLElement[]} */
  #mine = [];
  /** @type {number | null} */
  #typing = null; // the row
  #size = { across: 5, down: 6, hasNames: false };

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(part("boards"));
  }

  /** @param {Table} table */
  show(table) {
    const { game, length, words, rivals } = table;
    const played = (/** @type {Game} */ one) =>
      turnsOf(one).map(([guess, clue]) => row(length, words.shown(guess), clue));
    const scored = (/** @type {Game} */ one) => result(one) + (one.hints ? ` 💡${one.hints}` : "");
    const you = rivals.length ? say("You") : "";
    this.#mine = played(game);
    part("boards").classList.toggle("over", isOver(game));
    if (isOver(game)) {
      const theirs = rivals.map((one) => board(one.name, "", played(one.game), scored(one.game)));
      const all = [...(table.isWatching ? [] : [board(you, "mine", this.#mine, scored(game))]), ...theirs];
      fill(part("boards"), ...all);
      const arePaired = all.length > 1 && length <= 7; // longer words would be too small, so those boards are stacked
      this.#size = { across: arePaired ? 2 * length + 0.6 : length + 2.5, down: 0, hasNames: false };
    } else {
      const tries = game.puzzle.tries ?? Infinity;
      const count = tries <= MOST_ROWS ? tries : Math.max(6, game.guesses.length + 1);
      const padded = (/** @type {HTMLElement[]} */ rows) =>
        Array.from({ length: count }, (_, at) => rows[at] ?? row(length));
      const colours = (/** @type {Game} */ one) => turnsOf(one).map(([, clue]) => row(length, "", clue));
      const shown = rivals.slice(0, length > 6 ? 1 : 2);
      const theirs = shown.map((one) =>
        board(one.name, "rival", padded(colours(one.game).slice(0, game.guesses.length))),
      );
      this.#mine = padded(this.#mine);
      fill(part("boards"), board(you, "mine", this.#mine), ...theirs);
      const across = length + shown.length * (length * RIVALS_SHARE + 0.3);
      this.#size = { across, down: Math.min(count, MOST_ROWS), hasNames: shown.length > 0 };
    }
    this.#typing = isOver(game) ? null : game.guesses.length;
    this.#fit();
  }

  /** Tiles are as large as the room allows. A long game scrolls. */
  #fit() {
    const { clientWidth, clientHeight, style } = part("boards");
    const { across, down, hasNames } = this.#size;
    const tall = down ? Math.max(SMALLEST, (clientHeight - (hasNames ? 26 : 4)) / down) : LARGEST;
    style.setProperty("--tile", `${Math.floor(Math.min(LARGEST, (clientWidth - 2) / across, tall))}px`);
    if (this.#typing !== null) this.#mine[this.#typing].scrollIntoView({ block: "nearest" });
  }

  /** @type {(at: number, letters: string, clue?: string) => HTMLElement} */
  write(at, letters, clue = "") {
    const made = row(this.#mine[at].children.length, letters, clue);
    this.#mine[at].replaceWith(made);
    this.#mine[at] = made;
    made.scrollIntoView({ block: "nearest" });
    return made;
  }

  /** @type {(at: number, letters: string, clue: string) => Promise<void>} turn a row over, and wait for it */
  flip(at, letters, clue) {
    this.write(at, letters, clue).classList.add("turning");
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return new Promise((done) => setTimeout(done, isStill ? 0 : FLIP.whole + FLIP.each * (clue.length - 1)));
  }
}
