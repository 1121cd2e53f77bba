// The Clack! board: the table, the dice and the piles.

import { dicePanel } from "./clack-dice.js";
import { classes, h, setAttributes } from "./dom.js";
import { drag } from "./drag.js";
import { mount } from "./frame.js";
import { icon } from "./icons.js";
import { art, banner, buttons, card, control, label } from "./parts.js";

/** @import { ClackBoard, Host, Pile } from "./types.js" */

/** The view's stamp when each disc was pressed: a grab belongs to the round that it began in. */
const pressedIn = /** @type {WeakMap<EventTarget, { stamp: number, touch: boolean }>} */ (new WeakMap());

/** @param {Host} host @param {HTMLElement} parent */
export function show(host, parent) {
  return mount(host, parent, draw);
}

/** @param {ClackBoard} board */
function draw(board) {
  const { kit, view, root, scope } = board;
  // On the root, so that pieces in flight and in panels have their patterns too.
  const fills = (kit.patterns?.colours ?? []).map((name) => `--ll-${name}:url(#${scope}-${name})`);
  setAttributes(root, { style: fills.join(";") });
  const defs = `<svg width="0" height="0"><defs>${kit.patterns?.defs.replaceAll("SCOPE", scope)}</defs></svg>`;
  const chooseDice = control(
    "dice",
    () => board.open(dicePanel(board)),
    { class: classes("ll-button ll-tool", { "ll-chosen": view.chosen }) },
    icon("dice"),
    label(kit.words.dice),
  );
  return h(
    "div",
    { class: "ll-clack" },
    table(board),
    h(
      "div",
      { class: "ll-aside" },
      dice(board),
      card(kit, view.card),
      h(
        "div",
        { class: "ll-piles", role: "group", "aria-label": kit.words.piles, "data-count": view.piles.length },
        view.piles.map((shown, seat) => pile(board, shown, seat)),
      ),
      h("div", { class: "ll-controls" }, buttons(board), chooseDice),
    ),
    kit.patterns && h("div", { class: "ll-defs", svg: defs }),
  );
}

/** @param {ClackBoard} board */
function table(board) {
  const { kit, view } = board;
  const style = `--diameter:${kit.diameter};--aspect:${kit.aspect}`;
  return h(
    "div",
    { class: "ll-table", role: "group", "aria-label": kit.words.table, "data-moment": view.moment },
    h("div", { class: "ll-cloth", style }, view.table.map((number) => disc(board, number))),
    view.moment === "over" && podium(board),
    banner(board, view.moment === "over"),
  );
}

/** The piles side by side, as players compare them at the end. @param {ClackBoard} board */
function podium({ view }) {
  const piles = view.piles.map(({ drawing, count, name, won }) =>
    h(
      "div",
      { class: classes("ll-tower", { "ll-won": won }) },
      h("span", { class: "ll-stack", svg: drawing }),
      h("b", { class: "ll-score" }, won && icon("crown"), label(`${count}`)),
      h("span", { class: "ll-name", text: name }),
    ),
  );
  return h("div", { class: "ll-podium", "aria-hidden": true }, piles);
}

/** @param {ClackBoard} board @param {number} number */
function disc(board, number) {
  const { kit, view, root, send } = board;
  const { name } = kit.discs[number];
  // At the end, discs that nobody won line up at the edge, clear of the piles.
  const aside = { x: 0, y: 0.3 + 0.7 * (view.table.indexOf(number) / view.table.length) };
  const { x, y } = view.moment === "over" ? aside : kit.discs[number];
  const svg = kit.art[`disc ${number}`];

  /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
  function press(event) {
    const pressed = { stamp: board.view.stamp, touch: event.pointerType === "touch" };
    pressedIn.set(event.currentTarget, pressed);
    drag(root, event, svg, (under) => {
      const seat = under?.closest("button[data-pile]")?.getAttribute("data-pile");
      if (seat) send({ do: "grab", disc: number, seat: Number(seat), ...pressed });
      // Alone at the screen, a finger that slides is still a grab.
      else if (!board.view.shared) send({ do: "grab", disc: number, ...pressed });
    });
  }

  /** @param {MouseEvent & { currentTarget: HTMLElement }} event */
  function tap(event) {
    send({ do: "grab", disc: number, ...(event.detail ? pressedIn.get(event.currentTarget) : {}) });
  }

  return h("button", {
    key: number,
    type: "button",
    class: "ll-disc",
    style: `--x:${x};--y:${y}`,
    // One stop for Tab, so that the dice are one key away. The arrows reach the other discs.
    tabindex: number === view.table[0] ? 0 : -1,
    "aria-label": name,
    "data-disc": number,
    "data-pointing": view.pointing[number],
    "data-spot": `disc-${number}`,
    "data-lands": true,
    onpointerdown: press,
    onclick: tap,
    svg,
  });
}

/** @param {ClackBoard} board */
function dice({ kit, view }) {
  const { round, live, faces } = view.dice;
  const shown = faces.map((face) =>
    h("div", { class: classes("ll-die", { "ll-white": face.white }) }, art(kit, face.art), label(face.name)),
  );
  // A new key makes new elements, and so the dice tumble once for each round.
  return h("div", { key: `dice ${round}`, class: classes("ll-dice", { "ll-live": live }) }, shown);
}

/**
 * With several people, a pile is also the button that says whose hand it is.
 * @param {ClackBoard} board @param {Pile} shown @param {number} seat
 */
function pile({ view, send }, shown, seat) {
  const body = [
    h("span", { class: "ll-stack", svg: shown.drawing, "data-spot": `pile-${seat}` }),
    h("b", { class: "ll-count" }, shown.won ? icon("crown") : shown.hand && icon("hand"), label(`${shown.count}`)),
    h("span", { class: "ll-name", text: shown.name }),
  ];
  const props = { class: classes("ll-pile", { "ll-won": shown.won }), "aria-label": shown.label, "data-pile": seat };
  if (!view.shared || !shown.person) return h("div", { ...props, role: "img" }, body);
  return control("hand", () => send({ do: "hand", seat }), { ...props, "aria-pressed": shown.hand }, body);
}
