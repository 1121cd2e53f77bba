// The page: which pupil, which place, and the boards or the lesson on show.

import { show as showClack } from "../../../widgets/static/clack.js";
import { h, patch } from "../../../widgets/static/dom.js";
import { show as showElios } from "../../../widgets/static/elios.js";
import { show as showLesson } from "../../../widgets/static/lesson.js";
import { bar, GAMES } from "./bar.js";
import { dialog, notice } from "./chrome.js";
import { boot, language, word } from "./engine.js";
import { handIn, keepCode } from "./hand-in.js";
import { isKnown, keyOf, knownPupils, lastPupil, newPupil, remember } from "./pupils.js";
import { sit, slotOf } from "./sittings.js";
import { storageTrouble, tab, watchStorage } from "./store.js";
import { askName, choosePupil, question } from "./who.js";

/** @import { Link, Pupil } from "./site-types.js" */

/** @type {Record<string, typeof showLesson>} */
const SHOWS = { clack: showClack, elios: showElios };

const [top, header, notices, main] = ["div", "header", "aside", "main"].map((tag) => document.createElement(tag));
/** By storage key. They outlive a visit to another place. @type {Map<string, ReturnType<typeof sit>>} */
const sittings = new Map();
/** Who was here last, until someone says whether they still are. */
let asking = lastPupil();
// In a new tab, whoever plays before answering is a newcomer, and cannot spoil a named pupil's games.
let pupil = asking && (!asking.name || tab.read("pupil") === asking.id) ? asking : newPupil();
/** @type {Link} */
let link;
let here = "";
let refused = "";
/** What is in `main`, as its storage keys, and how to stop it. */
let shown = { keys: /** @type {string[]} */ ([]), stops: /** @type {(() => void)[]} */ ([]) };

const isFirstPage = () => GAMES.includes(link.open) && !link.position && !link.start;
// Anyone may play at once. But an answer counts for a pupil, so a lesson waits to know which.
const lessonWaits = () =>
  Boolean(asking && (asking.name || tab.read("pupil") !== asking.id)) && !GAMES.includes(link.open);

function draw() {
  const trouble = storageTrouble();
  patch(header, [bar(pupil, here, { go, speak, who: () => choosePupil(pupil, seat), handIn: handInNamed })]);
  const said = [
    trouble && notice("bad", word(`storage-${trouble}`), word("storageAdvice")),
    refused && notice("bad", word("badLink"), word("badLinkText"), refused),
    asking && question(asking, pupil.id === asking.id ? newPupil : () => pupil, seat),
  ];
  patch(notices, [h("div", { class: "ll-site-notices", "data-alone": lessonWaits() }, said)]);
  leaveRoom();
}

function clear() {
  shown.stops.forEach((stop) => stop());
  shown = { keys: [], stops: [] };
  main.replaceChildren();
}

/** @param {Link} to */
const keyFor = (to) => keyOf("work", pupil, slotOf(to));

async function show() {
  const links = isFirstPage() ? GAMES.map((open) => ({ ...link, open })) : lessonWaits() ? [] : [link];
  const keys = links.map(keyFor);
  if (refused || link.start || String(keys) !== String(shown.keys)) {
    clear();
    const mine = Object.assign(shown, { keys });
    const hosts = await Promise.all(links.map(hostFor));
    if (shown !== mine) return;
    refused = hosts.find((host) => typeof host === "string") ?? "";
    hosts.forEach((host, index) => {
      if (typeof host === "string") return;
      const section = main.appendChild(document.createElement("section"));
      section.dataset.place = links[index].open;
      mine.stops.push((SHOWS[links[index].open] ?? showLesson)(host, section));
    });
    // Having gone to the link's step once, a reload carries on from wherever the pupil is.
    if (link.start && links.length && !refused) writeAddress((link = { ...link, start: "" }));
  }
  here = link.position || refused ? "" : link.open;
  boot.started();
  draw();
  if (isFirstPage() && link.open !== GAMES[0]) main.lastElementChild?.scrollIntoView({ block: "end" });
  else scrollTo(0, 0);
}

/** @param {Link} to */
async function hostFor(to) {
  const sitting = sittings.get(keyFor(to)) ?? sit(pupil, { ...to, start: "" }, draw);
  sittings.set(keyFor(to), sitting);
  const host = await sitting;
  return typeof host === "string" || !to.start ? host : ((await host.follow(to)).refused ?? host);
}

function startAgain() {
  clear();
  sittings.clear();
}

/** @param {Link} to */
function writeAddress(to) {
  history.replaceState(null, "", `#${new URLSearchParams(Object.entries(to).filter(([, value]) => value))}`);
}

function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  /** @param {string} name */
  const value = (name) => asked.get(name)?.trim() ?? "";
  link = { open: value("open").toLowerCase() || GAMES[0], start: value("start"), position: value("position") };
  keepCode(value("code"));
  if (Object.hasOwn(boot.data.languages, value("lang"))) setLanguage(value("lang"));
  if (asked.has("code") || asked.has("lang")) writeAddress(link);
  return show();
}

/** @param {string} place */
function go(place) {
  if (place !== "clack") holdTheRace();
  if (location.hash === `#open=${place}`) show();
  else location.hash = `open=${place}`;
}

/** Otherwise the robot would take every disc, out of sight. */
async function holdTheRace() {
  const host = await sittings.get(keyFor({ open: "clack", start: "", position: "" }));
  if (typeof host === "object" && JSON.parse(host.get("_view")).alarm) host.send({ do: "hold-on" });
}

/** @param {string} lang */
function setLanguage(lang) {
  tab.write("lang", lang);
  if (lang === language()) return;
  document.documentElement.lang = lang;
  startAgain();
}

/** @param {string} lang */
function speak(lang) {
  setLanguage(lang);
  show();
}

/** @param {Pupil} next */
function seat(next) {
  if (next.id !== pupil.id) {
    startAgain();
    pupil = next;
  }
  asking = undefined;
  tab.write("pupil", pupil.id);
  if (isKnown(pupil)) remember(pupil);
  catchUp();
}

function handInNamed() {
  if (pupil.name) return handIn(pupil);
  askName(pupil, () => {
    seat(pupil);
    handIn(pupil);
  });
}

/**
 * Each scan of the QR code opens a tab, and an older one must not write over the newer one's work.
 * A sleeping tab may miss events, so this looks at the storage itself.
 */
async function catchUp() {
  if (document.hidden) return;
  for (const [key, sitting] of [...sittings]) {
    const host = await sitting;
    if (typeof host === "string" || !host.isStale() || sittings.get(key) !== sitting) continue;
    sittings.delete(key);
    if (shown.keys.includes(key)) clear();
  }
  const stored = knownPupils().find(({ id }) => id === pupil.id);
  if (pupil.name && !stored) return seat(newPupil()); // Erased in the other tab.
  Object.assign(pupil, stored);
  if (shown.keys.length) draw();
  else show();
}

function followScrolling() {
  if (!isFirstPage() || !main.lastElementChild) return;
  const room = document.documentElement.scrollHeight - innerHeight;
  const seen = room > 1 ? GAMES[scrollY > room / 2 ? 1 : 0] : here;
  if (seen === here) return;
  here = seen;
  writeAddress((link = { ...link, open: seen }));
  draw();
}

/** A board fills what the bar and the notices leave of the screen. */
function leaveRoom() {
  main.style.setProperty("--ll-bar", `${top.offsetHeight}px`);
}

top.append(header, notices);
document.getElementById("site")?.append(top, main, dialog);
history.scrollRestoration = "manual";
if (!asking) tab.write("pupil", pupil.id);
addEventListener("hashchange", followAddress);
addEventListener("scroll", followScrolling, { passive: true });
document.addEventListener("visibilitychange", catchUp);
addEventListener("storage", catchUp);
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
addEventListener("resize", leaveRoom);
followAddress().catch((error) => boot.fail("crash", String(error)));
watchStorage(draw);
