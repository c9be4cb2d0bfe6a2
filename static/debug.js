// Starts a check, follows its progress, and puts each new result into the page.

import { box, listed, markLines, mirror } from "./debug-editor.js";

const byId = (id) => document.getElementById(id);
const [main, form, progress, controls] = ["debug", "check", "progress", "controls"].map(byId);
const BUSY_DELAY = 100;
const IDLE_DELAY = box.readOnly ? 200 : 1000;

// Storage belongs to this port alone, unlike a cookie. So the key that runs code is kept there.
const KEY = "sharkstep-debug-key";
if (location.hash.startsWith("#key=")) {
  localStorage.setItem(KEY, location.hash.slice("#key=".length));
  history.replaceState(history.state, "", location.pathname + location.search);
}

let shown = Number(main.dataset.run);
let sent = null;
let wake = () => {};

function showFailure(text) {
  byId("refusal").textContent = text ?? "";
  byId("refusal").hidden = !text;
}

/** Gives the reply, or an `error`. */
const ask = (url, options) =>
  fetch(url, { ...options, headers: { Accept: "application/json", "X-Sharkstep-Key": localStorage.getItem(KEY) } })
    .then((response) => response.json())
    .catch(() => ({ error: main.dataset.stopped }));

async function send(event) {
  if (event.defaultPrevented) return;
  event.preventDefault();
  const { target } = event;
  if (target === form) sent = box.value;
  const reply = await ask(target.action, { method: "POST", body: new FormData(target) });
  showFailure(reply.error);
  wake();
}

function showProgress({ latest, doing, done, total }) {
  const isBusy = latest > shown;
  if (!isBusy && progress.contains(document.activeElement)) byId("start").focus();
  progress.hidden = !isBusy;
  main.classList.toggle("busy", isBusy);
  if (!isBusy) return;
  if (byId("doing").textContent !== doing) byId("doing").textContent = doing;
  // The input that failed last time is a test set of one.
  const bar = progress.querySelector("progress");
  byId("count").textContent = total > 1 ? `${done} / ${total}` : "";
  if (total > 1) bar.value = done / total;
  else bar.removeAttribute("value");
}

/** The player's modules hold on to its form, so that stays, and is made to match the new one. */
async function showControls(fresh) {
  controls.hidden = controls.disabled = !fresh;
  const old = byId("player");
  if (old) old.elements.cell.value = old.elements.piece.value = "";
  old?.dispatchEvent(new Event("interrupt"));
  if (!fresh) return;
  if (old) await htmx.swap({ text: fresh.outerHTML, target: old, sourceElement: old, swap: "outerMorph" });
  else htmx.process(controls.appendChild(fresh));
  await startPlayer();
}

async function startPlayer() {
  const modules = ["player", "cells", "keys", "playback", "scrolling"];
  const [player, cells] = await Promise.all(modules.map((name) => import(`./${name}.js`)));
  player.startOver();
  cells.resetTabStop();
}

async function showResult() {
  const response = await fetch(form.action);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!response.ok) return;
  const wasEdited = !box.readOnly && box.value !== (sent ?? listed());
  for (const part of page.querySelectorAll("[data-part]")) byId(part.id).replaceChildren(...part.childNodes);
  if (!wasEdited && box.value !== listed()) box.value = listed();
  shown = Number(page.getElementById("debug").dataset.run);
  sent = null;
  mirror();
  markLines();
  await showControls(page.getElementById("player"));
}

async function follow() {
  for (let wasLost = false; ; ) {
    const state = await ask(main.dataset.progress);
    if (state.error || wasLost) showFailure(state.error);
    wasLost = Boolean(state.error);
    if (state.finished > shown) await showResult().catch(() => showFailure(main.dataset.stopped));
    showProgress(state);
    await new Promise((resolve) => {
      wake = resolve;
      setTimeout(resolve, state.latest > shown ? BUSY_DELAY : IDLE_DELAY);
    });
  }
}

form.addEventListener("submit", send);
progress.addEventListener("submit", send);
form.addEventListener("change", ({ target }) => {
  if (box.readOnly && target.matches("select")) form.requestSubmit();
});
main.addEventListener("click", ({ target }) => {
  const choice = target.closest("[data-problem]");
  if (choice) {
    form.elements.problem.value = choice.dataset.problem;
    form.requestSubmit();
    byId("start").focus();
  }
  // The player listens to one board, and the other two pass their clicks on to it.
  const cell = target.closest(":is(.before, .ours) td");
  if (cell) byId("board").rows[cell.parentElement.rowIndex].cells[cell.cellIndex].click();
});
document.addEventListener("htmx:after:swap", markLines);
// A browser slows the timers of a tab that is behind the IDE.
document.addEventListener("visibilitychange", () => wake());

mirror();
markLines();
if (byId("player")) startPlayer();
follow();
