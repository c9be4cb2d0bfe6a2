// Copying, with a word of confirmation.

let hiding;

function toast(text) {
  const element = document.getElementById("toast");
  element.textContent = text;
  clearTimeout(hiding);
  hiding = setTimeout(() => (element.textContent = ""), 1800);
}

// navigator.clipboard is missing on plain http under a LAN name; this still works there.
function copyBySelection(text) {
  const focused = document.activeElement;
  const box = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
  document.body.append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus();
  if (!copied) throw new Error("The browser refused to copy");
}

/** Copies a text, or the text that a promise gives. */
export async function copy(source) {
  try {
    const text = await source;
    await (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(() => copyBySelection(text));
    toast(document.body.dataset.copied);
  } catch {
    toast(document.body.dataset.notCopied);
  }
}
