// The player's state is its form. Every control changes the form and asks htmx to send it.
// The step is absolute, so htmx can drop all but the last of a burst and still land right.

export const form = document.getElementById("player");
export const stage = document.getElementById("stage");
export const lastStep = Number(form.elements.to.max);

const { to, slider, zero } = form.elements;
const TEXT_PARAMETERS = ["phase", "piece", "cell", "at", "expected"];
const failure = document.getElementById("failure");

export const view = () => document.getElementById("view").dataset;

let wanted = Number(view().step);
let latestRequest = null;

export const step = () => wanted;
export const isBusy = () => latestRequest !== null;

/** What a link to this very view holds. */
export function query() {
  const pairs = TEXT_PARAMETERS.map((name) => [name, form.elements[name].value]);
  const all = [["step", String(wanted)], ...pairs, ["zero", zero.checked ? "1" : ""]];
  return String(new URLSearchParams(all.filter(([, value]) => value))).replaceAll("%2C", ",");
}

function setStep(value) {
  wanted = Math.min(Math.max(Math.round(value), 0), lastStep);
  to.value = slider.value = wanted;
}

/** Changes the step, or any other parameter, and fetches the result. */
export function seek({ step = wanted, ...others }) {
  setStep(step);
  for (const [name, value] of Object.entries(others)) form.elements[name].value = value;
  form.dispatchEvent(new Event("seek"));
}

/** Tells the rest of the page that a person, not playback, took over. */
export const interrupt = () => form.dispatchEvent(new Event("interrupt"));

const typedStep = () => (to.value === "" ? wanted : Number(to.value));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  interrupt();
  seek({ step: typedStep() + Number(event.submitter?.value ?? 0) });
});
to.addEventListener("focus", interrupt);
to.addEventListener("change", () => seek({ step: typedStep() }));
zero.addEventListener("change", () => seek({}));
slider.addEventListener("input", () => {
  interrupt();
  seek({ step: Number(slider.value) });
});
form.elements.run.addEventListener("click", () => setStep(lastStep));
for (const button of form.querySelectorAll("button[hx-post]")) {
  button.addEventListener("click", interrupt);
}

stage.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-go]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const asked = new URL(link.href).searchParams;
  const others = TEXT_PARAMETERS.map((name) => [name, asked.get(name) ?? ""]);
  interrupt();
  seek({ step: Number(asked.get("step")), ...Object.fromEntries(others) });
});

form.addEventListener("htmx:config:request", ({ detail }) => (latestRequest = detail.ctx));
form.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx !== latestRequest) return;
  latestRequest = null;
  failure.hidden = ctx.response?.status === 200 && ctx.status === "swapped";
  if (!failure.hidden) interrupt();
  // After a jump to an event, or a failure, only the board knows the step.
  if (Number(view().step) !== wanted) setStep(Number(view().step));
  for (const link of document.querySelectorAll("a[data-follows]")) link.search = query();
  form.dispatchEvent(new Event("settled"));
});

// A swap replaces what had the focus and resets scrolling; put both back.
let before;
document.addEventListener("htmx:before:swap", () => {
  const active = document.activeElement;
  const { scrollLeft, scrollTop } = document.getElementById("view");
  const focus = stage.contains(active) && !active.closest("#board") ? active.id || "explanation" : null;
  before = { scrollLeft, scrollTop, focus };
});
document.addEventListener("htmx:after:swap", () => {
  if (before.scrollLeft || before.scrollTop) {
    document.getElementById("view").scrollTo(before.scrollLeft, before.scrollTop);
  }
  if (before.focus) document.getElementById(before.focus)?.focus({ preventScroll: true });
});
