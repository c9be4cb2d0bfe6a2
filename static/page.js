// What any page may have: a draft, boxes that take files, copy buttons, a random input.

import { copy } from "./clipboard.js";
import { restore, save, showError } from "./drafts.js";
import "./files.js";

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy-previous]");
  if (button) copy(button.previousElementSibling.textContent);
});

document.addEventListener("keydown", ({ target, key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey) && target.matches("textarea")) target.form?.requestSubmit();
});

// A random input replaces the input alone, as a new entry in the history: Back undoes it.
async function fillAtRandom(form, button) {
  const response = await fetch(`${form.action}?${new URLSearchParams(new FormData(form, button))}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const [box, made] = [document, page].map((each) => each.getElementById("input"));
  if (!made) throw new Error("The server sent no input");
  save();
  history.pushState(null, "");
  box.value = made.value;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  box.form.elements.problem.value = "";
  save();
  showError("");
  box.focus();
  box.setSelectionRange(0, 0);
  box.scrollTop = 0;
}

for (const form of document.querySelectorAll("form[data-random]")) {
  form.addEventListener("submit", (event) => {
    if (event.submitter?.name !== "random") return;
    event.preventDefault();
    fillAtRandom(form, event.submitter).catch(() => showError(form.dataset.failure));
  });
  addEventListener("popstate", restore);
}
