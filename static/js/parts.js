// Fetches parts of the page again and merges them in, leaving alone whatever is being edited.
import { FIELDS, isBeingEdited, wasSavedSince } from "./edits.js";
import { isStandIn, noteFocus } from "./focus.js";
import { problemIn, toast } from "./notices.js";
import { localise } from "./times.js";

// Chromium's tab can crash when a merge reorders forms with this. Idiomorph then uses the old way.
delete Element.prototype.moveBefore;

const wanted = new Set();
const passedOver = new WeakSet();
let fetching = false;

export function refreshTopics(topics) {
  const cares = (part) => topics.includes("*") || part.dataset.live.split(" ").some((t) => topics.includes(t));
  refresh([...document.querySelectorAll("[data-live]")].filter(cares));
}

/** One fetch at a time, so that an old reply never lands on top of a newer one. */
export async function refresh(parts) {
  for (const part of parts) wanted.add(part);
  if (fetching) return;
  fetching = true;
  while (wanted.size) {
    const bySource = new Map();
    for (const part of wanted) {
      const source = part.dataset.from ?? location.href;
      if (part.isConnected) bySource.set(source, [...(bySource.get(source) ?? []), part]);
    }
    wanted.clear();
    // If the network is down, the stream says so, and everything is fetched when it is back.
    await Promise.allSettled([...bySource].map(([source, group]) => fetchParts(source, group)));
  }
  fetching = false;
}

async function fetchParts(source, parts) {
  const headers = { "X-Parts": parts.map((part) => part.id).join(" "), "HX-Request": "true" };
  const askedAt = performance.now();
  const reply = await fetch(source, { headers, signal: AbortSignal.timeout(15_000) });
  if ([401, 404].includes(reply.status)) {
    const dialog = parts[0].closest("dialog");
    return dialog ? dialog.close() : location.reload();
  }
  if (reply.ok) await merge(reply, parts, askedAt);
  if (![429, 503].includes(reply.status)) return;
  if (reply.status === 429) toast(problemIn(reply.status, await reply.text()).detail);
  // No news will come to say that these are still out of date.
  for (const part of parts) wanted.add(part);
  await new Promise((resume) => setTimeout(resume, pauseAfter(reply)));
}

/** As long as the reply asks, and a little more, so that those refused together do not return together. */
export const pauseAfter = (reply) => 1000 * (Number(reply.headers.get("Retry-After")) || 30) * (1 + Math.random() / 5);

export async function merge(reply, parts, askedAt = Infinity) {
  if (reply.headers.has("HX-Redirect")) return location.assign(reply.headers.get("HX-Redirect"));
  const fresh = Object.assign(document.createElement("template"), { innerHTML: await reply.text() }).content;
  localise(fresh);
  const restoreFocus = noteFocus();
  for (const part of parts) {
    const replacement = fresh.getElementById(part.id);
    if (!replacement) continue;
    Idiomorph.morph(part, replacement, { callbacks: sparing(askedAt) });
    htmx.process(part);
    part.dispatchEvent(new Event("refreshed", { bubbles: true }));
  }
  restoreFocus();
}

const holdsAnEdit = (node) => [node, ...(node.querySelectorAll?.(FIELDS) ?? [])].some(isBeingEdited);
const makesRequest = (node) => node.matches?.("[hx-get], [hx-post]");
const spent = new WeakSet();

const sparing = (askedAt) => ({
  beforeNodeMorphed(old, fresh) {
    if (old.isEqualNode(fresh) || old.matches?.("[data-problem]")) return false;
    // This reply is older than the save, whose own news is about to bring another.
    if (wasSavedSince(old, askedAt)) return false;
    if (makesRequest(old) && !makesRequest(fresh)) spent.add(old);
    if (isBeingEdited(old)) passedOver.add(old);
    return !isBeingEdited(old);
  },
  // htmx reads an element's URL once, so one that now stands for something else is read again.
  afterNodeMorphed: (node) => makesRequest(node) && htmx.process(node),
  beforeNodeRemoved: (node) => !node.matches?.("[data-problem]") && !holdsAnEdit(node),
  beforeAttributeUpdated: (name, node) => name !== "open" && !(name === "tabindex" && isStandIn(node)),
});

// htmx keeps listening to an element that a merge has left with no request to make.
document.addEventListener("htmx:confirm", (event) => {
  if (spent.has(event.detail.elt) && !makesRequest(event.detail.elt)) event.preventDefault();
});

document.addEventListener("focusout", ({ target }) => {
  if (passedOver.delete(target)) refresh([target.closest("[data-live]")]);
});

// A form that filters a part of the page, and keeps the address in step.
function filter(form) {
  const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  history.replaceState(null, "", `?${query}`);
  refresh([document.getElementById(form.dataset.filters)]);
}
document.addEventListener("input", ({ target: { form } }) => form?.dataset.filters && filter(form));
document.addEventListener("submit", (event) => event.target.dataset.filters && event.preventDefault());
