// Shows the frames that the server sends, and keeps the address bar on them. The server decides everything else.

import { fitWords, keepingFocus, turnCards } from "./board.js";
import { Follower, ROOT, launch, post } from "./connection.js";
import { all, element, sentence } from "./dom.js";
import "./forms.js";
import { choose, closePanels, confirm, guard, tell } from "./messages.js";
import { morph } from "./morph.js";
import { showChoice } from "./moves.js";
import { endPush } from "./push.js";
import { settle } from "./requests.js";
import { showBackButton, startInTelegram } from "./telegram.js";

/** @typedef {import("./connection.js").Frame} Frame */

const root = document.documentElement;
const follower = new Follower(show, lost);
/** Whom the last frame was for. It is undefined before the first. @type {string | null | undefined} */
let reader;
/** To be said once the next frame shows. @type {{text?: string, is_refusal: boolean} | null} */
let toSay = null;

const shownAddress = () => location.pathname.slice(ROOT.pathname.length) + location.search;
/** A Mini App keeps its launch data in the address, since a reload needs it. @param {string} path */
const urlOf = (path) => new URL(path + (launch.has("tgWebAppData") ? location.hash : ""), ROOT);
const controls = () => all("#moves > :not(#reveal), #join button, .sheet [data-act]");
/** @param {HTMLElement} control */
const meaningOf = (control) => `${control.dataset.act} ${control.dataset.text} ${control.textContent}`;

// The key is face up only for someone who has just shown who they are. A remembered sign-in may be another's.
async function start() {
  let address = /** @type {string | null} */ (shownAddress());
  if (launch.has("tgWebAppData")) {
    startInTelegram(launch, () => closePanels() || navigate(""));
    [follower.showsKey, address] = [true, address || null];
  } else if (launch.has("t")) {
    history.replaceState(null, "", location.pathname);
    follower.showsKey = await signIn(launch.get("t"));
    address ||= "game/";
  }
  follower.follow(address);
}

/** Signs in by a link's token. A guest is asked whether they are the link's person. @param {string | null} token */
async function signIn(token) {
  let answer = await post("sign-in", { token });
  if (answer?.question) {
    const choice = await choose(answer.question, answer.choices ?? []);
    if (choice < 0 || choice > 1) return false;
    answer = await post("sign-in", { token, merges: choice === 0 });
  }
  toSay = answer ?? { text: sentence("unsent"), is_refusal: true };
  return answer?.is_refusal === false;
}

/** @param {HTMLElement} button */
async function signOut(button) {
  if (button.dataset.question && !(await confirm(button.dataset.question))) return;
  await endPush().catch(() => null);
  if (settle(await post("sign-out", {}))) location.replace(ROOT);
}

/** @param {string} path */
function navigate(path) {
  closePanels();
  if (path !== shownAddress()) history.pushState(null, "", urlOf(path));
  follower.follow(path);
}

/** @param {Frame} frame */
function show(frame) {
  // The browser's sign-in has changed under this tab, so its key goes face down before anything shows.
  const isFirst = reader === undefined;
  const isAnother = !isFirst && frame.reader !== reader;
  reader = frame.reader;
  if (isAnother && follower.showsKey) {
    follower.showsKey = false;
    follower.follow();
    return;
  }
  const [screen, before] = [all("main")[0]?.id, new Map(controls().map((each) => [each, meaningOf(each)]))];
  if (frame.path !== undefined && frame.path !== shownAddress()) history.replaceState(null, "", urlOf(frame.path));
  keepingFocus(() => {
    morph(/** @type {HTMLElement} */ (element("page")), frame.html);
    showChoice();
  });
  if (all("main")[0]?.id !== screen) scrollTo(0, 0);
  for (const control of controls()) if (!isFirst && before.get(control) !== meaningOf(control)) guard(control);
  root.lang = frame.language;
  root.classList.remove("offline");
  document.title = frame.title;
  all("link[rel=icon]")[0].setAttribute("href", frame.is_awaited ? "static/icon-turn.svg" : "static/icon.svg");
  showBackButton(frame.path !== "");
  turnCards();
  fitWords();
  if (toSay?.text) tell(toSay.text, toSay.is_refusal);
  toSay = null;
}

/** Takes the key off the cards at once, even while there is no connection. */
function coverTheKey() {
  for (const card of all(".card:not(.covered)")) {
    card.className = "card";
    card.removeAttribute("aria-pressed");
    for (const part of card.querySelectorAll(".symbol, .unseen")) part.remove();
  }
}

/** The screen stays as it is. Only a tab that has none yet shows why the server is busy. @param {Frame} [busy] */
function lost(busy) {
  if (busy && reader === undefined) morph(/** @type {HTMLElement} */ (element("page")), busy.html);
  root.classList.add("offline");
}

document.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const [link, button] = [target.closest("a"), target.closest("button")];
  if (link?.href.startsWith(ROOT.href) && !(event.metaKey || event.ctrlKey || event.shiftKey)) {
    event.preventDefault();
    navigate(link.href.slice(ROOT.href.length));
  } else if (button?.id === "hide-key") {
    follower.showsKey = !follower.showsKey;
    if (!follower.showsKey) coverTheKey();
    follower.follow();
  } else if (button?.id === "sign-out") {
    signOut(button);
  }
});

addEventListener("go", (event) => {
  const { path, text } = /** @type {CustomEvent} */ (event).detail;
  toSay = { text, is_refusal: false };
  navigate(path);
});
addEventListener("popstate", () => follower.follow(shownAddress()));
addEventListener("hashchange", () => location.reload());
addEventListener("online", () => follower.follow());
addEventListener("pointerdown", () => follower.wake());
document.addEventListener("visibilitychange", () => reader !== undefined && follower.follow());

const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheSystem = () => (root.dataset.theme = dark.matches ? "dark" : "light");
followTheSystem();
if (!launch.has("tgWebAppThemeParams")) dark.addEventListener("change", followTheSystem);

if ("timeout" in AbortSignal && CSS.supports("selector(:has(a))")) start();
else for (const id of ["loading", "too-old"]) element(id)?.toggleAttribute("hidden");
