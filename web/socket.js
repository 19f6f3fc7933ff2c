// The WebSockets to a table. One that has gone silent, or whose page is out of sight, is given up.

/** A page cannot send the protocol's own ping. */
const PING = '{"type":"ping"}';
const PONG = '{"type":"pong"}';

/** @type {Map<number, {send: (frame: string) => void, close: () => void}>} */
const sockets = new Map();

/**
 * @param {number} id
 * @param {string} address
 * @param {number} quietMs After this much silence the server is asked for a sign of life.
 * @param {number} patienceMs For connecting, and for any answer.
 * @param {(kind: "opened" | "frame" | "closed", text: string) => void} tell
 */
export function openSocket(id, address, quietMs, patienceMs, tell) {
  const socket = new WebSocket(address);
  const listening = new AbortController();
  const untilClosed = { signal: listening.signal };
  let timer = setTimeout(giveUp, patienceMs);
  let awaitsAnswer = true;

  function close() {
    clearTimeout(timer);
    listening.abort();
    sockets.delete(id);
    socket.close();
  }

  function giveUp(reason = "") {
    close();
    tell("closed", reason);
  }

  /** @param {string} frame */
  function send(frame) {
    socket.send(frame);
    if (awaitsAnswer) return;
    awaitsAnswer = true;
    clearTimeout(timer);
    timer = setTimeout(giveUp, patienceMs);
  }

  /** @param {Event} event */
  function hear(event) {
    awaitsAnswer = false;
    clearTimeout(timer);
    timer = setTimeout(send, quietMs, PING);
    if (!(event instanceof MessageEvent)) tell("opened", "");
    else if (event.data !== PONG) tell("frame", String(event.data));
  }

  socket.addEventListener("open", hear, untilClosed);
  socket.addEventListener("message", hear, untilClosed);
  socket.addEventListener("close", ({ reason }) => giveUp(reason), untilClosed);
  // The others then see at once that this phone is locked.
  document.addEventListener("visibilitychange", () => document.hidden && giveUp(), untilClosed);
  sockets.set(id, { send, close });
}

/**
 * @param {number} id
 * @param {string} frame
 */
export function sendFrame(id, frame) {
  sockets.get(id)?.send(frame);
}

/** @param {number} id */
export function closeSocket(id) {
  sockets.get(id)?.close();
}
