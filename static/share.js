// Links are built from the player's state, since the address bar is allowed to lag.

import { copy } from "./clipboard.js";
import { form, lastStep, query, step } from "./player.js";

// Browsers throttle replaceState, and then ignore it.
const ADDRESS_DELAY = 150;
const byId = (id) => document.getElementById(id);
const withQuery = (path) => `${location.origin}${path}?${query()}`;
const link = () => withQuery(form.dataset.page);

let updating;
function followInAddressBar() {
  clearTimeout(updating);
  updating = setTimeout(() => history.replaceState(null, "", link()), ADDRESS_DELAY);
}
form.addEventListener("settled", followInAddressBar);
followInAddressBar();

byId("copy-link").addEventListener("click", () => copy(link()));
byId("language").addEventListener("click", ({ currentTarget: anchor }) => {
  anchor.search = `${query()}&lang=${anchor.lang}`;
});

byId("share").addEventListener("beforetoggle", () => {
  byId("share-link").value = link();
  const range = byId("range").elements;
  for (const name of ["piece", "phase", "at"]) range[name].value = form.elements[name].value;
  range.zero.value = form.elements.zero.checked ? "1" : "";
  const length = range.to.defaultValue - range.from.defaultValue;
  range.from.value = Math.max(Math.min(step(), lastStep - length), 0);
  range.to.value = Number(range.from.value) + length;
});
byId("share-link").addEventListener("focus", ({ target }) => target.select());

byId("copy-board").addEventListener("click", ({ target }) => {
  const text = (response) => (response.ok ? response.text() : Promise.reject());
  copy(fetch(withQuery(target.dataset.url)).then(text));
});

byId("embed-options").addEventListener("submit", (event) => {
  event.preventDefault();
  const options = new URLSearchParams(new FormData(event.target));
  options.set("speed", form.elements.speed.value);
  const frame = Object.assign(document.createElement("iframe"), { title: document.title });
  frame.setAttribute("src", `${withQuery(event.target.dataset.url)}&${options}`);
  Object.assign(frame, { width: "100%", height: 560, frameBorder: 0, loading: "lazy" });
  copy(frame.outerHTML);
});
