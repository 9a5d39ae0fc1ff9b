// Shows what the server sends, and sends back what is tapped and typed. The server decides everything else.

import { fitWords, keepingFocus, moveFocus, turningCards } from "./board.js";
import { Connection, ROOT } from "./connection.js";
import { morph } from "./morph.js";
import { buzz, startInTelegram } from "./telegram.js";

const TYPING_PAUSE = 200;
const TOAST_LASTS = 4000;
const LONG_ANSWERS = ["hint", "debrief"];
const SHOWN_ON_THE_BOARD = ["mark", "mean"];

const root = document.documentElement;
const element = (id) => document.getElementById(id);
const launch = new URLSearchParams(location.hash.slice(1));
const connection = new Connection(authorization(), {
  onFrame: show,
  onLost: () => root.classList.add("offline"),
  onBusy: (frame) => shownTable || show(frame),
});
let shownTable = null; // The connection may follow another already, whose board has not come yet.
let reader; // Whom the last frame was for.
const underWay = new Set();
let sending = Promise.resolve();
let toastTimer, typingTimer;

function authorization() {
  const data = launch.get("tgWebAppData");
  return data ? `tma ${data.replace(/[^!-~]/gu, encodeURIComponent)}` : null;
}

// The key is face up only for someone who has just shown who they are. A remembered sign-in may be another's.
async function start() {
  let isFresh = launch.has("tgWebAppData");
  if (isFresh) startInTelegram(launch);
  else if (launch.has("t")) {
    history.replaceState(null, "", location.pathname);
    const answer = await connection.post("sign-in", { token: launch.get("t") });
    isFresh = answer?.is_refusal === false;
    if (!isFresh) toast(answer?.text ?? element("offline").textContent, true);
  }
  turnKey(isFresh, tableInAddress());
}

function tableInAddress() {
  return location.pathname.match(/\/game\/([^/]+)$/)?.[1] ?? null;
}

function turnKey(isFaceUp, table) {
  root.classList.toggle("key-hidden", !isFaceUp);
  connection.showsKey = isFaceUp;
  connection.follow(table);
}

async function signOut() {
  if (await connection.post("sign-out", {})) location.replace(ROOT);
  else toast(element("offline").textContent, true);
}

function show(frame) {
  // The browser's sign-in has changed under this tab, so its key goes face down before anything shows.
  const isAnother = reader !== undefined && frame.reader !== reader;
  reader = frame.reader;
  if (isAnother && connection.showsKey) {
    turnKey(false, connection.table);
    return;
  }
  if (frame.table && frame.table !== tableInAddress()) {
    history[shownTable ? "pushState" : "replaceState"](null, "", new URL(`game/${frame.table}${location.hash}`, ROOT));
  }
  shownTable = frame.table;
  keepingFocus(() => turningCards(() => morph(element("page"), frame.html)));
  root.lang = frame.language;
  root.classList.remove("offline");
  document.title = frame.title ? `${frame.title} · Codenames` : "Codenames";
  fitWords();
}

function toast(text, isRefusal) {
  element("toast").textContent = text;
  element("toast").className = isRefusal ? "refusal" : "";
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element("toast").textContent = ""), TOAST_LASTS + 30 * text.length);
}

function ask(text, isQuestion) {
  const dialog = element("dialog");
  const [no, yes] = dialog.querySelectorAll("button");
  const labels = element("offline").dataset;
  element("dialog-text").textContent = text;
  no.textContent = isQuestion ? labels.no : labels.close;
  yes.textContent = labels.yes;
  yes.hidden = !isQuestion;
  dialog.returnValue = "";
  dialog.showModal();
  dialog.scrollTop = 0;
  return new Promise((done) => dialog.addEventListener("close", () => done(dialog.returnValue === "yes"), { once: true }));
}

// Moves go one after another, each held to the board that showed when it was made. Says whether it counted.
function send(request, board) {
  sending = sending.then(async () => {
    const answer = (await connection.move(board, request)) ?? { text: element("offline").textContent, is_refusal: true };
    buzz(answer.is_refusal);
    if (answer.table) connection.follow(answer.table);
    if (answer.is_refusal) toast(answer.text, true);
    else if (LONG_ANSWERS.includes(request.act)) ask(answer.text, false);
    else if (!SHOWN_ON_THE_BOARD.includes(request.act)) toast(answer.text, false);
    return !answer.is_refusal;
  });
  return sending;
}

function shownBoard() {
  return { table: shownTable, step: Number(document.querySelector("[data-step]")?.dataset.step ?? 0) };
}

async function press(button) {
  const { act, card, text, question } = button.dataset;
  const request = { act, card: card && Number(card), text };
  const board = shownBoard();
  if (question && !(await ask(question, true))) return;
  if (!button.matches(".card")) await sendOnce(button, request, board);
  else if (act === "mark") await mark(request, board);
  else await send(request, board);
}

async function mark(request, board) {
  // Until the server says which word is chosen now, Reveal would name the one before.
  const reveal = document.querySelector("#moves .main");
  reveal.disabled = true;
  if (!(await send(request, board))) reveal.disabled = !reveal.dataset.act;
}

// Sends a button's or a form's move, unless its last one is still under way.
async function sendOnce(control, request, board) {
  if (underWay.has(control)) return false;
  underWay.add(control);
  control.setAttribute("aria-busy", "true");
  const hasCounted = await send(request, board);
  underWay.delete(control);
  control.removeAttribute("aria-busy");
  return hasCounted;
}

async function showVerdict(input) {
  const text = input.value;
  const answer = text.trim() ? await connection.post("verdict", { table: shownTable, text }) : null;
  if (input.isConnected && input.value === text) {
    element("verdict").textContent = answer?.text ?? "";
    element("verdict").className = answer?.ruling ?? "";
  }
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.dataset.table || button?.dataset.act) {
    if (button.closest("[popover]")?.matches(":popover-open")) button.closest("[popover]").hidePopover();
    if (button.dataset.table) connection.follow(button.dataset.table);
    else press(button);
  } else if (button?.id === "hide-key") {
    turnKey(!connection.showsKey, connection.table);
  } else if (button?.id === "sign-out") {
    signOut();
  }
});

document.addEventListener("submit", async (event) => {
  if (event.target.id !== "clue-form") return;
  event.preventDefault();
  const input = element("clue");
  const request = { act: event.submitter?.value ?? "clue", text: input.value };
  if (input.value.trim() && (await sendOnce(event.target, request, shownBoard()))) {
    input.value = "";
    showVerdict(input);
  }
});

document.addEventListener("input", (event) => {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => showVerdict(event.target), TYPING_PAUSE);
});

document.addEventListener("keydown", moveFocus);
addEventListener("resize", fitWords);
addEventListener("hashchange", () => location.reload());
addEventListener("popstate", () => connection.follow(tableInAddress()));
addEventListener("online", () => connection.follow(connection.table));

start();
