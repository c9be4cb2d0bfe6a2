// The box for the source. What is seen is the listing under it, which follows each keystroke.

const SPARE = 12;

export const box = document.getElementById("source");
const editor = document.getElementById("editor");
const listing = document.getElementById("listing");

export const listed = () => [...listing.children].map((line) => line.textContent).join("\n");

/** Lines that have not changed keep their colours and marks. The others become plain text. */
export function mirror() {
  const [old, typed] = [[...listing.children], box.value.split("\n")];
  const most = Math.min(old.length, typed.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head].textContent === typed[head]) head++;
  while (head + tail < most && old.at(-1 - tail).textContent === typed.at(-1 - tail)) tail++;

  const fresh = document.createDocumentFragment();
  for (const textContent of typed.slice(head, typed.length - tail)) {
    fresh.append(Object.assign(document.createElement("div"), { textContent }));
  }
  listing.insertBefore(fresh, old[old.length - tail] ?? null);
  for (const line of old.slice(head, old.length - tail)) line.remove();
}

/** Marks the lines that the step on show names, and brings the first of them into view. */
export function markLines() {
  const { line, lines = "", mark } = document.getElementById("view")?.dataset ?? {};
  const others = lines.split(",");
  for (const each of listing.children) {
    const number = each.dataset.line;
    const kind = number && (number === line ? mark : others.includes(number) && "at-step");
    if (kind) each.dataset.mark = kind;
    else delete each.dataset.mark;
  }
  const first = listing.querySelector("[data-mark]") ?? listing.querySelector(".at-fault");
  if (first) bringIntoView(first);
}

function bringIntoView(line) {
  const top = line.offsetTop - editor.scrollTop;
  if (top < line.offsetHeight || top > editor.clientHeight - 2 * line.offsetHeight) {
    editor.scrollTop = line.offsetTop - editor.clientHeight / 2;
  }
  // The one line to read gives up its indentation if it is long, but none of its start.
  editor.scrollLeft = 0;
  if (line.dataset.mark === "at-step") return;
  const range = document.createRange();
  range.selectNodeContents(line);
  const { right, width } = range.getBoundingClientRect();
  const text = line.textContent.replaceAll("\t", "    ");
  const indentation = width * (1 - text.trimStart().length / text.length);
  const hidden = right + SPARE - editor.getBoundingClientRect().left - editor.clientWidth;
  editor.scrollLeft = Math.min(hidden, indentation);
}

box.addEventListener("input", mirror);
// The box scrolls to its caret before the listing has grown. Only the two together may move.
box.addEventListener("scroll", () => {
  editor.scrollBy(box.scrollLeft, box.scrollTop);
  box.scrollTo(0, 0);
});
