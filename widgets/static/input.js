// Guards on clicks and keys, for a whole board.

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {HTMLElement} root @param {() => void} onEscape */
export function guardInput(root, onEscape) {
  // Otherwise JupyterLab takes the keys, and `d d` deletes the cell. The root alone is not enough:
  // Lab's shortcuts match the focused element itself, before they look at its parents.
  root.tabIndex = 0;
  root.dataset.lmSuppressShortcuts = "true";
  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) target.dataset.lmSuppressShortcuts = "true";
  });

  // Python answers faster than a double click, whose second half would land on the next player's turn.
  root.addEventListener(
    "click",
    (event) => {
      const repeats = event.target instanceof Element && event.target.closest("[data-repeats]");
      if (event.detail > 1 && !repeats) event.stopPropagation();
    },
    { capture: true },
  );

  // A child's long press is not a call for Lab's menu.
  root.addEventListener("contextmenu", (event) => {
    event.stopPropagation();
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  });

  root.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (key === "Escape") onEscape();
    if (!(target instanceof HTMLButtonElement)) return;
    if (key === "Enter" && event.repeat && !target.dataset.repeats) event.preventDefault();
    if (key in ARROWS) {
      event.preventDefault();
      nearestButton(root, target.getBoundingClientRect(), ARROWS[key])?.focus({ preventScroll: true });
    }
  });
}

/**
 * @param {Element} within @param {DOMRect} from
 * @param {[number, number]} [direction] Only buttons that lie this way count.
 */
export function nearestButton(within, from, direction) {
  let nearest;
  let least = Infinity;
  for (const button of within.querySelectorAll("button")) {
    if (button.closest("[inert]")) continue;
    const to = button.getBoundingClientRect();
    const x = to.x + to.width / 2 - (from.x + from.width / 2);
    const y = to.y + to.height / 2 - (from.y + from.height / 2);
    let distance = Math.hypot(x, y);
    if (direction) {
      const along = x * direction[0] + y * direction[1];
      const across = Math.abs(x * direction[1] + y * direction[0]);
      distance = along > 4 ? along + 2 * across : Infinity;
    }
    if (distance < least) [nearest, least] = [button, distance];
  }
  return nearest;
}
