// What any page may have: copy buttons, boxes to drop a file on, an error that names a line.

import { copy } from "./clipboard.js";

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy-previous]");
  if (button) copy(button.previousElementSibling.textContent);
});

for (const field of document.querySelectorAll("[data-drop]")) {
  const [box, chooser] = field.querySelectorAll("textarea, input");
  const hasFile = (event) => event.dataTransfer.types.includes("Files");
  field.addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
  field.addEventListener("drop", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    // The server reads the bytes, as it knows the encodings that Windows saves in.
    chooser.files = event.dataTransfer.files;
  });
  // Whichever was touched last is what gets sent.
  box.addEventListener("input", () => (chooser.value = ""));
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.form.requestSubmit();
  });
}

const faultyLine = Number(document.getElementById("error")?.dataset.line);
if (faultyLine) {
  const box = document.getElementById("input");
  const lines = box.value.split("\n", faultyLine);
  const end = lines.join("\n").length;
  box.focus();
  box.setSelectionRange(end - lines.at(-1).length, end);
  box.scrollTop = (faultyLine - 3) * parseFloat(getComputedStyle(box).lineHeight);
}

// Switching the language reloads the page; what was typed comes along.
const typedInto = [...document.querySelectorAll("[data-drop] textarea, input[name=answer]")];
if (typedInto.length) {
  try {
    JSON.parse(sessionStorage.draft ?? "[]").forEach((text, at) => (typedInto[at].value = text));
    delete sessionStorage.draft;
  } catch {
    // Storage may be switched off.
  }
  document.getElementById("language").addEventListener("click", () => {
    sessionStorage.draft = JSON.stringify(typedInto.map((box) => box.value));
  });
}
