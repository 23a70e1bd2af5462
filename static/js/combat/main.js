import { head } from "./commands.js";
import "./zones.js";

const title = document.title;
let lastCall = "";

// A player who has looked away is told that the fight needs them.
function call() {
  const { call, moment } = head();
  document.title = call ? `${call} · ${title}` : title;
  const now = call && `${call} ${moment}`;
  if (now && now !== lastCall && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(120);
    if (!document.activeElement.matches("input, select")) document.getElementById("turn").scrollIntoView({ block: "nearest" });
  }
  lastCall = now;
}

document.getElementById("combat-head").addEventListener("refreshed", call);
call();

document.addEventListener("done", ({ target }) => {
  if (target.matches("[data-ends-dialog]")) target.closest("dialog")?.close();
});
