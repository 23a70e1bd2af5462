// Listens for "this changed". Nothing is replayed: after any gap, every part is fetched again.
import { refreshTopics } from "./parts.js";

const SILENCE_MS = 40_000;
const GRACE_MS = 1500;
const address = document.body.dataset.stream;
let source, watchdog, retry, warning;
let failures = 0;

export function refreshUnlessLive() {
  if (source?.readyState !== EventSource.OPEN) refreshTopics(["*"]);
}

function connect() {
  disconnect();
  source = new EventSource(address);
  source.onopen = () => {
    failures = 0;
    setOffline(false);
    refreshTopics(["*"]);
  };
  source.onerror = () => {
    // Being turned away may mean that our seat is gone, which a fetch will find out.
    if (source.readyState === EventSource.CLOSED) refreshTopics(["*"]);
    lost();
  };
  source.addEventListener("ping", expectPing);
  source.addEventListener("changed", ({ data }) => refreshTopics(data.split(" ")));
  source.addEventListener("seat", () => location.reload());
  expectPing();
}

// A phone that walks out of range gets no error, only silence.
function expectPing() {
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, SILENCE_MS);
}

function disconnect() {
  source?.close();
  clearTimeout(watchdog);
  clearTimeout(retry);
}

function lost() {
  disconnect();
  warning ??= setTimeout(() => setOffline(true), GRACE_MS);
  retry = setTimeout(connect, Math.min(5000, 300 * 2 ** failures++));
}

function setOffline(offline) {
  if (!offline) warning = void clearTimeout(warning);
  document.getElementById("offline").hidden = !offline;
  document.body.dataset.connection = offline ? "offline" : "live";
}

if (address) {
  // A browser allows six connections to a host, so tabs that are out of sight give theirs up.
  const follow = () => (document.hidden ? disconnect() : connect());
  document.addEventListener("visibilitychange", follow);
  addEventListener("online", follow);
  addEventListener("offline", lost);
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", ({ persisted }) => persisted && follow());
  follow();
}
