// Acts out what the table has just told. The page already shows the outcome, so a motion that is missed costs nothing.

/** @import { Motion, Way } from "./types.js" */
/** @import { Page } from "./parts.js" */
import { art, html } from "./dom.js";
import { card, face } from "./parts.js";

const OUT = "cubic-bezier(0.33, 1, 0.68, 1)";
const IN_OUT = "cubic-bezier(0.65, 0, 0.35, 1)";
const SMALL = 44; // the height of a card in flight between other people
const BANNER = 2000; // milliseconds, as on the big screen

/** @param {string} selector */
const all = (selector) => [...document.querySelectorAll(`main ${selector}`)];
/** @param {number | null | undefined} seat */
const faceOf = (seat) => all(`[data-seat="${seat}"] > .face`)[0];
/** @param {number | undefined} seat */
const isMine = (seat) => all(`.me[data-seat="${seat}"]`).length > 0;
const middle = () => all(".table")[0];
const deck = () => all(":is(.corner + .corner, .hint)")[0] ?? middle();
const flights = /** @type {HTMLElement} */ (document.getElementById("flights"));

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, height };
}

/**
 * @param {Element} picture
 * @param {Element | undefined} from
 * @param {Element | undefined} to
 * @param {{duration: number, delay?: number, height?: number, shrink?: boolean, bend?: number}} how
 */
function fly(picture, from, to, { duration, delay = 0, height = SMALL, shrink = false, bend = 0 }) {
  if (!from || !to) return;
  const [start, end] = [centre(from), centre(to)];
  /** @type {(x: number, y: number, size: number) => Keyframe} */
  const at = (x, y, size) => ({
    opacity: 1,
    transform: `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${size / 280})`,
  });
  const first = shrink ? start.height : height;
  const half = at(
    (start.x + end.x) / 2 + (end.y - start.y) * bend,
    (start.y + end.y) / 2 - (end.x - start.x) * bend,
    (first + height) / 2,
  );
  flights.append(picture);
  const frames = [at(start.x, start.y, first), half, at(end.x, end.y, height)];
  picture.animate(frames, { duration, delay, easing: IN_OUT }).onfinish = () => picture.remove();
}

/**
 * @param {() => Element} picture
 * @param {Way} way
 * @param {{duration: number, delay?: number, height?: number}} how the duration is that of the whole way
 */
function hop(picture, way, { duration, delay = 0, height }) {
  const [stops, each] = [way.map((seat) => faceOf(seat) ?? deck()), duration / (way.length - 1)];
  stops.slice(1).forEach((to, at) => {
    fly(picture(), stops[at], to, { duration: each, delay: delay + at * each, height, bend: 0.25 });
  });
}

const spark = () => art("coin", "spark");

/**
 * One of my cards comes from somewhere, small, and grows into its place.
 * @param {Element | undefined} held
 * @param {Element | undefined} from
 */
function arrive(held, from, duration = 520, delay = 0) {
  if (!held || !from) return;
  const [start, end] = [centre(from), centre(held)];
  const transform = `translate(${start.x - end.x}px, ${start.y - end.y}px) scale(${SMALL / end.height})`;
  held.animate([{ transform }, { transform: "none" }], { duration, delay, easing: IN_OUT, fill: "backwards" });
}

/** @param {Element} element */
function flip(element, delay = 0) {
  const frames = [{ transform: "scaleX(0)" }, { transform: "none" }];
  element.animate(frames, { duration: 260, delay, easing: OUT, fill: "backwards" });
}

/**
 * My card at a place goes to someone, and another comes back from them.
 * @param {Element | undefined} other
 * @param {Element[]} before copies of the cards that I held
 */
function trade(other, before, place = 0) {
  const held = all(".hand .held")[place];
  fly(before[place] ?? art("back", "card"), held, other, { duration: 520, shrink: true, bend: 0.12 });
  arrive(held, other);
}

/** @type {Record<string, (motion: Motion, before: Element[], page: Page) => void>} */
const MOTIONS = {
  deal() {
    all(".seat:not(.grey) > .face").forEach((face, at, { length }) => {
      fly(art("back", "card"), middle(), face, { duration: 320, delay: (at * 300) / length });
    });
    all(".hand .held").forEach((held, at) => {
      arrive(held, middle(), 320, at * 90);
      const back = art("back", "card dealt");
      held.append(back);
      const frames = [{ transform: "none" }, { transform: "scaleX(0)" }];
      back.animate(frames, { duration: 130, delay: 320 + at * 90 }).onfinish = () => back.remove();
      if (held.firstElementChild) flip(held.firstElementChild, 450 + at * 90);
    });
  },
  shuffle() {
    const faces = all(".seat > .face");
    for (let at = 0; at < 12; at++) {
      fly(art("back", "card"), faces[at % faces.length], middle(), { duration: 480, delay: at * 40, bend: 0.4 });
    }
  },
  keep({ seat }) {
    const kept = isMine(seat) ? all(".hand")[0] : faceOf(seat);
    kept?.animate({ transform: ["none", "scale(0.96)", "none"] }, 180);
  },
  ask({ way = [] }) {
    hop(spark, way, { duration: 210 * way.length, height: 22 });
  },
  lap({ way = [] }) {
    hop(spark, way, { duration: 1400, delay: 600, height: 26 });
  },
  chase({ way = [], card: name = "" }, _, page) {
    hop(() => card(page, name), way, { duration: 1200, delay: 600, height: 56 });
  },
  swap({ seat, to, places = [] }, before) {
    if (isMine(seat)) return trade(faceOf(to), before, places[0]);
    if (isMine(to)) return trade(faceOf(seat), before, places[1]);
    fly(art("back", "card"), faceOf(seat), faceOf(to), { duration: 520, bend: 0.3 });
    fly(art("back", "card"), faceOf(to), faceOf(seat), { duration: 520, bend: 0.3 });
  },
  return({ seat }) {
    fly(art("back", "card"), deck(), faceOf(seat), { duration: 360, bend: 0.2 });
    fly(art("back", "card"), faceOf(seat), deck(), { duration: 360, delay: 360, bend: 0.2 });
  },
  cut({ seat, places = [] }, before) {
    if (isMine(seat)) return trade(deck(), before, places[0]);
    fly(art("back", "card"), deck(), faceOf(seat), { duration: 520, bend: 0.2 });
  },
  show({ seat }) {
    const shown = isMine(seat) ? all(".hand")[0] : all(`[data-seat="${seat}"] .shown`)[0];
    shown?.animate({ transform: ["scale(1.25)", "none"] }, { duration: 300, easing: OUT });
  },
  showdown() {
    all(":is(.laid, .shown)").forEach((cards, at, { length }) => {
      flip(cards, at * Math.min(90, 500 / length));
    });
  },
  lose({ seat, count = 1 }) {
    for (let at = 0; at < count; at++) {
      fly(spark(), faceOf(seat), middle(), { duration: 600, delay: at * 220, height: 30, bend: 0.2 });
    }
  },
};

/** Copies of my cards as they are now, for a swap to send away. */
export function heldCards() {
  return all(".hand .held > .card:first-child").map((each) => /** @type {Element} */ (each.cloneNode(true)));
}

/** Nothing of the last player's may stay in the air. */
export function land() {
  flights.replaceChildren();
}

/**
 * One after another, in place of any that are up. They only fade, so reduced motion has them too.
 * @param {Motion[]} motions
 */
export function showBanners(motions) {
  const banners = motions.filter((each) => each.title);
  for (const old of banners.length ? flights.querySelectorAll(".banner") : []) old.remove();
  banners.forEach(({ title, text, tone, faces = [] }, at) => {
    const words = html("p", {}, html("b", {}, title), text);
    const banner = flights.appendChild(html("div.banner", { class: tone }, ...faces.map(face), words));
    const frames = { opacity: [0, 1, 1, 0], offset: [0, 0.08, 0.9, 1] };
    const duration = banners.length === 1 && text ? 1.5 * BANNER : BANNER;
    banner.animate(frames, { duration, delay: at * BANNER }).onfinish = () => banner.remove();
  });
}

/**
 * @param {Motion[]} motions
 * @param {Element[]} before
 * @param {Page} page
 */
export function play(motions, before, page) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    for (const motion of motions) MOTIONS[motion.kind]?.(motion, before, page);
  } else if (motions.length) {
    all(".seats")[0]?.animate({ opacity: [0.6, 1] }, 120);
  }
}
