// Asking who is at the tablet: the question at the top, the list of pupils, and a name.

import { h } from "../../../widgets/static/dom.js";
import { control, label } from "../../../widgets/static/parts.js";
import { button, closeDialog, field, portraitOf, showDialog, symbol, typed } from "./chrome.js";
import { boot, word } from "./engine.js";
import { erase, FACES, isKnown, knownPupils, newPupil, remember, tidyName } from "./pupils.js";

/** @import { Pupil } from "./site-types.js" */
/** @typedef {(pupil: Pupil) => void} Seat Gives the tablet to a pupil. */

/** @param {Pupil} pupil @param {() => Pupil} newcomer @param {Seat} seat */
export function question(pupil, newcomer, seat) {
  const { name } = pupil;
  return h(
    "div",
    { class: "ll-site-question", role: "group", "aria-label": word("who") },
    portraitOf(pupil),
    h("strong", { text: name ? word("areYou", { name }) : word("wereYou") }),
    button("same-pupil", "yes", name ? word("continueAs", { name }) : word("continue"), () => seat(pupil), true),
    button("new-pupil", "+", word("newPupil"), () => welcome(newcomer(), seat)),
    knownPupils().length > 1 && button("other-pupil", "people", word("someoneElse"), () => choosePupil(pupil, seat)),
  );
}

/** @param {Pupil} pupil @param {Seat} seat */
function welcome(pupil, seat) {
  seat(pupil);
  askName(pupil, seat);
}

/** @param {Pupil} current @param {Seat} seat */
export function choosePupil(current, seat) {
  const known = knownPupils();
  if (!known.length) return askName(current, seat);
  /** @param {Pupil} pupil */
  function choose(pupil) {
    closeDialog();
    seat(pupil);
  }
  const tiles = known.map((pupil) =>
    control(
      "choose-pupil",
      () => choose(pupil),
      { key: pupil.id, "aria-pressed": pupil.id === current.id },
      portraitOf(pupil),
      h("span", { class: "ll-name", text: pupil.name || word("nameless") }),
    ),
  );
  const another = control("new-pupil", () => welcome(newPupil(), seat), {}, symbol("+"), label(word("newPupil")));
  showDialog("who", word("who"), h("div", { class: "ll-site-tiles" }, tiles, another), [
    isKnown(current) && button("erase", "erase", word("erase"), () => confirmErasing(current, seat)),
    button("rename", "edit", word(current.name ? "rename" : "myName"), () => askName(current, seat)),
    button("close", "close", word("close"), closeDialog),
  ]);
}

/** @param {Pupil} pupil @param {Seat} then */
export function askName(pupil, then) {
  let { face } = pupil;
  function submit() {
    const name = (typed().value = tidyName(typed().value));
    if (!typed().reportValidity()) return;
    remember(Object.assign(pupil, { name, face }));
    closeDialog();
    then(pupil);
  }
  /** @param {number} chosen */
  function draw(chosen) {
    face = chosen;
    const faces = FACES.map((each) => {
      const props = { "aria-pressed": each === face, "aria-label": word(`face${each}`) };
      return control("face", () => draw(each), props, portraitOf({ face: each }));
    });
    const body = [
      field(word("nameField"), { name: "pupil", maxlength: boot.data.longestName, autocapitalize: "words" }),
      h("div", { class: "ll-site-tiles", role: "group", "aria-label": word("face") }, faces),
    ];
    const foot = [button("close", "close", word("close"), closeDialog), button("done", "✓", word("ok"), submit, true)];
    showDialog("name", word("askName"), body, foot, submit);
  }
  draw(face);
  typed().value = pupil.name;
}

/** @param {Pupil} pupil @param {Seat} seat */
function confirmErasing(pupil, seat) {
  function confirmed() {
    erase(pupil);
    closeDialog();
    seat(newPupil());
  }
  const body = [h("div", { class: "ll-site-outcome" }, portraitOf(pupil)), h("p", { text: word("eraseQuestion") })];
  showDialog("erase", pupil.name || word("nameless"), body, [
    button("erase-for-good", "erase", word("erase"), confirmed),
    button("close", "close", word("keep"), closeDialog, true),
  ]);
}
