// Moving a streak: making a transfer, and being asked before one is added.

import { dailyId } from "../opening.js";
import { isOnlyAStreak, statistics } from "../rules/days.js";
import { isOver } from "../rules/game.js";
import { heading, result, title } from "../rules/share.js";
import { addsTo, differs, read, write } from "../rules/transfer.js";
import { named, say } from "../say.js";
import { now, site } from "../site.js";
import * as store from "../store.js";
import { actions, button, element, openSheet, sheet, toast } from "./dom.js";
import { statisticsOf } from "./figures.js";
import { linkTo, send } from "./sending.js";

/** @import { Game } from "../rules/game.js" */

const ENGLISH = { game: "wordle", lang: "en" };
const [FITS_A_CHAT, MOST_NAMED] = [2000, 5];
const idOf = (/** @type {Game} */ { puzzle }) => dailyId(puzzle, puzzle.number);
/** @type {(before: Game, game: Game) => boolean} */
const goesOn = (before, game) => before.guesses.every((guess, turn) => guess === game.guesses[turn]);
const paragraph = (/** @type {string} */ text) => element("p", {}, text);

export function sendATransfer() {
  const games = store.games().flatMap(({ game }) => (game.puzzle.number === null ? [] : [game]));
  const code = write({ name: store.settings().name ?? "", figures: store.figures(ENGLISH), games }, now());
  const how = say("My daily games. To add them, open the link, or paste this message into wordle-desk:");
  const text = `${how}\n${linkTo(code)}`;
  const file = { href: URL.createObjectURL(new Blob([text])), download: "games.txt" };
  send(
    say("Move your streak"),
    text,
    paragraph(say("This message carries your daily games. Send it to yourself, and open it on the other device.")),
    text.length > FITS_A_CHAT &&
      element(
        "p",
        {},
        `${say("It has {n:,} characters, which some chats cut short. If yours does, send it as a file.", { n: text.length })} `,
        element("a", file, say("Save as a file")),
      ),
  );
}

/**
 * Say whose it is and what it holds. Nothing is stored until the player agrees, and no answer is shown.
 * @type {(message: string, changed: () => void) => void}
 */
export function offerATransfer(message, changed) {
  const { name, figures, games: all } = read(message, now());
  const games = all.filter(
    ({ puzzle }) => Object.hasOwn(site.games, puzzle.game) && (puzzle.number ?? 0) <= now().day + 1,
  );
  const dailies = [...new Map(games.map(({ puzzle }) => [dailyId(puzzle), puzzle])).values()];
  const holds = dailies.map((daily) => {
    const own = games.filter(({ puzzle }) => dailyId(puzzle) === dailyId(daily));
    const streak = statistics(own, now(), dailyId(daily) === dailyId(ENGLISH) ? figures : null).current;
    return say("{game}: {n:,} {n:day|days}, and a streak of {streak:,}.", {
      game: title(daily, site.games),
      n: own.length,
      streak,
    });
  });
  const described =
    figures &&
    (isOnlyAStreak(figures)
      ? say("a streak of {streak:,}", { streak: figures.current })
      : say("{n:,} {n:game|games} and a streak of {streak:,}", { n: figures.played, streak: figures.current }));
  /** @type {(isOne: (here: Game, game: Game) => boolean) => string} */
  const daysThat = (isOne) => {
    const found = games.flatMap((game) => {
      const here = store.game(idOf(game));
      if (!here || !isOne(here, game)) return [];
      return [heading(here.puzzle, site.games) + (isOver(here) ? ` ${result(here)}` : "")];
    });
    return found.slice(0, MOST_NAMED).join(", ") + (found[MOST_NAMED] ? " …" : "");
  };
  const days = daysThat(
    (here, game) => differs(here, game) || !(isOver(here) || addsTo(here, game) || goesOn(game, here)),
  );
  const givenUp = daysThat((here, game) => !isOver(here) && isOver(game) && !goesOn(here, game));
  const left = all.length - games.length;
  const remarks = [
    !!days && paragraph(say("These were played differently here, and stay as they are: {days}.", { days })),
    !!givenUp && paragraph(say("The finished game takes the place of your unfinished one: {days}.", { days: givenUp })),
    left > 0 && paragraph(say("Left out: {what}.", { what: say("{n:,} {n:game|games}", { n: left }) })),
  ];
  const before = store.figures(ENGLISH);
  // Only the app can make figures, so its later ones take the place of earlier ones.
  const hasFigures =
    !!figures && JSON.stringify(figures) !== JSON.stringify(before) && figures.last >= (before?.last ?? 0) - 1;
  const toAdd = () =>
    games.map((game) => ({ game, here: store.game(idOf(game)) })).filter(({ game, here }) => addsTo(here, game));

  function add() {
    const added = toAdd();
    for (const { game } of added) store.save(idOf(game), game);
    if (hasFigures) store.saveFigures(figures);
    const takesTheName = !!name && !store.settings().name;
    if (takesTheName) store.configure({ name });
    const played = site.dailies.find((daily) => dailies.length && dailyId(daily) === dailyId(dailies[0])) ?? ENGLISH;
    store.askToBeKept();
    changed();

    function undo() {
      const areAsAdded = (/** @type {Game} */ game) => JSON.stringify(store.game(idOf(game))) === JSON.stringify(game);
      for (const { game, here } of added) if (areAsAdded(game)) store.save(idOf(game), here);
      if (hasFigures) store.saveFigures(before);
      if (takesTheName) store.configure({ name: "" });
      sheet.close();
      changed();
      toast(say("Took back {n:,} {n:day|days}.", { n: added.length }));
    }

    openSheet(
      say("Move your streak"),
      paragraph(
        `${say("{n:,} {n:game|games} added.", { n: added.length })} ${say("Your streak is {n:,}.", { n: statisticsOf(played).current })}`,
      ),
      ...remarks,
      actions(
        button(say("OK"), () => sheet.close(), "main"),
        button(say("Undo"), undo),
      ),
    );
  }

  const isNews = hasFigures || toAdd().length > 0;
  openSheet(
    name ? say("The games of {name}.", { name: named(name) }) : say("Daily games from another device."),
    ...holds.map(paragraph),
    !!described && paragraph(say("From the web game: {figures}.", { figures: described })),
    ...remarks,
    !isNews &&
      paragraph(
        remarks.some(Boolean) ? say("Nothing was added.") : say("Everything in it is already here: nothing changed."),
      ),
    actions(
      isNews && button(say("Add these games"), add, "main"),
      button(isNews ? say("Not now") : say("OK"), () => sheet.close()),
    ),
  );
}
