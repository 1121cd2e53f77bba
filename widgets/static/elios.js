// The Elios board.

import { h } from "./dom.js";
import { hands, stage } from "./elios-parts.js";
import { buttons, card } from "./parts.js";
import { mountTable } from "./table-frame.js";

/** @import { EliosBoard, Host } from "./types.js" */

/** @param {Host} host @param {HTMLElement} parent */
export function show(host, parent) {
  return mountTable(host, parent, draw);
}

/** @param {EliosBoard} board */
function draw(board) {
  const talk = h("div", { class: "ll-talk" }, card(board.kit, board.view.card), buttons(board));
  return h("div", { class: "ll-elios" }, stage(board), talk, hands(board));
}
