// Share texts, invitations and replies. The text is always shown, since a browser may refuse to share or copy it.

import { encode, LONGEST_NAME, LONGEST_NOTE, oneLine, onlyThe, TO_A_RACE, TO_A_WORD } from "../rules/codes.js";
import { isWon, lengthOf } from "../rules/game.js";
import { Refusal } from "../rules/refusal.js";
import { heading, shareText, title } from "../rules/share.js";
import { reason, say } from "../say.js";
import { site, Words } from "../site.js";
import * as store from "../store.js";
import { actions, button, element, fill, openSheet } from "./dom.js";

/** @import { Invitation } from "../rules/codes.js" */
/** @import { Table } from "../table.js" */

/** @type {(code?: string) => string} this page's address, without whatever a chat app has added to it */
export const linkTo = (code = "") => `${location.origin}${location.pathname}#${code}`;

/** @type {(caption: string, text: string, ...above: import("./dom.js").Child[]) => void} */
export function send(caption, text, ...above) {
  const rows = String(Math.min(above.length ? 4 : 10, text.split("\n").length + Math.floor(text.length / 45)));
  const box = element("textarea", { readonly: "", rows, "aria-label": caption }, text);
  const status = element("p", { role: "status" });

  async function copy() {
    let isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (!isCopied) {
      box.focus();
      box.setSelectionRange(0, text.length);
      isCopied = document.execCommand("copy"); // all that plain http has
    }
    fill(
      status,
      isCopied
        ? say("Copied. Paste it into your chat.")
        : say("This browser won’t copy it. Press and hold the text to copy it yourself."),
    );
  }

  const share = () => navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  const canShare = !!navigator.share;
  const buttons = actions(
    canShare && button(say("Share"), share, "main"),
    button(say("Copy"), copy, canShare ? "" : "main"),
  );
  openSheet(caption, ...above, box, status, buttons);
  void (canShare ? share() : copy());
}

/** @param {Table} table */
export function shareResult({ game }) {
  const squares = site.squares[document.documentElement.dataset.look ?? "dark"];
  send(say("Share"), shareText(game, site.games, squares, linkTo()));
}

/** @param {Invitation} sent */
function greeting({ puzzle, game, reply }) {
  const name = title(puzzle, site.games);
  if (!game) return say("I made you a {game} puzzle. Can you solve it?", { game: name });
  const which = puzzle.number === null ? say("this {game}", { game: name }) : heading(puzzle, site.games);
  const facts = { puzzle: which, n: game.guesses.length };
  const result = isWon(game) ? say("I solved {puzzle} in {n}.", facts) : say("I didn’t solve {puzzle}.", facts);
  return reply ? `${say("Here is my reply!")} ${result}` : `${result} ${say("Can you beat me?")}`;
}

/** @param {Invitation} sent */
function invite(sent) {
  const how = sent.reply
    ? say("To compare our games, open the link, or paste this message into wordle-desk:")
    : say("To play, open the link, or paste this message into wordle-desk:");
  if (sent.game) store.remember("sent", encode(sent));
  send(sent.reply ? say("Reply") : say("Challenge a friend"), [greeting(sent), how, linkTo(encode(sent))].join("\n"));
}

/** @type {(label: string, longest: number, value?: string) => {field: HTMLElement, text: () => string}} */
export function input(label, longest, value = "") {
  const box = element("input", { maxlength: String(longest), value, autocomplete: "off" });
  return { field: element("label", {}, label, box), text: () => [...oneLine(box.value)].slice(0, longest).join("") };
}

/** @type {(caption: string, label: string, then: () => unknown, ...fields: HTMLElement[]) => void} */
export function ask(caption, label, then, ...fields) {
  const problem = element("p", { role: "alert" });
  const form = element("form", {}, ...fields, problem, actions(element("button", { class: "main" }, label)));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await then();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(problem, reason(error));
    }
  });
  openSheet(caption, form);
  /** @type {HTMLElement | null} */ (form.querySelector("input, textarea"))?.focus();
}

/** @param {string} name  which can't be blank, since that is how friends' games are told apart */
function takeName(name) {
  if (!name) throw new Refusal("Type your name");
  store.configure({ name });
}

/**
 * Invite a friend to race a finished game, or reply to those who sent it. The name is asked for once.
 * @param {Table} table
 * @param {boolean} isAReply
 */
export function sendGame({ game, senders, puzzleOfItsDay: puzzle }, isAReply) {
  const isToAWord = !senders.length || senders.some((sent) => sent.reply === TO_A_WORD || !(sent.game || sent.reply));
  const reply = !isAReply ? "" : isToAWord ? TO_A_WORD : TO_A_RACE;
  const signed = () => invite({ puzzle, name: store.settings().name ?? "", note: "", game, reply });
  if (store.settings().name) return signed();
  const name = input(say("Your name, for your friends to see:"), LONGEST_NAME);
  const sign = () => {
    takeName(name.text());
    signed();
  };
  ask(isAReply ? say("Reply") : say("Challenge a friend"), say("OK"), sign, name.field);
}

/** @param {{game: string, lang: string}} daily  whose language the word is in */
export function setAWord({ game, lang }) {
  const word = input(say("The word for your friend:"), 30);
  const note = input(say("A note for your friend, if you like:"), LONGEST_NOTE);
  const name = input(say("Your name, for your friends to see:"), LONGEST_NAME, store.settings().name);

  const folded = (/** @type {import("../site.js").Language} */ language) => new Words(language, "").fold(word.text());
  const load = () => Words.load(lang, (language) => lengthOf(folded(language)));
  // Safari copies only straight after a tap, so the list has to be here before that.
  word.field.addEventListener("input", () => load().catch(() => null));

  async function make() {
    const words = await load();
    const answer = folded(words.language);
    if (!words.spellings.has(answer)) throw new Refusal("Not in word list");
    const bare = onlyThe({ game, lang, answer, tries: site.games[game].tries, number: null, web: false });
    takeName(name.text());
    store.remember("chosen", encode(bare));
    invite({ ...bare, name: name.text(), note: note.text() });
  }

  ask(say("Set a word for a friend"), say("Make the link"), make, word.field, note.field, name.field);
}
