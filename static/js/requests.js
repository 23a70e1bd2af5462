// What every htmx request carries, and what follows from its reply.
import { clearProblem, problemIn, showProblem, toast } from "./notices.js";
import { refreshTopics } from "./parts.js";
import { refreshUnlessLive } from "./stream.js";

const DOUBLE_TAP_MS = 600;
const keys = new WeakMap();

// crypto.randomUUID is withheld on a table's plain-HTTP network.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function writeHeaders(key = newKey()) {
  const token = document.querySelector("meta[name=csrf-token]").content;
  return { "X-CSRFToken": token, "Idempotency-Key": key, "HX-Request": "true" };
}

document.addEventListener("htmx:configRequest", ({ detail: { verb, elt, headers } }) => {
  if (verb === "get") return;
  // A double tap, or a retry after a lost reply, goes under the same key and so counts once.
  const last = keys.get(elt);
  const key = last && Date.now() < last.until ? last.key : newKey();
  keys.set(elt, { key, until: Infinity });
  Object.assign(headers, writeHeaders(key));
});

// The server refuses it too, but a browser shows no reply until it has sent the whole file.
document.addEventListener("htmx:beforeRequest", (event) => {
  const form = event.detail.requestConfig.elt;
  const field = form.matches("form") && form.querySelector("input[type=file]");
  if (!field?.files?.length) return;
  const most = field.dataset.mostMb ?? document.querySelector("meta[name=upload-mb]").content;
  if (field.files[0].size <= most * 2 ** 20) return;
  event.preventDefault();
  showProblem(form, { detail: `That file is too large: the limit is ${most} MB.` });
});

// Emptied on sending and not on the reply, by when the next line may be half typed.
const sent = new WeakMap();
document.addEventListener("htmx:beforeSend", ({ detail: { requestConfig } }) => {
  for (const field of requestConfig.elt.querySelectorAll("[data-clears]")) {
    sent.set(field, field.value);
    field.value = "";
  }
});

function putBack(sender) {
  for (const field of sender.querySelectorAll("[data-clears]")) {
    field.value = `${sent.get(field) ?? ""} ${field.value}`.trim();
  }
}

document.addEventListener("htmx:afterRequest", ({ detail: { elt, xhr, successful, requestConfig } }) => {
  const sender = requestConfig.elt ?? elt;
  const form = sender.matches("form:not([data-toasts])") ? sender : null;
  if (successful) {
    const leaving = xhr.getResponseHeader("HX-Redirect");
    const pause = "repeats" in sender.dataset ? 0 : DOUBLE_TAP_MS;
    if (keys.has(sender) && !leaving) keys.get(sender).until = Date.now() + pause;
    if (form) clearProblem(form);
    if (requestConfig.verb !== "get") refreshUnlessLive();
  } else if (xhr.status || requestConfig.verb !== "get") {
    putBack(sender);
    const problem = problemIn(xhr.status, xhr.responseText);
    if (form) showProblem(form, problem);
    else toast(problem.detail);
    // It answered something out of date. A preview that listens for this draws itself again.
    if (xhr.status === 409) {
      sender.dispatchEvent(new Event("stale", { bubbles: true }));
      refreshTopics(["*"]);
    }
  }
});

document.addEventListener("done", ({ target, detail }) => {
  if (detail.toast) toast(detail.toast);
  if (!target.matches("form")) return;
  if ("resets" in target.dataset) target.reset();
  if ("closes" in target.dataset) target.closest("dialog")?.close();
});
