// Finding elements, with their types.

/** @param {string} id */
export const element = (id) => document.getElementById(id);

/** @param {string} selector */
export const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement | null} */ (element(id));

/** Returns a sentence that the server has put on the screen for the scripts. @param {string} name */
export const sentence = (name) => element("words")?.dataset[name] ?? element("offline")?.textContent ?? "";

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
