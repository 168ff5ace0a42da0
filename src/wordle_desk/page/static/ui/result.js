// What takes the keyboard's place when a game is over, and the player's figures.

import { dailyId } from "../opening.js";
import { statistics } from "../rules/days.js";
import { isWon, outcome } from "../rules/game.js";
import { named, say } from "../say.js";
import { now, site } from "../site.js";
import * as store from "../store.js";
import { actions, button, element, fill, part } from "./dom.js";
import { sendGame, shareResult } from "./sending.js";

/** @import { Game } from "../rules/game.js" */
/** @import { Table } from "../table.js" */

/** @param {Table} table */
function verdicts({ game, words, rivals, isWatching }) {
  const answer = say("The answer was {word}.", { word: words.shown(game.puzzle.answer) });
  const races = rivals.map((rival) => {
    const [facts, won] = [{ name: named(rival.name), n: rival.game.guesses.length }, outcome(game, rival.game)];
    if (isWatching)
      return isWon(rival.game) ? say("{name} found your word in {n}.", facts) : say("Your word beat {name}.", facts);
    return won > 0
      ? say("You beat {name}!", facts)
      : won
        ? say("{name} wins this one.", facts)
        : say("A draw with {name}.", facts);
  });
  if (isWon(game))
    return races.length ? races : [`${praise(game)} ${say("Solved in {n}.", { n: game.guesses.length })}`];
  return [...races, ...(isWatching && rivals.some((rival) => isWon(rival.game)) ? [] : [answer])];
}

/** @param {Game} game */
function praise({ guesses, puzzle }) {
  if (guesses.length > 1 && guesses.length === puzzle.tries) return say("Just in time!");
  return (
    [say("Perfect!"), say("Brilliant!"), say("Excellent!"), say("Well played!")][guesses.length - 1] ??
    say("Nicely done!")
  );
}

/**
 * @param {{game: string, lang: string}} daily
 * @param {Game | null} latest  whose bar is lit
 */
export function figures(daily, latest = null) {
  const games = store.games(dailyId(daily)).map(({ game }) => game);
  const { played, guessesOfWins, current, longest } = statistics(games, now());
  const named = [
    [say("Played"), played],
    [say("Win %"), Math.round((100 * guessesOfWins.length) / (played || 1))],
    [say("Current streak"), current],
    [say("Max streak"), longest],
  ];
  const counts = Array.from(
    { length: site.games[daily.game].tries },
    (_, at) => guessesOfWins.filter((n) => n === at + 1).length,
  );
  const bars = counts.map((count, at) => {
    const isLit = latest && isWon(latest) && latest.guesses.length === at + 1;
    const bar = element("b", { class: isLit ? "lit" : "" }, String(count));
    bar.style.setProperty("--share", String(count / Math.max(1, ...counts)));
    return element("li", {}, element("span", {}, String(at + 1)), bar);
  });
  const pairs = named.map(([name, n]) =>
    element("div", {}, element("dt", {}, String(name)), element("dd", {}, String(n))),
  );
  const title = say("Wins, by guesses needed");
  return [
    element("dl", { class: "figures" }, ...pairs),
    element("h3", {}, title),
    element("ul", { class: "bars" }, ...bars),
  ];
}

export function countdown() {
  const time = new Date();
  const left = Math.ceil((+new Date(time.getFullYear(), time.getMonth(), time.getDate() + 1) - +time) / 60_000);
  return say("Next puzzle in {hours} h {minutes:02} min", { hours: Math.floor(left / 60), minutes: left % 60 });
}

/**
 * @param {Table} table
 * @param {() => void} playToday
 * @returns {string} what to read out
 */
export function showResult(table, playToday) {
  const { game, senders, isWatching } = table;
  const [said, isTodays] = [verdicts(table), game.puzzle.number === now().day];
  const awaitsAReply = senders.some((sent) => !sent.reply);
  const buttons = isWatching
    ? []
    : [
        senders.length > 0 && button(say("Reply"), () => sendGame(table, true), awaitsAReply ? "main" : ""),
        button(say("Share"), () => shareResult(table), awaitsAReply ? "" : "main"),
        button(say("Challenge a friend"), () => sendGame(table, false)),
      ];
  const result = element(
    "div",
    { class: "result" },
    ...said.map((line) => element("h2", {}, line)),
    actions(...buttons, !isTodays && button(say("Play today’s puzzle"), playToday, isWatching ? "main" : "")),
    ...(game.puzzle.number === null ? [] : figures(game.puzzle, game)),
    isTodays && element("p", { id: "countdown" }, countdown()),
  );
  fill(part("below"), result);
  return said.join(" ");
}
