// Moving the window on a large board.

import { shownWindow } from "./cells.js";
import { form, seek, step } from "./player.js";

const PICTURE_DELAY = 300;
const panel = document.getElementById("navigator");

if (panel) {
  const boardSize = Number(panel.dataset.size);
  const [picture, frame] = panel.querySelectorAll("img, rect");
  const follow = document.getElementById("follow");
  const onBoard = (place) => place.map((at) => Math.min(Math.max(Math.round(at), 1), boardSize)).join();

  function centre() {
    const { top, left, size } = shownWindow();
    return [top, left].map((at) => at + (size - 1) / 2);
  }

  panel.addEventListener("click", ({ target }) => {
    const pan = target.dataset.pan?.split(",");
    const stride = (shownWindow().size - 1) / 2;
    if (pan) seek({ at: onBoard(centre().map((at, axis) => at + pan[axis] * stride)) });
  });
  picture.addEventListener("click", ({ offsetX, offsetY }) => {
    seek({ at: onBoard([offsetY, offsetX].map((at) => (at / picture.width) * boardSize + 0.5)) });
  });
  follow.addEventListener("change", () => seek({ at: follow.checked ? "" : onBoard(centre()) }));
  document.getElementById("go-to-cell").addEventListener("submit", (event) => {
    event.preventDefault();
    const { row, col } = event.target.elements;
    const place = onBoard([row, col].map((box) => Number(box.value) + form.elements.zero.checked));
    seek({ at: place, cell: place });
  });

  let loading;
  form.addEventListener("seek", () => clearTimeout(loading));
  form.addEventListener("settled", () => {
    const { top, left } = shownWindow();
    frame.setAttribute("x", left - 1);
    frame.setAttribute("y", top - 1);
    follow.checked = !form.elements.at.value;
    clearTimeout(loading);
    loading = setTimeout(() => (picture.src = new URL(`?step=${step()}`, picture.src)), PICTURE_DELAY);
  });
}
