// The lines above the board: which puzzle it is, a friend's note, and anything that the player should know.

import { dailyId, isYesterdayOpen } from "../opening.js";
import { dateOf, statistics } from "../rules/days.js";
import { isOver } from "../rules/game.js";
import { named, say } from "../say.js";
import { now, site } from "../site.js";
import * as store from "../store.js";
import { button, element, fill, part } from "./dom.js";

/** @import { Table } from "../table.js" */

/** @param {Table} table */
function caption({ game, senders, rivals, isWatching }) {
  const { number, lang } = game.puzzle;
  const format = /** @type {const} */ ({ weekday: "short", day: "numeric", month: "short", timeZone: "UTC" });
  const day =
    number !== null && dateOf(number, site.firstDay).toLocaleDateString(document.documentElement.lang, format);
  const name = named(senders[0]?.name ?? "") + (rivals[1] ? ` +${rivals.length - 1}` : "");
  const friend = rivals.length ? say("Race with {name}", { name }) : senders.length > 0 && say("From {name}", { name });
  const parts = [
    number === null ? !friend && say("A challenge") : say("No. {n:,}", { n: number }),
    isWatching ? say("Your word") : friend || day,
    lang !== document.documentElement.lang && lang.toUpperCase(),
    game.mode === "hard" && !isWatching && say("hard"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {Table} table
 * @param {{finishYesterday: () => void, giveUp: () => void}} page
 */
export function showBanner(table, { finishYesterday, giveUp }) {
  const { game, senders } = table;
  const dailies = game.puzzle.number === null ? null : store.games(dailyId(game.puzzle)).map((one) => one.game);
  const streak = dailies && statistics(dailies, now()).current;
  const flame = { role: "img", "aria-label": `${say("Current streak")} ${streak}` };
  const noted = senders.find(({ note }) => note);
  /** @type {(text: string, more?: HTMLElement) => HTMLElement} */
  const notice = (text, more) => element("p", { class: "notice" }, text, more);
  fill(
    part("banner"),
    element(
      "p",
      { class: "caption" },
      element("span", {}, caption(table)),
      !!streak && element("span", flame, `🔥 ${streak}`),
      !dailies && !isOver(game) && !!game.begun && button(say("Give up"), giveUp, "link"),
    ),
    noted && element("blockquote", {}, element("bdi", {}, `“${noted.note}”`)),
    store.isBlocked() &&
      notice(say("This browser won’t keep your game. To keep a streak, open the link in your usual browser.")),
    isYesterdayOpen(table) &&
      notice(
        say("Yesterday’s puzzle is unfinished. It still counts if you finish it today."),
        button(say("Finish it"), finishYesterday, "link"),
      ),
  );
}
