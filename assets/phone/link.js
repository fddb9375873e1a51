// The link to the table: one long poll for the view, and a POST for each action.

/** @import { Action, Lists, Phrases, View } from "./types.js" */
import { recall, remember } from "./memory.js";

const POLL_LIMIT = 15000; // the table answers within 10 s, but a phone that has slept never hears a request fail
const REQUEST_LIMIT = 4000;
const SILENT_FOR = 2000;
const RETRIES = [1000, 2000, 4000];

/** @typedef {"fine" | "lost" | "elsewhere" | "unknown"} Status */

/**
 * @param {string} path
 * @param {{body?: object, limit?: number, stop?: AbortController}} options
 */
async function request(path, { body, limit = REQUEST_LIMIT, stop = new AbortController() } = {}) {
  const timer = setTimeout(() => stop.abort(), limit);
  const headers = { Authorization: `Bearer ${recall("token")}`, "Content-Type": "application/json" };
  const post = body && { method: "POST", body: JSON.stringify(body), keepalive: true };
  try {
    const address = `${path}${path.includes("?") ? "&" : "?"}language=${recall("language")}`;
    const answer = await fetch(address, { headers, signal: stop.signal, ...post });
    const text = await answer.text();
    const data = text ? JSON.parse(text) : {};
    if (data.token) remember("token", data.token);
    return { status: answer.status, tag: answer.headers.get("ETag") ?? "", data };
  } catch {
    return { status: 0, tag: "", data: {} };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** @returns {Promise<Phrases>} */
export async function fetchPhrases() {
  for (;;) {
    const { status, data } = await request("/phrases");
    if (status === 200) return data;
    await sleep(SILENT_FOR);
  }
}

/** @returns {Promise<Lists | null>} */
export async function fetchLists() {
  const { status, data } = await request("/lists");
  return status === 200 ? data : null;
}

/**
 * @param {string} code
 * @returns {Promise<{token?: string, problem?: string}>} neither, if the table cannot be reached
 */
export async function enter(code) {
  return (await request("/enter", { body: { code } })).data;
}

/** Follows the table while the page is in sight. Of a phone's tabs, the last to start has the game. */
export class Link {
  /**
   * @param {(view: View) => void} onView
   * @param {(status: Status) => void} onStatus
   */
  constructor(onView, onStatus) {
    this.onView = onView;
    this.onStatus = onStatus;
    this.tab = Math.random().toString(36).slice(2, 10);
    this.stopped = new AbortController();
  }

  stop() {
    this.stopped.abort();
  }

  async start() {
    this.stop();
    this.stopped = new AbortController();
    const { signal } = this.stopped;
    let since = "";
    let failures = 0;
    while (!signal.aborted) {
      const stop = new AbortController();
      signal.onabort = () => stop.abort();
      // After a failure the table is asked to answer at once, so that the phone knows that it is back.
      const patient = since && !failures;
      const path = `/view?tab=${this.tab}&since=${failures && since ? "lost" : since}`;
      const { status, tag, data } = await request(path, { stop, limit: patient ? POLL_LIMIT : REQUEST_LIMIT });
      if (signal.aborted) return;
      if (status === 401 || status === 409) return this.onStatus(status === 401 ? "unknown" : "elsewhere");
      if (status === 200 || status === 204) {
        failures = 0;
        since = tag || since;
        status === 200 ? this.onView(data) : this.onStatus("fine");
        continue;
      }
      if (!failures) sleep(SILENT_FOR).then(() => failures && !signal.aborted && this.onStatus("lost"));
      await sleep(RETRIES[Math.min(failures++, RETRIES.length - 1)] ?? 0);
    }
  }

  /** @param {Action} action */
  async send(action) {
    const sits = action.do === "sit";
    if (sits) this.stop(); // the next poll needs the seat's token
    const { status } = await request("/act", { body: action });
    if (sits || status === 0 || status === 401) this.start();
  }

  /** Tell the table, which would otherwise take a whole poll to notice. */
  rest() {
    this.stop();
    request(`/rest?tab=${this.tab}`, { body: {} });
  }
}
