// Messages in the player's language. `wordle page` finds the templates in these files, so each must be a literal.

import { dateOf } from "./rules/days.js";
import { json, site } from "./site.js";
import * as store from "./store.js";

/** @type {{messages: Record<string, string>, plurals: number[]}} */
const ENGLISH = { messages: {}, plurals: [] };
let catalogue = ENGLISH;

/** The player's choice, or else the browser's. Without its catalogue, the page still plays in English. */
export async function loadMessages() {
  const wanted = [store.settings().speaks, ...navigator.languages.map((tag) => tag.split("-")[0])];
  const lang = wanted.find((code) => code && Object.keys(site.speaks).includes(code)) ?? "en";
  catalogue = lang === "en" ? ENGLISH : await json(`messages/${lang}`).catch(() => ENGLISH);
  document.documentElement.lang = catalogue === ENGLISH ? "en" : lang;
}

/**
 * `{n:word|words}` takes the form that suits the count.
 * @param {string} template
 * @param {import("./rules/refusal.js").Fields} fields
 */
export function say(template, fields = {}) {
  return (catalogue.messages[template] ?? template).replace(/\{(\w+)(?::([^}]*))?\}/g, (_, name, spec = "") => {
    const [value, forms] = [fields[name], spec.split("|")];
    if (spec === "02") return String(value).padStart(2, "0");
    if (forms.length < 2) return spec ? value.toLocaleString(document.documentElement.lang) : String(value);
    if (typeof value !== "number") return forms[forms.length - 1];
    return forms[catalogue.plurals[value < 100 ? value : 100 + (value % 100)] ?? Number(value !== 1)];
  });
}

/** @type {(refusal: import("./rules/refusal.js").Refusal) => string} */
export const reason = (refusal) => say(refusal.message, refusal.fields);

/** @type {(name: string) => string} a name that can't reorder the words around it */
export const named = (name) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name || say("A friend"));

/** @type {(number: number) => string} */
export const dayName = (number) =>
  dateOf(number, site.firstDay).toLocaleDateString(document.documentElement.lang, {
    weekday: "short",
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
