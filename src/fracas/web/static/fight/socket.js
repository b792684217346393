// The line to the server, which speaks every second. It mends itself, and never leaves the page.

const SILENCE_MS = 3500;
const RETRY_MS = 1000;
const SHUT_OUT = 4403;

/**
 * @param {(message: import("/static/fight/types.js").Message) => void} hear
 * @param {() => void} onCutOff
 * @param {() => void} onReplaced Whatever was sent before will now get no reply.
 * @returns {(message: object) => void}
 */
export function connect(hear, onCutOff, onReplaced) {
  /** @type {WebSocket | null} */
  let line = null;
  /** @type {WebSocket | null} */
  let trying = null;
  let timer = 0;

  // A silent line is kept until another speaks, since the server may only be busy.
  function tryAnother() {
    trying?.close();
    const socket = (trying = new WebSocket(`ws://${location.host}${location.pathname.replace(/\/$/, "")}/socket`));
    socket.onmessage = ({ data }) => {
      const old = line;
      for (const each of [trying, old]) if (each !== socket) each?.close();
      [line, trying] = [socket, null];
      waitFor(SILENCE_MS);
      hear(JSON.parse(data));
      if (old && old !== socket) onReplaced();
    };
    socket.onclose = ({ code }) => {
      if (code === SHUT_OUT) location.reload();
      else if (socket === (trying ?? line)) waitFor(trying ? RETRY_MS : 0);
    };
  }

  function giveUp() {
    onCutOff();
    waitFor(SILENCE_MS);
    tryAnother();
  }

  /** @param {number} milliseconds */
  function waitFor(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(giveUp, milliseconds);
  }

  waitFor(SILENCE_MS);
  tryAnother();
  return (message) => line?.send(JSON.stringify(message));
}
