// Shows whatever the table sends, and sends back what is pressed. It knows no rule and has no words of its own.

/** @import { Action, Button, Lists, Message, Motion, Phrases, View } from "./types.js" */
/** @import { Status } from "./link.js" */
import { patch } from "./dom.js";
import { enter, fetchLists, fetchPhrases, Link } from "./link.js";
import { recall, remember } from "./memory.js";
import { menu, question } from "./menu.js";
import { heldCards, land, play, showBanners } from "./motion.js";
import { fitWords } from "./parts.js";
import { codeScreen, joinScreen, passScreen, resultScreen } from "./screens.js";
import { lostDock, privateSide, tableScreen } from "./table.js";
import { announce, sentences } from "./voice.js";

// In milliseconds.
const GUARD = 600; // the second half of a double tap must not land on a new button
const GUARD_AT_HAND_OVER = 800;
const WAIT_FOR_ANSWER = 2000;
const GLANCE = 2000;
const LONGEST_TAP = 300;
const BUZZ = 60;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

/** One tab of a phone. */
class Phone {
  /** @param {Phrases} phrases */
  constructor(phrases) {
    this.phrases = phrases;
    this.link = new Link(this.show.bind(this), this.showStatus.bind(this));
    /** @type {View | null} */
    this.view = null;
    /** @type {Status} */
    this.status = "fine";
    /** @type {Button | null} */
    this.asking = null;
    /** @type {Lists | null} */
    this.lists = null;
    this.seen = new Set();
    this.code = location.pathname.slice(1);
    this.problem = "";
    this.guarded = this.awaited = this.looking = this.newcomer = false;
    this.guardTimer = this.lookTimer = 0;
    this.touchedAt = Number.NEGATIVE_INFINITY;
  }

  get covered() {
    return Boolean(recall("covered"));
  }

  get lost() {
    return this.status === "lost";
  }

  get page() {
    const { phrases, guarded, covered, looking, lost, newcomer } = this;
    return { phrases, guarded, covered, looking, lost, newcomer };
  }

  /** @param {View} view */
  show(view) {
    const [last, before] = [this.status === "fine" ? this.view : null, heldCards()];
    const isNew = view.key !== last?.key;
    this.view = view;
    this.status = "fine";
    // The form stays open when someone else becomes known, or it would lose what is being typed.
    this.newcomer = Boolean(view.join && (this.newcomer || view.join.known?.length === 0));
    if (isNew) this.guard(view.pass ? GUARD_AT_HAND_OVER : GUARD);
    else if (this.awaited) this.guard(0);
    const sameSeat = view.table?.me?.id === last?.table?.me?.id;
    if (!sameSeat || !view.table) land();
    this.looking &&= sameSeat && Boolean(view.table?.covered);
    if (!sameSeat || !view.menu || (isNew && view.table?.mine)) dialog.close();
    this.draw();
    if (view.table) this.actOut(view.table.motions ?? [], last, before);
    const wanted = view.pass || view.table?.mine;
    if (isNew && wanted && !last?.table?.mine) navigator.vibrate?.(BUZZ);
    if (isNew && (wanted || document.activeElement === document.body)) main.querySelector("h1")?.focus();
  }

  /**
   * A phone that was being passed on has missed the flights, but the banners are still news.
   * @param {Motion[]} motions
   * @param {View | null} last
   * @param {Element[]} before
   */
  actOut(motions, last, before) {
    const news = motions.filter((each) => !this.seen.has(each.id));
    this.seen = new Set(motions.map((each) => each.id));
    if (last?.table) play(news, before, this.page);
    if (last) showBanners(news);
  }

  /** @param {Status} status */
  showStatus(status) {
    if (status === this.status) return;
    if (status === "unknown" && !this.view && this.code) return void this.join(this.code);
    if (status === "unknown" && this.view) this.problem = this.phrases.words.ended ?? "";
    if (status !== "lost" && status !== "fine") this.view = null;
    this.status = status;
    dialog.close();
    this.draw();
  }

  /** @param {string} code */
  async join(code) {
    this.code = code;
    const { token, problem } = await enter(code);
    if (token) return this.link.start();
    this.status = "unknown";
    this.problem = problem ?? this.phrases.words.unreachable ?? "";
    this.draw();
  }

  /** @returns {[Element, Message, Message?]} the screen, what it says, and as much of that as the room may hear */
  screen() {
    const { page, view } = this;
    const { words } = this.phrases;
    if (this.status === "unknown")
      return [codeScreen(page, this.code, this.problem), { heading: words.code ?? "", text: this.problem }];
    const finding = this.lost ? lostDock(page).message : undefined;
    if (view?.table) {
      const [told, heard] = [privateSide(page, view.table), view.table.covered ?? view.table.open];
      return [
        tableScreen(page, view.table),
        finding ?? told.dock.message,
        finding ?? { ...heard.dock.message, spoken: "" },
      ];
    }
    if (view?.result) return [resultScreen(page, view.result), finding ?? view.result.dock.message];
    if (view?.pass) return [passScreen(page, view.pass), { heading: view.pass.heading }];
    const elsewhere = this.status === "elsewhere";
    const buttons = [{ label: words.playHere ?? "", tone: "go", action: { do: "page:resume" } }];
    const join = view?.join ?? { heading: (elsewhere ? words.elsewhere : words.finding) ?? "", aside: "", buttons };
    return [
      joinScreen(page, join, view?.problem),
      finding ?? { heading: join.heading, text: view?.problem ?? view?.join?.text },
    ];
  }

  draw() {
    const [screen, told, heard = told] = this.screen();
    document.title = this.phrases.words.game ?? "";
    document.documentElement.lang = this.phrases.language;
    patch(main, [screen]);
    const inside = this.asking ? question(this.page, this.asking) : this.view && menu(this.page, this.view, this.lists);
    patch(dialog, dialog.open && inside ? inside : []);
    fitWords();
    announce(sentences(told), sentences(heard));
    // Only now, so that the typefaces never hold up the first screen.
    document.body.classList.add("typeset");
  }

  /** @param {number} milliseconds */
  guard(milliseconds, awaited = false) {
    clearTimeout(this.guardTimer);
    this.guarded = milliseconds > 0;
    this.awaited = awaited;
    if (!this.guarded) return;
    this.guardTimer = setTimeout(() => {
      this.guard(0);
      this.draw();
    }, milliseconds);
  }

  /** @param {boolean} looking */
  look(looking, milliseconds = 0) {
    clearTimeout(this.lookTimer);
    this.looking = looking;
    if (milliseconds) this.lookTimer = setTimeout(() => this.look(false), milliseconds);
    this.draw();
  }

  /** @param {Button | null} asking */
  async openDialog(asking) {
    this.asking = asking;
    this.lists = null;
    this.guard(GUARD);
    if (!dialog.open) dialog.showModal();
    this.draw();
    dialog.querySelector("button")?.focus();
    this.lists = asking ? null : await fetchLists();
    this.draw();
  }

  /** @param {Action} action */
  act(action) {
    if (action.do.startsWith("page:")) return this.actHere(action.do.slice("page:".length));
    dialog.close();
    this.guard(WAIT_FOR_ANSWER, true);
    this.link.send(action);
    this.draw();
  }

  /** @param {string} name something that the table need not know of */
  actHere(name) {
    const hand = this.view?.table?.open.hand ?? [];
    if (name === "menu") return this.openDialog(null);
    if (name === "card" && (this.covered || recall("aloud"))) {
      if (performance.now() - this.touchedAt > LONGEST_TAP && !this.looking && this.covered) this.look(true, GLANCE);
      return announce(hand.map((each) => each.label).join(" "));
    }
    if (name === "cover" || name === "card") remember("covered", this.covered ? "" : "yes");
    if (name === "aloud") remember("aloud", recall("aloud") ? "" : "yes");
    if (name === "newcomer" || name === "known") {
      this.newcomer = name === "newcomer";
      this.guard(GUARD);
    }
    if (name === "resume") this.link.start();
    if (name === "close") dialog.close();
    this.draw();
    if (name === "newcomer") main.querySelector("input")?.focus();
  }

  /** @param {Event} event */
  clicked({ target }) {
    const pressed = target instanceof Element && target.closest("button");
    if (target === dialog) dialog.close();
    if (!pressed || pressed.getAttribute("aria-disabled")) return;
    const { action, page, question } = pressed.dataset;
    const label = pressed.querySelector(".label")?.textContent ?? "";
    if (page) this.actHere(page);
    else if (action && question) this.openDialog({ label, question, action: JSON.parse(action) });
    else if (action) this.act(JSON.parse(action));
  }

  /** @param {SubmitEvent} event */
  submitted(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const field = (/** @type {string} */ name) => `${new FormData(form).get(name) ?? ""}`;
    if (form.dataset.form === "enter") this.join(field("code"));
    else if (!this.awaited) this.act({ do: "sit", name: field("name"), face: field("face") });
  }

  /** @param {PointerEvent} event */
  touched({ target }) {
    if (!(target instanceof Element && target.closest(".hand.covered"))) return;
    this.touchedAt = performance.now();
    this.look(true);
  }

  released() {
    if (!this.looking) return;
    const tapped = performance.now() - this.touchedAt < LONGEST_TAP;
    this.touchedAt = performance.now();
    this.look(tapped, tapped ? GLANCE : 0);
  }

  /** @param {Event} event */
  async changed({ target }) {
    if (!(target instanceof HTMLSelectElement)) return;
    remember("language", target.value);
    this.phrases = await fetchPhrases();
    this.link.start();
  }

  listen() {
    const awake = () => this.status !== "unknown" && !document.hidden;
    addEventListener("click", (event) => this.clicked(event));
    addEventListener("submit", (event) => this.submitted(event));
    addEventListener("change", (event) => this.changed(event));
    addEventListener("pointerdown", (event) => this.touched(event));
    addEventListener("pointerup", () => this.released());
    addEventListener("pointercancel", () => this.released());
    addEventListener("contextmenu", (event) => event.target instanceof HTMLInputElement || event.preventDefault());
    addEventListener("resize", fitWords);
    for (const change of ["online", "offline"]) {
      addEventListener(change, () => awake() && this.status !== "elsewhere" && this.link.start());
    }
    addEventListener("pagehide", () => this.link.rest());
    document.addEventListener("visibilitychange", () => (awake() ? this.link.start() : this.link.rest()));
    document.fonts.addEventListener("loadingdone", fitWords);
    dialog.addEventListener("close", () => {
      if (!this.guarded) this.guard(GUARD);
      this.draw();
    });
  }
}

const phone = new Phone(await fetchPhrases());
phone.listen();
recall("token") ? phone.link.start() : phone.showStatus("unknown");
