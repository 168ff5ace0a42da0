// What the browser keeps, in the format that formats.md gives. Each game has its own key, so two tabs lose none.

/** @import { Game } from "./rules/game.js" */
/**
 * @typedef {object} Settings
 * @property {string} [name]  which is there, even if empty, once it has been asked for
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
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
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

/** @type {(id: string) => Game | null} */
export function game(id) {
  const found = read(`game/${id}`);
  return typeof found?.puzzle?.answer === "string" && Array.isArray(found.guesses) ? found : null;
}

/** @type {(start?: string) => {id: string, game: Game}[]} */
export const games = (start = "") =>
  keys(`game/${start}`).flatMap((key) => {
    const id = key.slice("game/".length);
    return [game(id) ?? []].flat().map((found) => ({ id, game: found }));
  });

/** @type {(id: string, played: Game) => void} */
export const save = (id, played) => write(`game/${id}`, played);

/** @type {(id: string) => string[]} the codes that friends have sent for a game, oldest first */
export const received = (id) => texts(`received/${id}`);

/** @type {(id: string, code: string) => void} */
export const receive = (id, code) => append(`received/${id}`, code);

/** @type {(code: string) => boolean} */
export const hasChosen = (code) => texts("chosen").includes(code);

/** @type {(code: string) => void} */
export const choose = (code) => append("chosen", code);
