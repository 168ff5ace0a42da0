// The lines above the board: which puzzle it is, a friend's note, and anything that the player should know.

import { isYesterdayOpen } from "../opening.js";
import { isArchive, isOver } from "../rules/game.js";
import { dayName, named, say } from "../say.js";
import { now } from "../site.js";
import * as store from "../store.js";
import { button, element, fill, part } from "./dom.js";
import { statisticsOf } from "./figures.js";

/** @import { Table } from "../table.js" */

// A browser inside a chat app has storage of its own, which the player's usual browser never sees.
const isInsideAnApp = /FBAN|FBAV|FB_IAB|Instagram|MicroMessenger|Snapchat|\bLine\//.test(navigator.userAgent);

/** @param {Table} table */
function caption({ game, senders, rivals, isWatching, puzzleOfItsDay }) {
  const { number, lang } = game.puzzle;
  const others = rivals[1] ? ` +${rivals.length - 1}` : "";
  const [first] = senders;
  const friend =
    first &&
    (first.game
      ? say("Race with {name}", { name: rivals[0].name + others })
      : say("From {name}", { name: named(first.name) }));
  const day = puzzleOfItsDay.number;
  const parts = [
    number === null ? !friend && say("A challenge") : say("No. {n:,}", { n: number }),
    isWatching ? say("Your word") : friend,
    day !== null && (!friend || day !== now().day) && dayName(day),
    lang !== document.documentElement.lang && lang.toUpperCase(),
    game.mode === "hard" && !isWatching && say("hard"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {Table} table
 * @param {{finishYesterday: () => void, giveUp: () => void, playToday: () => void}} page
 */
function notices(table, { finishYesterday, playToday }) {
  const { game, opener } = table;
  const [day, today] = [
    table.puzzleOfItsDay.number ?? now().day,
    button(say("Play today’s puzzle"), playToday, "link"),
  ];
  const isTooLate = game.puzzle.number === null ? day < now().day : isArchive({ ...game, moved: now() });
  /** @type {(text: string, more?: HTMLElement) => HTMLElement} */
  const notice = (text, more) => element("p", { class: "notice" }, text, more);
  return [
    (store.isBlocked() || (isInsideAnApp && !game.begun)) &&
      notice(
        store.isBlocked()
          ? say("This browser won’t keep your game. To keep a streak, open the link in your usual browser.")
          : say("This app keeps its games apart. To keep one streak, open the link in your usual browser."),
      ),
    isTooLate &&
      !isOver(game) &&
      notice(say("This was the puzzle of {day}. It does not count for your streak now.", { day: dayName(day) }), today),
    !!opener?.reply &&
      !game.begun &&
      !isOver(game) &&
      notice(say("This is a reply. If you played in wordle-desk, paste the link there to compare.")),
    isYesterdayOpen(table) &&
      notice(
        say("Yesterday’s puzzle is unfinished. It still counts if you finish it today."),
        button(say("Finish it"), finishYesterday, "link"),
      ),
  ];
}

/** @type {(table: Table, page: Parameters<typeof notices>[1]) => void} */
export function showBanner(table, page) {
  const { game, senders, opener } = table;
  const isADaily = game.puzzle.number !== null;
  const streak = isADaily && statisticsOf(game.puzzle).current;
  const flame = { role: "img", "aria-label": `${say("Current streak")} ${streak}` };
  const note = (opener ?? senders.find((sent) => sent.note))?.note;
  fill(
    part("banner"),
    element(
      "p",
      { class: "caption" },
      element("span", {}, caption(table)),
      !!streak && element("span", flame, `🔥 ${streak}`),
      !isADaily && !isOver(game) && !!game.begun && button(say("Give up"), page.giveUp, "link"),
    ),
    !!note && element("blockquote", {}, element("bdi", {}, `“${note}”`)),
    ...notices(table, page),
  );
}
