// Choosing a cell, by mouse or from inside the board by keyboard.

import { form, seek, stage, view } from "./player.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const board = () => document.getElementById("board");
let hasKeyboard = false;

/** The window on the board, counting from 1. */
export function shownWindow() {
  const { top, left } = board().parentElement.dataset;
  return { top: Number(top) + 1, left: Number(left) + 1, size: board().tBodies[0].rows.length };
}

function cellAt(place) {
  const [row, col] = place.split(",").map(Number);
  const { top, left } = shownWindow();
  const cell = board().tBodies[0].rows[row - top]?.cells[col - left + 1];
  return cell?.matches("td") ? cell : null;
}

function placeOf(cell) {
  const { top, left } = shownWindow();
  return [top + cell.parentElement.sectionRowIndex, left + cell.cellIndex - 1];
}

function choose(cell) {
  seek({ cell: placeOf(cell).join(), piece: cell.dataset.piece ?? "" });
}

// One cell is a tab stop; the arrow keys go on from there.
function placeTabStop() {
  const cell = cellAt(form.elements.cell.value) ?? cellAt(view().focus) ?? board().querySelector("td");
  cell.tabIndex = 0;
  if (hasKeyboard) cell.focus();
}

// A click must not take the focus, or the arrow keys would stop stepping.
stage.addEventListener("mousedown", (event) => {
  if (event.target.closest("#board td[tabindex]")) event.preventDefault();
});
stage.addEventListener("click", ({ target }) => {
  const cell = target.closest("#board td");
  if (!cell) return;
  if (board().contains(document.activeElement)) document.activeElement.blur();
  if (cell.matches(".chosen")) seek({ cell: "", piece: "" });
  else choose(cell);
});
stage.addEventListener("focusin", ({ target }) => {
  if (target.matches("#board td") && placeOf(target).join() !== form.elements.cell.value && !hasKeyboard) {
    choose(target);
  }
});
stage.addEventListener("keydown", (event) => {
  if (!event.target.matches("#board td") || !(event.key in ARROWS)) return;
  event.preventDefault();
  const from = form.elements.cell.value || placeOf(event.target).join();
  const next = cellAt(from.split(",").map((at, axis) => +at + ARROWS[event.key][axis]).join());
  if (next) choose(next);
});

document.addEventListener("htmx:before:swap", () => {
  hasKeyboard = board().contains(document.activeElement);
});
document.addEventListener("htmx:after:swap", () => {
  placeTabStop();
  hasKeyboard = false;
});
placeTabStop();
