// What is done at a table: choosing a word, revealing it, giving a clue, and every other button with an act.

import { post } from "./connection.js";
import { all, element, field, sentence } from "./dom.js";
import { choose, closePanels, confirm, tell } from "./messages.js";
import { once, send, settle } from "./requests.js";

const TYPING_PAUSE = 200;

/** The reader's own last tap, which counts before the server has heard of it. @type {{turn: string, card: string | null} | null} */
let tapped = null;
/** The card whose guess is on its way. @type {number | null} */
let revealing = null;
let typingTimer = 0;

const table = () => all("main[data-table]")[0]?.dataset ?? {};
const thisTurn = () => `${table().table} ${table().turn}`;
const markable = () => all('.card[data-act="mark"]');

/** Sends a move, held to the position that shows now. @param {object} move */
function play(move) {
  return send("move", { table: table().table, step: Number(table().step), ...move });
}

/** Shows which word is chosen, and makes Reveal name it. Reveal only ever sends the word that it names. */
export function showChoice() {
  if (tapped?.turn === thisTurn()) {
    for (const card of markable()) card.setAttribute("aria-pressed", String(card.dataset.card === tapped.card));
  }
  const chosen = markable().find((card) => card.getAttribute("aria-pressed") === "true");
  const reveal = /** @type {HTMLButtonElement | null} */ (element("reveal"));
  if (!reveal) return;
  const word = chosen?.querySelector(".word")?.textContent;
  const label = (word ? reveal.dataset.naming?.replace("%", () => word) : reveal.dataset.idle) ?? "";
  // WebKit drops a press if the text node under it is replaced.
  if (reveal.firstChild && reveal.textContent !== label) reveal.firstChild.nodeValue = label;
  reveal.value = chosen?.dataset.card ?? "";
  reveal.disabled = !word;
  element("not-this")?.toggleAttribute("disabled", !word);
}

/** @param {HTMLElement} card */
async function mark(card) {
  const off = card.getAttribute("aria-pressed") === "true";
  tapped = { turn: thisTurn(), card: off ? null : (card.dataset.card ?? null) };
  showChoice();
  settle(await play({ act: "mark", card: Number(card.dataset.card), off }));
}

/** Marks the chosen word as "not this one", which leaves no word chosen. */
async function markAgainst() {
  const card = Number(field("reveal")?.value);
  tapped = { turn: thisTurn(), card: null };
  showChoice();
  settle(await play({ act: "not", card }));
}

/** Sends a line or a reaction. Only a refusal closes the panel, since that would hide it. @param {object} move */
async function talk(move) {
  const isSent = settle(await play(move));
  if (!isSent) closePanels();
  return isSent;
}

/** @param {HTMLButtonElement} button */
function reveal(button) {
  const card = Number(button.value);
  if (revealing !== null && revealing !== card) tell(sentence("oneAtATime"), true);
  return once(button, async () => {
    revealing = card;
    settle(await play({ act: "guess", card }));
    revealing = null;
  });
}

/** @param {HTMLElement} button */
async function press(button) {
  const { act, card, text, team, role, off, question } = button.dataset;
  const move = { table: table().table, step: Number(table().step), act, card: card && Number(card), text, team, role, off };
  closePanels();
  if (question && !(await confirm(question))) return;
  await once(button, async () => {
    const answer = await send("move", move);
    if (act === "meant" && !card) button.closest("details")?.removeAttribute("open");
    if ((act === "debrief" || act === "hint") && answer.text && !answer.is_refusal) choose(answer.text ?? "", [sentence("close")]);
    else settle(answer);
  });
}

/** @param {HTMLInputElement} input */
async function showVerdict(input) {
  const text = input.value;
  const answer = text.trim() ? await post("verdict", { table: table().table, text }) : null;
  const verdict = element("verdict");
  if (verdict && input.value === text) {
    verdict.textContent = answer?.text ?? "";
    verdict.className = answer?.ruling ?? "";
  }
}

document.addEventListener("click", (event) => {
  const button = /** @type {HTMLElement} */ (event.target).closest("button");
  if (button?.id === "reveal") reveal(button);
  else if (button?.id === "not-this") markAgainst();
  else if (button?.dataset.act === "mark") mark(button);
  else if (button?.dataset.act === "react" || button?.dataset.act === "talk") once(button, () => talk({ act: button.dataset.act, text: button.dataset.text }));
  else if (button?.dataset.act) press(button);
});

document.addEventListener("submit", (event) => {
  const [form, input] = [element("clue-form"), field("clue")];
  if (event.target !== form || !form || !input) return;
  event.preventDefault();
  const move = { act: event.submitter?.getAttribute("value") ?? "clue", text: input.value };
  if (!input.value.trim()) return;
  once(form, async () => {
    if (!settle(await play(move))) return;
    input.value = "";
    showVerdict(input);
  });
});

document.addEventListener("submit", (event) => {
  const [form, input] = [element("talk-form"), field("line")];
  if (event.target !== form || !form || !input) return;
  event.preventDefault();
  if (!input.value.trim()) return;
  once(form, async () => {
    if (await talk({ act: "say", text: input.value })) input.value = "";
  });
});

document.addEventListener("input", (event) => {
  const input = field("clue");
  clearTimeout(typingTimer);
  if (input && event.target === input) typingTimer = setTimeout(() => showVerdict(input), TYPING_PAUSE);
});
