import { h } from "./dom.js";
import { icon } from "./icons.js";
import { control, label } from "./parts.js";
import { setupPanel } from "./setup.js";

/** @import { Board } from "./types.js" */

/** @param {Board} board */
export function toolbar(board) {
  const { kit, view, root, send } = board;
  /** @param {string} action @param {Record<string, unknown>} props @param {() => void} press */
  const tool = (action, props = {}, press = () => send({ do: action })) =>
    control(action, press, { class: "ll-button ll-tool", ...props }, icon(action), label(kit.words[action]));
  return h(
    "div",
    { class: "ll-top" },
    h("div", { class: "ll-heading" }, h("strong", { text: kit.title }), label(view.status)),
    h(
      "div",
      { class: "ll-tools" },
      view.previous === "toolbar" && tool("previous", { key: "previous" }),
      tool("undo", { enabled: view.mayUndo, "data-repeats": true }),
      tool("redo", { enabled: view.moves < view.played, "data-repeats": true }),
      tool("hint"),
      tool("moves", { "aria-pressed": view.list !== null }),
      tool("new"),
      tool("setup", {}, () => board.open(setupPanel(board))),
      tool("fullscreen", {}, () => toggleFullScreen(root)),
    ),
  );
}

/** Where the browser has no full screen to give, the board fills the window instead. @param {HTMLElement} root */
async function toggleFullScreen(root) {
  if (root.matches(":fullscreen")) return document.exitFullscreen();
  if (root.popover) return root.removeAttribute("popover");
  try {
    await root.requestFullscreen();
  } catch {
    root.popover = "manual";
    root.showPopover();
  }
}
