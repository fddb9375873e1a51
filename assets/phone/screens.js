// The screens before and after play: the room code, who you are, the hand-over and the result.

/** @import { Button, Join, Pass, Result, Standing } from "./types.js" */
/** @import { Page } from "./parts.js" */
import { art, html, sign } from "./dom.js";
import { button, face, fan, heading, row } from "./parts.js";
import { lostDock } from "./table.js";

const MOST_UNDER_TITLE = 4; // known people; with more, the title makes room
const MOST_CUPS = 4;
const LONGEST_NAME = 24;

/**
 * @param {Page} page
 * @param {{big?: string, aside?: string}} title without `big`, the game's own
 * @param {import("./dom.js").Child[]} below
 */
function joinLayout(page, { big, aside }, ...below) {
  const { words } = page.phrases;
  const top = big ? [heading(big, "big")] : [fan(page), html("p.big", {}, words.game)];
  return html(
    "div.join.screen",
    { class: big && "short" },
    html("div.zone", {}, html("div.table"), html("div.middle", {}, ...top, html("p.aside", {}, aside))),
    html("div.dock", {}, ...below),
  );
}

/** @param {string | undefined} text */
function problemLine(text) {
  return text && html("p.problem", {}, text);
}

/** @param {string | undefined} label */
function submit(label) {
  return html("button.button.go", { type: "submit" }, html("span.label.fits", {}, label));
}

/**
 * @param {Page} page
 * @param {string} code
 * @param {string} problem
 */
export function codeScreen(page, code, problem) {
  const { words } = page.phrases;
  const typing = { autocapitalize: "characters", autocomplete: "off", spellcheck: "false", enterkeyhint: "go" };
  const input = html("input.code", { name: "code", value: code, maxlength: 4, required: true, ...typing });
  const field = html(
    "div.panel",
    {},
    html("label", {}, html("span.legend", {}, words.codeWhere), input),
    problemLine(problem),
  );
  const form = html("form.enter", { "data-form": "enter" }, field, html("div.row", {}, submit(words.join)));
  return joinLayout(page, { aside: words.tagline }, heading(words.code ?? ""), form);
}

/**
 * @param {Page} page
 * @param {Join} join
 * @param {string | undefined} problem
 */
function newcomer(page, join, problem) {
  const { words } = page.phrases;
  const picked = document.querySelector(".faces :checked")?.getAttribute("value");
  const free = join.faces?.filter((each) => !each.taken) ?? [];
  const chosen = free.find((each) => each.id === picked) ?? free[0];
  const faces = (join.faces ?? []).map((each) => {
    const state = { disabled: each.taken, checked: each === chosen, "aria-label": each.label };
    const input = html("input", { type: "radio", name: "face", value: each.id, ...state });
    return html("label", {}, input, face(each.face), sign("kept", "mark"));
  });
  const typing = { autocomplete: "given-name", autocapitalize: "words", enterkeyhint: "done", dir: "auto" };
  const name = html("input.name", { name: "name", maxlength: LONGEST_NAME, required: true, ...typing });
  const fields = html(
    "div.panel",
    {},
    html("label", {}, html("span.legend", {}, words.yourName), name),
    problemLine(problem),
    html("fieldset", {}, html("legend.legend", {}, words.pickFace), html("div.faces", {}, ...faces)),
  );
  /** @type {Button | undefined} */
  const back = join.known?.length ? { label: words.back ?? "", action: { do: "page:known" } } : join.buttons[0];
  const buttons = html("div.row", {}, back && button(page, { ...back, tone: "less" }), submit(words.sitDown));
  return joinLayout(
    page,
    { big: words.pullUp, aside: join.aside },
    html("form.sit", { "data-form": "sit" }, fields, buttons),
  );
}

/**
 * @param {Page} page
 * @param {Join} join
 * @param {string | undefined} problem
 */
export function joinScreen(page, join, problem) {
  const { words } = page.phrases;
  const known = join.known ?? [];
  if (join.faces && (page.newcomer || !known.length)) return newcomer(page, join, page.lost ? words.finding : problem);
  const long = known.length > MOST_UNDER_TITLE;
  const fresh = join.faces ? [{ label: words.newHere ?? "", action: { do: "page:newcomer" } }] : [];
  const lost = page.lost && lostDock(page);
  return joinLayout(
    page,
    long ? { big: join.heading, aside: join.aside } : { aside: words.tagline },
    !long && heading(join.heading),
    join.text && html("p.panel", {}, join.text),
    known.length > 0 && html("ul.known", {}, ...known.map((each) => html("li", {}, button(page, each)))),
    problemLine(problem),
    lost ? row(page, lost.buttons ?? [], lost.well) : row(page, [...join.buttons, ...fresh]),
  );
}

/**
 * @param {Page} page
 * @param {Pass} pass
 */
export function passScreen(page, pass) {
  const middle = html(
    "div.middle",
    {},
    html("p.from", {}, pass.fromFace && face(pass.fromFace), pass.from),
    sign("arrow", "down"),
    html("div.next", {}, face(pass.face)),
    heading(pass.heading, "big fits"),
    html("p.aside", {}, pass.aside),
  );
  const zone = html("div.zone", {}, html("div.frame"), middle);
  return html("div.pass.screen", {}, zone, html("div.dock", {}, row(page, [pass.button])));
}

/** @param {Standing} standing */
function scoreRow({ place, name, face: whose, wins, score, you }) {
  const cups = Array.from({ length: Math.min(wins, MOST_CUPS) }, () => sign("cup"));
  return html(
    "tr",
    { class: you && "you" },
    html("td", {}, place),
    html("th", { scope: "row" }, html("span", {}, face(whose), html("bdi", {}, name))),
    html("td", {}, html("span", {}, ...cups, html("b", {}, score))),
  );
}

/**
 * @param {Page} page
 * @param {Result} result
 */
export function resultScreen(page, result) {
  const [first, second] = result.columns;
  const head = html("tr", {}, html("th", { scope: "col", colspan: 2 }, first), html("th", { scope: "col" }, second));
  const score = html("table.score", {}, html("thead", {}, head), html("tbody", {}, ...result.rows.map(scoreRow)));
  const crowns = html(
    "div.crowns",
    {},
    ...result.faces.map((each) => html("div.crown", {}, face(each), art("laurel"))),
  );
  const middle = html("div.middle", {}, crowns, heading(result.heading, "big fits"), html("p.aside", {}, result.aside));
  const dock = page.lost ? lostDock(page) : result.dock;
  return html(
    "div.result.screen",
    {},
    html("div.zone", {}, html("div.rays"), middle),
    html(
      "div.dock",
      {},
      html("section.panel", { tabindex: 0, "aria-label": first }, score),
      row(page, dock.buttons ?? [], dock.well),
    ),
  );
}
