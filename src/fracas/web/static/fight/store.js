// What the server has sent, and the way to ask it for things. No rule and no secret is kept here.
import { shallowReactive } from "vue";
import { connect } from "/static/fight/socket.js";

/**
 * @typedef {import("/static/fight/types.js").Reply} Reply
 * @typedef {{kind: string} & Record<string, unknown>} Request
 */

// The same request again within this time is a bounce, and is sent as of the first one's revision.
const BOUNCE_MS = 300;
const LOST = "The connection dropped just then. If that hasn't happened, do it again.";

export const { viewer, stamp } = /** @type {HTMLElement} */ (document.getElementById("app")).dataset;
export const isGm = viewer === "gm";

// Each key is replaced whole, so a change redraws only what reads that key.
export const state = shallowReactive(/** @type {import("/static/fight/types.js").State} */ ({}));

export const ui = shallowReactive({
  isCutOff: false,
  error: "",
  said: "",
  page: /** @type {import("/static/fight/types.js").Page | null} */ (null),
  dialog: "", // One of the screen's own.
  done: 0, // Counts what this screen has had done, but for lines that were typed.
});

let [number, clockLead] = [0, 0];
/** @type {Map<number, (reply: Reply) => void>} */
const pending = new Map();
let last = { text: "", at: 0, revision: 0 };

/** In seconds, by the server's clock. */
export const now = () => Date.now() / 1000 + clockLead;

/** @param {import("/static/fight/types.js").Message} message */
function hear(message) {
  const before = state.revision;
  /** @type {Record<string, any>} */
  const keys = state;
  if (message.state) {
    if (String(message.stamp) !== stamp) return location.reload();
    for (const key in keys) if (!(key in message.state)) delete keys[key];
    Object.assign(state, message.state);
  }
  const { set, rows, log } = message.patch ?? {};
  Object.assign(state, set);
  for (const key in rows) keys[key] = Object.assign([...keys[key]], Object.fromEntries(rows[key]));
  if (log) state.log = state.log.slice(0, log.kept).concat(log.lines);
  if (state.revision !== before) ui.error = ui.said = "";
  clockLead = message.now - Date.now() / 1000;
  ui.isCutOff = false;
  for (const [asked, reply] of message.replies ?? []) {
    pending.get(asked)?.(reply);
    pending.delete(asked);
  }
}

function forgetPending() {
  const waiting = [...pending.values()];
  pending.clear();
  for (const each of waiting) each({ error: LOST });
}

const tell = connect(hear, () => (ui.isCutOff = true), forgetPending);

/**
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
export function ask(request, revision = state.revision) {
  if (ui.isCutOff) return Promise.resolve({ error: "You are cut off, so that wasn't sent." });
  tell({ number: ++number, request: { ...request, fight: state.fight, revision } });
  return new Promise((resolve) => pending.set(number, resolve));
}

/**
 * Has something done, and shows the reply. Says whether it was done.
 * @param {Request} request With `typed`, it is never taken for a bounce.
 */
export async function send(request) {
  const text = JSON.stringify(request);
  const isBounce = !request.typed && last.text === text && performance.now() - last.at < BOUNCE_MS;
  if (!isBounce) last = { text, at: performance.now(), revision: state.revision };
  const { error, lines, page } = await ask(request, last.revision);
  Object.assign(ui, { error: error ?? "", said: lines?.join("\n") ?? "", page: page ?? null });
  if (!error && request.kind !== "line") ui.done++;
  return !error;
}

/** @param {string} line */
export const say = (line) => send({ kind: "line", line });

/** @param {string} action One that needs no form. */
export const act = (action) => send({ kind: "form", action, values: {} });

let presses = Promise.resolve(true);

/**
 * Every press counts, and each waits for the one before, so that it is sent as of its outcome.
 * @param {string} line
 */
export function repeat(line) {
  presses = presses.then(() => send({ kind: "line", line, typed: true }));
}
