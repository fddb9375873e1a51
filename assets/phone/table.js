// The table above and the dock below. My card and the buttons never move.

/** @import { Dock, HandCard, Private, Seat, Table } from "./types.js" */
/** @import { Page } from "./parts.js" */
import { art, classes, html, sign } from "./dom.js";
import { acts, card, face, fan, message, row } from "./parts.js";
import { density, laid, seats, standing } from "./seats.js";

const MOST_BESIDE_WIDE_HAND = 4;

/**
 * @param {Page} page
 * @param {Table} table
 */
export function privateSide(page, table) {
  return (page.covered && table.covered) || table.open;
}

/**
 * @param {Page} page
 * @returns {Dock}
 */
export function lostDock({ phrases: { words } }) {
  return {
    message: { heading: words.finding ?? "", text: words.safe, tone: "lost" },
    well: { text: words.wifi ?? "" },
    buttons: [{ label: words.tryNow ?? "", tone: "less", action: { do: "page:resume" } }],
  };
}

/**
 * One of my cards. Under a cover, looking turns up only its corner.
 * @param {Page} page
 * @param {HandCard} held
 * @param {HandCard | undefined} real
 */
function heldCard(page, held, real) {
  const lifted = !held.card && page.looking && real;
  const corner = lifted && html("span.corner-up", {}, card(page, real.card));
  return [card(page, held.card, "full"), corner, held.tag && html("span.tag.now", {}, held.tag)];
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {Private} side
 */
function hand(page, table, side) {
  const { words } = page.phrases;
  const hidden = side.hand.some((each) => !each.card);
  const buttons = side.hand.map((held, at) =>
    html(
      "button.held",
      {
        ...(held.action ? acts({ ...page, guarded: false }, held.action) : { type: "button", "data-page": "card" }),
        "aria-label": held.label,
        "aria-pressed": held.action && `${Boolean(held.picked)}`,
        class: classes({ picked: held.picked, lifted: !held.card && page.looking }),
      },
      ...heldCard(page, held, table.open.hand[at]),
    ),
  );
  const invitation = [art("icons/eye"), words.hold, html("small", {}, words.glance)];
  return html(
    "div.hand",
    { class: classes({ several: buttons.length > 1, covered: hidden }) },
    ...buttons,
    hidden && !page.looking && buttons.length === 1 && html("span.look", { "aria-hidden": "true" }, ...invitation),
  );
}

/**
 * My neighbour's cards, to point at.
 * @param {Page} page
 * @param {NonNullable<Private["theirs"]>} theirs
 */
function pointing(page, { label, cards, given }) {
  const choice = (/** @type {HandCard} */ each) =>
    html("button.held", { ...acts(page, each.action), "aria-label": each.label }, ...heldCard(page, each, undefined));
  return [
    html("div.theirs.hand.several", { role: "group", "aria-label": label }, ...cards.map(choice)),
    html("div.given.laid", {}, card(page, given.card, "compact", given.label), html("span.tag", {}, given.tag)),
  ];
}

/**
 * @param {Page} page
 * @param {NonNullable<Table["middle"]>} middle
 */
function middle(page, { big, aside, place }) {
  const picture = place ? html("p.place", {}, place[0], " ", html("small", {}, place[1])) : fan(page);
  return html("div.middle", {}, picture, html("p.big", {}, big), html("p.aside", {}, aside));
}

/**
 * @param {Seat} seat
 * @param {Page} page
 */
function me(page, seat) {
  return html(
    "p.me",
    { class: classes({ turn: seat.turn && !page.lost, grey: seat.grey, loser: seat.loser }), "data-seat": seat.id },
    face(seat.face),
    html("span.who", {}, html("bdi.name.fits", {}, seat.name), standing(seat)),
    seat.dealer && art("dealer", "dealer", seat.dealer),
    seat.tag?.mark && sign(seat.tag.mark, "mark"),
  );
}

/**
 * @param {string} name what main.js does with a press
 * @param {string} icon
 * @param {string | undefined} label
 */
function tool(name, icon, label) {
  return html(
    `button.${name}-tool.tool`,
    { type: "button", "data-page": name },
    art(icon),
    html("span.fits", {}, label),
  );
}

/**
 * @param {Page} page
 * @param {Table} table
 */
export function tableScreen(page, table) {
  const { words } = page.phrases;
  const side = privateSide(page, table);
  const dock = page.lost ? lostDock(page) : side.dock;
  const wide = side.hand.length > 1 && table.seats.length <= MOST_BESIDE_WIDE_HAND;
  const hint = !page.lost && side.hint;
  // The hint takes one corner, and the deck's count is worth more than the round's number.
  const corners = hint ? [table.corners[table.deck ? 1 : 0]] : table.corners;
  const flags = {
    mine: table.mine && !page.lost,
    offline: page.lost,
    worded: table.middle,
    showdown: table.showdown,
    paused: table.paused,
    counting: table.deck,
    short: table.deck?.short,
    wide,
  };
  return html(
    "div.at-table.screen",
    { class: `${density(table.seats.length)} ${classes(flags)}`, style: table.deck && `--deck:${table.deck.share}` },
    html("div.dock", {}, message(page, dock.message), row(page, dock.buttons ?? [], dock.well)),
    html(
      "div.zone",
      {},
      html("div.table", {}, table.mirrored && sign("arrow"), table.mirrored && sign("arrow")),
      hint && html("button.hint.tool", acts(page, hint.action), art("icons/hint"), html("span.fits", {}, hint.label)),
      ...(side.theirs ? pointing(page, side.theirs) : [side.hand.length > 0 && hand(page, table, side)]),
      table.showdown && table.me?.cards && laid(page, table.me, [50, 63], "own"),
      table.middle && middle(page, table.middle),
      html(
        "div.edge",
        {},
        table.covered && tool("cover", "icons/eye", page.covered ? words.uncover : words.cover),
        table.me && me(page, table.me),
        tool("menu", "icons/menu", words.menu),
      ),
      ...seats(page, table, wide),
      ...corners.map((each) => html("p.corner", {}, each)),
    ),
  );
}
