// Sending commands, and fields that send their own as they change.
import { markSaved, savedValueOf, show, valueOf } from "../edits.js";
import { problemIn, toast } from "../notices.js";
import { writeHeaders } from "../requests.js";
import { refreshUnlessLive } from "../stream.js";

export const head = () => document.getElementById("combat-head").dataset;

let latest = Promise.resolve();

/** In order, so that two quick changes land as they were made. Resolves to whether it worked. */
function post(address, fields) {
  return (latest = latest.then(async () => {
    const reply = await fetch(address, { method: "POST", headers: writeHeaders(), body: new URLSearchParams(fields) })
      .catch(() => ({ status: 0, text: () => "" }));
    if (reply.ok) refreshUnlessLive();
    else toast(problemIn(reply.status, await reply.text()).detail);
    return Boolean(reply.ok);
  }));
}

export const send = (command, moment = "") => post(head().commands, { command: JSON.stringify(command), moment });

function given(field) {
  const list = field.closest("[data-list]");
  return list ? [...list.querySelectorAll(":checked")].map((box) => box.value) : valueOf(field);
}

document.addEventListener("change", async ({ target: field }) => {
  const holder = field.closest("[data-sends]");
  if (!holder || "along" in field.dataset) return;
  const fields = { ...JSON.parse(holder.dataset.sends), [field.name]: given(field) };
  for (const other of holder.querySelectorAll("[data-along]")) fields[other.name] = valueOf(other);
  const before = savedValueOf(field);
  // Otherwise it would count as being edited, and the server's answer would pass it over.
  markSaved(field, valueOf(field));
  if (await (holder.dataset.to ? post(holder.dataset.to, { option: field.name, value: field.value }) : send(fields))) return;
  markSaved(field, before);
  show(field, before);
});
