// The one dialog, which opens when htmx puts something in it.
import { isChanged } from "./edits.js";

const dialog = document.getElementById("dialog");

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target !== dialog) return;
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("[autofocus]")?.focus({ preventScroll: true });
});

dialog?.addEventListener("close", () => dialog.open || dialog.replaceChildren());

dialog?.addEventListener("click", ({ target, clientX, clientY }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const outside = target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
  const typedIn = [...dialog.querySelectorAll("input:not([type]), textarea")].some(isChanged);
  if (target.closest("[data-close]") || (outside && !typedIn)) dialog.close();
});
