// Making elements. Whatever is shown goes in as text, never as markup.

import { say } from "../say.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  fill(made, ...children);
  return made;
}

/** @type {(parent: Element, ...children: Child[]) => void} */
export const fill = (parent, ...children) => parent.replaceChildren(...children.flatMap((child) => child || []));

/** @type {(id: string) => HTMLElement} */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(label: string, then: () => unknown, kind?: string) => HTMLButtonElement} */
export function button(label, then, kind = "") {
  const made = element("button", { type: "button", class: kind }, label);
  made.addEventListener("click", () => then());
  return made;
}

/** @type {(...buttons: Child[]) => HTMLElement} */
export const actions = (...buttons) => element("div", { class: "actions" }, ...buttons);

export const sheet = /** @type {HTMLDialogElement} */ (part("sheet"));
sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
// The focus would go back to the button that opened it, where the Enter that is meant for a guess would open it again.
sheet.addEventListener("close", () => {
  const { activeElement } = document;
  if (!document.body.classList.contains("over") && activeElement instanceof HTMLElement && !sheet.open)
    activeElement.blur();
});

/**
 * Show a dialog in place of any other.
 * @param {string} title
 * @param {Child[]} content
 */
export function openSheet(title, ...content) {
  const close = button("×", () => sheet.close(), "close");
  close.setAttribute("aria-label", say("Close"));
  const heading = element("h2", { id: "sheet-title", tabindex: "-1" }, title);
  fill(sheet, element("div", {}, element("header", {}, heading, close), ...content));
  if (!sheet.open) sheet.showModal();
  heading.focus();
}

let toastTimer = 0;

/** @param {string} text  shown for a moment, and read out */
export function toast(text) {
  fill(part("toast"), element("span", {}, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(part("toast")), 1800 + 30 * text.length);
}

/** @type {(text: string) => void} for a screen reader only */
export const announce = (text) => fill(part("spoken"), element("span", {}, text));
