// Each tap sends one choice, in order, and the reply is the builder as it then stands.
import { markSaved } from "./edits.js";
import { problemIn, toast } from "./notices.js";
import { merge } from "./parts.js";
import { writeHeaders } from "./requests.js";

const step = document.getElementById("step");
const parts = ["heading", "pools", "step"].map((id) => document.getElementById(id));
let queue = Promise.resolve();

function choose(control) {
  const [field, key, slot] = control.dataset.pick.split(" ");
  const choice = { field, key, slot, value: control.value };
  queue = queue.then(() => send(control, choice));
}

async function send(control, choice) {
  const headers = { ...writeHeaders(), "X-Parts": parts.map((part) => part.id).join(" ") };
  const request = { method: "POST", headers, body: new URLSearchParams(choice), keepalive: true };
  const reply = await fetch(step.dataset.choices + location.search, request).catch(() => ({ text: () => "" }));
  if (!reply.ok) return toast(problemIn(reply.status, await reply.text()).detail);
  if (control.matches("input")) markSaved(control, choice.value);
  // Rows come and go above the one that was tapped, which must stay under the finger.
  const row = control.closest("li");
  const before = row?.getBoundingClientRect().top;
  await merge(reply, parts);
  if (row?.isConnected) scrollBy(0, row.getBoundingClientRect().top - before);
}

step.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-pick]");
  if (button) choose(button);
});
step.addEventListener("change", ({ target }) => target.matches("input[data-pick]") && choose(target));

document.querySelector("[data-open-if-wide]")?.toggleAttribute("open", matchMedia("(min-width: 56rem)").matches);
