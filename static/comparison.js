import { copyLink } from "./clipboard.js";
import "./keys.js";

document.getElementById("copy-link").addEventListener("click", () => copyLink(location.href));

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const hasMoved = ctx.response?.status === 200;
  document.getElementById("failure").hidden = hasMoved;
  const { step } = document.getElementById("side-by-side").dataset;
  if (hasMoved) history.replaceState(history.state, "", `?step=${step}`);
});
