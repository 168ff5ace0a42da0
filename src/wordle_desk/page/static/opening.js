// From the address to a game: the day's word, or whatever a friend's code means for this player.

import { decode, encode, onlyThe } from "./rules/codes.js";
import { answerOn } from "./rules/days.js";
import { decide } from "./rules/deciding.js";
import { isArchive, isOver, isWordless, lengthOf } from "./rules/game.js";
import { Refusal } from "./rules/refusal.js";
import { named } from "./say.js";
import { json, now, site, Words } from "./site.js";
import * as store from "./store.js";
import { MY_WORD, receivedFor, Table } from "./table.js";

/** @import { Invitation } from "./rules/codes.js" */
/** @import { Puzzle } from "./rules/game.js" */
/** @typedef {{game: string, lang: string}} Daily */

/** @type {(daily: Daily, number?: number | null) => string} */
export const dailyId = ({ game, lang }, number = null) => `${game}/${lang}/${number ?? ""}`;

/** The player's choice, or else the one that they play most, whichever the site now has first. */
export function usualDaily() {
  const chosen = site.dailies.find(({ game, lang }) => `${game}/${lang}` === store.settings().daily);
  const counts = site.dailies.map((daily) => store.games(dailyId(daily)).length);
  return chosen ?? site.dailies[counts.indexOf(Math.max(...counts))];
}

/** Once, for each of the site's own lists. */
export async function adoptOlderGames() {
  for (const daily of site.dailies.filter((one) => one.own && store.hasOlderGames(dailyId(one)))) {
    const words = await Words.load(daily.lang, ({ lengths }) => lengths[0]).catch(() => null);
    if (words) store.adoptOlderGames(dailyId(daily), now().day, (answer) => words.spellings.has(answer));
  }
}

/** @type {(id: string, puzzle: Puzzle) => Promise<Table>} */
async function open(id, puzzle) {
  const saved = store.game(id);
  const own = saved && !isWordless(saved) ? saved.puzzle : puzzle; // a begun game keeps its answer
  return new Table(id, own, await Words.load(own.lang, () => lengthOf(own.answer)));
}

/** @type {(daily: Daily, number: number) => Promise<Puzzle>} */
async function puzzleOn({ game, lang }, number) {
  const answer = answerOn(number, await json(`words/${lang}/${game}`));
  return { game, lang, answer, tries: site.games[game].tries, number, web: false };
}

/** @type {(number?: number, daily?: Daily) => Promise<Table>} */
export const openDaily = async (number = now().day, daily = usualDaily()) =>
  open(dailyId(daily, number), await puzzleOn(daily, number));

/** @param {Table} table  whether it is today's, and yesterday's can still be finished */
export function isYesterdayOpen({ game: { puzzle } }) {
  const left = puzzle.number === now().day ? store.game(dailyId(puzzle, puzzle.number - 1)) : null;
  return !!left && !isOver(left) && !isArchive(left);
}

/** @param {Invitation} sent */
const isFromThePlayer = (sent) =>
  store.has("sent", encode(sent)) || sent.name.toLowerCase() === (store.settings().name ?? "").toLowerCase();

/** @type {(sent: Invitation, message: string) => Invitation[]} friends' games that were copied out of a chat with it */
const copiedWith = (sent, message) =>
  message.split("\n").flatMap((line) => {
    try {
      const other = decode(line, site.games);
      return other.game && JSON.stringify(other.puzzle) === JSON.stringify(sent.puzzle) ? [other] : [];
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  });

/** @type {(sent: Invitation, word: string) => Promise<import("./rules/deciding.js").Known>} */
async function known(sent, word) {
  const [theirs, today] = [sent.puzzle, now().day];
  const isOfItsKind = (/** @type {Puzzle} */ one) => dailyId(one) === dailyId(theirs) && one.tries === theirs.tries;
  const games = store.games().filter(({ game }) => isOfItsKind(game.puzzle));
  const hasADaily = site.dailies.some((daily) => dailyId(daily) === dailyId(theirs));
  const answerOf = async (/** @type {number} */ number) => (hasADaily ? (await puzzleOn(theirs, number)).answer : null);
  const todays = store.game(dailyId(theirs, today));
  return {
    today,
    games: games.map(({ id, game }) => ({
      id,
      answer: isWordless(game) ? null : game.puzzle.answer,
      number: game.puzzle.number,
      web: game.puzzle.web,
      guesses: game.guesses,
      over: isOver(game),
      moved: game.moved?.day ?? 0,
      challenge: game.puzzle.number === null,
      raced: game.puzzle.number === null ? receivedFor(id).flatMap(({ puzzle }) => puzzle.number ?? []) : [],
    })),
    daily: todays ? (isOver(todays) ? null : todays.puzzle.answer) : await answerOf(today),
    ours: await answerOf(theirs.number ?? 0),
    chosen: store.has("chosen", word),
    sent: isFromThePlayer(sent),
  };
}

/**
 * @param {string} message  with a code in it
 * @returns {Promise<Table>}
 */
export async function openCode(message) {
  const sent = decode(message, site.games);
  const [{ puzzle, reply }, code, bare] = [sent, encode(sent), onlyThe(sent.puzzle)];
  const word = encode(bare);
  if (!(await open(`challenge/${word}`, bare.puzzle)).words.canType(puzzle.answer))
    throw new Refusal("That word can’t be typed on this page", {}, "desktop");
  const link = { ...puzzle, guesses: sent.game?.guesses ?? null, reply, bare: code === word };
  const opened = decide(link, await known(sent, word));
  if (opened.why === "future")
    throw new Refusal("That puzzle is in the future: today's is number {n:,}", { n: now().day });
  const isADaily = opened.what === "daily" || opened.why === "tomorrow";
  const id =
    opened.id ||
    (isADaily ? dailyId(puzzle, puzzle.number) : (opened.what === "my word" ? MY_WORD : "challenge/") + word);
  const isFromAFriend = !link.bare && opened.why !== "mine";
  if (isFromAFriend) store.receive(id, code);
  for (const other of copiedWith(sent, message))
    if (encode(other) !== code && !isFromThePlayer(other)) store.receive(id, encode(other));
  if (opened.why === "tomorrow")
    throw new Refusal("{name} is a day ahead of you. Open this link again tomorrow", { name: named(sent.name) });
  const table = await open(id, isADaily ? puzzle : bare.puzzle);
  [table.opener, table.why] = [isFromAFriend ? sent : null, opened.why];
  table.catchUp();
  return table;
}
