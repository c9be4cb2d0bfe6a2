// The address bar follows the player, and Back and Forward move it.

import { form, interrupt, query, restore, seek } from "./player.js";

// Browsers ignore a page that changes its address more than about ten times a second.
const LEAST_GAP = 125;
let timer = null;
let writtenAt;

function write() {
  clearTimeout(timer);
  timer = null;
  writtenAt = performance.now();
  history.replaceState(history.state, "", `?${query()}`);
}

// A write that is due is never put off, or playback would put it off for ever.
function follow() {
  timer ??= setTimeout(write, writtenAt + LEAST_GAP - performance.now());
}

form.addEventListener("settled", follow);
form.addEventListener("jump", () => {
  write();
  history.pushState(history.state, "");
  follow();
});
addEventListener("popstate", () => {
  interrupt();
  restore(location);
  seek();
});
write();
