// Talking to the bot: a stream of pages, and requests that can safely be sent again.

export const ROOT = new URL(".", import.meta.url);

const SILENCE = 40_000; // The server sends a line every 15 seconds.
const PAUSES = [300, 1000, 2000, 4000, 8000];
const MOVE_TRIES = 6;

const pause = (tries) => new Promise((done) => setTimeout(done, PAUSES[Math.min(tries, PAUSES.length - 1)]));

export class Connection {
  #stop = new AbortController();

  constructor(authorization, { onFrame, onLost, onBusy }) {
    this.headers = authorization ? { Authorization: authorization } : {};
    this.showsKey = false;
    this.onFrame = onFrame;
    this.onLost = onLost;
    this.onBusy = onBusy;
    this.table = null;
  }

  // Follows one game, or with none the person's current one, until it is called again or turned away.
  async follow(table) {
    this.#stop.abort();
    const { signal } = (this.#stop = new AbortController());
    this.table = table;
    for (let tries = 0; ; tries++) {
      try {
        for await (const frame of this.#frames(signal)) {
          tries = 0;
          this.table = frame.table ?? this.table;
          this.onFrame(frame);
          if (frame.is_final) return;
        }
      } catch {
        // The connection is lost, and is tried again below.
      }
      if (signal.aborted) return;
      this.onLost();
      await pause(tries);
    }
  }

  // Sends a move until the bot answers. Its id makes it count once. Returns null if it never does.
  async move({ table, step }, request) {
    const id = [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
    const body = { id, table, step, ...request };
    for (let tries = 0; tries < MOVE_TRIES; tries++) {
      const answer = await this.post("move", body);
      if (answer) return answer;
      await pause(tries);
    }
    return null;
  }

  async post(route, body) {
    try {
      const options = { method: "POST", headers: this.headers, body: JSON.stringify(body) };
      const response = await fetch(new URL(route, ROOT), { ...options, signal: AbortSignal.timeout(SILENCE) });
      return response.status >= 500 ? null : await response.json();
    } catch {
      return null;
    }
  }

  async *#frames(stop) {
    const attempt = new AbortController();
    const end = () => attempt.abort();
    let watchdog = setTimeout(end, SILENCE);
    stop.addEventListener("abort", end);
    try {
      if (stop.aborted) return;
      const address = new URL("stream", ROOT);
      if (this.table) address.searchParams.set("g", this.table);
      if (this.showsKey) address.searchParams.set("key", "");
      const response = await fetch(address, { headers: this.headers, signal: attempt.signal });
      if (response.status >= 500) return;
      if (response.status === 429) {
        this.onBusy(await response.json());
        return;
      }
      if (!response.ok) {
        yield { ...(await response.json()), is_final: true };
        return;
      }
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      let rest = "";
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(end, SILENCE);
        const lines = (rest + chunk.value).split("\n");
        rest = lines.pop();
        for (const line of lines.filter(Boolean)) yield JSON.parse(line);
      }
    } finally {
      clearTimeout(watchdog);
      stop.removeEventListener("abort", end);
      end();
    }
  }
}
