// What the browser keeps, in the format that formats.md gives. Each game has its own key, so two tabs lose none.

import { site } from "./site.js";

/** @import { Figures } from "./rules/days.js" */
/** @import { Game } from "./rules/game.js" */
/**
 * @typedef {object} Settings
 * @property {string} [name]
 * @property {string} [theme]
 * @property {boolean} [contrast]
 * @property {boolean} [hard]
 * @property {string} [daily]  GAME/LANG
 * @property {string} [speaks]
 */

const PREFIX = "wordle-desk/1/";

/** @type {Map<string, string>} what the browser refused to keep */
const unkept = new Map();

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(unkept.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unkept.delete(key);
  } catch {
    unkept.set(key, JSON.stringify(value));
  }
}

/** @param {string} start */
function keys(start) {
  const found = new Set(unkept.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
  } catch {
    // Only what this visit has made is known.
  }
  return [...found].filter((key) => key.startsWith(start));
}

/** @type {(key: string) => string[]} */
const texts = (key) => [read(key)].flat().filter((one) => typeof one === "string");

/** @type {(key: string, text: string) => void} */
const append = (key, text) => write(key, [...new Set([...texts(key), text])]);

write("opened", true);

export const isBlocked = () => unkept.size > 0;

/** @type {() => Settings} */
export const settings = () => ({ ...read("settings") });

/** @param {Settings} change */
export const configure = (change) => write("settings", { ...settings(), ...change });

// All sites of one host share the browser's storage. Two may each have a list of one name, so those are kept apart.
const THIS_SITE = `site${new URL(".", location.href).pathname}`;

/** @type {(id: string) => string} */
const keyOf = (id) =>
  `${site.dailies.some(({ own, lang }) => own && id.split("/")[1] === lang) ? THIS_SITE : ""}game/${id}`;

/** @type {(key: string) => Game | null} */
function gameAt(key) {
  const found = read(key);
  return typeof found?.puzzle?.answer === "string" && Array.isArray(found.guesses) ? found : null;
}

/** @type {(id: string) => Game | null} */
export const game = (id) => gameAt(keyOf(id));

/** @type {(start?: string) => {id: string, game: Game}[]} */
export const games = (start = "") =>
  ["game/", `${THIS_SITE}game/`].flatMap((prefix) =>
    keys(prefix + start).flatMap((key) => {
      const id = key.slice(prefix.length);
      const found = keyOf(id) === key && gameAt(key);
      return found ? [{ id, game: found }] : [];
    }),
  );

/** @type {(id: string, played: Game | null) => void} */
export const save = (id, played) => write(keyOf(id), played);

/** @type {(start: string) => boolean} */
export const hasOlderGames = (start) => keys(`game/${start}`).length > 0 && !read(`${THIS_SITE}adopted/${start}`);

/**
 * Release 1.2 kept the games of a site's own list under its name alone. They are this site's if it has their words.
 * @type {(start: string, today: number, isOurs: (answer: string) => boolean) => void}
 */
export function adoptOlderGames(start, today, isOurs) {
  const older = keys(`game/${start}`).map((key) => ({ id: key.slice("game/".length), found: gameAt(key) }));
  const hasOurWord = (/** @type {Game | null} */ found) => !!found && isOurs(found.puzzle.answer);
  if (older.some(({ found }) => hasOurWord(found)))
    for (const { id, found } of older)
      if (!game(id) && (hasOurWord(found) || (found?.puzzle.number ?? today) < today - 1)) save(id, found);
  write(`${THIS_SITE}adopted/${start}`, true);
}

/** @type {(daily: {game: string, lang: string}) => Figures | null} */
export const figures = ({ game, lang }) => (game === "wordle" && lang === "en" ? read("figures") : null);

/** @type {(brought: Figures | null) => void} */
export const saveFigures = (brought) => write("figures", brought);

/** @type {(id: string) => string[]} the codes that friends have sent for a game, oldest first */
export const received = (id) => texts(`received/${id}`);

/** @type {(id: string, code: string) => void} */
export const receive = (id, code) => append(`received/${id}`, code);

/** @type {(list: "chosen" | "sent", code: string) => boolean} of the words that were set here, or the games sent */
export const has = (list, code) => texts(list).includes(code);

/** @type {(list: "chosen" | "sent", code: string) => void} */
export const remember = append;

/** A browser may delete what a site keeps. Some will promise not to, if they are asked once there is a game. */
export const askToBeKept = () => void navigator.storage?.persist?.().catch(() => null);
