// What `wordle page` wrote: the games, languages, word lists and schedules. Each is fetched when it is first needed.

import { momentAt } from "./rules/days.js";
import { crc32 } from "./rules/hashes.js";
import { Refusal } from "./rules/refusal.js";

/**
 * @typedef {object} Site
 * @property {string} firstDay
 * @property {number} meaningFiles
 * @property {import("./rules/share.js").Games} games
 * @property {{game: string, lang: string, name: string, own: boolean, meanings: boolean}[]} dailies  the usual one first
 * @property {Record<string, string>} speaks  the names of the languages of messages
 * @property {Record<string, Record<string, string>>} squares  for each look and mark
 *
 * @typedef {object} Language
 * @property {string[]} keyboard
 * @property {number[]} lengths
 * @property {Record<string, string>} folds  the letters that each character stands for
 * @property {Record<string, string>} capitals
 */

/** @type {Map<string, string>} */
const fetched = new Map();

/** @param {string} name */
async function text(name) {
  try {
    const reply = fetched.has(name) ? null : await fetch(`data/${name}`);
    if (reply?.ok) fetched.set(name, await reply.text());
  } catch {
    // The same is said however it failed.
  }
  const found = fetched.get(name);
  // Some hosts and hotel networks answer any address with a page of their own.
  if (found && !found.trimStart().startsWith("<")) return found;
  fetched.delete(name);
  throw new Refusal("The words could not be loaded. Check your connection", {}, "retry");
}

export const loaded = () => [...fetched.keys()].map((name) => `data/${name}`);

/** @type {(name: string) => Promise<any>} */
export const json = async (name) => JSON.parse(await text(`${name}.json`));

/** @type {(lang: string, word: string) => Promise<string>} it is in one of many small files, by the word's checksum */
export async function meaningOf(lang, word) {
  if (!site.dailies.some((daily) => daily.lang === lang && daily.meanings)) return "";
  const name = `words/${lang}/meanings/${crc32(new TextEncoder().encode(word))[3] % site.meaningFiles}`;
  return new Map(Object.entries(await json(name).catch(() => ({})))).get(word) ?? "";
}

/** @type {Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

export const now = () => momentAt(new Date(), site.firstDay);

/** One language's letters, and its words of one length. */
export class Words {
  /**
   * @param {Language} language
   * @param {string} list
   */
  constructor(language, list) {
    this.language = language;
    /** @type {Map<string, string>} each word's accents */
    this.spellings = new Map();
    let word = "";
    // Each is written as how many letters it shares with the one before, and then the rest.
    for (const [, shared, rest] of list.matchAll(/(\d+)(\D+)/g)) {
      word = [...word].slice(0, Number(shared)).join("") + rest;
      this.spellings.set(this.fold(word), word);
    }
  }

  /** @type {(lang: string, length: (language: Language) => number) => Promise<Words>} */
  static async load(lang, length) {
    if (!site.dailies.some((daily) => daily.lang === lang))
      throw new Refusal("This page has no words in {lang}, so that puzzle needs the desktop game", { lang }, "desktop");
    const language = await json(`words/${lang}/language`);
    const n = length(language);
    if (!language.lengths.includes(n)) throw new Refusal("There are no words of {n} letters here", { n });
    return new Words(language, await text(`words/${lang}/${n}.txt`));
  }

  /** @param {string} typed */
  fold = (typed) => [...typed.normalize()].map((letter) => this.language.folds[letter] ?? letter).join("");

  /** @param {string} letters */
  upper = (letters) => [...letters].map((letter) => this.language.capitals[letter] ?? letter).join("");

  /** @param {string} word  to be shown: in capitals, with its accents */
  shown = (word) => this.upper(this.spellings.get(word) ?? word);

  /** @param {string} letters */
  canType = (letters) => [...letters].every((letter) => this.language.keyboard.some((row) => row.includes(letter)));
}
