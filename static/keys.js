// Keys press the buttons that a mouse would.

const BUTTONS = {
  ArrowLeft: "#back",
  ArrowRight: "#step",
  Home: "#first",
  End: "#run",
  " ": "#play",
  "?": "#keys-button",
  // By position, so that they also work while the keyboard types Hangul.
  BracketLeft: "#previous-event",
  BracketRight: "#next-event",
  KeyP: "#phases [aria-current] + a, #phases:has([aria-current]:last-child) a",
  Escape: "#picked h3 a, #history h3 a",
};

function isMeantFor(target, key) {
  if (target.closest("textarea, select, input:not([type=range], [type=checkbox]), pre")) return true;
  if (key === "Escape") return Boolean(document.querySelector(":popover-open"));
  // Space belongs to a focused control, unless a mouse merely left the focus there.
  return key === " " && target.matches("button, summary, [type=checkbox]") && target !== lastClicked;
}

let lastClicked = null;
document.addEventListener("pointerdown", ({ target }) => (lastClicked = target.closest("#player button")));

document.addEventListener("keydown", (event) => {
  if (event.key === "Tab") lastClicked = null;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const selector = BUTTONS[event.key] ?? BUTTONS[event.code];
  const button = selector && !isMeantFor(event.target, event.key) && document.querySelector(selector);
  if (!button) return;
  event.preventDefault();
  button.click();
});
