// The Elios board.

import { h } from "./dom.js";
import { hands, stage } from "./elios-parts.js";
import { mount } from "./frame.js";
import { buttons, card } from "./parts.js";
import { screens } from "./screens.js";
import { drawStudy, revealPlayedMove } from "./study.js";
import { mountTable } from "./table-frame.js";

/** @import { EliosBoard, Host } from "./types.js" */

/** @param {Host} host @param {HTMLElement} parent */
export function show(host, parent) {
  return screens(host, parent, {
    elios: (own) => mountTable(own, parent, draw),
    study: (own) => mount(own, parent, drawStudy, revealPlayedMove),
  });
}

/** @param {EliosBoard} board */
function draw(board) {
  const talk = h("div", { class: "ll-talk" }, card(board.kit, board.view.card, board.send), buttons(board));
  return h("div", { class: "ll-elios" }, stage(board), talk, hands(board));
}
