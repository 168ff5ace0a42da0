// A player's figures, their histogram, and their past days.

import { dailyId } from "../opening.js";
import { statistics } from "../rules/days.js";
import { isOver, isWon, taken } from "../rules/game.js";
import { result } from "../rules/share.js";
import { dayName, say } from "../say.js";
import { now } from "../site.js";
import * as store from "../store.js";
import { actions, button, element, openSheet } from "./dom.js";

/** @import { Daily } from "../opening.js" */
/** @import { Game } from "../rules/game.js" */

const AT_A_TIME = 30; // past days

/** @type {(daily: Daily) => Game[]} */
const gamesOf = (daily) => store.games(dailyId(daily)).map(({ game }) => game);

/** @param {Daily} daily */
export const statisticsOf = (daily) => statistics(gamesOf(daily), now(), store.figures(daily));

/**
 * @param {Daily} daily
 * @param {Game | null} latest  whose bar is lit
 */
export function figures(daily, latest = null) {
  const { played, won, wins, current, longest, isALowerBound } = statisticsOf(daily);
  const orMore = isALowerBound ? "+" : "";
  const named = [
    [say("Played"), played + orMore],
    [say("Win %"), isALowerBound ? "–" : Math.round((100 * won) / (played || 1))],
    [say("Current streak"), current],
    [say("Max streak"), longest + orMore],
  ];
  const bars = wins.map((count, at) => {
    const isLit = latest && isWon(latest) && taken(latest) === at + 1;
    const bar = element("b", { class: isLit ? "lit" : "" }, String(count));
    bar.style.setProperty("--share", String(count / Math.max(1, ...wins)));
    const inWords = { role: "img", "aria-label": say("In {n}: {count:,}.", { n: at + 1, count }) };
    return element("li", inWords, element("span", {}, String(at + 1)), bar);
  });
  const pairs = named.map(([name, n]) =>
    element("div", {}, element("dt", {}, String(name)), element("dd", {}, String(n))),
  );
  return [
    element("dl", { class: "figures" }, ...pairs),
    element("h3", {}, say("Wins, by guesses needed")),
    element("ul", { class: "bars" }, ...bars),
  ];
}

/** @type {(daily: Daily, open: (number: number) => void, first?: number) => void} */
export function pastDays(daily, open, first = 0) {
  const games = gamesOf(daily).filter(isOver);
  games.sort((one, other) => (other.puzzle.number ?? 0) - (one.puzzle.number ?? 0));
  const days = games.slice(first, first + AT_A_TIME).map((game) => {
    const number = game.puzzle.number ?? 0;
    return button(`${dayName(number)} · ${result(game)}`, () => open(number));
  });
  const earlier = () => pastDays(daily, open, first + AT_A_TIME);
  openSheet(
    say("Past days"),
    days.length ? element("div", { class: "days" }, ...days) : element("p", {}, say("No games yet.")),
    games.length > first + AT_A_TIME && actions(button(say("Earlier"), earlier)),
  );
}
