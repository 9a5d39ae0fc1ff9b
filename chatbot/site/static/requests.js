// Sending a move or a form, and acting on its answer.

import { deliver } from "./connection.js";
import { element, sentence } from "./dom.js";
import { tell } from "./messages.js";
import { buzz } from "./telegram.js";

/** @typedef {import("./connection.js").Answer} Answer */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
const underWay = new WeakSet();

/** Shows another screen. @param {string} path @param {string} [text] Said once it shows. */
export function go(path, text) {
  dispatchEvent(new CustomEvent("go", { detail: { path, text } }));
}

/**
 * Sends a request after all earlier ones. One that gets no answer is a refusal that says so.
 * @param {string} route @param {object} body @returns {Promise<Answer>}
 */
export function send(route, body) {
  const sending = queue.then(async () => {
    const answer = await deliver(route, body, () => tell(sentence("sending"), true));
    if (element("message")?.textContent === sentence("sending")) tell("");
    buzz(answer?.is_refusal ?? true);
    return answer ?? { text: sentence("unsent"), is_refusal: true };
  });
  queue = sending;
  return sending;
}

/** Says what an answer says, and follows it. Returns whether the request counted. @param {Answer | null} answer */
export function settle(answer) {
  if (typeof answer?.go === "string") go(answer.go, answer.text);
  else if (!answer || answer.text) tell(answer?.text ?? sentence("unsent"), answer?.is_refusal ?? true);
  return answer?.is_refusal === false;
}

/** Does a control's work, unless its last is still under way. @param {HTMLElement} control @param {() => Promise<unknown>} work */
export async function once(control, work) {
  if (underWay.has(control)) return;
  underWay.add(control);
  control.setAttribute("aria-busy", "true");
  tell("");
  try {
    await work();
  } finally {
    underWay.delete(control);
    control.removeAttribute("aria-busy");
  }
}
