// One open game, and the friends who have sent its puzzle. Every move is saved as it is made.

import { brokenRule } from "./rules/clues.js";
import { decode } from "./rules/codes.js";
import { isOver, isWordless, lengthOf, newGame, turnsOf } from "./rules/game.js";
import { Refusal } from "./rules/refusal.js";
import { named } from "./say.js";
import { now, site } from "./site.js";
import * as store from "./store.js";

/** @import { Invitation } from "./rules/codes.js" */
/** @import { Game, Puzzle } from "./rules/game.js" */

export const MY_WORD = "my-word/"; // begins the id of a word that the player chose, on which they have no game

/** @type {(id: string) => Invitation[]} */
export const receivedFor = (id) =>
  store.received(id).flatMap((code) => {
    try {
      return [decode(code, site.games)];
    } catch {
      return [];
    }
  });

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
    /** @type {Invitation | null} whose link opened it */
    this.opener = null;
    this.why = ""; // see rules/deciding.js
    this.catchUp();
  }

  get length() {
    return lengthOf(this.game.puzzle.answer);
  }

  get rivals() {
    const players = this.senders.flatMap(({ name, game }) => (game ? [{ name: named(name), game }] : []));
    return players.map(({ name, game }, at) => {
      const before = players.slice(0, at).filter((other) => other.name.toLowerCase() === name.toLowerCase());
      return { name: before.length ? `${name} (${before.length + 1})` : name, game };
    });
  }

  /** Wherever it is played, it is still the puzzle of the sender's day. */
  get puzzleOfItsDay() {
    return [this.game, ...this.senders].find((one) => one.puzzle.number !== null)?.puzzle ?? this.game.puzzle;
  }

  /** Take in what another tab did. Until its first guess, a game follows the setting for hard mode. */
  catchUp() {
    this.game = store.game(this.id) ?? { ...this.game, mode: store.settings().hard ? "hard" : "normal" };
    const { puzzle } = this.game;
    const fits = (/** @type {Invitation} */ sent) =>
      isWordless(this.game) ? sent.puzzle.web === puzzle.web : sent.puzzle.answer === puzzle.answer;
    // Two friends may have one name, so their games tell them apart. The link that was just opened comes first.
    const all = [...(this.opener ? [this.opener] : []), ...receivedFor(this.id)].filter(fits);
    const keys = all.map(({ name, game }) => `${name.toLowerCase()}\n${game?.guesses}`);
    this.senders = all.filter((_, at) => keys.indexOf(keys[at]) === at);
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
    if (isOver(this.game)) store.askToBeKept();
  }
}
