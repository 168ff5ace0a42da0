// The buttons at the top: how to play, the figures, friends, and settings.

import { usualDaily } from "../opening.js";
import { ABSENT, ELSEWHERE, RIGHT } from "../rules/clues.js";
import { decode, encode, LONGEST_NAME } from "../rules/codes.js";
import { isOver } from "../rules/game.js";
import { say } from "../say.js";
import { site } from "../site.js";
import * as store from "../store.js";
import { tile } from "./boards.js";
import { actions, button, element, openSheet, part, sheet } from "./dom.js";
import { figures } from "./result.js";
import { ask, input, sendGame, setAWord } from "./sending.js";

/** @import { Table } from "../table.js" */
/** @typedef {{table: Table | null, restyle: () => Promise<void>, playToday: () => void, giveUp: () => void}} Page */

const prefers = (/** @type {string} */ wish) => matchMedia(`(prefers-${wish})`).matches;
const wantsContrast = () => store.settings().contrast ?? prefers("contrast: more");

export function applyLook() {
  const theme = store.settings().theme || (prefers("color-scheme: light") ? "light" : "dark");
  document.documentElement.dataset.look = wantsContrast() ? `${theme}-high-contrast` : theme;
  const colour = getComputedStyle(document.documentElement).getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

/** @param {number | null} tries */
export function rules(tries) {
  const meanings = [
    say("is in the right place."),
    say("is in the answer, but elsewhere."),
    say("is not in the answer."),
  ];
  const marks = [RIGHT, ELSEWHERE, ABSENT].map((mark, at) => element("li", {}, tile("ABC"[at], mark), meanings[at]));
  const aim = say("Guess the word in {tries} {tries:try|tries}. Each guess must be a real word.", {
    tries: tries ?? "∞",
  });
  return [element("p", {}, aim), element("ul", { class: "legend" }, ...marks)];
}

/** @param {Page} page */
function help({ table, giveUp }) {
  const canGiveUp = table && !isOver(table.game) && table.game.puzzle.number === null;
  openSheet(
    say("How to play"),
    ...rules(table ? table.game.puzzle.tries : 6),
    element("p", {}, say("A new puzzle comes at midnight.")),
    element("p", { class: "quiet" }, say("Your games stay in this browser. There is no account and no tracking.")),
    element(
      "p",
      { class: "quiet" },
      say("The words are those of wordle-desk, not of the New York Times, to which it has no tie."),
    ),
    canGiveUp && actions(button(say("Give up"), giveUp)),
  );
}

/** @param {Page} page */
function friends({ table, playToday }) {
  const paste = () => {
    const box = element("textarea", { rows: "4" });
    const open = () => {
      location.hash = encode(decode(box.value, site.games));
      sheet.close();
    };
    ask(say("Open a friend’s message"), say("Open"), open, element("label", {}, say("Paste the code:"), box));
  };
  const hasAGame = table && isOver(table.game) && !table.isWatching;
  const choices = element(
    "div",
    { class: "menu" },
    hasAGame && button(say("Challenge a friend"), () => sendGame(table, false), "main"),
    button(say("Set a word for a friend"), () => setAWord(usualDaily()), hasAGame ? "" : "main"),
    button(say("Open a friend’s message"), paste),
    !!location.hash && button(say("Play today’s puzzle"), playToday),
  );
  openSheet(say("Friends"), choices);
}

/** @param {Page} page */
function settings(page) {
  const chosen = store.settings();

  /** @type {(key: keyof store.Settings, value: unknown) => Promise<void>} */
  async function change(key, value) {
    store.configure({ [key]: value });
    if (key === "daily") page.playToday();
    await page.restyle();
    settings(page);
    part(`set-${key}`).focus();
  }

  /** @type {(key: keyof store.Settings, label: string, options: Record<string, string>, value?: string) => HTMLElement} */
  function choice(key, label, options, value = "") {
    const entries = Object.entries(options).map(([code, name]) => new Option(name, code, false, code === value));
    const box = element("select", { id: `set-${key}` }, ...entries);
    box.addEventListener("change", () => change(key, box.value));
    return element("label", { class: "setting" }, label, box);
  }

  /** @type {(key: keyof store.Settings, label: string, isOn: boolean, note: string) => HTMLElement} */
  function toggle(key, label, isOn, note) {
    const box = element("input", { id: `set-${key}`, type: "checkbox", ...(isOn ? { checked: "" } : {}) });
    box.addEventListener("change", () => change(key, box.checked));
    return element("label", { class: "setting" }, element("span", {}, label, element("small", {}, note)), box);
  }

  const name = input(say("Your name"), LONGEST_NAME, chosen.name);
  name.field.addEventListener("input", () => store.configure({ name: name.text() }));
  const game = page.table?.game;
  const isTooLate = game?.begun && !isOver(game) && (game.mode === "hard") !== !!chosen.hard;
  const hard = isTooLate
    ? say("This game is begun, so the change is for the next one.")
    : say("You must use the letters found.");
  const dailies = Object.fromEntries(site.dailies.map((one) => [`${one.game}/${one.lang}`, one.name]));
  const themes = { "": say("system"), dark: say("dark"), light: say("light") };
  openSheet(
    say("Settings"),
    toggle("hard", say("Hard mode"), !!chosen.hard, hard),
    choice("theme", say("Theme"), themes, chosen.theme),
    toggle("contrast", say("High contrast"), wantsContrast(), ""),
    site.dailies.length > 1 && choice("daily", say("Today’s word"), dailies, chosen.daily),
    choice("speaks", say("Language of messages"), { "": say("system"), ...site.speaks }, chosen.speaks),
    name.field,
  );
}

/** @param {Page} page */
export function labelMenus(page) {
  const shownDaily = () =>
    page.table && page.table.game.puzzle.number !== null ? page.table.game.puzzle : usualDaily();
  /** @type {Record<string, [string, () => void]>} */
  const menus = {
    help: [say("How to play"), () => help(page)],
    figures: [say("Statistics"), () => openSheet(say("Statistics"), ...figures(shownDaily()))],
    friends: [say("Friends"), () => friends(page)],
    settings: [say("Settings"), () => settings(page)],
  };
  for (const [id, [label, open]] of Object.entries(menus)) {
    part(id).setAttribute("aria-label", label);
    part(id).title = label;
    part(id).onclick = open;
  }
}
