// One open game, and the friends who have sent its puzzle. Every move is saved as it is made.

import { brokenRule } from "./rules/clues.js";
import { decode } from "./rules/codes.js";
import { isOver, lengthOf, newGame, turnsOf } from "./rules/game.js";
import { Refusal } from "./rules/refusal.js";
import { now, site } from "./site.js";
import * as store from "./store.js";

/** @import { Invitation } from "./rules/codes.js" */
/** @import { Game, Puzzle } from "./rules/game.js" */

export const MY_WORD = "my-word/"; // begins the id of a word that the player chose, on which they have no game

export class Table {
  /**
   * @param {string} id
   * @param {Puzzle} puzzle
   * @param {import("./site.js").Words} words
   */
  constructor(id, puzzle, words) {
    this.id = id;
    this.words = words;
    this.isWatching = id.startsWith(MY_WORD);
    /** @type {Game} */
    this.game = { ...newGame(puzzle), gaveUp: this.isWatching };
    /** @type {Invitation[]} */
    this.senders = [];
    this.catchUp();
  }

  get length() {
    return lengthOf(this.game.puzzle.answer);
  }

  get rivals() {
    return this.senders.flatMap(({ name, game }) => (game ? [{ name, game }] : []));
  }

  /** Take in what another tab did. Until its first guess, a game follows the setting for hard mode. */
  catchUp() {
    this.game = store.game(this.id) ?? { ...this.game, mode: store.settings().hard ? "hard" : "normal" };
    const sent = store.received(this.id).flatMap((code) => {
      try {
        return [decode(code, site.games)];
      } catch {
        return [];
      }
    });
    // The first game that a friend sends stands.
    const gamesFirst = [...sent.filter(({ game }) => game), ...sent.filter(({ game }) => !game)];
    const names = gamesFirst.map(({ name }) => name.toLowerCase());
    this.senders = gamesFirst.filter(
      ({ puzzle }, at) => names.indexOf(names[at]) === at && puzzle.answer === this.game.puzzle.answer,
    );
  }

  /** @param {string} guess */
  guess(guess) {
    const seen = this.game.guesses.length;
    this.catchUp();
    const { game, words } = this;
    if (game.guesses.length !== seen || isOver(game)) throw new Refusal("This game has moved on in another window");
    if (lengthOf(guess) < this.length) throw new Refusal("Not enough letters");
    if (guess !== game.puzzle.answer && !words.spellings.has(guess)) throw new Refusal("Not in word list");
    const broken = game.mode === "hard" && brokenRule(guess, turnsOf(game), words.upper);
    if (broken) throw broken;
    this.#move({ guesses: [...game.guesses, guess] });
  }

  giveUp() {
    this.catchUp();
    if (!isOver(this.game)) this.#move({ gaveUp: true });
  }

  /** @param {Partial<Game>} change */
  #move(change) {
    this.game = { ...this.game, ...change, begun: this.game.begun ?? now(), moved: now() };
    store.save(this.id, this.game);
  }
}
