// What takes the keyboard's place when a game is over.

import { isWon, isWordless, places, taken } from "../rules/game.js";
import { result } from "../rules/share.js";
import { say } from "../say.js";
import { meaningOf, now } from "../site.js";
import { actions, button, element, fill, part } from "./dom.js";
import { figures, statisticsOf } from "./figures.js";
import { sendATransfer } from "./moving.js";
import { sendGame, shareResult } from "./sending.js";

/** @import { Game } from "../rules/game.js" */
/** @import { Table } from "../table.js" */

/** @type {(streak: number) => boolean} whether it is a good moment to speak of keeping it safe */
const isAMilestone = (streak) => [3, 7, 14].includes(streak) || (streak > 0 && streak % 25 === 0);

/** @param {Table} table  who won: of two, or of several with each one's place */
function race({ game, rivals, isWatching }) {
  const players = [...(isWatching ? [] : [{ name: say("You"), game }]), ...rivals];
  const placed = places(players.map((one) => one.game)).map((place, at) => ({ ...players[at], place }));
  if (rivals.length === 1) {
    const facts = { name: rivals[0].name, n: taken(rivals[0].game) };
    if (isWatching)
      return [
        isWon(rivals[0].game) ? say("{name} found your word in {n}.", facts) : say("Your word beat {name}.", facts),
      ];
    if (placed[0].place === placed[1].place) return [say("A draw with {name}.", facts)];
    return [placed[0].place === 1 ? say("You beat {name}!", facts) : say("{name} wins this one.", facts)];
  }
  const winners = placed.filter((one) => one.place === 1 && isWon(one.game));
  const names = winners.map(({ name }) => name).join(", ");
  const ofOne = winners[0]?.game === game ? say("You win!") : say("{name} wins this one.", { name: names });
  const ofOthers = winners.length ? say("First place is shared: {names}.", { names }) : say("Nobody solved it.");
  placed.sort((one, other) => one.place - other.place);
  return [
    winners.length === 1 ? ofOne : ofOthers,
    placed.map((one) => `${one.place}. ${one.name} ${result(one.game)}`).join(" · "),
  ];
}

/** @param {Table} table  the heading, and what stands under it */
function verdicts(table) {
  const { game, words, rivals } = table;
  const answer = isWordless(game)
    ? say("Not solved.")
    : say("The answer was {word}.", { word: words.shown(game.puzzle.answer) });
  const isSolved = isWon(game) || (table.isWatching && rivals.some((rival) => isWon(rival.game)));
  if (rivals.length) return [...race(table), ...(isSolved ? [] : [answer])];
  return [isSolved ? `${praise(game)} ${say("Solved in {n}.", { n: taken(game) })}` : answer];
}

/** @param {Game} game */
function praise(game) {
  if (taken(game) > 1 && taken(game) === game.puzzle.tries) return say("Just in time!");
  return (
    [say("Perfect!"), say("Brilliant!"), say("Excellent!"), say("Well played!")][taken(game) - 1] ?? say("Nicely done!")
  );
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
  const { game, senders, isWatching, words } = table;
  const [said, { lang, answer, number }] = [verdicts(table), game.puzzle];
  const [isTodays, hasWords] = [number === now().day, !isWordless(game)];
  // Even a challenge with no name on it was sent by someone.
  const isFromAFriend = hasWords && (senders.length > 0 || number === null);
  const awaitsAReply = isFromAFriend && (!senders.length || senders.some((sent) => !sent.reply));
  const buttons = isWatching
    ? []
    : [
        isFromAFriend && button(say("Reply"), () => sendGame(table, true), awaitsAReply ? "main" : ""),
        button(say("Share"), () => shareResult(table), awaitsAReply ? "" : "main"),
        hasWords && button(say("Challenge a friend"), () => sendGame(table, false)),
      ];
  const meaning = element("p", { class: "meaning" });
  if (hasWords)
    void meaningOf(lang, answer).then(
      (text) => text && fill(meaning, element("b", {}, words.shown(answer)), ` ${text}`),
    );
  const reminder = say("A browser can forget your games. Send yourself a link that keeps this streak safe.");
  const shown = element(
    "div",
    { class: "result" },
    ...said.map((line, at) => element(at ? "p" : "h2", {}, line)),
    meaning,
    actions(...buttons, !isTodays && button(say("Play today’s puzzle"), playToday, isWatching ? "main" : "")),
    isTodays &&
      isAMilestone(statisticsOf(game.puzzle).current) &&
      element("p", { class: "notice" }, reminder, button(say("Make the link"), sendATransfer, "link")),
    ...(number === null ? [] : figures(game.puzzle, game)),
    isTodays && element("p", { id: "countdown" }, countdown()),
  );
  fill(part("below"), shown);
  return said.join(" ");
}
