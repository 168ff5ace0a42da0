// The page: which game is open, and what each key does.

import { keepForOffline, whenUpgraded } from "./offline.js";
import { adoptOlderGames, openCode, openDaily } from "./opening.js";
import { encode, onlyThe } from "./rules/codes.js";
import { isArchive, isOver, lengthOf, turnsOf } from "./rules/game.js";
import { Refusal } from "./rules/refusal.js";
import { isATransfer } from "./rules/transfer.js";
import { loadMessages, reason, say } from "./say.js";
import { now } from "./site.js";
import * as store from "./store.js";
import { showBanner } from "./ui/banner.js";
import { Boards, spoken } from "./ui/boards.js";
import { actions, announce, button, element, fill, openSheet, part, sheet, toast } from "./ui/dom.js";
import { ENTER, ERASE, listenToKeys, showKeyboard } from "./ui/keyboard.js";
import { applyLook, firstTime, labelMenus } from "./ui/menus.js";
import { offerATransfer } from "./ui/moving.js";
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

  /** @param {() => Promise<Table>} [opening]  of something else than what the address asks for */
  async open(opening) {
    const [turn, inTheAddress] = [++this.#opened, location.hash.slice(1).replace(/%(?!23)[0-9a-f]{2}/gi, " ")];
    const isTransfer = isATransfer(inTheAddress);
    // A site that passes a link on may add a fragment of its own, such as #_=_.
    const code = !isTransfer && /[0-9]/.test(location.hash) ? inTheAddress : "";
    this.#day = now().day;
    this.#held ??= [];
    try {
      const table = await (opening ? opening() : code ? openCode(code) : openDaily());
      if (turn !== this.#opened) return;
      if (table.why === "spoils") this.#warnOfASpoiler(table);
      else this.#show(table);
      if (isTransfer) {
        history.replaceState(null, "", location.pathname);
        offerATransfer(inTheAddress, () => this.open());
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (turn === this.#opened) this.#showProblem(error, inTheAddress);
    }
    this.#release();
    void keepForOffline();
  }

  /** @param {Table} table */
  #show(table) {
    if (table.id !== this.table?.id) this.#typed = "";
    this.table = table;
    this.#draw();
    this.#askBefore(table);
  }

  /** @type {(number?: number, daily?: import("./opening.js").Daily) => void} */
  showDay(number, daily) {
    if (location.hash) history.pushState(null, "", location.pathname);
    sheet.close();
    void this.open(() => openDaily(number, daily));
  }

  playToday = () => this.showDay();

  finishYesterday = () => this.showDay(now().day - 1, this.table?.game.puzzle);

  giveUp = () => {
    const giveUp = () => {
      this.table?.giveUp();
      sheet.close();
      this.#tell();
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

  get isIdle() {
    return !this.#typed && !this.#held && !sheet.open;
  }

  /** After midnight a result stays, and so does a game that can still count. Anything else is opened anew. */
  watchTheDate() {
    const game = this.table?.game;
    if (now().day !== this.#day && !this.#held && !sheet.open) {
      this.#day = now().day;
      const isTooLate = game && isArchive({ ...game, moved: now() }) && !location.hash;
      if (game && (isOver(game) || (game.begun && !isTooLate))) this.#draw();
      else {
        if (!location.hash) toast(say("A new day, and a new puzzle."));
        void this.open();
      }
    }
    const clock = document.getElementById("countdown");
    if (clock && clock.textContent !== countdown()) clock.textContent = countdown();
  }

  /** @param {Table} table */
  #askBefore({ why, game }) {
    const race = button(say("Race now"), () => sheet.close(), "main");
    const showTheirGame = () => {
      store.remember("chosen", encode(onlyThe(game.puzzle)));
      sheet.close();
      void this.open();
    };
    if (why === "web word") {
      const warning = say(
        "This may be today’s word in the web game. If you play that too, play it first: here it is a challenge, and does not count for your streak.",
      );
      openSheet(say("Race"), element("p", {}, warning), actions(race, button(say("Later"), this.playToday)));
    } else if (why === "namesake") {
      const warning = say(
        "This race has your name. If you played it on another device, bring your games from there first.",
      );
      openSheet(say("Race"), element("p", {}, warning), actions(race));
    } else if (why === "reply to a word") {
      const question = say(
        "This is a reply to a challenge. If you chose its word, you can see how they did. That shows the word.",
      );
      openSheet(say("Reply"), element("p", {}, question), actions(race, button(say("Show the word"), showTheirGame)));
    }
  }

  /** @param {Table} table */
  #warnOfASpoiler(table) {
    const warning = new Refusal("That could give away a daily word that you have yet to find. Finish that game first");
    this.#showProblem(
      warning,
      "#",
      button(say("Show the word"), () => this.#show(table)),
    );
  }

  /** @type {(refusal: Refusal, code: string, more?: HTMLElement) => void} */
  #showProblem(refusal, code, more) {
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
        more,
      ),
    );
    document.body.classList.add("over");
    for (const id of ["banner", "boards", "first-time"]) fill(part(id));
    fill(part("below"), problem);
  }

  /** @param {string[]} said  about the last move. Then comes the result, or which guess is next */
  #tell(...said) {
    const [result, game] = [this.#draw(), this.table?.game];
    const next = game && say("Guess {n} of {tries}", { n: game.guesses.length + 1, tries: game.puzzle.tries ?? "∞" });
    announce([...said, result || next].join(". "));
    const step = /** @type {HTMLElement | null} */ (part("below").querySelector(".main"));
    step?.focus({ preventScroll: true });
    step?.scrollIntoView({ block: "nearest" });
  }

  #draw() {
    const { table } = this;
    if (!table) return "";
    const { game } = table;
    document.body.classList.toggle("over", isOver(game));
    showBanner(table, this);
    const isNew = !game.begun && !isOver(game) && !store.games().length;
    fill(part("first-time"), ...(isNew && !this.#typed ? firstTime(table, this) : []));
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
    if (key === ENTER && !this.#typed) return true; // as the second tap of a double one is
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
      return turn ? [say("{name}, guess {n}: {marks}", { name, n: at + 1, marks: spoken("", turn[1]) })] : [];
    });
    this.#tell(spoken(table.words.shown(guess), clue), ...theirs);
    if (isOver(table.game)) this.#held = [];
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
whenUpgraded(() => page.isIdle && location.reload());
void Promise.all([page.restyle(), adoptOlderGames()]).then(() => page.open());
