// "Copy link" and the share box. Links are built from the player's state, never the address bar.

import { copy, copyLink, copyWithAddress, shareable } from "./clipboard.js";
import { form, lastStep, query, step } from "./player.js";

const byId = (id) => document.getElementById(id);
const withQuery = (path) => `${path}?${query()}`;
const range = byId("range").elements;
let isRangeChosen = false;

function followPlayer() {
  byId("share-link").value = shareable(withQuery(form.dataset.page));
  const size = byId("png-size").value;
  byId("png").href = shareable(withQuery(byId("png").pathname)) + (size && `&size=${size}`);

  const now = new URLSearchParams(query());
  for (const name of ["piece", "at", "zero"]) range[name].value = now.get(name) ?? "";
  if (isRangeChosen) return;
  const length = range.to.defaultValue - range.from.defaultValue;
  range.from.value = range.to.min = Math.min(step(), lastStep - length);
  range.to.value = Number(range.from.value) + length;
}
form.addEventListener("settled", followPlayer);
byId("share").addEventListener("beforetoggle", followPlayer);
byId("png-size").addEventListener("change", followPlayer);

for (const field of [range.from, range.to]) {
  field.addEventListener("input", () => {
    isRangeChosen = true;
    range.to.min = range.from.value || 0;
  });
}

for (const id of ["copy-link", "copy-share-link"]) {
  byId(id).addEventListener("click", () => copyLink(withQuery(form.dataset.page)));
}
byId("share-link").addEventListener("focus", ({ target }) => target.select());

byId("copy-board").addEventListener("click", ({ target }) => {
  const text = (response) => (response.ok ? response.text() : Promise.reject());
  copy(fetch(withQuery(target.dataset.url)).then(text));
});

byId("embed-options").addEventListener("submit", (event) => {
  event.preventDefault();
  const { url, height } = event.target.dataset;
  const options = new URLSearchParams([...new URLSearchParams(query()), ...new FormData(event.target)]);
  // An embed does not link to the other cases of a paste.
  options.delete("case");
  const frame = Object.assign(document.createElement("iframe"), { title: document.title });
  frame.setAttribute("src", shareable(`${url}?${options}`));
  Object.assign(frame, { width: "100%", height, frameBorder: 0, loading: "lazy" });
  copyWithAddress(frame.outerHTML);
});
