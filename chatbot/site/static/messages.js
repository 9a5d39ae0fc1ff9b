// Telling the reader something, and asking them: the message line, dialogs and panels.

import { all, element, sentence } from "./dom.js";
import { showBackButton } from "./telegram.js";

const MESSAGE_LASTS = 5000;
export const GUARD = 500; // Milliseconds for which something that has just appeared ignores taps.

let messageTimer = 0;
let closedAt = -Infinity;

/** Shows a line in the screen's own place for it. A refusal stays until the next request. @param {string} text */
export function tell(text, isRefusal = false) {
  const line = element("message");
  if (!line) return;
  line.textContent = text;
  line.className = isRefusal ? "refusal" : "";
  if (text) line.scrollIntoView({ block: "nearest" });
  clearTimeout(messageTimer);
  const lasts = (isRefusal ? 4 : 1) * MESSAGE_LASTS + 50 * text.length;
  messageTimer = setTimeout(() => (line.textContent = ""), lasts);
}

/**
 * Shows a text with a button for each choice. Returns the place of the chosen one, or -1.
 * @param {string} text @param {string[]} choices @returns {Promise<number>}
 */
export function choose(text, choices) {
  const dialog = /** @type {HTMLDialogElement} */ (element("dialog"));
  const buttons = choices.map((choice, place) => {
    const button = Object.assign(document.createElement("button"), { textContent: choice, value: String(place) });
    if (choices.length > 1) guard(button);
    return button;
  });
  element("dialog-text")?.replaceChildren(text);
  element("dialog-choices")?.replaceChildren(...buttons);
  dialog.returnValue = "-1";
  dialog.showModal();
  buttons.at(-1)?.focus({ preventScroll: true });
  dialog.scrollTop = 0;
  return new Promise((done) => dialog.addEventListener("close", () => done(Number(dialog.returnValue)), { once: true }));
}

/** @param {string} question */
export async function confirm(question) {
  return (await choose(question, [sentence("yes"), sentence("no")])) === 0;
}

/** Has a control ignore taps for a moment, since it may have appeared under a finger. @param {HTMLElement} control */
export function guard(control) {
  control.setAttribute("aria-disabled", "true");
  control.dataset.guarded = "";
  setTimeout(() => {
    control.removeAttribute("aria-disabled");
    delete control.dataset.guarded;
  }, GUARD);
}

export function closePanels() {
  const open = /** @type {HTMLDialogElement[]} */ (all("dialog[open]"));
  for (const dialog of open) dialog.close();
  return open.length > 0;
}

// This runs before every other listener, so a tap that closes a panel or meets a guard does nothing else.
addEventListener(
  "click",
  (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const closes = target.matches("dialog[open]") || target.closest(".close");
    const taps = /** @type {MouseEvent} */ (event).detail; // None for the keyboard.
    const isSecondTap = taps > 1 && event.timeStamp - closedAt < GUARD;
    if (closes || isSecondTap || (taps > 0 && target.closest("[data-guarded]"))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (closes) {
      closedAt = event.timeStamp;
      closePanels();
    }
    const panel = element(/** @type {HTMLElement | null} */ (target.closest("[data-panel]"))?.dataset.panel ?? "");
    if (panel instanceof HTMLDialogElement && !event.defaultPrevented) {
      if (panel.offsetWidth) panel.focus(); // On a wide screen it stands beside the board.
      else panel.showModal();
      showBackButton(true);
    }
  },
  true,
);
