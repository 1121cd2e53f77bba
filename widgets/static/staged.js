// A real board inside a teaching widget.

import { dice, piles, table } from "./clack-parts.js";
import { h } from "./dom.js";
import { hands, stage } from "./elios-parts.js";

/** @import { Child } from "./dom.js" */
/** @import { Staged } from "./teaching.js" */
/** @import { Board, ClackScene, Layout } from "./types.js" */

/**
 * Here the view says where the discs lie, not the kit. It may leave out all but the table.
 * @param {Board} board @param {Partial<Layout> | Staged} staged
 */
export function clackScene(board, staged) {
  const view = { moment: "", ...staged, ...board.view };
  return /** @type {ClackScene} */ ({ ...board, kit: { ...board.kit, ...staged }, view });
}

/** @param {Board} board @param {Staged} staged @param {Child} answers */
export function stagedBoard(board, staged, answers = null) {
  const props = { key: staged.game, class: "ll-work", "data-game": staged.game };
  if (staged.game === "clack") {
    const scene = clackScene(board, staged);
    const crowded = Object.keys(staged.discs).length > 6;
    return h("div", { ...props, "data-crowded": crowded }, table(scene), dice(scene), piles(scene), answers);
  }
  const scene = { ...board, view: { ...staged, ...board.view } };
  return h("div", props, h("div", { class: "ll-sun-and-hands" }, stage(scene), hands(scene)), answers);
}
