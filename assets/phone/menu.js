// What is seldom needed: the log, the rules, leaving, the voice and the language.

/** @import { Button, Lists, View } from "./types.js" */
/** @import { Page } from "./parts.js" */
import { html } from "./dom.js";
import { recall } from "./memory.js";
import { button, row } from "./parts.js";

/**
 * @param {string | undefined} title
 * @param {string[]} lines
 */
function section(title, lines) {
  const list = html("ul", {}, ...lines.map((line) => html("li", {}, line)));
  return lines.length > 0 && html("section.lines", {}, html("h3", {}, title), list);
}

/**
 * @param {Page} page
 * @param {View} view
 * @param {Lists | null} lists
 */
export function menu(page, view, lists) {
  const { words, language, languages } = page.phrases;
  const aloud = {
    label: words.aloud ?? "",
    detail: recall("aloud") ? words.on : words.off,
    action: { do: "page:aloud" },
  };
  const own = "speechSynthesis" in window ? [aloud] : [];
  const options = Object.entries(languages).map(([value, name]) =>
    html("option", { value, lang: value, selected: value === language }, name),
  );
  const chooser = html("label.language", {}, words.language, html("select", { name: "language" }, ...options));
  return [
    html("h2", { id: "menu-title" }, words.menu),
    html(
      "div.scroll",
      {},
      ...[...(view.menu ?? []), ...own].map((each) => button(page, each)),
      options.length > 1 && chooser,
      section(words.thisRound, (page.covered ? lists?.covered : lists?.open) ?? []),
      section(words.rules, lists?.rules ?? []),
    ),
    row(page, [{ label: words.close ?? "", tone: "go", action: { do: "page:close" } }]),
  ];
}

/**
 * @param {Page} page
 * @param {Button} asked a button whose action waits for a yes
 */
export function question(page, asked) {
  const no = { label: page.phrases.words.back ?? "", action: { do: "page:close" } };
  return [
    html("h2", { id: "menu-title" }, asked.question),
    row(page, [no, { ...asked, question: undefined, tone: "go" }]),
  ];
}
