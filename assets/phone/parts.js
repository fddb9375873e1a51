// The pieces that several screens share.

/** @import { Action, Button, Dock, Lives, Message, Phrases, Shape } from "./types.js" */
import { art, classes, html, sign, svg } from "./dom.js";

const MOST_COINS = 4;

/**
 * What every screen is drawn from, besides the view.
 * @typedef {object} Page
 * @property {Phrases} phrases
 * @property {boolean} guarded presses are ignored, since the buttons are new or one is being answered
 * @property {boolean} covered
 * @property {boolean} looking under a covered card
 * @property {boolean} lost the table does not answer
 * @property {boolean} newcomer the form for a name is open
 */

/**
 * @param {Shape} shape
 * @returns {SVGElement}
 */
function drawn([tag, attributes, ...children]) {
  return svg(tag, attributes, ...children.map((child) => (typeof child === "string" ? child : drawn(child))));
}

/**
 * @param {Page} page
 * @param {string} name in notation; "" is a back
 * @param {"full" | "compact"} size
 */
export function card(page, name, size = "compact", label = "") {
  const face = page.phrases.cards[name];
  if (!face) return art("back", "card", label);
  const paper = svg("rect", {
    x: 0.5,
    y: 0.5,
    width: 249,
    height: 349,
    rx: 18,
    fill: "url(#paper)",
    stroke: "#cdbf9f",
  });
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return svg(
    "svg",
    { class: "card", viewBox: "0 0 250 350", ...meaning },
    paper,
    ...(face[size] ?? face.compact).map(drawn),
  );
}

/** @param {Page} page */
export function fan(page) {
  return html("div.fan", {}, card(page, ""), card(page, ""), card(page, "AS", "full"));
}

/** @param {string} name */
export function face(name) {
  return art(`portraits/${name}`, "face");
}

/** @param {Lives} lives */
export function coins({ left, lost, places, label }) {
  const kind = (/** @type {number} */ at) => (at < left ? "coin" : at < left + lost ? "lost" : "gone");
  const each =
    places > MOST_COINS
      ? [html("i", { class: lost ? "lost" : kind(0) }), `${left}`]
      : Array.from({ length: places }, (_, at) => html("i", { class: kind(at) }));
  return html("span.lives", { role: "img", "aria-label": label }, ...each);
}

/**
 * The attributes by which main.js knows what a press means.
 * @param {Page} page
 * @param {Action | null | undefined} action
 */
export function acts(page, action) {
  return {
    type: "button",
    "data-action": action && JSON.stringify(action),
    "aria-disabled": (page.guarded || !action) && "true",
  };
}

/**
 * @param {Page} page
 * @param {Button} button
 */
export function button(page, { label, detail, action, tone = "", face: whose, question }) {
  return html(
    "button.button",
    { class: `${tone} ${action ? "" : "off"}`, ...acts(page, action), "data-question": question },
    whose && face(whose),
    html("span.words", {}, html("span.label.fits", {}, label), detail && " ", detail && html("small.fits", {}, detail)),
  );
}

/**
 * @param {Page} page
 * @param {Button[]} buttons
 * @param {Dock["well"]} [well]
 */
export function row(page, buttons, well) {
  const faces = (well?.faces ?? []).flatMap((each, at) => (at ? [sign("arrow"), face(each)] : [face(each)]));
  return html(
    "div.row",
    { class: classes({ crowded: buttons.length > 2 }) },
    well && html("p.well", {}, ...faces, html("span", {}, well.text)),
    ...buttons.map((each) => button(page, each)),
  );
}

/** The one heading of a screen, which takes the focus when the reader is wanted. */
export function heading(/** @type {string} */ text, kind = "") {
  return html("h1", { class: kind, tabindex: -1 }, text);
}

/**
 * @param {Page} page
 * @param {Message} message
 */
export function message(page, { heading: head, text, more, spoken, tone, face: whose, cards, traded, lives }) {
  const shown = (cards ?? []).flatMap((each, at) => [traded && at > 0 && sign("arrow"), card(page, each)]);
  const rest = [more && html("span.more", {}, ` ${more}`), spoken && html("span.unseen", {}, ` ${spoken}`)];
  return html(
    "div.message",
    { class: tone },
    html("div.said.fits", {}, heading(head), html("p", {}, text, ...rest)),
    cards && html("div.trade", { class: classes({ traded }) }, ...shown),
    lives && coins(lives),
    whose && face(whose),
    tone === "lost" && sign("signal", "signal"),
  );
}

/** Words that overflow shrink a little. Those that still do are `cramped`, and the style sheet finds them room. */
export function fitWords() {
  const all = [...document.querySelectorAll(".fits")].filter((each) => each instanceof HTMLElement);
  const over = () => all.filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 3);
  for (const each of all) {
    each.style.removeProperty("--fit");
    each.classList.remove("cramped");
  }
  for (const share of [0.9, 0.8, 0.7, 0.6]) {
    for (const each of over()) each.style.setProperty("--fit", `${share}`);
  }
  for (const each of over()) each.classList.add("cramped");
}
