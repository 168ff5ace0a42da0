// From the address to a game: the day's word, or whatever a friend's code means for this player.

import { decode, encode, onlyThe, TO_A_WORD } from "./rules/codes.js";
import { answerOn } from "./rules/days.js";
import { isArchive, isOver, lengthOf } from "./rules/game.js";
import { Refusal } from "./rules/refusal.js";
import { named } from "./say.js";
import { json, now, site, Words } from "./site.js";
import * as store from "./store.js";
import { MY_WORD, Table } from "./table.js";

/** @import { Invitation } from "./rules/codes.js" */
/** @import { Game, Puzzle } from "./rules/game.js" */

const REMEMBERED = 30; // days. A word comes round again, and whoever had it longer ago gets a race.

/** @type {(daily: {game: string, lang: string}, number?: number | null) => string} */
export const dailyId = ({ game, lang }, number = null) => `${game}/${lang}/${number ?? ""}`;

export const usualDaily = () =>
  site.dailies.find(({ game, lang }) => `${game}/${lang}` === store.settings().daily) ?? site.dailies[0];

/** @type {(id: string, puzzle: Puzzle) => Promise<Table>} */
async function open(id, puzzle) {
  const own = store.game(id)?.puzzle ?? puzzle; // a begun game keeps its answer
  return new Table(id, own, await Words.load(own.lang, () => lengthOf(own.answer)));
}

/** @type {(daily: {game: string, lang: string}, number: number) => Promise<Puzzle>} */
async function puzzleOn({ game, lang }, number) {
  const answer = answerOn(number, await json(`words/${lang}/${game}`));
  return { game, lang, answer, tries: site.games[game].tries, number, web: false };
}

export async function openDaily(number = now().day) {
  return open(dailyId(usualDaily(), number), await puzzleOn(usualDaily(), number));
}

/** @param {Table} table  whether it is today's, and yesterday's can still be finished */
export function isYesterdayOpen({ game: { puzzle } }) {
  const left = puzzle.number === now().day ? store.game(dailyId(puzzle, puzzle.number - 1)) : null;
  return !!left && !isOver(left) && !isArchive(left);
}

/** @param {Invitation} sent  the player's finished games on its puzzle, the likeliest to be meant first */
function finished({ puzzle: theirs, game: theirGame, reply }) {
  const isOnIt = (/** @type {Game} */ { puzzle, moved }) => {
    if (puzzle.answer !== theirs.answer || puzzle.lang !== theirs.lang) return false;
    if (puzzle.game !== theirs.game || puzzle.tries !== theirs.tries) return false;
    if (puzzle.number === null || puzzle.number === theirs.number) return true;
    return theirs.number === null && !!(reply || (theirGame && now().day - (moved?.day ?? 0) < REMEMBERED));
  };
  const isTheSameDay = (/** @type {Game} */ game) => Number(game.puzzle.number === theirs.number);
  const found = store.games().filter(({ game }) => isOver(game) && isOnIt(game));
  return found.sort((one, other) => isTheSameDay(other.game) - isTheSameDay(one.game));
}

/** @type {(sent: Invitation, game: Game) => boolean} */
const isMine = ({ name, game: theirs }, game) =>
  name.toLowerCase() === (store.settings().name ?? "").toLowerCase() && theirs?.guesses.join() === game.guesses.join();

/**
 * @param {string} message  with a code in it
 * @returns {Promise<{table: Table, sent: Invitation}>}
 */
export async function openCode(message) {
  const sent = decode(message, site.games);
  const [code, bare] = [encode(sent), onlyThe(sent.puzzle)];
  const word = encode(bare);
  const asAChallenge = await open(`challenge/${word}`, bare.puzzle);
  if (!asAChallenge.words.canType(sent.puzzle.answer))
    throw new Refusal("That word can’t be typed on this page", {}, "desktop");
  if (code === word) return { table: asAChallenge, sent };

  const played = finished(sent);
  const own = played.find(({ game }) => isMine(sent, game));
  if (own) return { table: await open(own.id, own.game.puzzle), sent };
  const isAnAnswer = (sent.game || sent.reply) && (!played.length || sent.reply === TO_A_WORD);
  let table = asAChallenge;
  if (isAnAnswer && sent.puzzle.number === null && store.hasChosen(word))
    table = await open(MY_WORD + word, bare.puzzle);
  else if (played.length) table = await open(played[0].id, played[0].game.puzzle);
  else table = (await asMyDaily(sent, code)) ?? asAChallenge;
  store.receive(table.id, code);
  table.catchUp();
  return { table, sent };
}

/** @type {(sent: Invitation, code: string) => Promise<Table | null>} */
async function asMyDaily({ puzzle, name }, code) {
  const [number, today] = [puzzle.number ?? 0, now().day];
  if (number > today + 1) throw new Refusal("That puzzle is in the future: today's is number {n:,}", { n: today });
  if (number > today) {
    store.receive(dailyId(puzzle, number), code);
    throw new Refusal("{name} is a day ahead of you. Open this link again tomorrow", { name: named(name) });
  }
  if (number < today || !site.dailies.some((daily) => dailyId(daily) === dailyId(puzzle))) return null;
  const table = await open(dailyId(puzzle, today), await puzzleOn(puzzle, today));
  return table.game.puzzle.answer === puzzle.answer ? table : null;
}
