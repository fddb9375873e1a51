// The other players, round the table as it looks from my chair.

/** @import { Seat, Table } from "./types.js" */
/** @import { Page } from "./parts.js" */
import { art, classes, html, sign } from "./dom.js";
import { card, coins, face } from "./parts.js";

/** @typedef {[number, number]} Place across and down the table, in hundredths */

const DOTS_APART = 3.6; // in a trail, in hundredths of the table's width
const TALLNESS = 1.25; // of the table, to its width
const MOST_LAID = 5; // with more seats, a showdown card lies where its owner's face was

/** @param {number} count */
export function density(count) {
  return count > 9 ? "crowd" : count > 6 ? "many" : "few";
}

/**
 * @param {number} count
 * @param {number} from
 * @param {number} to
 */
function spread(count, from, to) {
  return Array.from({ length: count }, (_, at) =>
    count > 1 ? from + ((to - from) * at) / (count - 1) : (from + to) / 2,
  );
}

/**
 * Up the left side, along the top and down the right.
 * @param {number} count
 * @param {boolean} wide my cards take the table's whole width
 * @returns {Place[]}
 */
function places(count, wide) {
  const crowd = density(count) === "crowd";
  if (count === 20) return [...places(19, wide), [50, 74]];
  const top = count === 1 || count === 3 || count === 5 ? 1 : 2 + (count % 2);
  const side = (count - top) / 2;
  const heights = crowd
    ? spread(side, 75, 13)
    : side > 2
      ? spread(side, 54 + side * 2.5, 23)
      : side > 1
        ? [53, 22]
        : [wide ? 25 : 42];
  const left = heights.slice(0, side).map((y) => /** @type {Place} */ ([crowd ? 0 : 12, y]));
  const reach = top > 2 ? 24 : side > 1 ? 14 : 17;
  const along = spread(top, 50 - reach, 50 + reach).map(
    (x) => /** @type {Place} */ ([x, top > 2 && x !== 50 && !crowd ? 6 : 2]),
  );
  return [...left, ...along, ...left.map(([x, y]) => /** @type {Place} */ ([100 - x, y])).reverse()];
}

/** @param {Seat} seat */
export function standing({ lives, note }) {
  if (note)
    return html("small.note.fits", { class: classes({ here: note.here }) }, note.here && sign("phone"), note.text);
  return lives && coins(lives);
}

/**
 * @param {Page} page
 * @param {Seat} seat
 * @param {"full" | "compact"} size
 */
function shown(page, seat, size = "compact") {
  return (seat.cards ?? []).map((each) => card(page, each.card, size, each.label));
}

/**
 * A showdown's cards on the felt.
 * @param {Page} page
 * @param {Seat} seat
 * @param {Place} place
 */
export function laid(page, seat, [x, y], kind = "") {
  const several = (seat.cards?.length ?? 0) > 1;
  return html(
    "div.laid",
    { class: `${kind} ${classes({ loser: seat.loser, several })}`, "data-laid": seat.id, style: `--x:${x};--y:${y}` },
    html("span.unseen", {}, seat.name),
    ...shown(page, seat),
    seat.tag && html("span.tag", { class: seat.tag.tone }, seat.tag.text),
  );
}

/**
 * @param {Page} page
 * @param {Seat | null} seat
 * @param {Place} place
 * @param {boolean} onFelt its cards and tag lie elsewhere
 */
function chair(page, seat, [x, y], onFelt) {
  const style = `--x:${x};--y:${y}`;
  if (!seat) return html("li.seat.free", { style, "aria-hidden": "true" }, html("span.face", {}, art("icons/person")));
  const tag = page.lost || onFelt ? undefined : seat.tag;
  const cards = onFelt ? [] : shown(page, seat);
  const flags = { turn: seat.turn && !page.lost, grey: seat.grey || seat.away, loser: seat.loser, right: x > 50 };
  return html(
    "li.seat",
    { class: classes({ ...flags, showing: cards.length }), style, "data-seat": seat.id },
    face(seat.face),
    html("span.plate", {}, html("bdi.name.fits", {}, seat.name), standing(seat)),
    tag && html("span.tag", { class: tag.tone }, tag.text),
    tag?.mark && sign(tag.mark, "mark"),
    seat.away && html("span.away", {}, sign("away"), html("span.unseen", {}, seat.away)),
    seat.dealer && art("dealer", "dealer", seat.dealer),
    cards.length > 0 && html("span.shown", {}, ...cards),
  );
}

/**
 * A dotted line round the table through these places, with an arrow between each and the next.
 * @param {Place[]} stops
 */
function trail(stops) {
  const polar = stops.map(([x, y]) => ({ angle: Math.atan2(y - 50, x - 50), radius: Math.hypot(x - 50, y - 50) }));
  const marks = polar.slice(1).flatMap((to, hop) => {
    const from = polar[hop] ?? to;
    const turn = ((to.angle - from.angle + 3 * Math.PI) % (2 * Math.PI)) - Math.PI; // the shorter way
    const at = (/** @type {number} */ along) => {
      const [angle, radius] = [from.angle + turn * along, from.radius + (to.radius - from.radius) * along];
      return { x: 50 + radius * Math.cos(angle), y: 50 + radius * Math.sin(angle) };
    };
    const half = Math.ceil(Math.abs(turn * to.radius) / DOTS_APART / 2);
    return spread(2 * half + 1, 0, 1).map((along, dot) => {
      const [{ x, y }, next] = [at(along), at(along + 0.01)];
      const heading = Math.atan2((next.y - y) * TALLNESS, next.x - x);
      const style = `--x:${x};--y:${y};--when:${(hop + along) / (stops.length - 1)};rotate:${heading}rad`;
      return html("i", { style, class: dot === half && "head" });
    });
  });
  return html("div.trail", {}, ...marks);
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {boolean} wide
 */
export function seats(page, table, wide) {
  const all = places(table.seats.length, wide).map(
    ([x, y]) => /** @type {Place} */ ([table.mirrored ? 100 - x : x, y]),
  );
  const onFelt = Boolean(table.showdown) && all.length <= MOST_LAID;
  /** @type {(place: Place) => Place} */
  const inward = ([x, y]) =>
    y < 10 ? [50 + (x - 50) * 0.8, 22] : [x < 50 ? 32.5 : 67.5, y < 30 ? 26 : y < 50 ? 42 : 48];
  const placed = all.map((place, at) => ({ place, seat: table.seats[at] ?? null }));
  const worst = table.showdown && !onFelt && table.seats.find((seat) => seat?.loser);
  const few = density(all.length) === "few";
  /** @type {(id: number) => Place} */
  const stop = (id) => {
    const [x, y] = placed.find(({ seat }) => seat?.id === id)?.place ?? [50, 84];
    return few ? [x, y + 8] : [Math.min(74, Math.max(26, x)), Math.max(12, y + 4)];
  };
  return [
    ...(table.trails ?? []).map((way) => trail(way.map(stop))),
    worst && laid(page, worst, [50, 30], "worst"),
    html(
      "ol.seats",
      { "aria-label": table.label },
      ...placed.map(({ seat, place }) => chair(page, seat, place, onFelt)),
    ),
    ...placed.map(({ seat, place }) => onFelt && seat?.cards && laid(page, seat, inward(place))),
  ];
}
