// The buttons at the top: how to play, the figures, friends, and settings.

import { usualDaily } from "../opening.js";
import { ABSENT, ELSEWHERE, RIGHT } from "../rules/clues.js";
import { decode, encode, LONGEST_NAME } from "../rules/codes.js";
import { isOver, isWordless } from "../rules/game.js";
import { isATransfer } from "../rules/transfer.js";
import { say } from "../say.js";
import { site } from "../site.js";
import * as store from "../store.js";
import { tile } from "./boards.js";
import { actions, button, element, openSheet, part, sheet } from "./dom.js";
import { figures, pastDays } from "./figures.js";
import { offerATransfer, sendATransfer } from "./moving.js";
import { ask, input, sendGame, setAWord } from "./sending.js";

/** @import { Table } from "../table.js" */
/** @typedef {{table: Table | null, restyle: () => Promise<void>, playToday: () => void, giveUp: () => void,
 *   open: () => Promise<void>, showDay: (number: number, daily: import("../opening.js").Daily) => void}} Page */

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
  return [element("p", {}, aim), element("ul", { class: "legend", "aria-label": say("Example") }, ...marks)];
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

/** @type {(page: Page, caption: string, ...more: HTMLElement[]) => void} a page on the home screen can open no link */
function paste(page, caption, ...more) {
  const box = element("textarea", { rows: "4" });
  const open = async () => {
    const text = (await more[0]?.querySelector("input")?.files?.[0]?.slice(0, 1_000_000).text()) ?? box.value;
    if (isATransfer(text)) return offerATransfer(text, () => page.open());
    location.hash = encode(decode(text, site.games));
    sheet.close();
  };
  ask(caption, say("Open"), open, element("label", {}, say("Paste the code:"), box), ...more);
}

/** @param {Page} page */
function statistics(page) {
  const daily = page.table && page.table.game.puzzle.number !== null ? page.table.game.puzzle : usualDaily();
  const file = element("label", {}, say("Or choose a file:"), element("input", { type: "file" }));
  const hasGames = store.games().some(({ game }) => game.puzzle.number !== null) || store.figures(daily);
  openSheet(
    say("Statistics"),
    ...figures(daily),
    actions(
      button(say("Past days"), () => pastDays(daily, (number) => page.showDay(number, daily))),
      !!hasGames && button(say("Move your streak"), sendATransfer),
      button(say("Add games from elsewhere"), () => paste(page, say("Add games from elsewhere"), file)),
    ),
  );
}

/** @type {(table: Table, page: Page) => import("./dom.js").Child[]} what a first visit shows over the empty rows */
export function firstTime({ game }, page) {
  const { lang, tries, number } = game.puzzle;
  const [word, spoken] = [lang, document.documentElement.lang].map((code) =>
    site.dailies.find((one) => one.lang === code),
  );
  const change = () => {
    store.configure({ daily: `${spoken?.game}/${spoken?.lang}` });
    page.playToday();
  };
  const close = button("×", () => part("first-time").replaceChildren(), "close");
  close.setAttribute("aria-label", say("Close"));
  const isAnother = word && lang !== document.documentElement.lang;
  const offer =
    spoken &&
    number !== null &&
    !location.hash &&
    button(say("Play in {language}", { language: spoken.name }), change, "link");
  return [
    close,
    isAnother && element("p", {}, element("b", {}, say("The word is in {language}.", { language: word.name })), offer),
    ...rules(tries),
  ];
}

/** @param {Page} page */
function friends(page) {
  const { table, playToday } = page;
  const hasAGame = table && isOver(table.game) && !table.isWatching && !isWordless(table.game);
  const choices = element(
    "div",
    { class: "menu" },
    hasAGame && button(say("Challenge a friend"), () => sendGame(table, false), "main"),
    button(say("Set a word for a friend"), () => setAWord(usualDaily()), hasAGame ? "" : "main"),
    button(say("Open a friend’s message"), () => paste(page, say("Open a friend’s message"))),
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
  const { game: usualGame, lang: usualLang } = usualDaily();
  const dailies = Object.fromEntries(site.dailies.map((one) => [`${one.game}/${one.lang}`, one.name]));
  const themes = { "": say("system"), dark: say("dark"), light: say("light") };
  openSheet(
    say("Settings"),
    toggle("hard", say("Hard mode"), !!chosen.hard, hard),
    choice("theme", say("Theme"), themes, chosen.theme),
    toggle("contrast", say("High contrast"), wantsContrast(), ""),
    site.dailies.length > 1 && choice("daily", say("Today’s word"), dailies, `${usualGame}/${usualLang}`),
    choice("speaks", say("Language of messages"), { "": say("system"), ...site.speaks }, chosen.speaks),
    name.field,
  );
}

/** @param {Page} page */
export function labelMenus(page) {
  /** @type {Record<string, [string, () => void]>} */
  const menus = {
    help: [say("How to play"), () => help(page)],
    figures: [say("Statistics"), () => statistics(page)],
    friends: [say("Friends"), () => friends(page)],
    settings: [say("Settings"), () => settings(page)],
  };
  for (const [id, [label, open]] of Object.entries(menus)) {
    part(id).setAttribute("aria-label", label);
    part(id).title = label;
    part(id).onclick = open;
  }
}
