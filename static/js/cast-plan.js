// Draws a cast list's preview again after each choice. Only the reply to the latest is shown.
import { problemIn, toast } from "./notices.js";
import { writeHeaders } from "./requests.js";

const plan = document.getElementById("plan");
const form = plan.closest("form");
let asked = 0;

async function redraw() {
  const turn = ++asked;
  const request = { method: "POST", headers: writeHeaders(), body: new URLSearchParams(new FormData(form)) };
  const [status, text] = await fetch(plan.dataset.plan, request)
    .then(async (reply) => [reply.status, await reply.text()])
    .catch(() => [0, ""]);
  if (turn !== asked) return;
  if (status !== 200) return toast(problemIn(status, text).detail);
  const { id } = document.activeElement;
  plan.innerHTML = text;
  document.getElementById(id)?.focus({ preventScroll: true });
}

form.addEventListener("change", redraw);
form.addEventListener("stale", redraw);
