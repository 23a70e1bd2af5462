// Fields inside [data-save] save themselves one at a time, so two people's edits merge.
import { FIELDS, isChanged, markSaved, savedValueOf, show, valueOf } from "./edits.js";
import { clearProblem, problemIn, showProblem } from "./notices.js";
import { writeHeaders } from "./requests.js";
import { refreshUnlessLive } from "./stream.js";

const KEEPALIVE_BYTES = 60_000;
const queues = new WeakMap();
// Values that will reach the server even if the page is left now.
const onTheirWay = new WeakMap();

// One row's fields go in order, so that each save says truly what the one before it left.
function save(field) {
  const holder = field.closest("[data-save]");
  queues.set(holder, (queues.get(holder) ?? Promise.resolve()).then(() => send(field)));
}

async function send(field) {
  const holder = field.closest("[data-save]");
  const place = field.closest("[data-problems]") ?? holder;
  if (!isChanged(field)) return settle(field);
  const value = valueOf(field);
  const body = new URLSearchParams({ [nameOf(field)]: value, [`seen.${nameOf(field)}`]: savedValueOf(field) });
  if (holder.dataset.name) body.set("name", holder.dataset.name);
  const keepalive = String(body).length < KEEPALIVE_BYTES;
  onTheirWay.set(field, keepalive && value);
  const reply = await fetch(holder.dataset.save, { method: "POST", headers: writeHeaders(), body, keepalive })
    .catch(() => ({ status: 0, text: () => "" }));
  onTheirWay.delete(field);
  if (reply.ok) {
    markSaved(field, value);
    settle(field);
    field.animate({ outline: ["3px solid #4a9a5c", "3px solid transparent"] }, 900);
    return refreshUnlessLive();
  }
  const problem = problemIn(reply.status, await reply.text());
  field.setAttribute("aria-invalid", "true");
  const takeSaved = () => { show(field, savedValueOf(field)); settle(field); };
  if (reply.status === 409) {
    markSaved(field, problem.current);
    const detail = `${problem.detail} It now reads: ${problem.current || "(nothing)"}\n`;
    showProblem(field, { detail }, { "Keep mine": () => save(field), "Take theirs": takeSaved }, place);
  } else {
    showProblem(field, problem, { "Try again": () => save(field), "Put it back": takeSaved }, place);
  }
}

// Radio buttons need a name of their own on the page, so theirs is given apart.
const nameOf = (field) => field.closest("[data-field]")?.dataset.field ?? field.name;

function settle(field) {
  field.removeAttribute("aria-invalid");
  clearProblem(field);
}

const savesItself = (field) => field?.matches(FIELDS) && field.closest("[data-save]");

document.addEventListener("change", ({ target }) => savesItself(target) && save(target));

// A phone may be locked, or the tab closed, with the caret still in a field.
document.addEventListener("visibilitychange", () => {
  if (document.hidden && savesItself(document.activeElement)) save(document.activeElement);
});

addEventListener("beforeunload", (event) => {
  const isAtRisk = (field) => savesItself(field) && isChanged(field) && onTheirWay.get(field) !== valueOf(field);
  if ([...document.querySelectorAll(FIELDS)].some(isAtRisk)) event.preventDefault();
});
