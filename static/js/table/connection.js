// Keeps the page caught up: by socket where it can, and by polling where it can't.
// htmx's socket extension waits up to a minute to retry and can't tell a dead socket.

import { byId, emit, on, randomToken } from "./dom.js";
import { receive, revision } from "./updates.js";

const HEARTBEAT_MS = 12_000;
const ANSWER_MS = 4_000;
const POLL_MS = 2_000;
const MOST_RETRY_MS = 10_000;

const page = randomToken();
const say = (words) => (byId("connection").textContent = words);
let socket, silence, retry, polling;
let failures = 0;
let unseated = false;

function connect() {
  clearTimeout(retry);
  if (socket || unseated) return;
  const address = new URL(`socket/${page}`, location.href);
  address.protocol = location.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.onopen = beat;
  socket.onclose = drop;
  socket.onmessage = ({ data }) => {
    // A broadcast shows that the socket lives, but only an answer shows that nothing was missed.
    if (data.includes("<div data-present=")) heard();
    receive(data);
  };
  expectAnswer();
}

function beat() {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(String(revision));
  expectAnswer();
}

function expectAnswer() {
  // A server that is slow with a crowd of returning pages is given longer each time.
  silence ??= setTimeout(drop, ANSWER_MS * Math.min(1 + failures, 5));
}

function heard() {
  clearTimeout(silence);
  clearInterval(polling);
  silence = polling = undefined;
  failures = 0;
  say("");
}

function drop() {
  clearTimeout(silence);
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  socket = silence = undefined;
  retry = setTimeout(connect, Math.min(250 * 2 ** failures++, MOST_RETRY_MS) * (1 + Math.random()));
  if (polling) return;
  polling = setInterval(poll, POLL_MS);
  poll();
}

let wasOffline = false;
async function poll() {
  const response = await fetch(`updates/${page}?revision=${revision}`, {
    signal: AbortSignal.timeout(10_000),
  }).catch(() => null);
  if (response?.status === 404) return leave();
  if (response?.ok) receive(await response.text());
  if (!polling) return;
  if (!response?.ok) say("Can't reach the table. Trying again; nothing is lost.");
  else if (wasOffline) connect();
  else if (failures > 1) say("No live connection, so this page is polling for updates every few seconds.");
  wasOffline = !response?.ok;
}

function leave() {
  unseated = true;
  clearInterval(polling);
  say("");
  emit("unseated");
}

function catchUp() {
  if (unseated) return;
  if (polling) poll();
  if (socket) beat();
  else connect();
}

connect();
setInterval(beat, HEARTBEAT_MS);
on("behind", catchUp);
addEventListener("online", catchUp);
addEventListener("pageshow", catchUp);
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
