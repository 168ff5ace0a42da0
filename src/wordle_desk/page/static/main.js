// The page: which game is open, and what each key does.

import { keepForOffline } from "./offline.js";
import { openCode, openDaily } from "./opening.js";
import { encode, onlyThe, TO_A_WORD } from "./rules/codes.js";
import { isOver, lengthOf, turnsOf } from "./rules/game.js";
import { Refusal } from "./rules/refusal.js";
import { loadMessages, named, reason, say } from "./say.js";
import { now } from "./site.js";
import * as store from "./store.js";
import { showBanner } from "./ui/banner.js";
import { Boards, spoken } from "./ui/boards.js";
import { actions, announce, button, element, fill, openSheet, part, sheet, toast } from "./ui/dom.js";
import { ENTER, ERASE, listenToKeys, showKeyboard } from "./ui/keyboard.js";
import { applyLook, labelMenus, rules } from "./ui/menus.js";
import { countdown, showResult } from "./ui/result.js";

/** @import { Table } from "./table.js" */

class Page {
  /** @type {Table | null} */
  table = null;
  #boards = new Boards();
  #typed = "";
  #day = now().day;
  #opened = 0; // counts the openings, so that a slow one can't replace a later one
  /** @type {string[] | null} keys that came while a row turned over, or the game was loading */
  #held = null;

  /** @param {number} [number]  of a daily that is not today's */
  async open(number) {
    const [turn, code] = [++this.#opened, location.hash.slice(1).replace(/%(?!23)[0-9a-f]{2}/gi, " ")];
    this.#day = now().day;
    this.#held ??= [];
    try {
      const { table, sent } = code && !number ? await openCode(code) : { table: await openDaily(number), sent: null };
      if (turn !== this.#opened) return;
      if (table.id !== this.table?.id) this.#typed = "";
      this.table = table;
      this.#draw();
      if (sent && !table.game.begun && !table.isWatching) this.#askBefore(sent, table);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (turn === this.#opened) this.#showProblem(error, code);
    }
    this.#release();
    void keepForOffline();
  }

  playToday = () => {
    if (location.hash) history.pushState(null, "", location.href.split("#")[0]);
    sheet.close();
    void this.open();
  };

  finishYesterday = () => void this.open(now().day - 1);

  giveUp = () => {
    const giveUp = () => {
      this.table?.giveUp();
      sheet.close();
      this.#draw();
    };
    openSheet(
      say("Give up and see the answer?"),
      actions(
        button(say("Give up"), giveUp, "main"),
        button(say("Play on"), () => sheet.close()),
      ),
    );
  };

  restyle = async () => {
    applyLook();
    await loadMessages();
    labelMenus(this);
    this.catchUp();
  };

  catchUp() {
    if (this.#held) return;
    this.table?.catchUp();
    this.#draw();
  }

  /** A game that was begun before midnight is finished first. */
  watchTheDate() {
    const game = this.table?.game;
    const isInPlay = game && ((game.begun && !isOver(game)) || game.puzzle.number === null);
    if (now().day !== this.#day && !isInPlay && !this.#held && !sheet.open) {
      toast(say("A new day, and a new puzzle."));
      void this.open();
    }
    const clock = document.getElementById("countdown");
    if (clock && clock.textContent !== countdown()) clock.textContent = countdown();
  }

  /** @type {(sent: import("./rules/codes.js").Invitation, table: Table) => void} */
  #askBefore({ puzzle, reply }, table) {
    const race = button(say("Race now"), () => sheet.close(), "main");
    const showTheirGame = () => {
      store.choose(encode(onlyThe(puzzle)));
      sheet.close();
      void this.open();
    };
    if (puzzle.web && puzzle.number === now().day && table.game.puzzle.number === null) {
      const warning = say(
        "This may be today’s word in the web game. If you play that too, play it first: here it is a challenge, and does not count for your streak.",
      );
      openSheet(say("Race"), element("p", {}, warning), actions(race, button(say("Later"), this.playToday)));
    } else if (reply === TO_A_WORD) {
      const question = element("p", {}, say("This is a reply to a challenge. Did you choose its word?"));
      openSheet(say("Reply"), question, actions(button(say("I chose it"), showTheirGame, "main"), race));
      race.className = "";
    }
  }

  /** @type {(refusal: Refusal, code: string) => void} */
  #showProblem(refusal, code) {
    this.table = null;
    const isWorthATry = !code || refusal.wayOn === "retry";
    const problem = element(
      "div",
      { class: "problem", role: "alert" },
      element("h2", {}, `${reason(refusal)}.`),
      refusal.wayOn === "desktop" && element("p", {}, say("On a computer, paste this link into wordle-desk.")),
      refusal.wayOn === "resend" && element("p", {}, say("Ask your friend to send the link again.")),
      actions(
        isWorthATry && button(say("Try again"), () => this.open(), "main"),
        !!code && button(say("Play today’s puzzle"), this.playToday, isWorthATry ? "" : "main"),
      ),
    );
    document.body.classList.add("over");
    for (const id of ["banner", "boards", "first-time"]) fill(part(id));
    fill(part("below"), problem);
  }

  #draw() {
    const { table } = this;
    if (!table) return "";
    const { game } = table;
    document.body.classList.toggle("over", isOver(game));
    showBanner(table, this);
    const isNew = !game.begun && !isOver(game) && !store.games().length;
    fill(part("first-time"), ...(isNew ? rules(game.puzzle.tries) : []));
    const said = isOver(game) ? showResult(table, this.playToday) : void showKeyboard(table, this.press);
    this.#boards.show(table);
    if (!isOver(game)) this.#write(table);
    return said ?? "";
  }

  /** @param {Table} table */
  #write = ({ game, words }) => this.#boards.write(game.guesses.length, words.upper(this.#typed));

  /** @type {(key: string) => boolean} returns whether it is a key of the game */
  press = (key) => {
    const { table } = this;
    const isACommand = key === ENTER || key === ERASE;
    if (!isACommand && !/^\p{L}$/u.test(key)) return false;
    if (this.#held) return this.#held.push(key) > 0;
    if (!table || isOver(table.game)) return false;
    const letters = isACommand ? "" : table.words.fold(key);
    if (key === ENTER) void this.#submit(table);
    else if (key === ERASE) this.#typed = [...this.#typed].slice(0, -1).join("");
    else if (table.words.canType(letters) && lengthOf(this.#typed + letters) <= table.length) this.#typed += letters;
    if (key !== ENTER) this.#write(table).children[lengthOf(this.#typed) - 1]?.classList.toggle("new", !isACommand);
    return true;
  };

  #release() {
    const held = this.#held ?? [];
    this.#held = null;
    for (const key of held) this.press(key);
  }

  /** @param {Table} table */
  async #submit(table) {
    this.watchTheDate();
    if (this.#held) return;
    const at = table.game.guesses.length;
    try {
      table.guess(this.#typed);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      toast(reason(error));
      this.#draw();
      if (!isOver(table.game)) this.#write(table).classList.add("refused");
      return;
    }
    const [guess, clue] = turnsOf(table.game)[at];
    [this.#typed, this.#held] = ["", []];
    fill(part("first-time"));
    await this.#boards.flip(at, table.words.shown(guess), clue);
    const theirs = table.rivals.flatMap(({ name, game }) => {
      const turn = turnsOf(game)[at];
      return turn
        ? [say("{name}, guess {n}: {marks}", { name: named(name), n: at + 1, marks: spoken("", turn[1]) })]
        : [];
    });
    announce([spoken(table.words.shown(guess), clue), ...theirs, this.#draw()].filter(Boolean).join(". "));
    if (isOver(table.game)) this.#held = [];
    /** @type {HTMLElement | null} */ (part("below").querySelector(".main"))?.focus({ preventScroll: true });
    this.#release();
  }
}

const page = new Page();
listenToKeys(page.press);
addEventListener("hashchange", () => page.open());
addEventListener("storage", () => page.restyle());
addEventListener("pageshow", () => page.catchUp());
document.addEventListener("visibilitychange", () => page.watchTheDate());
matchMedia("(prefers-color-scheme: light)").addEventListener("change", applyLook);
setInterval(() => page.watchTheDate(), 1000);
void page.restyle().then(() => page.open());
