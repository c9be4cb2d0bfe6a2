// Choosing a cell, by mouse or from inside the board by keyboard.

import { addKey } from "./keys.js";
import { form, seek, stage, view } from "./player.js";
import { onPress } from "./press.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const board = () => document.getElementById("board");

/** A place is [row, column], counting from 1. In the form it is text, and may be empty. */
export const parsePlace = (text) => (text ? text.split(",").map(Number) : null);

/** The window that a table shows: its first place, and how many rows and columns it has. */
export function windowOf(table = board()) {
  const { top, left } = table.parentElement.dataset;
  const { rows } = table.tBodies[0];
  const corner = [Number(top) + 1, Number(left) + 1];
  return { corner, shape: [rows.length, rows[0].cells.length - 1] };
}

function cellAt(place) {
  if (!place) return null;
  const [top, left] = windowOf().corner;
  const cell = board().tBodies[0].rows[place[0] - top]?.cells[place[1] - left + 1];
  return cell?.matches("td") ? cell : null;
}

function placeOf(cell) {
  const [top, left] = windowOf(cell.closest("table")).corner;
  return [top + cell.parentElement.sectionRowIndex, left + cell.cellIndex - 1];
}

const choiceOf = (cell) => ({ cell: placeOf(cell).join(), piece: cell.dataset.piece ?? "" });

function clearChoice() {
  if (form.elements.cell.value || form.elements.piece.value) seek({ cell: "", piece: "" });
}

function toggle(target) {
  const { cell, piece } = choiceOf(target);
  const isNewPiece = piece && piece !== form.elements.piece.value;
  if (cell !== form.elements.cell.value || isNewPiece) seek({ cell, piece });
  else clearChoice();
}

// A click must not take the focus, or the arrow keys would stop stepping.
stage.addEventListener("mousedown", (event) => {
  if (event.target.closest("#board td[tabindex]")) event.preventDefault();
});
onPress(stage, "#board td", (cell) => {
  if (board().contains(document.activeElement)) document.activeElement.blur();
  toggle(cell);
});

// One cell is a tab stop; the arrow keys go on from there. Merely passing through chooses nothing.
function setTabStop(cell) {
  board().querySelector("td[tabindex]")?.removeAttribute("tabindex");
  cell.tabIndex = 0;
  return cell;
}

function usualTabStop() {
  const [chosen, action] = [form.elements.cell.value, view().focus].map(parsePlace);
  return cellAt(chosen) ?? cellAt(action) ?? board().querySelector("td");
}

stage.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!target.matches("#board td") || event.altKey) return;
  if (key === "Enter") toggle(target);
  if (!(key in ARROWS)) return;
  event.preventDefault();
  const next = cellAt(placeOf(target).map((at, axis) => at + ARROWS[key][axis]));
  if (!next) return;
  setTabStop(next).focus();
  seek(choiceOf(next));
});

addKey("Escape", clearChoice);

let focused = null;
document.addEventListener("htmx:before:swap", () => {
  focused = document.activeElement.matches("#board td") ? placeOf(document.activeElement) : null;
});
document.addEventListener("htmx:after:swap", () => {
  const cell = setTabStop(cellAt(focused) ?? usualTabStop());
  if (focused) cell.focus({ preventScroll: true });
});

export const resetTabStop = () => setTabStop(usualTabStop());
resetTabStop();
