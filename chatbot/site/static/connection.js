// Talking to the server: a stream of frames for the screen, and requests that can safely be sent again.

import { pause } from "./dom.js";

/**
 * @typedef {{html: string, title: string, language: string, reader: string | null, is_awaited: boolean,
 *   path?: string, is_final?: boolean}} Frame
 * @typedef {{is_refusal: boolean, text?: string, go?: string | null, in_the_way?: string | null,
 *   question?: string, choices?: string[], html?: string, ruling?: string, file?: {name: string, text: string}}} Answer
 */

export const ROOT = new URL(document.baseURI);
export const launch = new URLSearchParams(location.hash.slice(1));

const SILENCE = 40_000; // The server sends a line every 15 seconds.
const PAUSES = [300, 1000, 2000, 4000];
const KEEP_SENDING = 120_000;
const POLL = { visible: 4000, hidden: 20_000 };
// A browser allows six connections to one host, so only the tabs that were used last hold a stream.
const MOST_STREAMS = 3;

const launchData = launch.get("tgWebAppData");
/** @type {Record<string, string>} */
const headers = launchData ? { Authorization: `tma ${launchData.replace(/[^!-~]/gu, encodeURIComponent)}` } : {};

/** @param {number} tries */
const backOff = (tries) => pause(PAUSES[Math.min(tries, PAUSES.length - 1)]);

/**
 * Returns the server's answer, or null if there is none.
 * @param {string} route @param {object | Blob} body @returns {Promise<Answer | null>}
 */
export async function post(route, body) {
  try {
    const options = { method: "POST", headers, body: body instanceof Blob ? body : JSON.stringify(body) };
    const response = await fetch(new URL(route, ROOT), { ...options, signal: AbortSignal.timeout(SILENCE) });
    return response.status >= 500 ? null : await response.json();
  } catch {
    return null;
  }
}

/**
 * Sends a request until the server answers, for up to two minutes. Its id makes it count once.
 * @param {string} route @param {object} body @param {() => void} onDelay
 */
export async function deliver(route, body, onDelay) {
  const id = [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
  for (let tries = 0, began = Date.now(); Date.now() - began < KEEP_SENDING; tries++) {
    const answer = await post(route, { id, ...body });
    if (answer) return answer;
    onDelay();
    await backOff(tries);
  }
  return null;
}

export class Follower {
  #stop = new AbortController();
  #tabs = new BroadcastChannel("codenames");
  #name = Math.random();
  /** The other tabs that have opened a stream since this one did. */
  #later = new Set();
  /** The screen's address, relative to the root. Null leaves the choice to the server. @type {string | null} */
  address = null;
  showsKey = false;

  /** @param {(frame: Frame) => void} onFrame @param {(frame?: Frame) => void} onLost */
  constructor(onFrame, onLost) {
    this.onFrame = onFrame;
    this.onLost = onLost;
    this.#tabs.onmessage = ({ data }) => {
      const streamed = this.#streams;
      this.#later.add(data);
      if (streamed && !this.#streams) this.#keepUp();
    };
  }

  get #streams() {
    return !document.hidden && this.#later.size < MOST_STREAMS;
  }

  /** Follows a screen until this is called again. @param {string | null} address */
  follow(address = this.address) {
    this.address = address;
    if (!document.hidden) {
      this.#later.clear();
      this.#tabs.postMessage(this.#name);
    }
    this.#keepUp();
  }

  /** Takes a stream again, if this tab had given its own up. */
  wake() {
    if (!this.#streams) this.follow();
  }

  async #keepUp() {
    this.#stop.abort();
    const { signal } = (this.#stop = new AbortController());
    for (let tries = 0; !signal.aborted; tries++) {
      const streams = this.#streams;
      let isWell = false;
      try {
        for await (const frame of this.#frames(signal, streams)) {
          if (signal.aborted) return;
          [tries, isWell] = [0, !streams];
          this.address = frame.path ?? this.address;
          this.onFrame(frame);
          if (frame.is_final && (streams || !frame.reader)) return;
        }
      } catch {
        // The connection is lost, and is tried again below.
      }
      if (!isWell && !signal.aborted) this.onLost();
      await (isWell ? pause(document.hidden ? POLL.hidden : POLL.visible) : backOff(tries));
    }
  }

  /** @param {AbortSignal} stop @param {boolean} streams @returns {AsyncGenerator<Frame>} */
  async *#frames(stop, streams) {
    const attempt = new AbortController();
    const end = () => attempt.abort();
    let watchdog = setTimeout(end, SILENCE);
    stop.addEventListener("abort", end);
    try {
      const url = new URL("stream", ROOT);
      if (this.address !== null) url.searchParams.set("at", this.address);
      if (this.showsKey) url.searchParams.set("key", "");
      if (!streams) url.searchParams.set("once", "");
      const response = await fetch(url, { headers, signal: attempt.signal });
      if (response.status === 429) this.onLost(await response.json());
      if (response.status === 429 || response.status >= 500 || !response.body) return;
      if (!response.headers.get("Content-Type")?.startsWith("text/event-stream")) {
        yield { ...(await response.json()), is_final: true };
        return;
      }
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      let rest = "";
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(end, SILENCE);
        const lines = (rest + chunk.value).split("\n");
        rest = lines.pop() ?? "";
        for (const line of lines) if (line.startsWith("data: ")) yield JSON.parse(line.slice("data: ".length));
      }
    } finally {
      clearTimeout(watchdog);
      stop.removeEventListener("abort", end);
      end();
    }
  }
}
