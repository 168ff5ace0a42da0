// The keys on the screen, and a real keyboard.

import { keyMarks } from "../rules/clues.js";
import { turnsOf } from "../rules/game.js";
import { say } from "../say.js";
import { markName } from "./boards.js";
import { button, element, fill, part, sheet } from "./dom.js";

export const [ENTER, ERASE] = ["Enter", "Backspace"];
const WIDEST = 12; // keys in a row that thumbs can still hit

/**
 * @param {import("../table.js").Table} table
 * @param {(key: string) => void} press
 */
export function showKeyboard({ game, words }, press) {
  const marks = keyMarks(turnsOf(game));
  const focused = document.activeElement?.getAttribute("data-key");

  /** @type {(name: string, label: string, spokenAs: string) => HTMLElement} */
  function key(name, label, spokenAs) {
    const mark = marks.get(name);
    const made = button(label, () => press(name), name === ENTER || name === ERASE ? "key wide" : "key");
    made.dataset.key = name;
    made.setAttribute("aria-label", mark ? `${spokenAs}, ${markName(mark)}` : spokenAs);
    if (mark) made.dataset.mark = mark;
    made.addEventListener("mousedown", (event) => event.preventDefault()); // so that a real Enter still submits
    return made;
  }

  const lines = words.language.keyboard.flatMap((line) => line.match(new RegExp(`.{1,${WIDEST}}`, "gu")) ?? []);
  const rows = lines.map((line) => [...line].map((letter) => key(letter, words.upper(letter), words.upper(letter))));
  if (rows[rows.length - 1].length > WIDEST - 3) rows.push([]);
  rows[rows.length - 1].unshift(key(ENTER, "⏎", say("Enter")));
  rows[rows.length - 1].push(key(ERASE, "⌫", say("Delete")));
  const keyboard = element("div", { class: "keyboard", role: "group", "aria-label": say("Keyboard") });
  keyboard.style.setProperty("--keys", String(Math.max(10, ...lines.map((line) => [...line].length))));
  keyboard.style.setProperty("--lines", String(Math.max(3, rows.length)));
  fill(keyboard, ...rows.map((keys) => element("div", {}, ...keys)));
  fill(part("below"), keyboard);
  rows
    .flat()
    .find((one) => one.dataset.key === focused)
    ?.focus();
}

/** @param {(key: string) => boolean} press  returns whether the key was taken */
export function listenToKeys(press) {
  addEventListener("keydown", (event) => {
    const focused = document.activeElement;
    const isAShortcut = event.metaKey || (event.ctrlKey && !event.altKey); // Windows' AltGr is Ctrl and Alt
    if (sheet.open || isAShortcut || (event.key === ENTER && focused instanceof HTMLButtonElement)) return;
    if (!press(event.key)) return;
    event.preventDefault();
    if (focused instanceof HTMLButtonElement) focused.blur();
  });
}
