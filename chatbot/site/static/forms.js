// The forms of every screen, and the buttons that copy, share and set a device up.

import { post } from "./connection.js";
import { all, element, field, sentence } from "./dom.js";
import { choose, confirm, tell } from "./messages.js";
import { turnPushOn } from "./push.js";
import { go, once, send, settle } from "./requests.js";

const browsersZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Sends a form. A newcomer first becomes a guest. @param {HTMLFormElement} form @param {HTMLElement | null} submitter */
async function submit(form, submitter) {
  const fields = Object.fromEntries(new FormData(form));
  if (submitter instanceof HTMLButtonElement && submitter.name) fields[submitter.name] = submitter.value;
  if (form.dataset.question && !(await confirm(form.dataset.question))) return;
  if (!element("sign-out")) {
    const admitted = await post("guest", { zone: browsersZone(), code: fields.code, shared: form.dataset.shared });
    if (!settle(admitted)) return;
  }
  const asked = { ...fields, kind: form.dataset.form };
  const answer = await send("form", { form: asked });
  if (!answer.in_the_way) {
    settle(answer);
    return;
  }
  const choice = await choose(answer.text ?? "", [sentence("giveUp"), sentence("carryOn")]);
  if (choice === 0) settle(await send("form", { form: { ...asked, gives_up: answer.in_the_way } }));
  if (choice === 1) go(`game/${answer.in_the_way}`);
}

/** Sends a lobby's own words. If they hold several lists, the reader picks one. @param {HTMLFormElement} form @param {boolean} removes */
async function sendWords(form, removes) {
  const fields = new FormData(form);
  const file = /** @type {File} */ (fields.get("file"));
  const words = removes ? new Blob() : file.size ? file : new Blob([String(fields.get("text")).trim()]);
  if (!(removes || words.size)) {
    tell(sentence("noWords"), true);
    return;
  }
  const route = `words?table=${all("main")[0].dataset.table}`;
  let answer = await post(route, words);
  if (answer?.choices) {
    const pick = await choose(answer.question ?? "", [...answer.choices, sentence("close")]);
    if (!(pick in answer.choices)) return;
    answer = await post(`${route}&pick=${pick}`, words);
  }
  if (settle(answer)) form.reset();
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    tell(sentence("copied"));
  } catch {
    choose(text, [sentence("close")]); // Without HTTPS there is no clipboard, so they copy it themselves.
  }
}

/** @param {string} text */
async function share(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") await copy(text);
  }
}

async function addDevice() {
  const [answer, place] = [await post("device", {}), element("device")];
  if (settle(answer) && place) place.innerHTML = answer?.html ?? "";
}

/** Saves one file of the reader's data. A plain link could not carry a Mini App's sign-in. @param {number} part */
async function download(part) {
  const answer = await post("mydata", { part });
  if (!(settle(answer) && answer?.file)) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([answer.file.text], { type: "application/json" }));
  link.download = answer.file.name;
  link.click();
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.id === "word-list") once(form, () => sendWords(form, event.submitter?.getAttribute("name") === "remove"));
  else if (form.dataset.form) once(form, () => submit(form, event.submitter));
  else return;
  event.preventDefault();
});

document.addEventListener("change", (event) => {
  const form = /** @type {HTMLElement} */ (event.target).closest("form");
  if (form && "atOnce" in form.dataset) submit(form, null);
});

document.addEventListener("click", (event) => {
  const [button, zone] = [/** @type {HTMLElement} */ (event.target).closest("button"), field("zone")];
  if (button?.dataset.copy) copy(button.dataset.copy);
  else if (button?.dataset.share) share(button.dataset.share);
  else if (button?.dataset.download) once(button, () => download(Number(button.dataset.download)));
  else if (button?.id === "browsers-zone" && zone) zone.value = browsersZone();
  else if (button?.id === "add-device") once(button, addDevice);
  else if (button?.id === "push-on") once(button, () => turnPushOn(button));
  else if (button?.id === "push-off") once(button, async () => settle(await send("form", { form: { kind: "notify" } })));
});
