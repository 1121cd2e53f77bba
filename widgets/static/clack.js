// The Clack! board.

import { dicePanel } from "./clack-dice.js";
import { oddsStrip } from "./clack-odds.js";
import { dice, patterns, piles, table } from "./clack-parts.js";
import { drawReview } from "./clack-review.js";
import { classes, h } from "./dom.js";
import { mount } from "./frame.js";
import { show as showLesson } from "./lesson.js";
import { buttons, card, toolButton } from "./parts.js";
import { screens } from "./screens.js";
import { mountTable } from "./table-frame.js";

/** @import { ClackBoard, Host } from "./types.js" */

/** @param {Host} host @param {HTMLElement} parent */
export function show(host, parent) {
  return screens(host, parent, {
    clack: (own) => mountTable(own, parent, draw),
    review: (own) => mount(own, parent, drawReview),
    lesson: (own) => showLesson(own, parent),
  });
}

/** @param {ClackBoard} board */
function draw(board) {
  const { kit, view } = board;
  const chooseDice = toolButton("dice", kit.words.dice, () => board.open(dicePanel(board)), {
    class: classes("ll-button ll-tool", { "ll-chosen": view.chosen }),
  });
  const controls = h("div", { class: "ll-controls" }, buttons(board), chooseDice);
  return h(
    "div",
    { class: "ll-clack" },
    table(board),
    h("div", { class: "ll-aside" }, dice(board), card(kit, view.card, board.send), piles(board), controls),
    oddsStrip(view),
    patterns(board),
  );
}
