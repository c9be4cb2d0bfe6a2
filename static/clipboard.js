// Copying, with a word of confirmation.

const element = document.getElementById("toast");
let hiding;

function toast(text) {
  // Whatever was shown last is on top, even of an open sheet.
  element.togglePopover(false);
  element.showPopover();
  element.textContent = text;
  clearTimeout(hiding);
  hiding = setTimeout(() => (element.textContent = ""), 1500 + 50 * text.length);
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
export async function copy(source, confirmation = element.dataset.copied) {
  try {
    const text = await source;
    await (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(() => copyBySelection(text));
    toast(confirmation);
  } catch {
    toast(element.dataset.notCopied);
  }
}

/** An address of ours as others should get it: in this page's language, and with no fragment. */
export function shareable(address) {
  const url = new URL(address, location.href);
  url.searchParams.set("lang", document.documentElement.lang);
  url.search = url.search.replaceAll("%2C", ",");
  url.hash = "";
  return url.href;
}

/** Copies a text that holds an address of ours, and says so if that only works here. */
export const copyWithAddress = (text) => copy(text, element.dataset.copiedLink);

export const copyLink = (address) => copyWithAddress(shareable(address));
