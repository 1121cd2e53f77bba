// Who uses this tablet. Each pupil's work is stored apart, under a random id.

import { boot } from "./engine.js";
import { keysFrom, read, remove, write } from "./store.js";

/** @import { Pupil } from "./site-types.js" */

export const FACES = [0, 1, 2, 3];

/** As the engine tidies a name: one line that can be printed. @param {string} typed */
export function tidyName(typed) {
  const printable = typed.replace(/(?!\u200d)[\p{C}\p{Z}]/gu, " ");
  return [...printable.replace(/ +/g, " ").trim()].slice(0, boot.data.longestName).join("").trim();
}

/** @returns {Pupil[]} */
export function knownPupils() {
  const pupils = keysFrom("pupil.").map((key) => {
    const id = key.slice("pupil.".length);
    try {
      const { name, face } = JSON.parse(read(key) ?? "");
      return { id, name: tidyName(name), face: FACES.includes(face) ? face : 0 };
    } catch {
      return { id, name: "", face: 0 }; // The work is still there.
    }
  });
  const ours = pupils.filter(({ id }) => /^[0-9a-f]{16}$/.test(id));
  return ours.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
}

export function lastPupil() {
  const known = knownPupils();
  return known.find(({ id }) => id === read("last")) ?? known.at(0);
}

/** Nothing is stored until there is a name or some work. @returns {Pupil} */
export function newPupil() {
  // Over plain HTTP there is no `crypto.randomUUID`.
  const bytes = [...crypto.getRandomValues(new Uint8Array(8))];
  const id = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return { id, name: "", face: knownPupils().length % FACES.length };
}

/** @param {Pupil} pupil */
export function remember({ id, name, face }) {
  write(`pupil.${id}`, JSON.stringify({ name, face }));
  write("last", id);
}

/** @param {Pupil} pupil */
export function isKnown({ id }) {
  return read(`pupil.${id}`) !== null;
}

/** @param {Pupil} pupil */
export function erase({ id }) {
  remove([`pupil.${id}`, ...["work", "done", "unreadable"].flatMap((kind) => keysFrom(`${kind}.${id}.`))]);
}

/** @param {"work" | "done" | "unreadable"} kind @param {Pupil} pupil @param {string} slot */
export function keyOf(kind, pupil, slot) {
  return `${kind}.${pupil.id}.${slot}`;
}
