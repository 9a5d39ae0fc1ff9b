// The cards: fitting their words, turning them over in order, and moving among them by keyboard.

import { all } from "./dom.js";

const SMALLEST_WHOLE = 10.5; // Pixels. A word that would be smaller wraps instead.
const SMALLEST = 6;
const TURN_TAKES = 450;
const MOST_REPLAYED = 8; // Cards that turn again for someone who comes back.
const SIDE = 5;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };

const cards = () => all(".card");
/** When each card that has yet to turn will do so. @type {Map<HTMLElement, number>} */
const waiting = new Map();
/** For each word, the room that it was last fitted to. @type {WeakMap<HTMLElement, string>} */
const fitted = new WeakMap();

/** Makes each word fit its card: first smaller, and then over several lines. It is never squeezed. */
export function fitWords() {
  const rooms = all(".word:not(.picture)").map((word) => ({ word, width: word.parentElement?.clientWidth ?? 0, height: word.parentElement?.clientHeight ?? 0 }));
  for (const { word, width, height } of rooms) {
    const room = `${word.textContent} ${width} ${height}`;
    if (fitted.get(word) === room) continue;
    fitted.set(word, room);
    word.style.cssText = "";
    const usual = parseFloat(getComputedStyle(word).fontSize);
    let size = Math.min(usual, (usual * (width - 3)) / word.scrollWidth);
    if (size < SMALLEST_WHOLE) [size, word.style.overflowWrap] = [Math.min(usual, 13), "anywhere"];
    word.style.fontSize = `${size}px`;
    while (word.offsetHeight > height && size > SMALLEST) word.style.fontSize = `${(size -= 0.5)}px`;
    if (word.offsetHeight > size * 1.5) word.style.marginTop = "0";
  }
}

/** Turns over, one at a time, the cards that have been covered since this browser last showed the game. */
export function turnCards() {
  const [game] = all("main.game");
  if (!game) return;
  const seen = remember(game.id, Number(game.dataset.seen));
  const fresh = all(".card.covered").filter((card) => Number(card.dataset.order) >= seen);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches && !document.hidden) {
    fresh.sort((one, other) => Number(one.dataset.order) - Number(other.dataset.order));
    for (const card of fresh.slice(-MOST_REPLAYED)) {
      const at = Math.max(performance.now(), ...[...waiting.values()].map((each) => each + TURN_TAKES));
      waiting.set(card, at);
      setTimeout(() => turn(card), at - performance.now());
    }
  }
  showWaiting();
}

function showWaiting() {
  for (const card of waiting.keys()) card.classList.add("waiting");
  document.documentElement.classList.toggle("turning", waiting.size > 0);
}

/** @param {HTMLElement} card */
function turn(card) {
  const isCover = card.classList.contains("by-cover");
  const [away, back] = isCover ? ["none", "translateY(-30%) scaleY(0.2)"] : ["rotateY(90deg)", "rotateY(-90deg)"];
  const half = { duration: TURN_TAKES / 2.5, easing: "ease-in-out" };
  card.animate({ transform: ["none", away] }, half);
  setTimeout(() => {
    waiting.delete(card);
    card.classList.remove("waiting");
    card.animate({ transform: [back, "none"] }, half);
    showWaiting();
  }, half.duration);
}

/** @type {Record<string, number>} */
let seenLogs = {};

/** Notes how much of a game's log has been shown, and returns how much had been. @param {string} table @param {number} length */
function remember(table, length) {
  try {
    seenLogs = { ...JSON.parse(localStorage.seen ?? "{}"), ...seenLogs };
    localStorage.seen = JSON.stringify(Object.fromEntries(Object.entries({ ...seenLogs, [table]: length }).slice(-30)));
  } catch {
    // A framed page may have no storage. Then only this tab remembers.
  }
  const before = seenLogs[table] ?? length;
  if (!document.hidden) seenLogs[table] = length;
  return before;
}

/** Runs a change to the screen. If that removes or disables what had the focus, a card gets it. @param {() => void} change */
export function keepingFocus(change) {
  const focused = document.activeElement;
  const [chosen] = all('.card[aria-pressed="true"]');
  change();
  if (!focused?.isConnected || focused.matches(":disabled")) (chosen?.isConnected ? chosen : cards()[0])?.focus({ preventScroll: true });
}

document.addEventListener("keydown", (event) => {
  const place = cards().indexOf(/** @type {HTMLElement} */ (event.target));
  if (place >= 0 && event.key in STEPS) {
    event.preventDefault();
    cards()[place + STEPS[event.key]]?.focus();
  }
});

addEventListener("resize", fitWords);
